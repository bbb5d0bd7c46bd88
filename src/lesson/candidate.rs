//! The marks that a learner can choose for a new problem, each graded by running its search.

use crate::maze::{Maze, Order, Puzzle};
use crate::search::{self, Answer, Strategy};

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
    /// Runs the strategy, and the layers to measure it against.
    pub(super) fn tried_on(maze: &Maze, strategy: Strategy) -> Self {
        let own = search::run(maze, Order::default(), strategy);
        let layers = search::run(maze, Order::default(), Strategy::Layered);
        Self {
            puzzle: maze.puzzle(),
            strategy,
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
