//! The failure and the news of the other problems, against the oracle.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::strategy::{BoxedStrategy, Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;

use super::*;
use crate::maze::State;
use crate::rules::MoveName;
use crate::search::Searcher;
use crate::search::tests::oracle::{Oracle, Walker};
use crate::search::tests::problems::{input, oracle_for, other_mazes, walk};
use crate::story::event::{Event, OrdinaryStep};
use crate::story::failure::Cause;
use crate::story::news::{Fact, News};

/// Seeded recordings of each forgetful mark, each with its oracle.
pub(super) fn recordings(rounds: usize) -> impl Iterator<Item = (Replay, Oracle)> {
    recordings_of(other_mazes(6), rounds)
}

pub(super) fn recordings_of(
    mazes: BoxedStrategy<Maze>,
    rounds: usize,
) -> impl Iterator<Item = (Replay, Oracle)> {
    let mut runner = TestRunner::new(seeded(1));
    (0..rounds).flat_map(move |_| {
        let (maze, order) = (&mazes, orders()).new_tree(&mut runner).unwrap().current();
        Strategy::wrong_for(maze.problem()).into_iter().map(move |strategy| {
            (Replay::of(maze.clone(), order, strategy).unwrap(), oracle_for(&maze, order))
        })
    })
}

fn end_of(oracle: &Oracle, route: &[State]) -> Walker {
    walk(oracle, route).pop().unwrap()
}

/// Whether the oracle lets a searcher move into a cell.
fn enter(oracle: &Oracle, from: &Walker, cell: Cell) -> Option<Walker> {
    let is_there = |next: &Walker| (next.row, next.col) == (cell.row() as i64, cell.col() as i64);
    oracle.next(from).into_iter().find(is_there)
}

#[test]
fn the_known_failures() {
    for (number, lines, strategy, from, into, needed, name) in [
        ("1600", "1/5 2/0 0 1 1 0/0 0 0 1 0", "single", (2, 2), (2, 3), (1, 5), "jump"),
        ("1194", "1 4/a0A1", "single", (1, 1), (1, 2), (1, 3), "unlock"),
        ("1194", "1 6/a.0bA1", "key-count", (1, 2), (1, 3), (1, 5), "unlock"),
        ("16933", "1 4 1/0010", "no-clock", (1, 2), (1, 2), (1, 3), "break"),
    ] {
        let strategy = Strategy::named(strategy);
        let replay = Replay::of(input(number, lines), Order::default(), strategy).unwrap();
        let fatal = replay.failure.as_ref().and_then(Failure::fatal_move).unwrap();
        let obstacle = replay.two_searchers().unwrap().blocker.obstacle;
        let cells = [fatal.from.cell, fatal.into.cell, obstacle.cell].map(one_based);
        let denied = replay.maze.problem().move_name(obstacle.denied.unwrap().name);
        assert_eq!((cells, denied), ([from, into, needed], name), "{lines}");
    }
}

#[test]
fn every_wrong_answer_is_two_searchers_with_one_mark() {
    let mut met = HashSet::new();
    for (replay, oracle) in recordings(4000) {
        let strategy = replay.rival.strategy.unwrap();
        assert_eq!(replay.failure.is_some(), oracle.answer_of(strategy.name()) != oracle.answer());
        let Some(failure) = &replay.failure else { continue };
        let fatal = failure.fatal_move().unwrap();
        let Cause::Marked(blocker) = &fatal.cause else { panic!("{fatal:?}") };
        let (by, route) = (blocker.searcher, blocker.came_by());
        met.insert((replay.maze.problem(), strategy));

        // The refused move lies on a shortest route.
        let lost = walk(&oracle, &replay.route);
        assert!(oracle.is_goal(lost.last().unwrap()));
        assert_eq!(Some(lost.len() - 1), oracle.moves_from(&oracle.start()));
        assert_eq!(replay.route[fatal.step() - 1..=fatal.step()], [fatal.from, fatal.into]);

        // The other came no later, shares the mark, and differs.
        let other = end_of(&oracle, route);
        assert!(route.len() <= fatal.step() + 1 && route.last() == Some(&by.state));
        let mark = |state| strategy.visited_key(replay.maze.problem()).mark(&replay.maze, state);
        assert_eq!(mark(by.state), mark(fatal.into));
        assert_ne!(other, lost[fatal.step()]);

        // Both of their layers are on screen, however few fit.
        let scene = replay.scene(Cursor::at(fatal.step()), Show::Both);
        let shown: Vec<u16> = match scene.chosen_boards() {
            Some(boards) => boards.into_iter().filter_map(|board| board.layer()).collect(),
            None => replay.layer_order.clone(),
        };
        assert_eq!(shown.len(), 2);
        assert!(shown.contains(&by.state.carried) && shown.contains(&fatal.into.carried));
    }
    assert_eq!(met.len(), 6, "some mark never failed: {met:?}");
}

#[test]
fn the_news_of_every_problem_is_true() {
    let mut kinds = HashSet::new();
    for (replay, oracle) in recordings(400) {
        for step in 1..replay.last_step(Show::Both) {
            let Event::Step(OrdinaryStep { news: Some(news), .. }) =
                replay.scene(Cursor::at(step), Show::Both).event()
            else {
                continue;
            };
            assert!(is_true(&replay, &oracle, &news), "{}{news:?}", replay.maze);
            kinds.insert(discriminant(&news.fact));
        }
    }
    assert_eq!(kinds.len(), 11, "some kind of news was never met");
}

fn is_true(replay: &Replay, oracle: &Oracle, news: &News) -> bool {
    let walkers = walk(oracle, &news.route);
    let now = walkers.last().unwrap();
    let before = &walkers[walkers.len().saturating_sub(2)];
    let stairs = now.used as usize + now.keys.len();
    let problem = replay.maze.problem();
    let has_done = |name: MoveName| match problem.move_name(name) {
        "break" | "jump" => now.used > before.used,
        "take" => now.keys.len() > before.keys.len(),
        "unlock" => {
            problem.spell(replay.maze.tile(news.route.last().unwrap().cell).unwrap()).is_uppercase()
        }
        "wait" => (now.row, now.col) == (before.row, before.col),
        _ => false,
    };
    let denied = news.denied.and_then(|denied| enter(oracle, now, denied.cell));
    // Whether the one whose mark refused the move could do all that the refused one could.
    let is_covered = |by: Searcher| {
        let rival = replay.scene(Cursor::at(usize::MAX), Show::Rival).rival;
        let id = rival.found().iter().position(|other| other.state == by.state).unwrap();
        let (first, second) = (end_of(oracle, &rival.route_to(id as u32)), denied.clone().unwrap());
        first.used <= second.used
            && first.keys.is_superset(&second.keys)
            && first.is_night == second.is_night
    };
    match news.fact {
        Fact::Survives => {
            oracle.moves_from(now).map(|moves| moves + walkers.len() - 1)
                == oracle.moves_from(&walkers[0])
        }
        Fact::SurvivorActs(name) => has_done(name),
        Fact::Performs(special) => has_done(special.name),
        Fact::TakesStair(name) | Fact::BreaksAnother(name) => has_done(name) && stairs == 1,
        Fact::WalksBack => (now.row, now.col) == (walkers[0].row, walkers[0].col) && stairs == 1,
        Fact::Claims => stairs > 0,
        Fact::Lacks { .. } => news.denied.is_some() && denied.is_none(),
        Fact::ShutOut { by } => !is_covered(by),
        Fact::Outdone { by } => is_covered(by),
        Fact::SharesCell => {
            let layers = replay.scene(Cursor::at(walkers.len() - 1), Show::Layers).layers;
            layers.visits(news.route.last().unwrap().cell).count() > 1
        }
        _ => false,
    }
}
