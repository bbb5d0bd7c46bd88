//! A place that may lie off the grid, and a move that may be against the rules.

use std::cmp::Ordering;

use crate::maze::{Cell, Maze};
use crate::rules::{Denial, Direction, Offset};

/// A row and a column, counted from 0. Unlike a [`Cell`], it may lie above or left of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub row: i64,
    pub col: i64,
}

/// How a move breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Denied(Denial),
    /// None of the problem's moves leads there.
    NoSuchMove,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as i64, col: cell.col() as i64 }
    }
}

impl Place {
    /// `None` off the grid.
    pub fn cell(self, maze: &Maze) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.contains(cell).then_some(cell)
    }

    /// The side of the grid beyond which it lies, if it is off the grid.
    pub fn side_off(self, maze: &Maze) -> Option<Direction> {
        let nearest = Self::from(self.nearest_cell(maze));
        match (self.row.cmp(&nearest.row), self.col.cmp(&nearest.col)) {
            (Ordering::Less, _) => Some(Direction::Up),
            (Ordering::Greater, _) => Some(Direction::Down),
            (_, Ordering::Less) => Some(Direction::Left),
            (_, Ordering::Greater) => Some(Direction::Right),
            _ => None,
        }
    }

    pub fn nearest_cell(self, maze: &Maze) -> Cell {
        let clamp = |index: i64, side: usize| index.clamp(0, side as i64 - 1) as usize;
        Cell::new(clamp(self.row, maze.rows()), clamp(self.col, maze.cols()))
    }

    /// The offset from here to another place, if the problem has a move by that.
    pub fn move_to(self, other: Self, maze: &Maze) -> Option<Offset> {
        let down = (other.row - self.row).try_into().ok()?;
        let right = (other.col - self.col).try_into().ok()?;
        maze.problem().moves.by(Offset { down, right }).next().map(|step| step.by)
    }
}
