//! One run of a program on a maze.

use std::sync::OnceLock;
use std::time::Duration;

use crate::check::cause::{Listing, ProgramCause};
use crate::check::follow::Trace;
use crate::maze::Maze;
use crate::search::Answer;
use crate::story::Replay;

/// One run of a program on a maze.
#[derive(Debug)]
pub(crate) struct ProgramRun {
    pub listing: Listing,
    /// How the untouched program ended.
    pub outcome: ProgramOutcome,
    pub trace: Trace,
    /// It is found from the replay, which has this run as its narrator by then.
    pub cause: OnceLock<ProgramCause>,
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
    /// What it has printed as a number, with -1 for no route.
    pub fn number(&self, maze: &Maze) -> Option<i64> {
        match self {
            Self::Printed(text) => maze.problem().answer_in(text),
            _ => None,
        }
    }

    pub fn is_right(&self, replay: &Replay) -> bool {
        *self == Self::Printed(replay.maze.printed(replay.truth))
    }

    pub(super) fn answer(&self, maze: &Maze) -> Answer {
        match self.number(maze).map(u32::try_from) {
            Some(Ok(distance)) => Answer::Distance(distance),
            _ if self.number(maze) == Some(-1) => Answer::NoRoute,
            _ => Answer::NotApplicable,
        }
    }
}
