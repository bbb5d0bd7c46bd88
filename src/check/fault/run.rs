//! One run of a program on a maze.

use std::time::Duration;

use crate::check::follow::Trace;
use crate::maze::as_printed;
use crate::search::Answer;

/// One run of a program on a maze.
#[derive(Debug)]
pub(crate) struct ProgramRun {
    /// The name of its file, safe to print. A command has none, so this is empty.
    pub name: String,
    /// The lines of its source, safe to print. A command has none.
    pub source: Vec<String>,
    /// How the untouched program ended.
    pub outcome: ProgramOutcome,
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ProgramOutcome {
    /// What stands for its answer, safe to print.
    Printed(String),
    /// With this on stderr.
    Crashed(String),
    OutOfTime(Duration),
    OutOfMemory,
    Flooded,
}

impl ProgramOutcome {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Printed(text) => text.parse().ok(),
            _ => None,
        }
    }

    /// `truth` is the right answer; `None` is -1.
    pub fn is_right(&self, truth: Option<u32>) -> bool {
        *self == Self::Printed(as_printed(truth).to_string())
    }

    pub(super) fn answer(&self) -> Answer {
        match self.number().map(u32::try_from) {
            Some(Ok(distance)) => Answer::Distance(distance),
            _ if self.number() == Some(-1) => Answer::NoRoute,
            _ => Answer::NotApplicable,
        }
    }
}

impl ProgramRun {
    /// A line of the source, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.source.get((number as usize).checked_sub(1)?).map(String::as_str)
    }
}
