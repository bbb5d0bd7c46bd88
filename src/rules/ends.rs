//! Where a route begins and ends.

use super::input::{Amount, Numbers};
use super::rule::Condition;
use super::tile::TileSet;

/// Where a start or a goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    /// In this row and column, counted from 1.
    At([Amount; 2]),
    On {
        tiles: TileSet,
        may_be_several: bool,
    },
    Anywhere,
}

impl Site {
    pub fn top_left() -> Self {
        Self::At([Amount::constant(1); 2])
    }

    pub fn bottom_right() -> Self {
        Self::At([Numbers::ROWS, Numbers::COLS].map(Amount::number))
    }

    /// The tiles that mark it, if any do.
    pub fn tiles(self) -> TileSet {
        if let Self::On { tiles, .. } = self { tiles } else { TileSet::NONE }
    }

    /// Whether the input says where it is.
    pub fn is_given_by_numbers(self) -> bool {
        matches!(self, Self::At(at) if at.iter().any(|amount| amount.number > Some(Numbers::COLS)))
    }

    /// The numbers that put it on a cell, as far as numbers say where it is. These count from 0.
    pub fn moved_to(self, mut numbers: Numbers, row: usize, col: usize) -> Numbers {
        let Self::At(at) = self else { return numbers };
        for (amount, index) in at.into_iter().zip([row, col]) {
            if let Some(place) = amount.number.filter(|&place| place > Numbers::COLS) {
                numbers.0[place] = index as u32 + 1;
            }
        }
        numbers
    }

    pub fn may_be_several(self) -> bool {
        matches!(self, Self::On { may_be_several: true, .. })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub site: Site,
    /// The variables that do not begin at 0, each with its value.
    pub values: Vec<(usize, Amount)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub site: Site,
    /// A set must hold every letter of it that the maze has.
    pub conditions: Vec<Condition>,
}
