//! What the rules make of a move to where an entry says that it is.

use crate::maze::{Cell, Maze, State};
use crate::rules::{Denial, Look, Offset, Rules, TileSet};
use crate::story::{Breach, Place};

impl Place {
    /// The cell that Python takes it for, where a negative index counts from the end.
    pub fn wrapped(self, maze: &Maze) -> Cell {
        let wrap = |index: i64, side: usize| index.rem_euclid(side as i64) as usize;
        Cell::new(wrap(self.row, maze.rows()), wrap(self.col, maze.cols()))
    }

    /// Whether a search may begin here: on the start, backwards on a goal, or on what an earlier
    /// search has fetched.
    pub fn is_an_end(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| maze.is_start(cell) || maze.is_goal_cell(cell))
            || self.has_an_item(maze)
    }

    pub fn has_an_item(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| matches!(maze.look(cell), Look::Item(_)))
    }

    /// The rows or the columns between two places, whichever are more.
    pub fn gap_to(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The places from which a move leads here.
    pub fn origins(self, maze: &Maze) -> impl Iterator<Item = Self> {
        let moves = maze.problem().moves.all().iter().filter(|step| step.choice == 0);
        moves.map(move |step| Self {
            row: self.row - i64::from(step.by.down),
            col: self.col - i64::from(step.by.right),
        })
    }

    /// The states that the rules allow a searcher who comes here from a place. A turn on the spot
    /// may have several.
    pub fn choices(self, maze: &Maze, from: Self, carried: u16) -> Vec<State> {
        let (Some(cell), Some(by)) = (from.cell(maze), from.move_to(self, maze)) else {
            return Vec::new();
        };
        let mut states: Vec<State> =
            maze.all_next(State { cell, carried }, by).map(|(state, _)| state).collect();
        states.dedup();
        states
    }

    /// The first of those, or the state that it has whatever the rules say. Off the grid, that has
    /// the nearest cell.
    pub fn entered(self, maze: &Maze, from: Self, carried: u16) -> (State, Option<Breach>) {
        let cell = self.nearest_cell(maze);
        let Some(onto) = self.cell(maze).and_then(|cell| maze.tile(cell)) else {
            return (State { cell, carried }, Some(Breach::Denied(Denial::OffGrid)));
        };
        let Some(step) = from.move_to(self, maze).and_then(|by| maze.problem().moves.by(by).next())
        else {
            return (
                State { cell, carried: after_a_tick(maze, carried) },
                Some(Breach::NoSuchMove),
            );
        };
        let passed = |part: Offset| maze.tile(cell.after(part.reversed()));
        let passed: TileSet = step.by.passed().filter_map(passed).collect();
        match maze.rules().after(carried, step, onto, passed) {
            Ok((carried, _)) => (State { cell, carried }, None),
            Err(denial) => {
                // All who go past the limit share one layer more.
                let after = with_one_more(maze)
                    .and_then(|rules| rules.after(carried, step, onto, passed).ok());
                let carried =
                    after.map_or_else(|| after_a_tick(maze, carried), |(carried, _)| carried);
                (State { cell, carried }, Some(Breach::Denied(denial)))
            }
        }
    }
}

/// The rules of a maze with a K that is greater by one, if that leaves each layer its number.
fn with_one_more(maze: &Maze) -> Option<Rules> {
    let place = maze.problem().k.filter(|_| maze.problem().count_of_k() == Some(0))?;
    Some(Rules::new(maze.problem(), maze.numbers().with(place, maze.k().saturating_add(1))))
}

/// What is carried after a move that no rule makes: only a clock goes on. Where a searcher may wait,
/// a program may have put a wait into that move, and the time is taken to be as it was.
fn after_a_tick(maze: &Maze, carried: u16) -> u16 {
    let Some(clock) = maze.problem().clock().filter(|_| !maze.problem().may_stay()) else {
        return carried;
    };
    let layers = maze.rules().layers();
    let time = (u32::from(layers.value(carried, clock)) + 1) % layers.size(clock);
    layers.with(carried, clock, time as u16)
}
