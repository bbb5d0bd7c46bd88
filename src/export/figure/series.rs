//! One search that is exported, and the choice of its steps.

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

    /// At most this many steps, evenly spread, and always the first, the failure and the last.
    pub fn sample(&self, most: usize) -> Vec<usize> {
        let last = self.last_step();
        let gaps = (most.max(3) - 1).min(last).max(1);
        let mut steps: Vec<usize> = (0..=gaps).map(|index| index * last / gaps).collect();
        if let Some(failure) = self.failure_step().filter(|failure| !steps.contains(failure))
            && let Some(nearest) =
                steps[1..gaps].iter_mut().min_by_key(|step| step.abs_diff(failure))
        {
            *nearest = failure;
        }
        steps.dedup();
        steps
    }
}
