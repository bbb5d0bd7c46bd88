//! The library, and mazes that are each made for one thing that a program may get wrong.

use super::{both_ways, keys, nearest_allowance};
use crate::maze::{Cell, Direction, Entry, Maze, Move, Problem};

pub(super) fn mazes(problem: &'static Problem) -> Vec<Maze> {
    let mut mazes: Vec<Maze> = Entry::library_of(problem.puzzle)
        .into_iter()
        .map(|entry| entry.case.maze)
        .filter(|maze| maze.area() > 1)
        .collect();
    mazes.sort_by_key(Maze::area);
    mazes.extend(rows_of_walls(problem));
    mazes.extend(open_and_solid(1));
    mazes.extend(open_and_solid(*problem.judged_allowances.start()));
    mazes.push(open(1, 1).with_allowance(*problem.judged_allowances.end()));
    mazes.extend(blocked_corridors("DDDRRRUUURRRDDD"));
    mazes.extend(blocked_corridors("DDDDDDDDDRRRRRRUUULLLUUURRRRRRDDDDDD"));
    let extra_moves = problem.puzzle.rules().extra_moves;
    if problem.puzzle.has_wait() {
        mazes.extend(short_rows());
    }
    // Mirroring turns these into the jumps that go mostly sideways.
    for &jump in extra_moves.iter().filter(|step| step.down.abs() > step.right.abs()) {
        mazes.extend(needs_jump(jump));
        if jump.down > 0 && jump.right > 0 {
            mazes.extend(stepping_stones(jump, problem));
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

fn open_and_solid(allowance: u32) -> [Maze; 7] {
    [open(1, 1), open(2, 2), open(2, 5), open(1, 6), solid(2, 2), solid(2, 3), solid(3, 3)]
        .map(|maze| maze.with_allowance(allowance))
}

/// One row, with fewer walls than K, as many, and one more.
fn rows_of_walls(problem: &Problem) -> [Maze; 8] {
    let row = |walls: usize, allowance| {
        solid(1, walls + 2).with_allowance(nearest_allowance(problem, allowance))
    };
    [row(0, 1), row(1, 1), row(2, 1), row(2, 2), row(3, 2), row(1, 3), row(10, 10), row(11, 10)]
}

/// Every row of up to six cells. So a wall is met at either time, from an open cell and from
/// inside another wall.
fn short_rows() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for cols in 3..=6 {
        for walls in 1..1_u32 << (cols - 2) {
            let row = Maze::from_fn(1, cols, |cell| (walls << 1) >> cell.col() & 1 == 1);
            mazes.push(row.with_allowance(walls.count_ones()));
        }
    }
    mazes
}

/// The steps that letters such as `DDR` stand for.
fn steps(letters: &str) -> Vec<Move> {
    let direction = |letter| Direction::ALL.into_iter().find(|known| known.letter() == letter);
    letters.chars().filter_map(direction).map(Move::from).collect()
}

/// The cells that these moves lead to from the top left corner.
fn cells_along(moves: &[Move]) -> Vec<Cell> {
    let mut here = Cell::default();
    let mut cells = Vec::new();
    for &step in moves {
        here = here.after(step);
        cells.push(here);
    }
    cells
}

/// A maze in which only the start and these cells are open. The last is the goal.
fn carved(cells: &[Cell]) -> Maze {
    let goal = cells.last().copied().unwrap_or_default();
    Maze::from_fn(goal.row() + 1, goal.col() + 1, |cell| !cells.contains(&cell))
}

/// A corridor that takes these steps between thick walls, with one cell of it blocked in turn. So
/// the allowance is needed early and late, in each direction, and in each corner.
fn blocked_corridors(letters: &str) -> Vec<Maze> {
    let corridor = cells_along(&steps(letters));
    let Some((_, inner)) = corridor.split_last() else { return Vec::new() };
    let blocked = |&wall: &Cell| {
        let mut maze = carved(&corridor);
        maze.set_wall(wall, true);
        maze
    };
    // Of a long corridor, only every third cell: there its corners are.
    let stride = if inner.len() > 20 { 3 } else { 1 };
    inner.iter().skip(stride - 1).step_by(stride).map(blocked).collect()
}

/// Two corridors that only this jump joins, over walls; once with a jump allowed, once without.
fn needs_jump(jump: Move) -> [Maze; 2] {
    let (before, after) =
        if jump.down < 0 { ("DDDDDDRRRRU", "URRRRDDDD") } else { ("RRRRD", "DRRRR") };
    let maze = carved(&cells_along(&[steps(before), vec![jump], steps(after)].concat()));
    [maze.clone().with_allowance(1), maze.with_allowance(0)]
}

/// Lone open cells, a jump apart: as many as K reaches, and one more. K is 2, and the greatest.
fn stepping_stones(jump: Move, problem: &Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for allowance in [2, *problem.judged_allowances.end()] {
        for jumps in [allowance, allowance + 1] {
            mazes.push(carved(&cells_along(&vec![jump; jumps as usize])).with_allowance(allowance));
        }
    }
    mazes
}
