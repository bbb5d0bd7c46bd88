//! What the command line asks for.

use crate::maze::{Entry, Order};
use crate::replay::{Setup, Show};
use crate::search::Strategy;

/// How mazes are opened. The order and the rival follow what the user chooses later.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub order: Order,
    /// `None` leaves it to each maze's file.
    pub rival: Option<Strategy>,
    pub breaks: Option<u32>,
    pub show: Show,
    /// The step to open at.
    pub step: usize,
    pub is_presenting: bool,
}

impl Options {
    /// How a maze is searched when it is opened: as the user said, or else as its file suggests.
    pub fn setup(&self, entry: &Entry) -> Setup {
        let rival = match self.rival.unwrap_or_else(|| Strategy::suggested_by(&entry.case)) {
            Strategy::Layered => Strategy::Single,
            rival => rival,
        };
        let breaks = self.breaks.unwrap_or(entry.case.maze.breaks());
        Setup { maze: entry.case.maze.clone().with_breaks(breaks), order: self.order, rival }
    }
}
