//! The ways to walk off one edge of the maze and come in at the other.

use crate::maze::{Cell, Maze};
use crate::rules::Direction::{self, Left, Right};
use crate::rules::Offset;

/// Why an index leads to the other edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum WrapCause {
    /// It is checked only against the size, and Python counts a negative one from the end. The
    /// program knows the goal by its indices, and so not when they are negative.
    Negative,
    /// The same, where the answer is read from the goal's place in the array.
    NegativeAtGoalToo,
    /// It is taken modulo the size.
    Modulo,
    /// A cell is one number, and that of a row's end is followed by the next row's start. The
    /// program may have thought of that on one side, and lets only these steps wrap.
    Flat(&'static [Direction]),
}

/// Its rows wrap, or its columns, or both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wrapping {
    cause: WrapCause,
    rows: bool,
    cols: bool,
}

/// A row and a column as the program has them.
pub(super) type Indices = (i32, i32);

impl Wrapping {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for steps in [&[Left, Right][..], &[Left], &[Right]] {
            all.push(Self { cause: WrapCause::Flat(steps), rows: false, cols: true });
        }
        for cause in [WrapCause::Negative, WrapCause::NegativeAtGoalToo, WrapCause::Modulo] {
            let sides = [(true, true), (true, false), (false, true)];
            all.extend(sides.map(|(rows, cols)| Self { cause, rows, cols }));
        }
        all
    }

    pub(super) fn sees_the_goal_at(self, (row, col): Indices) -> bool {
        self.cause != WrapCause::Negative || row.min(col) >= 0
    }

    /// The indices after a move, unless the program sees that they are outside.
    pub(super) fn after(self, (row, col): Indices, by: Offset, maze: &Maze) -> Option<Indices> {
        let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
        let (row, col) = (row + i32::from(by.down), col + i32::from(by.right));
        let index = |index: i32, size: i32, wraps: bool| match self.cause {
            WrapCause::Modulo if wraps => Some(index.rem_euclid(size)),
            WrapCause::Negative | WrapCause::NegativeAtGoalToo if wraps => {
                (index < size).then_some(index)
            }
            _ => (0..size).contains(&index).then_some(index),
        };
        let (row, col) = match (self.cause, by.direction()) {
            (WrapCause::Flat(steps), Some(direction)) if steps.contains(&direction) => {
                (row + col.div_euclid(cols), col.rem_euclid(cols))
            }
            _ => (row, col),
        };
        Some((index(row, rows, self.rows)?, index(col, cols, self.cols)?))
    }
}

/// The cell that Python takes these indices for.
pub(super) fn cell_at((row, col): Indices, maze: &Maze) -> Option<Cell> {
    let from_start = |index: i32, size: usize| {
        usize::try_from(index).ok().or(size.checked_add_signed(index as isize))
    };
    Some(Cell::new(from_start(row, maze.rows())?, from_start(col, maze.cols())?))
}
