//! Mazes that put a bound on size to the test.
//!
//! A suite's mazes grow with their K, and with much else that a program may get wrong. So failures
//! that are all past some size prove nothing of it, until other mazes of just that size fail too.

use super::condition::Measure;
use crate::check::judge::suite::{self};
use crate::check::judge::trial::Trial;
use crate::maze::{Cell, Dice, Maze, MazeStyle, generate};
use crate::rules::Problem;
use crate::search::{as_judged, solver};

/// How many mazes are put on each side of a bound.
const EACH_SIDE: usize = 16;

/// Mazes that have nothing in common with the failures but the least size of any.
pub(super) fn just_past(
    measure: Measure,
    failures: &[&Trial],
    problem: &'static Problem,
    dice: &mut Dice,
) -> Vec<Maze> {
    let sizes = failures.iter().map(|trial| measure.of(&trial.maze, trial.truth));
    let Some(size) = sizes.min() else { return Vec::new() };
    let mut mazes = Vec::new();
    for _ in 0..EACH_SIDE {
        let maze = match measure {
            Measure::Answer => with_route_of(size, problem, dice),
            _ => Some(resized(&suite::small_maze(problem, dice), measure, size, dice)),
        };
        mazes.extend(maze.map(|maze| as_judged(maze, problem)));
    }
    mazes.retain(|maze| measure.of(maze, solver::answer(maze)) >= size);
    mazes
}

/// The smallest failures, cut down to the bound. If one of them still fails, the bound is wrong.
pub(super) fn at(
    measure: Measure,
    bound: usize,
    failures: &[&Trial],
    problem: &Problem,
    dice: &mut Dice,
) -> Vec<Maze> {
    let mut failures = failures.to_vec();
    failures.sort_by_key(|trial| trial.maze.area());
    let smallest = failures.into_iter().take(EACH_SIDE);
    let cut = smallest.map(|trial| resized(&trial.maze, measure, bound, dice));
    cut.map(|maze| as_judged(maze, problem)).collect()
}

/// A maze with this K, or with rows and columns doubled or dropped until it has this size.
fn resized(maze: &Maze, measure: Measure, size: usize, dice: &mut Dice) -> Maze {
    let (rows, cols) = (maze.rows(), maze.cols());
    let (rows, cols) = match measure {
        Measure::K => return maze.clone().with_count(size as u32),
        Measure::Answer => return maze.clone(),
        Measure::Rows => (size, cols),
        Measure::Cols => (rows, size),
        Measure::Side if rows >= cols => (size, cols.min(size)),
        Measure::Side => (rows.min(size), size),
    };
    let (old_rows, old_cols) = (lines(maze.rows(), rows, dice), lines(maze.cols(), cols, dice));
    maze.remap(old_rows.len(), old_cols.len(), |cell| {
        Cell::new(old_rows[cell.row()], old_cols[cell.col()])
    })
}

/// For each line of the new size, the old one that it is a copy of.
fn lines(old: usize, new: usize, dice: &mut Dice) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..old).collect();
    while lines.len() != new.max(1) {
        let at = dice.below(lines.len());
        if lines.len() < new {
            lines.insert(at, lines[at]);
        } else {
            lines.remove(at);
        }
    }
    lines
}

/// A winding corridor whose answer is at least this, if the judge's limits have room for one.
fn with_route_of(answer: usize, problem: &'static Problem, dice: &mut Dice) -> Option<Maze> {
    let least = (2 * answer).isqrt().min(problem.judged_side());
    let cols = dice.between(least, (2 * least).min(problem.judged_side()));
    let mut rows = (2 * answer / cols).max(3);
    while rows <= problem.judged_side() {
        let maze = generate::generate(MazeStyle::Snake, rows, cols, 1, dice).for_problem(problem);
        if solver::answer(&maze)? as usize >= answer {
            return Some(maze);
        }
        rows += 1 + rows / 16;
    }
    None
}
