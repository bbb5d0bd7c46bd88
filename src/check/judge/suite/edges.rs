//! The library, and mazes that are each made for one thing that a program may get wrong.

use super::corridors::{blocked, carved, steps};
use super::keys;
use super::shaping::{both_ways, nearest_k, short_jumps};
use crate::maze::{Cell, Entry, Maze};
use crate::rules::{Offset, Problem};

pub(super) fn mazes(problem: &'static Problem) -> Vec<Maze> {
    let mut mazes: Vec<Maze> = Entry::library_of(problem)
        .into_iter()
        .map(|entry| entry.case.maze)
        .filter(|maze| maze.area() > 1)
        .collect();
    mazes.sort_by_key(Maze::area);
    mazes.extend(rows_of_walls(problem));
    mazes.extend(open_and_solid(1));
    mazes.extend(open_and_solid(*problem.judged_ks().start()));
    mazes.extend(open_and_solid(*problem.judged_ks().end()));
    mazes.extend(blocked("DRURD", 1));
    // Of a long corridor, only every third place: there its corners are.
    mazes.extend(blocked("DDDRRULURRDD", 1).into_iter().skip(2).step_by(3));
    if problem.breaking().is_some() && *problem.judged_ks().end() > 1 {
        mazes.extend(blocked("DRURD", 2));
        mazes.extend(temptations(problem));
        mazes.extend(rock(problem));
    }

    if problem.may_stay() {
        mazes.extend(short_rows());
    }
    // Mirroring turns these into the jumps that go mostly sideways.
    for jump in short_jumps(problem).into_iter().filter(|by| by.down.abs() >= by.right.abs()) {
        mazes.extend(needs_jump(jump));
        if jump.down > 0 && jump.right > 0 {
            mazes.extend(stepping_stones(jump, problem));
            mazes.extend(halls(jump, problem));
        }
    }
    mazes.extend(keys::edges(problem));
    both_ways(mazes.into_iter().map(|maze| maze.for_problem(problem)).collect())
}

fn open(rows: usize, cols: usize) -> Maze {
    Maze::from_fn(rows, cols, |_| false)
}

fn solid(rows: usize, cols: usize) -> Maze {
    Maze::from_fn(rows, cols, |_| true)
}

fn open_and_solid(k: u32) -> [Maze; 7] {
    [open(1, 1), open(2, 2), open(2, 5), open(1, 6), solid(2, 2), solid(2, 3), solid(3, 3)]
        .map(|maze| maze.with_count(k))
}

/// One row, with fewer walls than K, as many, and one more.
fn rows_of_walls(problem: &Problem) -> [Maze; 8] {
    let row = |walls: usize, k| solid(1, walls + 2).with_count(nearest_k(problem, k));
    [row(0, 1), row(1, 1), row(2, 1), row(2, 2), row(3, 2), row(1, 3), row(10, 10), row(11, 10)]
}

/// Solid rock, with a break for each wall on the way, and with one too few.
fn rock(problem: &Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for (rows, cols) in [(2, 4), (3, 4), (4, 4), (3, 8), (6, 7)] {
        for walls in [rows + cols - 3, rows + cols - 4] {
            mazes.push(solid(rows, cols).with_count(nearest_k(problem, walls)));
        }
    }
    mazes
}

/// Every row of up to six cells. So a wall is met at either time, from an open cell and from
/// inside another wall.
fn short_rows() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for cols in 3..=6 {
        for walls in 1..1_u32 << (cols - 2) {
            let row = Maze::from_fn(1, cols, |cell| (walls << 1) >> cell.col() & 1 == 1);
            mazes.push(row.with_count(walls.count_ones()));
        }
    }
    mazes
}

/// A wall that can be walked round, though breaking it is quicker, and then one that cannot. All of
/// K has got past the first by the time the searcher comes who has kept its breaks for the second.
fn temptations(problem: &Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    let ks = (2..=10).chain([14, 18, 30]);
    for k in ks.filter(|&wanted| nearest_k(problem, wanted) as usize == wanted) {
        // Where breaking means waiting, the way round must be longer to be the slower one.
        let cols = if problem.may_stay() { k + 3 } else { 3 };
        // Between the two walls lies an open row. A neck after it leads the way round back to the
        // side on which the others have come through.
        for (first, neck, second) in [(k, 0, k), (k, 2, k), (k + 1, 2, k), (k, 2, 1), (1, 2, k)] {
            let second_begins = first + 2 + neck;
            let is_wall = |cell: Cell| match cell.row() {
                row if (1..=first).contains(&row) => cell.col() < cols - 1,
                row if (first + 2..second_begins).contains(&row) => cell.col() > 0,
                row => (second_begins..second_begins + second).contains(&row),
            };
            mazes.push(
                Maze::from_fn(second_begins + second + 1, cols, is_wall).with_count(k as u32),
            );
        }
    }
    mazes
}

/// Two corridors that only this jump joins, over walls; once with a jump allowed, once without.
fn needs_jump(jump: Offset) -> [Maze; 2] {
    let (before, after) =
        if jump.down < 0 { ("DDDDDDRRRRU", "URRRRDDDD") } else { ("RRRRD", "DRRRR") };
    let maze = carved(&[steps(before), vec![jump], steps(after)].concat());
    [maze.clone().with_count(1), maze.with_count(0)]
}

/// Lone open cells, a jump apart: as many as K reaches, and one more. K is 2, and the greatest.
fn stepping_stones(jump: Offset, problem: &Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for k in [2, most_jumps(problem)] {
        for jumps in [k, k + 1] {
            mazes.push(carved(&vec![jump; jumps as usize]).with_count(k));
        }
    }
    mazes
}

/// A long hall, and then stones that take all of K. Those who jump through the hall mark it in
/// every layer before the searcher comes who has kept its jumps.
fn halls(jump: Offset, problem: &Problem) -> [Maze; 3] {
    [3, 10, most_jumps(problem) as usize].map(|jumps| {
        let length = 2 * jumps + 4;
        let walk = steps(&format!("RR{}", "D".repeat(length)));
        let mut maze = carved(&[walk, vec![jump; jumps]].concat());
        for cell in maze.cells().filter(|cell| cell.row() < length - 1 && cell.col() <= 2) {
            maze.set_wall(cell, false);
        }
        maze.with_count(jumps as u32)
    })
}

/// The greatest K, as far as corridors are built for it.
fn most_jumps(problem: &Problem) -> u32 {
    (*problem.judged_ks().end()).min(30)
}
