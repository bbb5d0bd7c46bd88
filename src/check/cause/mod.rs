//! Why a program went wrong where it did, and the line that decided.
//!
//! The program is run again with one test turned the other way, and the test is named if the program
//! then does what it had failed to do. Only a `break` out of the loop over the moves needs no such run.
//!
//! | Part | Finds |
//! |---|---|
//! | [`input`] | that the program does not see the maze which it was given |
//! | [`order`] | that a longer route got somewhere first |
//! | [`count`] | the move that was not counted as 1 |
//! | [`search`] | the test that turned a move down or dropped a state |
//! | [`stop`] | the test that ended the search, or passed over its arrival |
//! | [`experiment`] | the proof for such a test |

mod count;
mod experiment;
mod input;
mod listing;
mod order;
mod search;
mod stop;

use crate::check::follow::{Decision, Seen, Statement};
pub(crate) use count::Miscount;
pub(crate) use experiment::{Experiments, FlippedRun};
pub(crate) use input::{
    InputFault, InputSlip, in_a_comparison, in_a_crash, in_the_tests, on_the_rows, splits_rows,
};
pub(crate) use listing::{Listing, SourceLine};
pub(crate) use order::Disorder;

/// Why a program fails on one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ProgramCause {
    /// The state was expanded, and a test turned the move down.
    Refused(Option<DecidingTest>),
    /// The state left the queue, and none of its moves was tried.
    Dropped(Option<DecidingTest>),
    OutOfOrder(Disorder),
    /// The search ended, or never began, with no goal reached and work left.
    StoppedEarly(Option<DecidingTest>),
    MisreadInput(InputFault),
    /// A shortest route reached the goal, and this test kept it from being the answer.
    Unheeded(DecidingTest),
    /// A shortest route reached the goal, with another distance than its own.
    Miscounted(Miscount),
    /// It has crashed on this line, on an index of a list that has only so many items.
    OutOfRange(SourceLine, Seen),
}

/// A test that was proved to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DecidingTest {
    pub line: SourceLine,
    pub seen: Vec<Seen>,
    /// The `return` or the `break` that it led to, if that is what did the harm.
    pub exit: Option<SourceLine>,
}

/// The index on which a run has crashed, if its logger has found one.
pub(crate) fn out_of_range(decisions: &[Decision], listing: &Listing) -> Option<ProgramCause> {
    let crash = decisions.last().filter(|last| last.statement == Statement::Crash)?;
    Some(ProgramCause::OutOfRange(listing.line(crash.line)?, crash.seen.first()?.clone()))
}

impl ProgramCause {
    /// Its name in JSON. A crash has none, nor has what comes after a right search.
    pub fn kind(&self) -> Option<&'static str> {
        match self {
            Self::Refused(_) => Some("refused"),
            Self::Dropped(_) => Some("dropped"),
            Self::OutOfOrder(_) => Some("out-of-order"),
            Self::StoppedEarly(_) => Some("stopped-early"),
            Self::MisreadInput(_) => Some("misread-input"),
            Self::Unheeded(_) | Self::Miscounted(_) | Self::OutOfRange(..) => None,
        }
    }

    pub fn test(&self) -> Option<&DecidingTest> {
        match self {
            Self::Refused(test) | Self::Dropped(test) | Self::StoppedEarly(test) => test.as_ref(),
            Self::Unheeded(test) => Some(test),
            _ => None,
        }
    }

    /// The line that decided.
    pub fn line(&self) -> Option<&SourceLine> {
        match self {
            Self::OutOfOrder(disorder) => disorder.line.as_ref(),
            Self::MisreadInput(fault) => fault.line.as_ref(),
            Self::Miscounted(miscount) => miscount.line.as_ref(),
            Self::OutOfRange(line, _) => Some(line),
            Self::StoppedEarly(Some(test)) => test.exit.as_ref().or(Some(&test.line)),
            _ => self.test().map(|test| &test.line),
        }
    }

    /// Whether a mark that another searcher has left can be what turned the move down.
    pub fn may_be_a_mark(&self) -> bool {
        let looks_something_up =
            |test: &DecidingTest| test.seen.is_empty() || test.seen.iter().any(Seen::may_be_a_mark);
        matches!(self, Self::Refused(_) | Self::Dropped(_))
            && self.test().is_none_or(looks_something_up)
    }
}
