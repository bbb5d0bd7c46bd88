//! Pinned generator output, and counterexamples held to the oracle.

use super::defeat::defeat;
use super::smallest::smallest;
use super::target::{Missing, Target};
use crate::maze::{Dice, Maze, MazeSpec, MazeStyle, Order, generate, shrink};
use crate::rules::Problem;
use crate::search::steps::run;
use crate::search::strategy::Strategy;
use crate::search::tests::{maze, oracle};

const SINGLE: Target = Target { strategy: Strategy::Single, order: None };

fn in_default_order(strategy: Strategy) -> Target {
    Target { strategy, order: Some(Order::default()) }
}

fn assert_defeats(maze: &Maze, strategy: Strategy) {
    assert!(
        run(maze, Order::default(), strategy).answer.is_wrong(oracle(maze)),
        "{strategy} on {maze}"
    );
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let styles = [MazeStyle::Scattered(30), MazeStyle::Corridors, MazeStyle::Snake];
    let mazes = styles.map(|style| generate(style, 7, 9, 1, &mut Dice::new(1)).to_string());
    let spec = MazeSpec { problem: Problem::walls(), rows: 5, cols: 7, k: 1, seed: 1 };
    insta::assert_snapshot!(mazes.concat() + &defeat(spec, SINGLE, 1_000_000).unwrap().to_string());
}

#[test]
fn corridors_and_snakes_have_a_route_at_every_size() {
    for (rows, cols) in (1..12).flat_map(|rows| (1..12).map(move |cols| (rows, cols))) {
        for style in [MazeStyle::Corridors, MazeStyle::Snake] {
            let maze = generate(style, rows, cols, 1, &mut Dice::new(7));
            assert!(oracle(&maze.with_k(0)).is_some(), "{style:?} {rows}x{cols}");
        }
    }
}

#[test]
fn the_smallest_counterexamples_to_single() {
    assert_eq!(
        smallest(in_default_order(Strategy::Single), Problem::walls(), 1).unwrap().area(),
        8
    );
    assert_eq!(smallest(SINGLE, Problem::walls(), 1).unwrap().area(), 10);
}

#[test]
fn counterexamples_come_in_the_size_asked_for() {
    for strategy in Strategy::wrong_for(Problem::walls()) {
        for (rows, cols, breaks) in
            [(6, 6, 1), (2, 40, 1), (40, 2, 1), (120, 90, 1), (9, 9, 2), (30, 30, 5)]
        {
            if strategy.can_be_wrong(&Problem::walls().with_k(breaks)) {
                let found = defeat(
                    MazeSpec { problem: Problem::walls(), rows, cols, k: breaks, seed: 3 },
                    in_default_order(strategy),
                    5_000_000,
                );
                let maze =
                    found.unwrap_or_else(|missing| panic!("{strategy} {rows}x{cols}: {missing:?}"));
                assert_eq!((maze.rows(), maze.cols(), maze.k()), (rows, cols, breaks));
                assert_defeats(&maze, strategy);
            }
        }
    }
}

#[test]
fn a_missing_counterexample_says_why() {
    let spec = |rows, cols| MazeSpec { problem: Problem::walls(), rows, cols, k: 1, seed: 1 };
    assert_eq!(defeat(spec(2, 3), SINGLE, 1000), Err(Missing::NoneExists));
    assert!(matches!(defeat(spec(1, 50), SINGLE, 1000), Err(Missing::NoneFound(_))));
    assert_eq!(
        defeat(spec(5, 5), in_default_order(Strategy::Pruned), 1000),
        Err(Missing::NeverWrong)
    );
}

#[test]
fn shrinking_keeps_the_failure_and_gets_small() {
    let target = in_default_order(Strategy::Single);
    let grown = (0..20).map(|seed| {
        defeat(
            MazeSpec { problem: Problem::walls(), rows: 11, cols: 12, k: 1, seed },
            target,
            1_000_000,
        )
        .unwrap()
    });
    for big in grown.chain([maze("010001/010101/010101/010101/010110/000110")]) {
        let small =
            shrink(big, || true, |batch| batch.iter().position(|maze| target.is_defeated_by(maze)));
        assert_defeats(&small, Strategy::Single);
        assert!(small.area() <= 20, "{small}");
    }
}
