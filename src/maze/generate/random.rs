//! Random mazes in three styles.

use super::dice::Dice;
use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::rules::{Direction, Problem};

/// What a generated maze looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazeStyle {
    /// Each cell is a wall with this chance, in percent.
    Scattered(usize),
    /// Winding corridors with one way between any two places, until a wall is broken.
    Corridors,
    /// One long corridor, between walls too thick to break through.
    Snake,
}

/// A wall maze of this size and style, with this many breaks.
pub(crate) fn generate(
    style: MazeStyle,
    rows: usize,
    cols: usize,
    breaks: u32,
    dice: &mut Dice,
) -> Maze {
    let maze = match style {
        MazeStyle::Scattered(percent) => scattered(rows, cols, percent, dice),
        MazeStyle::Corridors => corridors(rows, cols, dice),
        MazeStyle::Snake => snake(rows, cols, breaks),
    };
    maze.with_k(breaks)
}

pub(crate) fn scattered(rows: usize, cols: usize, percent: usize, dice: &mut Dice) -> Maze {
    Maze::from_fn(rows, cols, |_| dice.chance(percent))
}

/// Digs from room to room at random, and backs up at a dead end. Rooms are the even cells.
fn corridors(rows: usize, cols: usize, dice: &mut Dice) -> Maze {
    let mut maze = Maze::from_fn(rows, cols, |_| true);
    let mut is_dug = vec![false; maze.area()];
    is_dug[0] = true;
    let mut way = vec![maze.start()];
    while let Some(&room) = way.last() {
        let doors = Direction::ALL
            .map(|direction| (room.toward(direction), room.toward(direction).toward(direction)));
        let is_new = |&(_, next): &(Cell, Cell)| maze.contains(next) && !is_dug[maze.index(next)];
        let choices: Vec<(Cell, Cell)> = doors.into_iter().filter(is_new).collect();
        match choices.get(dice.below(choices.len())) {
            Some(&(door, next)) => {
                maze.set_wall(door, false);
                maze.set_wall(next, false);
                is_dug[maze.index(next)] = true;
                way.push(next);
            }
            None => drop(way.pop()),
        }
    }
    // With two even sides the goal lies diagonally beyond the last room.
    if rows.is_multiple_of(2) && cols.is_multiple_of(2) {
        maze.set_wall(maze.goal().toward(Direction::Up), false);
    }
    maze
}

fn snake(rows: usize, cols: usize, breaks: u32) -> Maze {
    let period = breaks as usize + 2;
    // The last corridor must run to the right, so that the way down from its end meets the goal.
    let last_corridor = (rows - 1) / period / 2 * 2;
    Maze::from_fn(rows, cols, |cell| {
        let corridor = (cell.row() / period).min(last_corridor);
        let turn = if corridor.is_multiple_of(2) { cols - 1 } else { 0 };
        cell.row() != corridor * period && cell.col() != turn
    })
}

/// The maze that is asked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MazeSpec {
    pub problem: &'static Problem,
    pub rows: usize,
    pub cols: usize,
    /// K.
    pub k: u32,
    pub seed: u64,
}
