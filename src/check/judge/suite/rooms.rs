//! Small mazes with open rooms, in which searchers of many layers mill about.
//!
//! A tight maze tests whether the one route is found. Here routes are plenty, and the test is
//! whether the right one is picked from among them.

use super::shaping::{any_cell, furnished, nearest_k, with_goal_walled_in};
use crate::maze::{Cell, Dice, Maze, generate};
use crate::rules::Problem;
use crate::search::as_judged;

/// How many mazes there are of each random kind.
const EACH: usize = 120;

pub(super) fn mazes(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let mut all_walls = bare_rooms();
    for _ in 0..EACH {
        all_walls.extend([few_walls(dice), partitioned(dice), any_density(dice), hall(dice)]);
        all_walls.extend(dice.chance(30).then(|| big_room(dice)));
    }
    if problem.moves.all().iter().any(|step| step.minds_its_way) {
        all_walls.extend((0..3 * EACH).map(|_| field(dice)));
    }
    let mut mazes = Vec::new();
    for walls in all_walls {
        let walls = if dice.chance(50) { walls.transposed() } else { walls };
        let k = match dice.below(100) {
            ..55 => dice.between(0, 2),
            55..85 => dice.between(3, 9),
            _ => 10,
        };
        let walls = walls.with_count(nearest_k(problem, k));
        mazes.push(furnished(walls, problem, dice));
    }
    mazes.sort_by_key(Maze::area);
    // A program that tries every route would crawl through all the others. This one stops it.
    let open = Maze::from_fn(20, 20, |_| false).for_problem(problem);
    mazes.insert(0, as_judged(with_goal_walled_in(open, problem), problem));
    mazes
}

/// Rooms with no wall, with one in each place that it can stand, and with two.
fn bare_rooms() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for rows in 2..=4 {
        mazes.extend((3..=6).map(|cols| Maze::from_fn(rows, cols, |_| false)));
    }
    for (rows, cols) in [(2, 2), (2, 3), (3, 3), (2, 6), (4, 4)] {
        for wall in Maze::from_fn(rows, cols, |_| true).walls() {
            mazes.push(Maze::from_fn(rows, cols, |cell| cell == wall));
        }
    }
    // A hall with two, one on either side, at each distance from one another.
    for second in 1..11 {
        for first in [Cell::new(0, 1), Cell::new(1, 1)] {
            let walls = [first, Cell::new(1 - first.row(), second)];
            let hall = Maze::from_fn(2, 12, |cell| walls.contains(&cell));
            mazes.extend([hall.transposed(), hall]);
        }
    }
    mazes
}

/// So few walls that a searcher must go out of its way to break one.
fn few_walls(dice: &mut Dice) -> Maze {
    let mut maze = Maze::from_fn(dice.between(2, 5), dice.between(4, 9), |_| false);
    for _ in 0..dice.between(1, 4) {
        maze.set_wall(any_cell(&maze, dice), true);
    }
    maze
}

/// Straight walls across a room, most with a door somewhere.
fn partitioned(dice: &mut Dice) -> Maze {
    let mut maze = Maze::from_fn(dice.between(2, 8), dice.between(4, 10), |_| false);
    for _ in 0..dice.between(1, 4) {
        let (door, is_upright) = (any_cell(&maze, dice), dice.chance(65));
        let is_in_line = |cell: &Cell| {
            if is_upright { cell.col() == door.col() } else { cell.row() == door.row() }
        };
        for cell in maze.cells().filter(is_in_line) {
            maze.set_wall(cell, true);
        }
        maze.set_wall(door, dice.chance(25));
    }
    maze
}

/// So long that one layer can fall behind another and be overtaken.
fn hall(dice: &mut Dice) -> Maze {
    let rows = if dice.chance(70) { 2 } else { 3 };
    generate::scattered(rows, dice.between(10, 22), dice.between(6, 20), dice)
}

fn big_room(dice: &mut Dice) -> Maze {
    generate::scattered(dice.between(8, 13), dice.between(8, 13), dice.between(15, 40), dice)
}

/// With room for many long moves in a row, so that one must pass over the mark of another.
fn field(dice: &mut Dice) -> Maze {
    generate::scattered(dice.between(16, 22), dice.between(16, 22), 22, dice)
}

fn any_density(dice: &mut Dice) -> Maze {
    generate::scattered(dice.between(2, 8), dice.between(3, 10), dice.between(10, 70), dice)
}
