//! What the command line asks for.

use crate::maze::{Entry, Order};
use crate::rules::Problem;
use crate::search::Strategy;
use crate::story::{Setup, Show};

/// How mazes are opened. The order and the rival follow what the user chooses later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub order: Order,
    /// `None` leaves it to each maze's file.
    pub rival: Option<Strategy>,
    pub allowance: Option<u32>,
    /// The problem that a pasted text or an opened file is first taken for.
    pub problem: Option<&'static Problem>,
    pub show: Show,
    /// The step to open at.
    pub step: usize,
    pub is_presenting: bool,
}

impl Options {
    /// How a maze is searched when it is opened: as the user said, or else as its file suggests.
    pub fn setup(&self, entry: &Entry) -> Setup {
        let maze = &entry.case.maze;
        let asked = self.rival.filter(|rival| rival.is_for(maze.puzzle()));
        let rival = match asked.unwrap_or_else(|| Strategy::suggested_by(&entry.case)) {
            Strategy::Layered => Strategy::Single,
            rival => rival,
        };
        let allowance = self.allowance.unwrap_or(maze.allowance());
        Setup { maze: maze.clone().with_allowance(allowance), order: self.order, rival }
    }
}
