//! The fast solvers and the other storages against the plain search and the oracle.

use proptest::prelude::{prop_assert_eq, prop_oneof, proptest};

use super::storage::Storage;
use super::{answer, corridor, route};
use crate::maze::{Dice, MazeStyle, Order, generate};
use crate::search::answer::Answer;
use crate::search::steps::run;
use crate::search::strategy::Strategy;
use crate::search::tests::problems::other_mazes;
use crate::search::tests::{assert_is_route, maze, mazes, oracle, orders, seeded};

#[test]
fn the_fast_solver_counts_breaks_past_one_byte() {
    for walls in [125, 126, 127, 128, 300] {
        let row = maze(&format!("00{}00", "1".repeat(walls)));
        for maze in [row.transposed(), row] {
            assert_eq!(answer(&maze.clone().with_k(walls as u32)), Some(walls as u32 + 4));
            assert_eq!(answer(&maze.with_k(walls as u32 - 1)), None);
        }
    }
}

#[test]
fn the_fast_solver_follows_winding_corridors() {
    for (style, breaks) in [
        (MazeStyle::Snake, 1),
        (MazeStyle::Snake, 11),
        (MazeStyle::Corridors, 0),
        (MazeStyle::Corridors, 2),
    ] {
        let maze = generate(style, 131, 160, breaks, &mut Dice::new(1));
        assert_eq!(
            (answer(&maze), answer(&maze.transposed())),
            (oracle(&maze), oracle(&maze)),
            "{style:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_fast_solver_agrees_with_the_iterator(maze in prop_oneof![mazes(8, 4), mazes(100, 12)], order in orders()) {
        let layered = run(&maze, order, Strategy::Layered);
        prop_assert_eq!(Answer::from(answer(&maze)), layered.answer);
        prop_assert_eq!(Answer::from(corridor::answer(&maze)), layered.answer);
        if let Some(cells) = answer(&maze) {
            let thrifty = route::thrifty_route(&maze, order, cells).unwrap();
            assert_is_route(&maze, &thrifty);
            prop_assert_eq!(thrifty.len(), layered.route.len());
        }
    }

    #[test]
    fn the_other_solvers_agree_with_the_layers(maze in other_mazes(40)) {
        prop_assert_eq!(run(&maze, Order::default(), Strategy::Layered).answer, answer(&maze).into());
    }

    #[test]
    fn every_storage_agrees_with_the_oracle(maze in mazes(7, 3), order in orders()) {
        for storage in Storage::ALL {
            prop_assert_eq!(storage.search(&maze, order).answer, oracle(&maze));
        }
    }
}
