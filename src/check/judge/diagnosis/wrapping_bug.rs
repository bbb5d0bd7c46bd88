//! A layered search that walks off one edge of the maze and comes in at the other.

use std::collections::{HashSet, VecDeque};

use crate::maze::{Cell, Maze, State};
use crate::rules::Direction::{self, Left, Right};
use crate::rules::{Move, MoveTried};
use crate::search::Answer;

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

/// A program whose rows wrap, or its columns, or both.
#[derive(Clone, Copy, Debug)]
pub(super) struct WrappingBug {
    cause: WrapCause,
    rows: bool,
    cols: bool,
}

/// A row and a column as the program has them.
type Indices = (isize, isize);

impl WrappingBug {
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

    /// What such a program prints. It gives up where it would crash.
    pub fn answer(self, maze: &Maze, moves: &[Move]) -> Answer {
        let mut marks = HashSet::from([maze.first_state()]);
        let mut queue = VecDeque::from([((0, 0), maze.first_state(), 0)]);
        while let Some((at, state, length)) = queue.pop_front() {
            if maze.is_goal(state.cell)
                && (self.cause != WrapCause::Negative || at.0.min(at.1) >= 0)
            {
                return Answer::Distance(maze.distance_after(length));
            }
            for &step in moves {
                let Some(next) = self.after(at, step, maze) else { continue };
                let Some(cell) = cell_at(next, maze) else { return Answer::GaveUp(marks.len()) };
                let Some(onto) = maze.tile(cell) else { continue };
                let k = maze.k_to_carry();
                if let Ok(carried) =
                    maze.puzzle().carry(MoveTried { carried: state.carried, step, onto, k })
                    && marks.insert(State { cell, carried })
                {
                    queue.push_back((next, State { cell, carried }, length + 1));
                }
            }
        }
        Answer::NoRoute
    }

    /// The indices after a move, unless the program sees that they are outside.
    fn after(self, (row, col): Indices, step: Move, maze: &Maze) -> Option<Indices> {
        let (rows, cols) = (maze.rows() as isize, maze.cols() as isize);
        let (row, col) = (row + isize::from(step.down), col + isize::from(step.right));
        let index = |index: isize, size: isize, wraps: bool| match self.cause {
            WrapCause::Modulo if wraps => Some(index.rem_euclid(size)),
            WrapCause::Negative | WrapCause::NegativeAtGoalToo if wraps => {
                (index < size).then_some(index)
            }
            _ => (0..size).contains(&index).then_some(index),
        };
        let (row, col) = match (self.cause, step.direction()) {
            (WrapCause::Flat(steps), Some(direction)) if steps.contains(&direction) => {
                (row + col.div_euclid(cols), col.rem_euclid(cols))
            }
            _ => (row, col),
        };
        Some((index(row, rows, self.rows)?, index(col, cols, self.cols)?))
    }
}

/// The cell that Python takes these indices for.
fn cell_at((row, col): Indices, maze: &Maze) -> Option<Cell> {
    let from_start =
        |index: isize, size: usize| usize::try_from(index).ok().or(size.checked_add_signed(index));
    Some(Cell::new(from_start(row, maze.rows())?, from_start(col, maze.cols())?))
}
