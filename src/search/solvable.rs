//! Random mazes of any problem. It takes a search to see that their doors leave a way out.

use super::solver;
use crate::maze::{Cell, Dice, Maze, MazeSpec, MazeStyle, furnish, generate};
use crate::rules::Tile;

/// A maze of any problem in a style.
pub(crate) fn generate_for(spec: MazeSpec, style: MazeStyle) -> Maze {
    let MazeSpec { problem, rows, cols, k, seed } = spec;
    let dice = &mut Dice::new(seed);
    // A snake's walls must be too thick to get through, by breaking them or by jumping.
    let puzzle = problem.puzzle;
    let passable = if puzzle.breaks_walls() { k } else { puzzle.longest_reach() as u32 - 1 };
    let maze = furnish(generate(style, rows, cols, passable, dice), problem, dice);
    with_a_way_out(maze.with_k(k), dice)
}

/// Takes out doors until there is a route, if that can give one.
fn with_a_way_out(maze: Maze, dice: &mut Dice) -> Maze {
    if maze.puzzle().tiles().all(|tile| tile.door().is_none()) {
        return maze;
    }
    let is_door = |&cell: &Cell| maze.tile(cell).and_then(Tile::door).is_some();
    let mut doors: Vec<Cell> = maze.cells().filter(is_door).collect();
    let mut opened = maze.clone();
    while solver::answer(&opened).is_none() {
        let Some(door) = dice.draw(&mut doors) else { return maze };
        opened.set_tile(door, Tile::OPEN);
    }
    opened
}
