//! A program under examination.

use super::run::ProgramRun;
use crate::maze::Maze;
use crate::rules::Move;
use crate::story::{QueueEntry, Recording};

/// The recording of a program, with what it takes to judge it.
pub(crate) struct Suspect<'a> {
    pub maze: &'a Maze,
    pub moves: &'a [Move],
    pub layers: &'a Recording,
    pub rival: &'a Recording,
    pub program: &'a ProgramRun,
}

impl Suspect<'_> {
    /// The entries of one pass, by id.
    pub fn entries(&self, pass: usize) -> &[QueueEntry] {
        &self.program.trace.searches[pass].entries
    }
}
