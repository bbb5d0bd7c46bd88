//! Places in a maze.

use crate::rules::{Direction, Offset};

/// A place in a maze. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u16,
    col: u16,
}

impl Cell {
    /// The cell in this row and column. Numbers too big for any maze stay outside every maze.
    pub fn new(row: usize, col: usize) -> Self {
        let narrow = |number| u16::try_from(number).unwrap_or(u16::MAX);
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The row, counted from the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counted from the left.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The cell that a move leads to. Past the top or left edge it lies outside every maze.
    #[inline(always)]
    pub(crate) fn after(self, step: Offset) -> Self {
        let row = self.row.wrapping_add_signed(step.down.into());
        let col = self.col.wrapping_add_signed(step.right.into());
        Self { row, col }
    }

    /// The next cell in a direction.
    pub(crate) fn toward(self, direction: Direction) -> Self {
        self.after(direction.into())
    }

    /// The fewest moves to another cell, if no wall stood anywhere.
    pub(crate) fn moves_to(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// The direction that leads to `neighbour`, if it is one.
    pub(crate) fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.toward(direction) == neighbour)
    }
}

impl Offset {
    /// The move from one cell of a route to the next.
    pub fn between(from: Cell, into: Cell) -> Self {
        let offset = |from: usize, into: usize| into.wrapping_sub(from) as i8;
        Self { down: offset(from.row(), into.row()), right: offset(from.col(), into.col()) }
    }
}
