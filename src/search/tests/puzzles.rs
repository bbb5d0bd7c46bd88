//! Knight jumps, keys and doors, and day and night: the known values, and the oracle.

use proptest::prelude::{BoxedStrategy, prop_assert, prop_assert_eq, proptest};
use proptest::strategy::Strategy as _;

use super::oracle::{Oracle, Walker};
use super::{orders, seeded};
use crate::maze::{Maze, MazeSpec, MazeStyle, Order, State, read};
use crate::rules::{Problem, Puzzle};
use crate::search::answer::Answer;
use crate::search::solvable::generate_for;
use crate::search::solver;
use crate::search::steps::run;
use crate::search::strategy::Strategy;

/// A maze from a judge's input, with `/` for each line end.
pub(crate) fn input(number: &str, lines: &str) -> Maze {
    let text = lines.replace('/', "\n");
    read::cases(text.as_bytes(), Problem::numbered(number)).unwrap().remove(0).maze
}

pub(crate) fn oracle_for(maze: &Maze, order: Order) -> Oracle {
    Oracle::new(maze.problem().number, &maze.to_string(), &order.to_string())
}

/// The oracle's searchers along a route. It panics if the route breaks a rule.
pub(crate) fn walk(oracle: &Oracle, route: &[State]) -> Vec<Walker> {
    oracle.walk(route.iter().map(|state| (state.cell.row(), state.cell.col())))
}

/// Random mazes of the three puzzles.
pub(crate) fn other_mazes(side: usize) -> BoxedStrategy<Maze> {
    let puzzles = proptest::sample::select(&Puzzle::ALL[1..]);
    (puzzles, 1..=side, 2..=side + 2, 0..=4_u32, 0..55_usize, proptest::num::u64::ANY)
        .prop_map(|(puzzle, rows, cols, k, percent, seed)| {
            let spec = MazeSpec { problem: puzzle.problem(), rows, cols, k, seed };
            let maze = generate_for(spec, MazeStyle::Scattered(percent));
            if seed % 2 == 0 { maze } else { maze.transposed() }
        })
        .boxed()
}

/// Each input, its answer, and whether `single` and the subtle mark get that in the default order.
const KNOWN: [(&str, &str, i64, [bool; 2]); 17] = [
    ("1600", "1/4 4/0 0 0 0/1 0 0 0/0 0 1 0/0 1 0 0", 4, [true, true]),
    ("1600", "2/5 2/0 0 1 1 0/0 0 1 1 0", -1, [true, true]),
    ("1600", "1/5 2/0 0 1 1 0/0 0 0 1 0", 5, [false, true]),
    ("1600", "0/1 1/0", 0, [true, true]),
    ("1194", "1 7/f0.F..1", 7, [false, true]),
    ("1194", "3 4/1..0/###./1...", 3, [true, true]),
    ("1194", "4 5/0..../.#B#A/.#.#./b#a#1", 19, [false, true]),
    ("1194", "1 11/c.0.C.C.C.1", 12, [false, true]),
    ("1194", "3 6/###.../#0A.1a/###...", -1, [true, true]),
    ("1194", "1 4/a0A1", 4, [false, true]),
    ("1194", "1 6/a.0bA1", 7, [false, false]),
    ("16933", "1 4 1/0010", 5, [false, false]),
    ("16933", "1 4 1/0100", 4, [true, true]),
    ("16933", "6 4 1/0100/1110/1000/0000/0111/0000", 15, [true, true]),
    ("16933", "6 4 2/0100/1110/1000/0000/0111/0000", 9, [false, true]),
    ("16933", "2 6 1/000101/100010", 7, [false, true]),
    ("16933", "1 1 1/0", 1, [true, true]),
];

#[test]
fn the_known_values() {
    for (number, lines, answer, are_right) in KNOWN {
        let maze = input(number, lines);
        let got = |strategy| run(&maze, Order::default(), strategy).answer.number();
        assert_eq!(solver::answer(&maze).map_or(-1, i64::from), answer, "{lines}");
        assert_eq!(oracle_for(&maze, Order::default()).answer().map_or(-1, i64::from), answer);
        assert_eq!(got(Strategy::Layered), Some(answer), "{lines}");
        let forgetful = [Strategy::Single, Strategy::Subtle(maze.puzzle())];
        assert_eq!(forgetful.map(|strategy| got(strategy) == Some(answer)), are_right, "{lines}");
    }
}

#[test]
fn a_strategy_applies_to_its_own_puzzle_only() {
    let maze = input("1194", "1 4/a0A1");
    for strategy in [Strategy::Pruned, Strategy::Subtle(Puzzle::Knight)] {
        assert_eq!(run(&maze, Order::default(), strategy).answer, Answer::NotApplicable);
    }
}

#[test]
fn leetcode_counts_moves_with_every_right_strategy() {
    let maze = input("1293", "5 3 1/000/110/000/011/000");
    assert_eq!(solver::answer(&maze), Some(6));
    for strategy in [Strategy::Layered, Strategy::TwoEnds, Strategy::EveryWall] {
        assert_eq!(
            run(&maze, Order::default(), strategy).answer,
            Answer::Distance(6),
            "{strategy}"
        );
    }
}

#[test]
fn the_fast_solver_agrees_with_the_layers_at_the_judges_limits() {
    for (puzzle, side, percent) in
        [(Puzzle::Knight, 200, 45), (Puzzle::Keys, 50, 25), (Puzzle::Night, 200, 45)]
    {
        for seed in 0..3 {
            let problem = puzzle.problem();
            let spec = MazeSpec { problem, rows: side, cols: side, k: u32::MAX, seed };
            let maze = generate_for(spec, MazeStyle::Scattered(percent));
            let layered = run(&maze, Order::default(), Strategy::Layered).answer;
            assert_eq!(layered, solver::answer(&maze).into(), "{puzzle:?} {seed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_problem_and_mark_agrees_with_the_oracle(maze in other_mazes(7), order in orders()) {
        let oracle = oracle_for(&maze, order);
        let truth = oracle.answer();
        prop_assert_eq!(solver::answer(&maze), truth);
        for strategy in Strategy::of(maze.puzzle()) {
            let run = run(&maze, order, strategy);
            let expected = if strategy == Strategy::Layered { truth } else { oracle.answer_of(strategy.name()) };
            prop_assert_eq!(run.answer, expected.into(), "{}", strategy);
            prop_assert!(expected == truth || strategy.can_be_wrong(maze.puzzle(), maze.k()));
            if let Some(distance) = expected {
                prop_assert_eq!(run.route.len(), maze.moves_at(distance) + 1);
                prop_assert!(oracle.is_goal(walk(&oracle, &run.route).last().unwrap()));
            }
        }
        if let Some(truth) = truth {
            let [right, wasteful] = [Strategy::Layered, Strategy::WithDistance].map(|strategy| run(&maze, order, strategy));
            prop_assert_eq!(wasteful.answer, Answer::Distance(truth));
            prop_assert!(wasteful.queued >= right.queued);
        }
    }
}
