//! Records a replay as a task, so that it can show progress and be cancelled.

use std::sync::Arc;
use std::time::Duration;

use super::input::KeyPress;
use super::playlist::Playlist;
use super::task::{Task, Waited};
use crate::maze::Entry;
use crate::replay::{Progress, Replay, Setup, Show, Unrecorded};
use crate::text::label;
use crate::view::{Appearance, popup};

/// A recording under way. Dropping it cancels the recording.
pub(super) struct Recorder {
    task: Task<(), Result<Replay, Unrecorded>>,
    progress: CancelOnDrop,
    opening: Opening,
}

/// What becomes of a replay once it is recorded. Until then the viewer stays as it is.
pub(super) struct Opening {
    pub entry: Entry,
    pub playlist: PlaylistChange,
    pub start: Start,
    /// The last key that was pressed meanwhile, which is acted on afterwards.
    pub held_key: Option<KeyPress>,
}

/// What opening a maze does to the playlist.
pub(super) enum PlaylistChange {
    /// Nothing: the maze is another version of the current one.
    Stay,
    GoTo(usize),
    Replace(Playlist),
}

/// Where a replay opens, and with which boards.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub step: usize,
    pub show: Show,
}

struct CancelOnDrop(Arc<Progress>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Opening {
    pub fn new(entry: Entry, playlist: PlaylistChange, start: Start) -> Self {
        Self { entry, playlist, start, held_key: None }
    }
}

impl Recorder {
    pub fn start(setup: Setup, opening: Opening) -> Self {
        let progress = Arc::<Progress>::default();
        let watched = Arc::clone(&progress);
        let task = Task::start(move |_| Replay::record(setup, &watched));
        Self { task, progress: CancelOnDrop(progress), opening }
    }

    pub fn hold_key(&mut self, press: KeyPress) {
        self.opening.held_key = Some(press);
    }

    /// Waits at most this long for the recording to end. `None` if it has not.
    pub fn wait(&self, patience: Duration) -> Option<Result<Replay, Unrecorded>> {
        match self.task.wait(patience) {
            Waited::NotYet => None,
            Waited::Done(recorded) => Some(recorded),
            Waited::Lost => Some(Err(Unrecorded::Cancelled)),
        }
    }

    pub fn into_opening(self) -> Opening {
        self.opening
    }

    pub fn popup(&self, appearance: Appearance) -> popup::Progress<'static> {
        let (done, all) = self.progress.0.states();
        popup::Progress {
            appearance,
            title: appearance.voice.say(label::RECORDING),
            done,
            all,
            text: label::recorded(appearance.voice, done),
        }
    }
}
