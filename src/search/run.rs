//! What a strategy has found in the end.

use super::answer::Answer;
use super::history::SearchHistory;
use super::passes::Joint;
use crate::maze::State;

/// The result of a strategy, and what it cost.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub answer: Answer,
    /// The route it found; empty if it found none.
    pub route: Vec<State>,
    /// The wall through which `two-ends` found that route.
    pub joint: Option<Joint>,
    pub queued: usize,
    pub peak_queue: usize,
    /// The most bytes that its searchers and marks took at one time.
    pub bytes: usize,
}

impl Run {
    pub(super) fn unstarted(answer: Answer) -> Self {
        Self { answer, route: Vec::new(), joint: None, queued: 0, peak_queue: 0, bytes: 0 }
    }

    pub(super) fn add_cost(&mut self, history: &SearchHistory) {
        self.queued += history.found.len();
        self.peak_queue = self.peak_queue.max(history.peak_queue);
        self.bytes = self.bytes.max(history.bytes());
    }

    /// Takes a route if it is the shortest so far, and says whether it was.
    pub(super) fn offer(&mut self, distance: u32, route: impl FnOnce() -> Vec<State>) -> bool {
        let is_best = match self.answer {
            Answer::Distance(best) => distance < best,
            answer => answer == Answer::NoRoute,
        };
        if is_best {
            self.answer = Answer::Distance(distance);
            self.route = route();
        }
        is_best
    }
}
