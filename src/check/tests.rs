//! The viewer beside a program.

use std::sync::Arc;

use crossterm::event::Event;
use proptest::prelude::proptest;

use super::fault::tests::{senseless_replays, watched};
use super::follow::tests::{Student, Visited};
use crate::lesson::Lesson;
use crate::maze::{Entry, Maze, Order};
use crate::search::tests::{maze, seeded};
use crate::story::{Progress, Replay, Unrecorded};
use crate::text::{Lang, Voice};
use crate::viewer::tests::LANGS;
use crate::viewer::tests::random::assert_no_line_wraps;
use crate::viewer::{App, Appearance, NoReplay, Options, WatchedProgram};

/// A program that cannot be run again.
struct NeverAgain;

impl WatchedProgram for NeverAgain {
    fn refusal(&self, _: Voice, _: &Maze) -> Option<String> {
        None
    }

    fn record(&self, _: Voice, _: &Maze, _: &Progress) -> Result<Replay, NoReplay> {
        Err(NoReplay::Unrecorded(Unrecorded::Cancelled))
    }

    fn close(&self) {}
}

fn watching(replay: Replay, lang: Lang) -> App {
    let appearance =
        Appearance { voice: Voice { lang, zero_based: false }, ..Appearance::default() };
    let entry = Entry::new("maze", replay.maze.clone().into());
    let mut app = App::watching(
        appearance,
        Lesson::at_cover,
        Arc::new(NeverAgain),
        entry,
        replay,
        Options::default(),
    );
    app.send(Event::Resize(80, 24));
    app
}

fn classic() -> Maze {
    Entry::built_in("classic").unwrap().case.maze
}

fn student(visited: Visited) -> Student {
    Student::new(visited, Order::default())
}

#[test]
fn each_kind_of_fault_has_its_picture() {
    for lang in LANGS {
        let greedy = Student { extra_k: 1, ..student(Visited::States) };
        let faults = [
            watched(&student(Visited::Cells), &classic(), 0),
            watched(&greedy, &maze("0100/1111/1110"), 0),
            watched(&student(Visited::Nothing), &classic(), 0),
            watched(&student(Visited::States), &maze("0110/0010"), -1),
        ];
        let screens = faults.map(|replay| watching(replay, lang).keys("f").text());
        insta::assert_snapshot!(format!("faults_{lang:?}"), screens.join("\n\n"));
    }
}

#[test]
fn the_queue_and_the_source_are_the_programs_own() {
    let mut student = student(Visited::Cells);
    student.spelling.fields = vec![3, 1, 0, 2];
    let mut app = watching(watched(&student, &classic(), 0), Lang::English);
    app.shows("Your program: mine.py").shows("queue (1,0,0,0)");
    app.keys("Down").shows("queue (2,0,1,0) +1").shows("took (1,0,0,0)");
    app.keys("c").shows(">3 queue.append(next)");
    app.keys("c n").shows("The order is your program's own");
}

#[test]
fn a_right_program_has_no_failure_to_go_to() {
    let replay = watched(&student(Visited::Least), &classic(), 0);
    watching(replay, Lang::English).keys("f").shows("Your program is right on this maze.");
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn no_log_makes_a_screen_panic_or_wrap(replay in senseless_replays(), is_korean: bool, is_big: bool) {
        let Some(replay) = replay else { return Ok(()) };
        let mut app = watching(replay, LANGS[usize::from(is_korean)]);
        app.send(if is_big { Event::Resize(160, 45) } else { Event::Resize(80, 24) });
        let keys = "Down Down Right Down c Right Down Down Down Down c f t i Right Down Left Esc Left Up Up End Left Down Tab End Tab f Home Down";
        for name in keys.split(' ') {
            assert_no_line_wraps(app.keys(name));
        }
    }
}
