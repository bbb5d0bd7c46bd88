//! What the stages of the suite all do to their mazes.

use crate::maze::{Cell, Dice, Maze, generate};
use crate::rules::{Offset, Problem, Role};
use crate::search::{as_judged, solver};

/// The longest jump that corridors are built around.
const LONGEST_JUMP: usize = 4;

/// A maze of about this size that has no wall, as the judge could give it.
pub(crate) fn open_room(rows: usize, cols: usize, problem: &'static Problem) -> Maze {
    as_judged(Maze::from_fn(rows, cols, |_| false).for_problem(problem), problem)
}

/// These walls as a maze of a problem, by chance. Now and then its time is just enough, or just not.
pub(super) fn furnished(walls: Maze, problem: &'static Problem, dice: &mut Dice) -> Maze {
    let mut maze = as_judged(generate::furnish(walls, problem, dice), problem);
    for place in problem.input.others() {
        let value = match problem.input.numbers[place].role {
            Role::Limit if problem.k != Some(place) => Some(dice.between(0, 3)),
            Role::Deadline if dice.chance(25) && maze.rules().check().is_ok() => {
                solver::answer(&maze).map(|it| maze.moves_at(it).saturating_sub(dice.below(2)))
            }
            _ => None,
        };
        if let Some(value) = value {
            maze.set_numbers(maze.numbers().with(place, value as u32));
            maze = as_judged(maze, problem);
        }
    }
    maze
}

/// The jumps of a problem that are short enough to build corridors around.
pub(super) fn short_jumps(problem: &Problem) -> Vec<Offset> {
    problem.jumps().into_iter().map(|(_, by)| by).filter(|by| by.reach() <= LONGEST_JUMP).collect()
}

/// The K of a problem that is nearest to the one that is wanted.
pub(super) fn nearest_k(problem: &Problem, wanted: usize) -> u32 {
    (wanted as u32).min(*problem.judged_ks().end()).max(*problem.judged_ks().start())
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
pub(super) fn with_goal_walled_in(mut maze: Maze, problem: &Problem) -> Maze {
    let (goal, reach) = (maze.goal(), problem.moves.longest_reach() as u32);
    for cell in maze.cells().filter(|cell| cell.moves_to(goal) <= reach) {
        maze.set_wall(cell, true);
    }
    maze
}
