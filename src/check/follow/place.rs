//! What the rules make of a move to where an entry says that it is.

use crate::maze::{Cell, Maze, Order, State};
use crate::rules::{MoveTried, Obstacle};
use crate::story::{Breach, Place};

impl Place {
    /// The cell that Python takes it for, where a negative index counts from the end.
    pub fn wrapped(self, maze: &Maze) -> Cell {
        let wrap = |index: i64, side: usize| index.rem_euclid(side as i64) as usize;
        Cell::new(wrap(self.row, maze.rows()), wrap(self.col, maze.cols()))
    }

    /// Whether a search may begin here: on the start, or backwards on a goal.
    pub fn is_an_end(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| cell == maze.start() || maze.is_goal(cell))
    }

    /// The rows or the columns between two places, whichever are more.
    pub fn gap_to(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The places from which a move leads here.
    pub fn origins(self, maze: &Maze) -> impl Iterator<Item = Self> {
        maze.moves(Order::default()).into_iter().map(move |step| Self {
            row: self.row - i64::from(step.down),
            col: self.col - i64::from(step.right),
        })
    }

    /// The state of a searcher that comes here from a place, whether or not the rules let it. Off
    /// the grid, that has the nearest cell.
    pub fn entered(self, maze: &Maze, from: Self, carried: u16) -> (State, Option<Breach>) {
        let cell = self.nearest_cell(maze);
        let Some(onto) = self.cell(maze).and_then(|cell| maze.tile(cell)) else {
            return (State { cell, carried }, Some(Breach::Obstacle(Obstacle::OffGrid)));
        };
        let Some(step) = from.move_to(self, maze) else {
            return (State { cell, carried }, Some(Breach::NoSuchMove));
        };
        let k = maze.k_to_carry();
        let carry = |k| maze.puzzle().carry(MoveTried { carried, step, onto, k });
        match carry(k) {
            Ok(carried) => (State { cell, carried }, None),
            Err(obstacle) => {
                // All who go past the limit share one layer more.
                let carried = carry(k.saturating_add(1)).unwrap_or(carried);
                (State { cell, carried }, Some(Breach::Obstacle(obstacle)))
            }
        }
    }
}
