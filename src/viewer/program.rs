//! How the viewer records a rival again that the engine cannot run.

use crate::maze::Maze;
use crate::story::{Progress, Replay, Unrecorded};
use crate::text::{Phrase, Voice};

/// Somebody's program, which is run on each maze that the viewer opens.
pub(crate) trait WatchedProgram: Send + Sync {
    /// Why it cannot be given this maze, if it cannot.
    fn refusal(&self, voice: Voice, maze: &Maze) -> Option<String>;

    /// Runs it as it is now.
    fn record(&self, voice: Voice, maze: &Maze, progress: &Progress) -> Result<Replay, NoReplay>;

    /// Stops any run, and cleans up. No later run will start.
    fn close(&self);
}

/// Why a recording has ended without a replay.
pub(crate) enum NoReplay {
    Unrecorded(Unrecorded),
    /// The program could not be run, or not be followed.
    Failed {
        title: Phrase,
        text: String,
    },
}
