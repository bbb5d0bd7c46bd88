//! A state: a cell, and what the searcher on it carries.

use super::cell::Cell;

/// Where a searcher stands, and how many walls it broke on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) cell: Cell,
    /// All that its future depends on besides the cell, as one number, which is also that of its layer.
    pub(crate) carried: u16,
}

impl State {
    /// The cell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The breaks used so far, which is also the number of its layer.
    pub fn breaks(self) -> u32 {
        self.carried.into()
    }
}
