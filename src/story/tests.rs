//! The fatal refusal against its definition, and every cursor against the plain iterator.

mod facts;
mod model;
mod problems;
mod two_searchers;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::cursor::{Cursor, Show};
use super::failure::Failure;
use super::progress::Progress;
use super::record::{Setup, Unrecorded};
use super::replay::Replay;
use crate::maze::{Cell, Maze, MazeSpec, Order};
use crate::rules::Problem;
use crate::search::tests::{
    assert_is_route, maze, mazes, oracle, oracle_from, order, orders, seeded,
};
use crate::search::{Outcome, Search, Strategy, Target, defeat};

pub(crate) const CLASSIC: &str = "010001/010101/010101/010101/010110/000110";

fn one_based(cell: Cell) -> (usize, usize) {
    (cell.row() + 1, cell.col() + 1)
}

#[test]
fn the_known_fatal_refusals() {
    for (rows, letters, from, into, distance, marked_at) in [
        (CLASSIC, "UDLR", (6, 3), (5, 3), 9, 7),
        ("010010/010110/000110", "UDLR", (3, 3), (2, 3), 6, 4),
        ("00110/10010", "UDLR", (1, 2), (2, 2), 3, 3),
        ("011000/000010", "RLDU", (2, 1), (2, 2), 3, 3),
    ] {
        let replay = Replay::of(maze(rows), order(letters), Strategy::Single).unwrap();
        let fatal = replay.failure.as_ref().and_then(Failure::fatal_move).unwrap();
        let found = (
            one_based(fatal.from.cell),
            one_based(fatal.into.cell),
            fatal.distance,
            fatal.blocker().unwrap().distance,
        );
        assert_eq!(found, (from, into, distance, marked_at), "{rows}");
    }
}

#[test]
fn a_lucky_order_knows_the_unlucky_ones() {
    let replay = Replay::of(maze("011000/000010"), Order::default(), Strategy::Single).unwrap();
    assert_eq!(replay.failure, None);
    assert!(replay.wrong_orders.unwrap().contains(&order("RLDU")));
}

#[test]
fn the_failure_is_hidden_until_the_search_gets_there() {
    let replay = Replay::of(maze(CLASSIC), Order::default(), Strategy::Single).unwrap();
    let is_known = |step, show| replay.scene(Cursor::at(step), show).failure().is_some();
    assert_eq!(
        [is_known(7, Show::Both), is_known(8, Show::Both), is_known(8, Show::Layers)],
        [false, true, false]
    );
}

#[test]
fn too_many_layers_are_refused_unless_nobody_reaches_them() {
    let mut maze = Maze::from_fn(300, 300, |_| false).with_k(1000);
    assert_eq!(
        Replay::of(maze.clone(), Order::default(), Strategy::Single).unwrap().layers.layers(),
        [0]
    );
    maze.set_wall(Cell::new(0, 1), true);
    assert!(matches!(
        Replay::of(maze, Order::default(), Strategy::Single),
        Err(Unrecorded::TooBig(_))
    ));
}

#[test]
fn a_cancelled_recording_ends_without_a_replay() {
    let progress = Progress::default();
    progress.cancel();
    let setup = Setup {
        maze: Maze::from_fn(300, 300, |_| false),
        order: Order::default(),
        rival: Strategy::Single,
    };
    assert_eq!(Replay::record(setup, &progress).err(), Some(Unrecorded::Cancelled));
    assert!(progress.news().done < 20_000);
}

/// Sparse mazes that are long and thin defeat `single` far more often than square ones.
pub(crate) fn tricky() -> impl proptest::strategy::Strategy<Value = Maze> {
    use proptest::strategy::Strategy as _;
    (mazes(7, 3), proptest::num::u64::ANY).prop_map(|(maze, seed)| {
        let spec = MazeSpec {
            problem: Problem::walls(),
            rows: maze.rows() + 1,
            cols: maze.cols() + 3,
            k: maze.k(),
            seed,
        };
        let target = Target { strategy: Strategy::Single, order: None };
        if seed % 2 == 0 { maze } else { defeat(spec, target, 20_000).unwrap_or(maze) }
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_wrong_single_has_a_fatal_refusal_by_a_searcher_with_more_breaks(maze in tricky(), order in orders()) {
        let replay = Replay::of(maze.clone(), order, Strategy::Single).unwrap();
        let fatal = replay.failure.as_ref().and_then(Failure::fatal_move);
        prop_assert_eq!(fatal.is_some(), replay.rival.run.answer != oracle(&maze).into());
        if let Some(fatal) = fatal {
            prop_assert!(fatal.blocker().unwrap().state.carried > fatal.into.carried);
            assert_is_route(&maze, &replay.route);
            prop_assert_eq!(Some(replay.route.len() as u32), oracle(&maze));

            // The definition, word for word, with the oracle to say what is on a shortest route.
            let refusals = Search::single(&maze, order).dequeues().flat_map(|dequeue| {
                let refused = dequeue.moves.into_iter().filter(|(_, outcome)| matches!(outcome, Outcome::Refused { .. }));
                refused.map(move |(direction, _)| (dequeue, direction))
            });
            let (last, direction) = refusals
                .filter(|(dequeue, direction)| {
                    let onward = oracle_from(&maze, maze.next(dequeue.state, maze.problem().moves.by((*direction).into()).next().unwrap()).unwrap());
                    onward.map(|cells| dequeue.distance + cells) == oracle(&maze)
                })
                .last()
                .unwrap();
            prop_assert_eq!((fatal.from, fatal.into.cell, fatal.distance), (last.state, last.state.cell.toward(direction), last.distance + 1));
        }
    }

    #[test]
    fn every_wrong_strategy_has_a_moment_of_failure(maze in tricky(), order in orders()) {
        for strategy in Strategy::wrong_for(Problem::walls()) {
            let replay = Replay::of(maze.clone(), order, strategy).unwrap();
            prop_assert_eq!(replay.failure.is_some(), replay.rival.run.answer.is_wrong(oracle(&maze)));
            prop_assert!(replay.failure.as_ref().is_none_or(|failure| failure.step() <= replay.last_step(Show::Rival)));
        }
    }

    #[test]
    fn dequeue_by_dequeue_meets_every_dequeue_and_goes_back(maze in mazes(5, 2), order in orders()) {
        let replay = Replay::of(maze.clone(), order, Strategy::Single).unwrap();
        let (mut cursor, mut seen) = (Cursor::default(), [Vec::new(), Vec::new()]);
        loop {
            let next = replay.next_dequeue(cursor, Show::Both);
            if next == cursor {
                break;
            }
            prop_assert_eq!(replay.previous_dequeue(next, Show::Both), cursor);
            cursor = next;
            let scene = replay.scene(cursor, Show::Both);
            for (seen, moment) in seen.iter_mut().zip([&scene.layers, &scene.rival]) {
                seen.extend(moment.active.map(|id| moment.found()[id as usize].state));
                prop_assert_eq!(moment.queue().count(), moment.queue_len());
            }
        }
        for (seen, search) in seen.into_iter().zip([Search::layered(&maze, order), Search::single(&maze, order)]) {
            prop_assert_eq!(seen, search.dequeues().map(|dequeue| dequeue.state).collect::<Vec<_>>());
        }
    }
}
