//! The marks that a learner can choose for a new problem, each graded by running its search.

use crate::rules::Puzzle;
use crate::search::{Answer, Strategy};
use crate::story::Replay;

/// A mark that might do, and how its search fares on one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub puzzle: Puzzle,
    pub strategy: Strategy,
    pub answer: Answer,
    /// The right answer.
    pub truth: Answer,
    /// The states that its search queues.
    pub queued: usize,
    /// The states that the layers queue, whose mark is the state and no more.
    pub needed: usize,
}

/// What a mark earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Wrong,
    Right,
    /// The right answer, for more work than it takes.
    Wasteful,
}

impl Candidate {
    /// The rival of a replay, measured against its layers.
    pub(super) fn of(replay: &Replay) -> Self {
        let (own, layers) = (&replay.rival.run, &replay.layers.run);
        Self {
            puzzle: replay.maze.puzzle(),
            strategy: replay.rival.strategy,
            answer: own.answer,
            truth: layers.answer,
            queued: own.queued,
            needed: layers.queued,
        }
    }

    pub fn grade(self) -> Grade {
        if self.answer != self.truth {
            Grade::Wrong
        } else if self.queued > self.needed {
            Grade::Wasteful
        } else {
            Grade::Right
        }
    }
}
