//! Where an entry says that it is, and what the rules make of a move there.

use std::cmp::Ordering;

use crate::maze::{Cell, Maze, Order, State};
use crate::rules::{Direction, Move, Obstacle, Try};

/// A row and a column, counted from 0. Unlike a [`Cell`], it may lie above or left of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub row: i64,
    pub col: i64,
}

/// How a move breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Obstacle(Obstacle),
    /// None of the puzzle's moves leads there.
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

    /// The cell that Python takes it for, where a negative index counts from the end.
    pub fn wrapped(self, maze: &Maze) -> Cell {
        let wrap = |index: i64, side: usize| index.rem_euclid(side as i64) as usize;
        Cell::new(wrap(self.row, maze.rows()), wrap(self.col, maze.cols()))
    }

    fn nearest_cell(self, maze: &Maze) -> Cell {
        let clamp = |index: i64, side: usize| index.clamp(0, side as i64 - 1) as usize;
        Cell::new(clamp(self.row, maze.rows()), clamp(self.col, maze.cols()))
    }

    /// Whether a search may begin here: on the start, or backwards on a goal.
    pub(crate) fn is_an_end(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| cell == maze.start() || maze.is_goal(cell))
    }

    /// The move that leads from here to another place, if the puzzle has one.
    pub fn move_to(self, other: Self, maze: &Maze) -> Option<Move> {
        let down = (other.row - self.row).try_into().ok()?;
        let right = (other.col - self.col).try_into().ok()?;
        let step = Move { down, right };
        (step.reach() == 1 || maze.puzzle().rules().extra_moves.contains(&step)).then_some(step)
    }

    /// The rows or the columns between two places, whichever are more.
    pub(crate) fn gap_to(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The places from which a move leads here.
    pub(crate) fn origins(self, maze: &Maze) -> impl Iterator<Item = Self> {
        maze.moves(Order::default()).into_iter().map(move |step| Self {
            row: self.row - i64::from(step.down),
            col: self.col - i64::from(step.right),
        })
    }

    /// The state of a searcher that comes here from a place, whether or not the rules let it. Off
    /// the grid, that has the nearest cell.
    pub(crate) fn entered(self, maze: &Maze, from: Self, carried: u16) -> (State, Option<Breach>) {
        let cell = self.nearest_cell(maze);
        let Some(onto) = self.cell(maze).and_then(|cell| maze.tile(cell)) else {
            return (State { cell, carried }, Some(Breach::Obstacle(Obstacle::OffGrid)));
        };
        let Some(step) = from.move_to(self, maze) else {
            return (State { cell, carried }, Some(Breach::NoSuchMove));
        };
        let allowance = maze.allowance_to_carry();
        let carry = |allowance| maze.puzzle().carry(Try { carried, step, onto, allowance });
        match carry(allowance) {
            Ok(carried) => (State { cell, carried }, None),
            Err(obstacle) => {
                // All who go past the limit share one layer more.
                let carried = carry(allowance.saturating_add(1)).unwrap_or(carried);
                (State { cell, carried }, Some(Breach::Obstacle(obstacle)))
            }
        }
    }
}
