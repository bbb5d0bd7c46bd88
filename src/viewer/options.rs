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
    pub k: Option<u32>,
    /// The problem that a pasted text or an opened file is first taken for.
    pub problem: Option<&'static Problem>,
    pub show: Show,
    /// The step to open at.
    pub step: usize,
    pub is_presenting: bool,
    pub is_by_hand: bool,
}

impl Options {
    /// How a maze is searched when it is opened: as the user said, or else as its file suggests.
    /// By hand, only a mark can be suggested.
    pub fn setup(&self, entry: &Entry) -> Setup {
        let mut setup = Setup::of_case(&entry.case, self.order, self.rival);
        if self.is_by_hand && self.rival.is_none() && !setup.rival.is_a_mark() {
            setup.rival = Strategy::Single;
        }
        if let Some(k) = self.k {
            setup.maze.set_k(k);
        }
        setup
    }
}
