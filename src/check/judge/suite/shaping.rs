//! What the stages of the suite all do to their mazes.

use crate::maze::{Cell, Dice, Maze};
use crate::rules::Problem;

/// Whether the problem's judge could give this maze.
pub(crate) fn is_within_limits(maze: &Maze, problem: &Problem) -> bool {
    maze.rows().max(maze.cols()) <= problem.judged_side
        && problem.judged_ks_for(maze.area()).contains(&maze.k())
}

/// The same maze, with the nearest K that the problem's judge could give it.
pub(crate) fn with_judged_k(maze: Maze, problem: &Problem) -> Maze {
    let judged = problem.judged_ks_for(maze.area());
    let k = maze.k().min(*judged.end()).max(*judged.start());
    maze.with_k(k)
}

/// The K of a problem that is nearest to the one that is wanted.
pub(super) fn nearest_k(problem: &Problem, wanted: usize) -> u32 {
    (wanted as u32).min(*problem.judged_ks.end()).max(*problem.judged_ks.start())
}

pub(super) fn any_cell(maze: &Maze, dice: &mut Dice) -> Cell {
    Cell::new(dice.below(maze.rows()), dice.below(maze.cols()))
}

/// Each maze, followed by its mirror image.
pub(super) fn both_ways(mazes: Vec<Maze>) -> Vec<Maze> {
    let mut both = Vec::new();
    for maze in mazes {
        let mirrored = maze.transposed();
        both.extend([maze, mirrored]);
    }
    both
}

/// The same maze with walls around its goal, too thick to jump over.
pub(super) fn with_goal_walled_in(mut maze: Maze) -> Maze {
    let (goal, reach) = (maze.goal(), maze.puzzle().longest_reach() as u32);
    for cell in maze.cells().filter(|cell| cell.moves_to(goal) <= reach) {
        maze.set_wall(cell, true);
    }
    maze
}
