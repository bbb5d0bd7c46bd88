//! The searches against an independent oracle, and the known values.

pub(crate) mod oracle;
pub(crate) mod problems;

use proptest::prelude::*;
use proptest::strategy::Strategy as _;
use proptest::test_runner::{Config, RngSeed};

use super::answer::Answer;
use super::bfs::Search;
use super::dequeues::Outcome;
use super::steps::run;
use super::strategy::Strategy;
use crate::maze::{Cell, Maze, Order, State};
use crate::rules::Tile;

/// Property tests are seeded, so a failure repeats.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2206), failure_persistence: None, ..Config::default() }
}

/// A maze from rows separated by `/`.
pub(crate) fn maze(rows: &str) -> Maze {
    let (height, width) = (rows.split('/').count(), rows.split('/').next().unwrap().len());
    let tiles = rows.chars().filter(|&c| c != '/').map(|c| Tile::wall_if(c == '1'));
    Maze::from_tiles(height, width, tiles.collect())
}

pub(crate) fn order(letters: &str) -> Order {
    Order::from_letters(letters).unwrap()
}

pub(crate) fn mazes(side: usize, breaks: u32) -> BoxedStrategy<Maze> {
    (1..=side, 1..=side, 0.1..0.7, 0..=breaks)
        .prop_flat_map(|(rows, cols, density, breaks)| {
            prop::collection::vec(
                prop::bool::weighted(density).prop_map(Tile::wall_if),
                rows * cols,
            )
            .prop_map(move |tiles| Maze::from_tiles(rows, cols, tiles).with_k(breaks))
        })
        .boxed()
}

pub(crate) fn orders() -> BoxedStrategy<Order> {
    prop::sample::select(Order::all().collect::<Vec<_>>()).boxed()
}

/// The cells on a shortest route from a state to the goal, by somebody else's search.
pub(crate) fn oracle_from(maze: &Maze, from: State) -> Option<u32> {
    let (rows, cols) = (maze.rows() as i64, maze.cols() as i64);
    let moves = |&(row, col, used): &(i64, i64, u32)| {
        [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]
            .into_iter()
            .filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col))
            .map(move |(row, col)| {
                (row, col, used + u32::from(maze.is_wall(Cell::new(row as usize, col as usize))))
            })
            .filter(|&(_, _, used)| used <= maze.k())
    };
    let start = (from.cell.row() as i64, from.cell.col() as i64, from.breaks());
    let is_goal = |&(row, col, _): &(i64, i64, u32)| (row, col) == (rows - 1, cols - 1);
    pathfinding::prelude::bfs(&start, moves, is_goal).map(|route| route.len() as u32)
}

pub(crate) fn oracle(maze: &Maze) -> Option<u32> {
    oracle_from(maze, State::default())
}

pub(crate) fn assert_is_route(maze: &Maze, route: &[State]) {
    assert_eq!((route[0].cell, route[route.len() - 1].cell), (maze.start(), maze.goal()));
    assert!(route.windows(2).all(|pair| pair[0].cell.moves_to(pair[1].cell) == 1));
    assert!(route.iter().filter(|state| maze.is_wall(state.cell)).count() <= maze.k() as usize);
}

fn wrong_orders(rows: &str) -> usize {
    let maze = maze(rows);
    Order::all()
        .filter(|&order| run(&maze, order, Strategy::Single).answer.is_wrong(oracle(&maze)))
        .count()
}

#[test]
fn single_fails_in_the_known_orders() {
    assert_eq!(wrong_orders("010001/010101/010101/010101/010110/000110"), 24);
    assert_eq!(wrong_orders("010010/010110/000110"), 24);
    assert_eq!(wrong_orders("00110/10010"), 24);
    assert_eq!(wrong_orders("0110/0010"), 12);
    assert_eq!(wrong_orders("0100/1110/1000/0000/0111/0000"), 0);
    assert_eq!(wrong_orders("0111/1111/1111/1110"), 0);
}

#[test]
fn each_wrong_strategy_has_its_counterexample() {
    for (strategy, rows, breaks, letters, truth, got) in [
        (Strategy::Single, "011000/000010", 1, "RLDU", 7, Answer::Distance(9)),
        (Strategy::Pruned, "0110", 2, "UDLR", 4, Answer::NoRoute),
        (Strategy::LateMark, "010001/000110", 1, "UDLR", 9, Answer::NoRoute),
        (Strategy::GlobalFlag, "0010/1110", 1, "UDLR", 5, Answer::NoRoute),
        (Strategy::Dfs, "00000/01010/00000/01110/00000", 1, "UDLR", 9, Answer::Distance(17)),
    ] {
        let maze = maze(rows).with_k(breaks);
        assert_eq!(oracle(&maze), Some(truth), "{strategy}");
        assert_eq!(run(&maze, order(letters), strategy).answer, got, "{strategy}");
    }
}

#[test]
fn the_cost_of_single_on_classic() {
    let run =
        run(&maze("010001/010101/010101/010101/010110/000110"), Order::default(), Strategy::Single);
    assert_eq!((run.answer, run.queued, run.peak_queue), (Answer::NoRoute, 24, 5));
}

#[test]
fn searches_that_never_end_give_up_within_their_budget() {
    for (strategy, rows, breaks) in [
        (Strategy::NoVisited, "00110", 1),
        (Strategy::NoVisited, "00110/00110/00110", 1),
        (Strategy::Pruned, "0101110", u32::MAX),
        (Strategy::Dfs, "01/10/00/00", u32::MAX),
    ] {
        let run = run(&maze(rows).with_k(breaks), order("DLRU"), strategy);
        assert_eq!(run.answer, Answer::GaveUp(strategy.budget()), "{strategy}");
        assert!(run.queued <= strategy.budget());
    }
}

#[test]
fn strategies_with_passes_do_not_apply_to_two_breaks() {
    for strategy in [Strategy::TwoEnds, Strategy::EveryWall] {
        assert_eq!(
            run(&maze("0110").with_k(2), Order::default(), strategy).answer,
            Answer::NotApplicable
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn right_strategies_agree_with_the_oracle(maze in mazes(7, 3), order in orders()) {
        let truth = oracle(&maze);
        for strategy in Strategy::FOR_WALLS.into_iter().filter(|&strategy| strategy != Strategy::NoVisited) {
            let run = run(&maze, order, strategy);
            if !strategy.can_be_wrong(maze.rules()) && strategy.applies(&maze) {
                prop_assert_eq!(run.answer, truth.into(), "{}", strategy);
            }
            if let Answer::Distance(cells) = run.answer {
                assert_is_route(&maze, &run.route);
                prop_assert!(truth.is_some_and(|truth| truth <= cells));
            }
        }
    }

    #[test]
    fn no_marks_is_right_when_it_ends(maze in mazes(4, 2), order in orders()) {
        if let Some(truth) = oracle(&maze) {
            prop_assert_eq!(run(&maze, order, Strategy::NoVisited).answer, Answer::Distance(truth));
        }
    }

    #[test]
    fn dequeues_queue_exactly_the_frontiers(maze in mazes(6, 2), order in orders()) {
        for search in [Search::layered(&maze, order), Search::single(&maze, order)] {
            let by_frontier: Vec<State> = search.clone().flat_map(|frontier| frontier.states).collect();
            let mut by_dequeue = vec![State::default()];
            for dequeue in search.dequeues() {
                for (direction, outcome) in dequeue.moves {
                    match outcome {
                        Outcome::Queued(state) | Outcome::Broke(state) => by_dequeue.push(state),
                        Outcome::Refused { by, marked_at } => {
                            prop_assert_eq!(by.cell, dequeue.state.cell.toward(direction));
                            prop_assert!(by_dequeue.contains(&by) && marked_at <= dequeue.distance + 1);
                        }
                        Outcome::NoBreakLeft => prop_assert_eq!(dequeue.state.breaks(), maze.k()),
                        Outcome::OffGrid => prop_assert!(maze.neighbour(dequeue.state.cell, direction).is_none()),
                    }
                }
            }
            prop_assert_eq!(by_frontier, by_dequeue);
        }
    }
}
