//! The marks that a learner can choose for a new problem, each graded by running its search.

use crate::rules::Problem;
use crate::search::{Answer, Strategy};
use crate::story::Replay;

/// What a learner can choose for a mark to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkChoice {
    CellOnly,
    PartOfState,
    State,
    StateAndDistance,
}

impl MarkChoice {
    /// The search that marks in this way.
    pub fn strategy(self, problem: &'static Problem) -> Strategy {
        match self {
            Self::CellOnly => Strategy::Single,
            Self::PartOfState => Strategy::marks_of(problem).next().unwrap_or(Strategy::Single),
            Self::State => Strategy::Layered,
            Self::StateAndDistance => Strategy::WithDistance,
        }
    }
}

/// A mark that might do, and how its search fares on one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub problem: &'static Problem,
    pub choice: MarkChoice,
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
    pub(super) fn of(choice: MarkChoice, replay: &Replay) -> Self {
        let (own, layers) = (&replay.rival.run, &replay.layers.run);
        Self {
            problem: replay.maze.problem(),
            choice,
            answer: own.answer,
            truth: layers.answer,
            queued: own.queued,
            needed: layers.queued,
        }
    }

    pub fn strategy(self) -> Strategy {
        self.choice.strategy(self.problem)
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
