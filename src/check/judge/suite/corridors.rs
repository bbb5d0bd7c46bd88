//! Corridors through solid rock, blocked in places. Nothing but the intended move gets through.

use crate::maze::{Cell, Maze};
use crate::rules::{Direction, Offset};

/// The steps that letters such as `DDR` stand for.
pub(super) fn steps(letters: &str) -> Vec<Offset> {
    let direction = |letter| Direction::ALL.into_iter().find(|known| known.letter() == letter);
    letters.chars().filter_map(direction).map(Offset::from).collect()
}

/// The cells that these moves lead to from the top left corner.
fn cells_along(moves: &[Offset]) -> Vec<Cell> {
    let mut here = Cell::default();
    let mut cells = Vec::new();
    for &step in moves {
        here = here.after(step);
        cells.push(here);
    }
    cells
}

/// A maze in which only the cells that these moves lead to are open. The last is the goal.
pub(super) fn carved(moves: &[Offset]) -> Maze {
    let cells = cells_along(moves);
    let goal = cells.last().copied().unwrap_or_default();
    Maze::from_fn(goal.row() + 1, goal.col() + 1, |cell| !cells.contains(&cell))
}

/// A corridor with a leg for each letter, blocked in each place in turn by as many walls as K
/// allows. So all of K is needed early and late, in each direction, and round each corner. The rock
/// between two legs is a wall thicker than that.
pub(super) fn blocked(legs: &str, walls: usize) -> Vec<Maze> {
    let moves: Vec<Offset> =
        steps(legs).into_iter().flat_map(|step| vec![step; walls + 2]).collect();
    let corridor = cells_along(&moves);
    let mut mazes = Vec::new();
    for block in corridor[..corridor.len().saturating_sub(1)].windows(walls) {
        let mut maze = carved(&moves).with_k(walls as u32);
        for &cell in block {
            maze.set_wall(cell, true);
        }
        mazes.push(maze);
    }
    mazes
}
