//! Records a replay as a task, so that it can show progress and be cancelled.

use std::sync::Arc;
use std::time::Duration;

use super::playlist::Playlist;
use crate::maze::{Entry, Maze};
use crate::story::words::label;
use crate::story::{Progress, Replay, Setup, Show, StatesRecorded, Unrecorded};
use crate::text::Voice;
use crate::viewer::draw::{Appearance, popup};
use crate::viewer::keys::KeyPress;
use crate::viewer::program::{NoReplay, WatchedProgram};
use crate::viewer::task::{Task, Waited};
use crate::viewer::words::program;

/// A recording under way. Dropping it cancels the recording.
pub(super) struct Recorder {
    task: Task<StatesRecorded, Result<Replay, NoReplay>>,
    runs_a_program: bool,

    opening: Opening,
}

/// What becomes of a replay once it is recorded. Until then the viewer stays as it is.
pub(super) struct Opening {
    pub entry: Entry,
    pub playlist: PlaylistChange,
    pub start: OpenAt,
    /// The last key that was pressed meanwhile, which is acted on afterwards.
    pub held_key: Option<KeyPress>,
}

/// What opening a maze does to the playlist.
pub(super) enum PlaylistChange {
    /// Nothing: the maze is another version of the current one.
    Stay,
    /// Nothing, and it is the program that may have changed.
    Rerun,
    GoTo(usize),
    Replace(Playlist),
}

/// Where a replay opens, and with which boards.
#[derive(Clone, Copy)]
pub(crate) struct OpenAt {
    pub step: usize,
    pub show: Show,
}

impl Opening {
    pub fn new(entry: Entry, playlist: PlaylistChange, start: OpenAt) -> Self {
        Self { entry, playlist, start, held_key: None }
    }
}

impl Recorder {
    pub fn start(setup: Setup, opening: Opening) -> Self {
        Self::of_work(opening, |progress| {
            Replay::record(setup, progress).map_err(NoReplay::Unrecorded)
        })
    }

    /// Runs a program on a maze, after building it if it has changed.
    pub fn follow(
        program: Arc<dyn WatchedProgram>,
        voice: Voice,
        maze: Maze,
        opening: Opening,
    ) -> Self {
        let run = move |progress: &Progress| program.record(voice, &maze, progress);
        Self { runs_a_program: true, ..Self::of_work(opening, run) }
    }

    fn of_work(
        opening: Opening,
        work: impl FnOnce(&Progress) -> Result<Replay, NoReplay> + Send + 'static,
    ) -> Self {
        Self { task: Task::start(StatesRecorded::default(), work), runs_a_program: false, opening }
    }

    pub fn hold_key(&mut self, press: KeyPress) {
        self.opening.held_key = Some(press);
    }

    /// Waits at most this long for the recording to end. `None` if it has not.
    pub fn wait(&self, patience: Duration) -> Option<Result<Replay, NoReplay>> {
        match self.task.wait(patience) {
            Waited::NotYet => None,
            Waited::Done(recorded) => Some(recorded),
            Waited::Lost => Some(Err(NoReplay::Unrecorded(Unrecorded::Cancelled))),
        }
    }

    pub fn into_opening(self) -> Opening {
        self.opening
    }

    pub fn popup(&self, appearance: Appearance) -> popup::ProgressBox<'static> {
        let StatesRecorded { done, expected: all } = *self.task.progress.news();
        let voice = appearance.voice;
        let (title, text) = if self.runs_a_program {
            (program::RUNNING, format!("{:.1} s", self.task.elapsed().as_secs_f64()))
        } else {
            (label::RECORDING, label::recorded(voice, done))
        };
        popup::ProgressBox { appearance, title: voice.say(title), done, all, text }
    }
}
