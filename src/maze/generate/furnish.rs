//! Makes a maze of any problem out of a plain wall maze.

use super::dice::Dice;
use super::promises::keep_promises;
use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::rules::{Look, Problem, Role, Tile};

/// A big maze gets one more gate of each letter for every so many open cells.
const CELLS_PER_GATE: usize = 500;

/// The same walls and K under a problem's rules. Its other tiles are strewn in, and its ends may
/// leave their corners. For a problem that has neither, the dice stay untouched.
pub(crate) fn furnish(walls: Maze, problem: &'static Problem, dice: &mut Dice) -> Maze {
    let mut maze = walls.for_problem(problem);
    let mut numbers = *maze.numbers();
    for place in problem.input.others() {
        if let (Role::Choice(_), Some(most)) =
            (problem.input.numbers[place].role, maze.rules().most_of(place))
        {
            numbers.0[place] = dice.between(1, most as usize) as u32;
        }
    }
    maze.set_numbers(numbers);
    if problem.has_only_walls() && problem.has_corner_ends() {
        return maze;
    }
    let is_free = |&cell: &Cell| maze.tile(cell) == Some(Tile::OPEN) && !maze.is_fixed(cell);
    let mut free: Vec<Cell> = maze.cells().filter(is_free).collect();
    if !problem.has_corner_ends() {
        move_ends(&mut maze, &mut free, dice);
    }
    keep_promises(strewn(&maze, free, dice))
}

fn move_ends(maze: &mut Maze, free: &mut Vec<Cell>, dice: &mut Dice) {
    let moves_goal = if maze.problem().goal.site.may_be_several() { 15 } else { 50 };
    if let Some(cell) = dice.draw(free).filter(|_| dice.chance(50)) {
        maze.put_start(cell);
    }
    if let Some(cell) = dice.draw(free).filter(|_| dice.chance(moves_goal)) {
        maze.put_goal(cell);
    }
}

/// The maze with some of the letters of each set, and some of each other kind.
fn strewn(maze: &Maze, mut free: Vec<Cell>, dice: &mut Dice) -> Maze {
    let (problem, room) = (maze.problem(), free.len());
    let mut tiles = maze.tiles().to_vec();
    let mut walls: Vec<Cell> = maze.walls().collect();
    let mut place = |tile: Tile, count: usize, dice: &mut Dice| {
        for _ in 0..count {
            // In the place of a wall, a gate is more likely to matter.
            let is_in_wall = problem.look(tile).is_gate() && dice.chance(30);
            if let Some(cell) = dice.draw(if is_in_wall { &mut walls } else { &mut free }) {
                tiles[maze.index(cell)] = tile;
            }
        }
    };
    let mut letters = problem.letters();
    let lettered: Vec<Tile> = letters.concat();
    let most = (1 + room / 4).min(letters.len());
    for _ in 0..dice.between((1 + room / 40).min(most), most) {
        for tile in dice.draw(&mut letters).unwrap_or_default() {
            let count = if problem.look(tile).is_gate() {
                dice.between(1, 2) + room / CELLS_PER_GATE
            } else {
                // A door may have no key, and a key may lie in two places.
                usize::from(dice.chance(95)) + usize::from(dice.chance(10))
            };
            place(tile, count, dice);
        }
    }
    for tile in problem.tiles().filter(|tile| !lettered.contains(tile)) {
        let count = match problem.look(tile) {
            Look::Floor | Look::Wall => continue,
            _ if problem.input.once.iter().any(|&kind| problem.kinds[kind].tiles.has(tile)) => 1,
            Look::Item(_) => dice.between(1, 1 + room / 10),
            Look::Gate(_) => dice.between(0, 2 + room / 5),
        };
        place(tile, count, dice);
    }
    Maze::with_rules(*maze.rules(), tiles)
}
