//! One thing that a searcher carries.

use super::input::{Amount, Numbers};
use super::tile::{Tile, TileSet};

/// A variable. Its values are numbers from 0.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: String,
    pub holds: Holds,
}

#[derive(Clone, Debug)]
pub(crate) enum Holds {
    /// How often something has been used, up to this limit.
    Count(Amount),
    Flag,
    /// A bit for each letter, the first the lowest.
    Set {
        tiles: TileSet,
        letters: Vec<char>,
        /// The bit that each tile stands for, in either case, or 0.
        bits: Vec<u16>,
    },
    OneOf(Vec<String>),
}

impl Variable {
    /// How many values it has.
    pub fn size(&self, numbers: &Numbers) -> u64 {
        match &self.holds {
            Holds::Count(limit) => u64::from(limit.value(numbers)) + 1,
            Holds::Flag => 2,
            Holds::Set { letters, .. } => 1 << letters.len(),
            Holds::OneOf(names) => names.len() as u64,
        }
    }

    /// What is taken from a tile, or needed for it: the flag, or the bit of the tile's letter.
    #[inline(always)]
    pub fn bit_of(&self, tile: Tile) -> u16 {
        match &self.holds {
            Holds::Set { bits, .. } => bits.get(tile.index()).copied().unwrap_or(0),
            _ => 1,
        }
    }

    /// Whether a searcher with the first value can do all that one with the second can.
    pub fn covers(&self, value: u16, other: u16) -> bool {
        match self.holds {
            Holds::Count(_) => value <= other,
            Holds::Flag | Holds::Set { .. } => value & other == other,
            Holds::OneOf(_) => value == other,
        }
    }

    pub fn is_count(&self) -> bool {
        matches!(self.holds, Holds::Count(_))
    }

    pub fn is_set(&self) -> bool {
        matches!(self.holds, Holds::Set { .. })
    }

    pub fn is_one_of(&self) -> bool {
        matches!(self.holds, Holds::OneOf(_))
    }
}
