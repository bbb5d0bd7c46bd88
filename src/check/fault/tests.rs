//! The faults of simulated programs, against the engine's own.

use std::sync::OnceLock;
use std::time::Duration;

use proptest::prelude::{
    Just, Strategy as _, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest,
};

use super::followed::Followed;
use super::run::{ProgramOutcome, ProgramRun};
use crate::check::cause::Listing;
use crate::check::follow::tests::{self, Student, Visited, senseless_logs, spellings};
use crate::check::follow::{self, LoggedMaze};
use crate::check::program::{Language, Source};
use crate::maze::{Maze, Order, State};
use crate::rules::Denial;
use crate::search::Strategy;
use crate::search::tests::problems::other_mazes;
use crate::search::tests::{maze, mazes, oracle, orders, seeded};
use crate::story::tests::CLASSIC;
use crate::story::tests::*;
use crate::story::{Breach, Failure, Progress, Replay};

/// The replay of a simulated program that adds `slip` to what its search has found.
pub(crate) fn watched(student: &Student, maze: &Maze, slip: i64) -> Replay {
    let mut trace = student.trace(maze).unwrap();
    let outcome = match student.run(maze).answer {
        Some(answer) => super::run::ProgramOutcome::Printed((answer + slip).to_string()),
        None => super::run::ProgramOutcome::OutOfTime(Duration::from_secs(2)),
    };
    trace.is_cut = outcome.number(maze).is_none();
    let text = "queue = deque([start])\nfor s in each(queue):\n    queue.append(next)";
    let listing = Listing::of(&Source::new(Language::Python, "mine.py".into(), text));
    let run = ProgramRun { listing, outcome, trace, cause: OnceLock::new() };
    Followed::record(maze.clone(), run, &Progress::default()).unwrap().replay
}

fn either_spelling() -> impl proptest::strategy::Strategy<Value = tests::Spelling> {
    any::<bool>().prop_flat_map(spellings)
}

#[test]
fn one_array_fails_on_the_engines_move_in_each_of_the_24_orders() {
    let mut failures = 0;
    for rows in [CLASSIC, "010010/010110/000110", "00110/10010", "011000/000010"] {
        for order in Order::all() {
            let ours = watched(&Student::new(Visited::Cells, order), &maze(rows), 0);
            let engines = Replay::of(maze(rows), order, Strategy::Single).unwrap();
            assert_eq!((ours.order, refusal(&ours)), (order, refusal(&engines)), "{rows}");
            if let Some(failure) = &ours.failure {
                assert_eq!(failure.line(), Some(Student::PUSH_LINE));
                failures += 1;
            }
        }
    }
    assert!(failures > 48, "{failures}");
}

/// The fatal move, its step, and who came first.
fn refusal(replay: &Replay) -> Option<(State, State, usize, u32)> {
    let fatal = replay.failure.as_ref()?.fatal_move().unwrap();
    Some((fatal.from, fatal.into, fatal.step(), fatal.blocker().unwrap().distance))
}

#[test]
fn a_search_that_marks_nothing_repeats_itself() {
    let replay = watched(&Student::new(Visited::Nothing, Order::default()), &maze(CLASSIC), 0);
    let Some(Failure::Repeats(repetition)) = &replay.failure else {
        panic!("{:?}", replay.failure)
    };
    let found = &replay.rival.passes[0].history.found;
    let times = |state| found.iter().filter(|searcher| searcher.state == state).count();
    let so_far = found.iter().filter(|searcher| searcher.distance as usize <= repetition.step + 1);
    assert_eq!(repetition.times, so_far.filter(|other| other.state == repetition.into).count());
    assert_eq!(repetition.most_times, times(repetition.commonest));
    assert!(found.iter().all(|searcher| times(searcher.state) <= repetition.most_times));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_finding_for_one_array_is_the_engines_fatal_refusal(
        maze in prop_oneof![tricky(), other_mazes(6)],
        order in orders(),
        spelling in spellings(false),
    ) {
        let ours = watched(&Student { spelling, ..Student::new(Visited::Cells, order) }, &maze, 0);
        let engines = Replay::of(maze, order, Strategy::Single).unwrap();
        prop_assert_eq!(refusal(&ours), refusal(&engines));
    }

    #[test]
    fn printed_states_give_that_finding_or_none(maze in tricky(), order in orders(), spelling in spellings(true)) {
        let ours = watched(&Student { spelling, ..Student::new(Visited::Cells, order) }, &maze, 0);
        let engines = Replay::of(maze, order, Strategy::Single).unwrap();
        if ours.failure.is_some() || ours.rival.run.answer.distance().is_none() {
            prop_assert_eq!(refusal(&ours), refusal(&engines));
        }
    }

    #[test]
    fn a_right_search_is_never_accused(
        (maze, visited) in prop_oneof![
            (tricky(), Just(Visited::Least)),
            (tricky(), Just(Visited::States)),
            (other_mazes(6), Just(Visited::States)),
        ],
        order in orders(),
        spelling in either_spelling(),
    ) {
        let replay = watched(&Student { spelling, ..Student::new(visited, order) }, &maze, 0);
        prop_assert_eq!(replay.failure, None);
    }

    #[test]
    fn a_break_too_many_is_an_illegal_move(maze in mazes(6, 2), order in orders(), spelling in either_spelling()) {
        let student = Student { extra_k: 1, spelling, ..Student::new(Visited::States, order) };
        let replay = watched(&student, &maze, 0);
        let is_wrong = oracle(&maze) != oracle(&maze.clone().with_k(maze.k() + 1));
        prop_assert_eq!(replay.failure.is_some(), is_wrong);
        if let Some(failure) = &replay.failure {
            let Failure::Illegal(illegal) = failure else { panic!("{failure:?}") };
            let lacks_a_break = matches!(illegal.breach, Breach::Denied(Denial::Lacks { variable: 0, .. }));
 prop_assert!(lacks_a_break);
            prop_assert_eq!(u32::from(illegal.from.carried), maze.k());
            prop_assert!(maze.is_wall(illegal.into.cell(&maze).unwrap()));
        }
    }

    #[test]
    fn another_number_after_a_right_search_is_a_misread_answer(
        maze in prop_oneof![mazes(6, 2), other_mazes(6)],
        spelling in either_spelling(),
        slip in prop::sample::select(vec![-1, 1, 100]),
    ) {
        let student = Student { spelling, ..Student::new(Visited::States, Order::default()) };
        let replay = watched(&student, &maze, slip);
        let Some(Failure::Misread(misreading)) = &replay.failure else { panic!("{:?}", replay.failure) };
        let moves = misreading.route.len().checked_sub(1);
        prop_assert_eq!(moves.map(|moves| maze.distance_after(moves)), replay.truth);
    }
}

/// Replays of whatever can be made of logs that are nearly all nonsense.
pub(crate) fn senseless_replays() -> impl proptest::strategy::Strategy<Value = Option<Replay>> {
    let outcomes = prop_oneof![
        4 => (-1..9_i32).prop_map(|answer| super::run::ProgramOutcome::Printed(answer.to_string())),
        1 => Just(ProgramOutcome::Crashed(String::new())),
        1 => Just(ProgramOutcome::Flooded),
    ];
    let mazes = prop_oneof![mazes(4, 2), other_mazes(4)];
    let spoilt = (senseless_logs(), prop::collection::vec(any::<(usize, usize)>(), 0..6));
    (mazes, spoilt, either_spelling(), outcomes).prop_map(
        |(maze, (noise, swaps), spelling, outcome)| {
            let student = Student { spelling, ..Student::new(Visited::States, Order::default()) };
            let probe = &follow::probe(maze.problem());
            let (mut log, probed) = (student.run(&maze).log, student.run(probe).log);
            for (own, noise) in [(&mut log.queues, noise.queues), (&mut log.stderr, noise.stderr)] {
                let mut lines: Vec<&str> =
                    own.text.lines().chain(noise.text.lines().take(8)).collect();
                let count = lines.len();
                for (one, other) in swaps.iter().filter(|_| count > 0) {
                    lines.swap(one % count, other % count);
                }
                *own = follow::Excerpt { text: lines.join("\n") + "\n", is_cut: noise.is_cut };
            }
            let samples =
                (LoggedMaze { maze: &maze, log: &log }, LoggedMaze { maze: probe, log: &probed });
            let trace = follow::read(samples.0, samples.1).ok()?;
            let run =
                ProgramRun { listing: Listing::default(), outcome, trace, cause: OnceLock::new() };
            Followed::record(maze, run, &Progress::default()).ok().map(|followed| followed.replay)
        },
    )
}
