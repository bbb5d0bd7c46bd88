//! Makes a maze of any problem out of a plain wall maze.

use super::dice::Dice;
use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::rules::{Problem, Tile};

/// A big maze gets one more door of each letter for every so many open cells.
const CELLS_PER_DOOR: usize = 500;

/// The same walls and K under a problem's rules. If that has keys, they are strewn over the open
/// cells, and its start and exit may leave their corners. For any other the dice stay untouched.
pub(crate) fn furnish(walls: Maze, problem: &'static Problem, dice: &mut Dice) -> Maze {
    let mut maze = walls.for_problem(problem);
    let mut free: Vec<Cell> = Vec::new();
    let mut letters: Vec<u8> = problem.puzzle.tiles().filter_map(Tile::key).collect();
    if !letters.is_empty() {
        free.extend(maze.cells().filter(|&cell| maze.tile(cell) == Some(Tile::OPEN)));
    }
    if free.is_empty() {
        return maze;
    }
    let room = free.len();
    let mut place = |tile: Tile, dice: &mut Dice| {
        if let Some(cell) = dice.draw(&mut free) {
            maze.set_tile(cell, tile);
        }
    };
    if dice.chance(50) {
        place(Tile::START, dice);
    }
    if dice.chance(15) {
        place(Tile::EXIT, dice);
    }
    for _ in 0..dice.between(1 + (room / 40).min(5), (1 + room / 4).min(letters.len())) {
        let Some(letter) = dice.draw(&mut letters) else { break };
        let [key, door] = Tile::key_and_door(letter);
        // A door may have no key, and a key may lie in two places.
        for _ in 0..usize::from(dice.chance(95)) + usize::from(dice.chance(10)) {
            place(key, dice);
        }
        for _ in 0..dice.between(1, 2) + room / CELLS_PER_DOOR {
            place(door, dice);
        }
    }
    maze
}
