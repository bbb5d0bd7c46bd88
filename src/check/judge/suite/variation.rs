//! Mazes that are nearly another.

use super::shaping::{any_cell, nearest_k};
use crate::maze::{Cell, Dice, Maze};
use crate::rules::{Problem, Tile};
use crate::search::{as_judged, is_within_limits};

/// A maze with one or two things changed: a wall, a row, a column, K, or the way that it lies.
pub(crate) fn variation(maze: &Maze, problem: &'static Problem, dice: &mut Dice) -> Maze {
    let (original, mut maze) = (maze, maze.clone());
    for _ in 0..dice.between(1, 2) {
        let cell = any_cell(&maze, dice);
        maze = match dice.below(8) {
            0 => maze.transposed(),
            1 | 2 => with_rows_changed(&maze, problem, dice),
            3 | 4 => with_rows_changed(&maze.transposed(), problem, dice).transposed(),
            5 => {
                let near = dice.between(0, 2) + maze.k() as usize;
                maze.with_count(nearest_k(problem, near.saturating_sub(1)))
            }
            _ => {
                maze.set_wall(cell, maze.tile(cell) == Some(Tile::OPEN));
                maze
            }
        };
    }
    let maze = as_judged(maze, problem);
    if is_within_limits(&maze, problem) { maze } else { original.clone() }
}

/// One of its rows is taken out, or is there twice.
fn with_rows_changed(maze: &Maze, problem: &Problem, dice: &mut Dice) -> Maze {
    let at = dice.below(maze.rows());
    if dice.chance(50) && maze.rows() < problem.judged_side() {
        let source = |cell: Cell| Cell::new(cell.row() - usize::from(cell.row() > at), cell.col());
        maze.remap(maze.rows() + 1, maze.cols(), source)
    } else {
        let source = |cell: Cell| Cell::new(cell.row() + usize::from(cell.row() >= at), cell.col());
        maze.remap(maze.rows() - 1, maze.cols(), source)
    }
}
