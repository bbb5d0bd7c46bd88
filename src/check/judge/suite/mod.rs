//! The mazes that a program is tried on. Random mazes rarely catch a mistake, so these are aimed.
//!
//! No stage knows a problem by name. Each asks what the problem has: a K, jumps, keys, a wait.

mod big;
mod corridors;
mod depths;
mod detours;
mod edges;
mod keys;
mod rooms;
#[cfg(test)]
mod tests;
mod variation;

use std::collections::HashSet;

use super::trial::Stage;
use crate::maze::{Cell, Dice, Maze, MazeSpec, Order};
use crate::rules::Problem;
use crate::search::{self, Strategy, Target};
pub(crate) use detours::{must_detour, small_maze, winding_maze};
pub(crate) use variation::variation;

/// The stages of a check, cheapest first.
pub(super) const STAGES: [Stage; 7] = [
    Stage::Edges,
    Stage::Counterexamples,
    Stage::Detours,
    Stage::Rooms,
    Stage::Depths,
    Stage::Sizes,
    Stage::FullSize,
];

/// The mazes of a stage, each once, and each one that the problem's judge could give.
pub(crate) fn mazes(stage: Stage, problem: &'static Problem, seed: u64) -> Vec<Maze> {
    let dice = &mut Dice::new(seed.wrapping_mul(16).wrapping_add(stage as u64));
    let mazes = match stage {
        Stage::Edges => edges::mazes(problem),
        Stage::Counterexamples => counterexamples(problem, dice),
        Stage::Detours => detours::mazes(problem, dice),
        Stage::Rooms => rooms::mazes(problem, dice),
        Stage::Depths => depths::mazes(problem, dice),
        Stage::Sizes => big::tall_and_wide(problem, dice),
        Stage::FullSize => big::full_size(problem, dice),
        _ => Vec::new(),
    };
    let mut mazes: Vec<Maze> =
        mazes.into_iter().map(|maze| with_judged_allowance(maze, problem)).collect();
    let mut seen = HashSet::new();
    mazes.retain(|maze| is_within_limits(maze, problem) && seen.insert(maze.clone()));
    mazes
}

/// Whether the problem's judge could give this maze.
pub(super) fn is_within_limits(maze: &Maze, problem: &Problem) -> bool {
    maze.rows().max(maze.cols()) <= problem.judged_side
        && problem.judged_allowances_for(maze.area()).contains(&maze.allowance())
}

/// The same maze, with the nearest K that the problem's judge could give it.
pub(super) fn with_judged_allowance(maze: Maze, problem: &Problem) -> Maze {
    let judged = problem.judged_allowances_for(maze.area());
    let allowance = maze.allowance().min(*judged.end()).max(*judged.start());
    maze.with_allowance(allowance)
}

/// The K of a problem that is nearest to the one that is wanted.
fn nearest_allowance(problem: &Problem, wanted: usize) -> u32 {
    (wanted as u32).min(*problem.judged_allowances.end()).max(*problem.judged_allowances.start())
}

fn any_cell(maze: &Maze, dice: &mut Dice) -> Cell {
    Cell::new(dice.below(maze.rows()), dice.below(maze.cols()))
}

/// Each maze, followed by its mirror image.
fn both_ways(mazes: Vec<Maze>) -> Vec<Maze> {
    let mut both = Vec::new();
    for maze in mazes {
        let mirrored = maze.transposed();
        both.extend([maze, mirrored]);
    }
    both
}

/// A small counterexample to each wrong strategy in each order.
fn counterexamples(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    // Too big for the hunt to fall back on trying every maze, which is slow.
    const SIZES: [(usize, usize); 6] = [(4, 7), (7, 4), (5, 6), (6, 5), (3, 9), (9, 3)];
    let mut mazes = Vec::new();
    for order in Order::all() {
        for strategy in Strategy::wrong_for(problem.puzzle) {
            if !strategy.can_be_wrong(problem.puzzle, *problem.judged_allowances.end()) {
                continue;
            }
            let (rows, cols) = SIZES[dice.below(SIZES.len())];
            let least = strategy.least_to_defeat(problem.puzzle).unwrap_or(1).max(1);
            let allowance = nearest_allowance(problem, dice.between(least as usize, 2));
            let spec = MazeSpec { problem, rows, cols, allowance, seed: dice.seed() };
            mazes.extend(search::defeat(spec, Target { strategy, order: Some(order) }, 40_000));
        }
    }
    mazes
}
