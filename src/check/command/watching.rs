//! A program's own search, as `check` and `watch` show it: in the viewer, as text and as JSON.

use std::io;
use std::sync::Arc;

use serde::Serialize;

use crate::check::cause::ProgramCause;
use crate::check::fault::Followed;
use crate::check::judge::{Unshown, Watch};
use crate::check::words::{cause, fault, watch as says};
use crate::console::{CommandResult, Console};
use crate::lesson::Lesson;
use crate::maze::{Entry, Maze, State};
use crate::story::{Failure, Place, Progress, Replay};
use crate::text::Voice;
use crate::viewer::{
    App, Appearance, NoReplay, Options, WatchedProgram, Window, need_terminal, plain, run_app,
};

/// Where a program's search goes wrong. Its fields are a promise.
#[derive(Serialize)]
pub(super) struct FindingJson {
    kind: &'static str,
    /// The move in question, counted from 1. A search that rightly finds no route has none.
    from: Option<[i64; 2]>,
    into: Option<[i64; 2]>,
}

impl FindingJson {
    pub fn of(replay: &Replay) -> Option<Self> {
        let place = |state: &State| Some(Place::from(state.cell));
        let (kind, from, into) = match replay.failure.as_ref()? {
            Failure::Stopped(fatal) => ("lost-route", place(&fatal.from), place(&fatal.into)),
            Failure::Illegal(illegal) => ("illegal-move", place(&illegal.from), Some(illegal.into)),
            Failure::Repeats(repeat) => ("repeats", place(&repeat.from), place(&repeat.into)),
            Failure::Misread(misreading) => {
                let mut backwards = misreading.route.iter().rev().map(place);
                let into = backwards.next().flatten();
                ("misread-answer", backwards.next().unwrap_or(into), into)
            }
            Failure::Arrived(_) => return None,
        };
        let pair = |place: Place| [place.row + 1, place.col + 1];
        Some(Self { kind, from: from.map(pair), into: into.map(pair) })
    }
}

/// Why it goes wrong. Its fields are a promise.
#[derive(Serialize)]
pub(super) struct CauseJson {
    kind: &'static str,
    line: Option<u32>,
}

impl CauseJson {
    pub fn of(cause: Option<&ProgramCause>) -> Option<Self> {
        Some(Self { kind: cause?.kind()?, line: cause?.line().map(|line| line.number) })
    }
}

/// Prints where a program goes wrong, with a board, or else that no move is to blame.
pub(super) fn print(
    Followed { program, replay }: &Followed,
    console: &mut Console,
) -> io::Result<()> {
    let (voice, maze) = (console.voice, &replay.maze);
    if let Some(failure) = &replay.failure {
        let window = Window::around(maze, failure.cell().unwrap_or(maze.goal()));
        let journeys = replay.failure_journeys(voice);
        let boards = plain::boards(Appearance::of_output(console), replay, &journeys, &window);
        console.line(format_args!("{boards}\n"))?;
    }
    let mut sentences = fault::sentences(voice, replay, program);
    if sentences.is_empty() {
        sentences.push(says::no_finding(voice, replay, program));
    }
    print_with_lines(&sentences, program.cause.get(), console)
}

/// Prints some sentences, and under them the lines that their cause names.
pub(super) fn print_with_lines(
    sentences: &[String],
    found: Option<&ProgramCause>,
    console: &mut Console,
) -> io::Result<()> {
    console.paragraph(&sentences.join(" "))?;
    found.map(cause::quoted).unwrap_or_default().iter().try_for_each(|line| console.line(line))
}

/// Opens the viewer on a program's run. `notice` stands in the footer at first.
pub(super) fn open(
    watch: Watch,
    entry: Entry,
    replay: Replay,
    options: Options,
    notice: Option<String>,
    console: &mut Console,
) -> CommandResult {
    need_terminal(console)?;
    let watch = Arc::new(watch);
    let mut app = App::watching(
        Appearance::of(console),
        Lesson::at_cover,
        watch.clone(),
        entry,
        replay,
        options,
    );
    app.announce(notice);
    let ended = run_app(app, console);
    watch.close();
    ended
}

impl WatchedProgram for Watch {
    fn refusal(&self, voice: Voice, maze: &Maze) -> Option<String> {
        (!self.takes(maze)).then(|| says::does_not_take(voice, self, maze))
    }

    fn record(&self, voice: Voice, maze: &Maze, progress: &Progress) -> Result<Replay, NoReplay> {
        let (title, text) = match self.run(maze, progress).map(|observation| observation.search) {
            Ok(Ok(followed)) => return Ok(followed.replay),
            Ok(Err(Unshown::Unrecorded(why))) => return Err(NoReplay::Unrecorded(why)),
            Ok(Err(why)) => (says::NOT_FOLLOWED, says::unshown(voice, why, self)),
            Err(error) => (says::NOT_RUN, says::not_run(voice, &error)),
        };
        Err(NoReplay::Failed { title, text })
    }

    fn close(&self) {
        Watch::close(self);
    }
}
