//! One search that is exported.

use super::timeline::Timeline;
use crate::export::words::export;
use crate::maze::Entry;
use crate::story::{Failure, Replay, Show};
use crate::text::Voice;

/// A recorded search, and how it is to be shown.
pub(crate) struct Series<'a> {
    pub entry: &'a Entry,
    pub replay: &'a Replay,
    pub show: Show,
    pub voice: Voice,
    /// Whether the layers are stacked, and not side by side.
    pub has_floors: bool,
}

impl Series<'_> {
    pub fn title(&self) -> String {
        export::title(self.voice, self.entry)
    }

    pub fn last_step(&self) -> usize {
        self.replay.last_step(self.show)
    }

    pub fn failure_step(&self) -> Option<usize> {
        self.replay.failure.as_ref().filter(|_| self.show.has_rival()).map(Failure::step)
    }

    pub fn timeline(&self) -> Timeline {
        Timeline { last: self.last_step(), failure: self.failure_step() }
    }
}
