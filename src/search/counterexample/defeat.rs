//! Finds a maze of a given size on which a strategy answers wrongly.

use super::smallest;
use super::target::{Missing, Target};
use crate::maze::{Cell, Dice, Maze, MazeSpec, furnish, scattered};

/// A counterexample, found within about `effort` cells' worth of tries.
pub(crate) fn defeat(spec: MazeSpec, target: Target, effort: usize) -> Result<Maze, Missing> {
    let MazeSpec { problem, rows, cols, k, seed } = spec;
    if !target.strategy.can_be_wrong(&problem.with_k(k)) {
        return Err(Missing::NeverWrong);
    }
    let mut dice = Dice::new(seed);
    // More breaks call for more walls.
    let breaks = if problem.is_k_a_count() || problem.is_walls() { k } else { 0 };
    let (mut spent, mut tries) = (0, 0);
    while spent < effort {
        // A random big maze rarely defeats anything, so a small one is found and then grown.
        let most = if tries % 8 == 0 { 30 } else { 5 + breaks.min(12) as usize };
        let side = |full: usize, dice: &mut Dice| full.min(dice.between(2, most + 2));
        let (height, width) = if rows * cols <= 150 && tries % 2 == 0 {
            (rows, cols)
        } else {
            (side(rows, &mut dice), side(cols, &mut dice))
        };
        let least = if problem.has_only_walls() { 25 } else { 10 };
        let percent = dice.between(least, 50 + 5 * breaks.min(7) as usize);
        let walls = scattered(height, width, percent, &mut dice);
        let core = furnish(walls, problem, &mut dice).with_k(k);
        spent += core.area() + 20;
        tries += 1;
        if target.is_defeated_by(&core) {
            let maze = grow(&core, rows, cols, &mut dice);
            if maze.keeps_promises() && target.is_defeated_by(&maze) {
                return Ok(maze);
            }
            spent += maze.area() / 16;
        }
    }
    if rows * cols <= smallest::most_cells(problem) {
        smallest::of_size(spec, target, &mut tries).ok_or(smallest::missing(problem, tries))
    } else {
        Err(Missing::NoneFound(tries))
    }
}

/// Puts a small maze in the top left of a big one, and digs a corridor from its goal to the new.
fn grow(core: &Maze, rows: usize, cols: usize, dice: &mut Dice) -> Maze {
    let mut maze = core.remap(rows, cols, |cell| cell);
    if maze.area() == core.area() {
        return maze;
    }
    let corner = Cell::new(rows - 1, cols - 1);
    maze.put_goal(corner);
    for cell in maze.cells().filter(|&cell| !core.contains(cell) && cell != corner) {
        maze.set_wall(cell, true);
    }
    if !maze.is_goal_cell(corner) {
        return maze;
    }
    let mut here = core.goal();
    while here != corner {
        maze.set_wall(here, false);
        let (down, right) = (rows - 1 - here.row(), cols - 1 - here.col());
        let goes_down = dice.below(down + right) < down;
        here = Cell::new(here.row() + usize::from(goes_down), here.col() + usize::from(!goes_down));
    }
    maze
}
