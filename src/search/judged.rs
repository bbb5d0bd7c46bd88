//! The mazes that a problem's judge could give: within its limits, and true to its promises.

use std::ops::RangeInclusive;

use super::solver;
use crate::maze::{Cell, Maze, generate};
use crate::rules::Problem;

/// Whether the problem's judge could give this maze.
pub(crate) fn is_within_limits(maze: &Maze, problem: &Problem) -> bool {
    let ([rows, cols], input) = (problem.judged_sides(), &problem.input);
    let is_judged = |place: usize| input.numbers[place].judged().contains(&maze.numbers().0[place]);
    rows.contains(&maze.rows())
        && cols.contains(&maze.cols())
        && input.others().all(is_judged)
        && (!maze.problem().is_k_a_count() || ks_for(maze, problem).contains(&maze.k()))
        && maze.rules().check().is_ok()
        && maze.keeps_promises()
        && (!input.is_always_solvable || solver::answer(maze).is_some())
}

/// LeetCode's K is at most the number of cells.
fn ks_for(maze: &Maze, problem: &Problem) -> RangeInclusive<u32> {
    let (least, most) = problem.judged_ks().into_inner();
    let is_by_area = problem.is_walls() && problem.input.call.is_some();
    least..=if is_by_area { most.min(maze.area() as u32) } else { most }
}

/// The nearest maze that the problem's judge could give, if a small change makes it one.
pub(crate) fn as_judged(mut maze: Maze, problem: &Problem) -> Maze {
    let nearest =
        |size: usize, sides: RangeInclusive<usize>| size.min(*sides.end()).max(*sides.start());
    let [rows, cols] = problem.judged_sides();
    let (rows, cols) = (nearest(maze.rows(), rows), nearest(maze.cols(), cols));
    // The wall mazes are each made for their size, and are left out if that is too great.
    if (rows, cols) != (maze.rows(), maze.cols()) && !problem.is_walls() {
        let (last_row, last_col) = (maze.rows() - 1, maze.cols() - 1);
        maze = maze.remap(rows, cols, |cell| {
            Cell::new(cell.row().min(last_row), cell.col().min(last_col))
        });
    }
    let mut numbers = *maze.numbers();
    for place in problem.input.others() {
        let judged = problem.input.numbers[place].judged();
        numbers.0[place] = numbers.0[place].min(*judged.end()).max(*judged.start());
    }
    maze.set_numbers(numbers);
    let ks = ks_for(&maze, problem);
    let k = maze.k().min(*ks.end()).max(*ks.start());
    generate::keep_promises(maze.with_count(k))
}
