//! The mazes that a program is tried on. Random mazes rarely catch a mistake, so these are aimed.
//!
//! No stage knows a problem by name. Each asks what the problem has: a K, jumps, keys, a wait. Any
//! edit to the rules that these may miss gets mazes of its own.

mod big;
mod corridors;
mod depths;
mod detours;
mod edges;
mod keys;
mod rooms;
pub(crate) mod shaping;
#[cfg(test)]
mod tests;
mod variation;

use std::collections::HashSet;

use super::edit::Edit;
use super::stage::Stage;
use crate::maze::{Dice, Maze, MazeSpec, Order};
use crate::rules::Problem;
use crate::search::{self, Strategy, Target, as_judged, is_within_limits, solver};
pub(crate) use detours::{must_detour, small_maze, winding_maze};
use shaping::nearest_k;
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
        Stage::Counterexamples => {
            [counterexamples(problem, dice), against_edits(problem, dice)].concat()
        }
        Stage::Detours => detours::mazes(problem, dice),
        Stage::Rooms => rooms::mazes(problem, dice),
        Stage::Depths => depths::mazes(problem, dice),
        Stage::Sizes => big::tall_and_wide(problem, dice),
        Stage::FullSize => big::full_size(problem, dice),
        _ => Vec::new(),
    };
    let mut mazes: Vec<Maze> = mazes.into_iter().map(|maze| as_judged(maze, problem)).collect();
    let mut seen = HashSet::new();
    mazes.retain(|maze| is_within_limits(maze, problem) && seen.insert(maze.clone()));
    mazes
}

/// A small counterexample to each wrong strategy in each order.
fn counterexamples(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    // Too big for `defeat` to fall back on trying every maze, which is slow.
    const SIZES: [(usize, usize); 6] = [(4, 7), (7, 4), (5, 6), (6, 5), (3, 9), (9, 3)];
    let mut mazes = Vec::new();
    for order in Order::all() {
        for strategy in Strategy::wrong_for(problem) {
            if !strategy.can_be_wrong(&problem.with_k(k_for_a_hunt(problem, usize::MAX))) {
                continue;
            }
            let (rows, cols) = SIZES[dice.below(SIZES.len())];
            let least = strategy.least_to_defeat(problem).unwrap_or(1).max(1);
            let k = k_for_a_hunt(problem, dice.between(least as usize, 2));
            let spec = MazeSpec { problem, rows, cols, k, seed: dice.seed() };
            mazes.extend(search::defeat(spec, Target { strategy, order: Some(order) }, 40_000));
        }
    }
    mazes
}

/// The K that is nearest to a count that is wanted, unless K is no count.
fn k_for_a_hunt(problem: &'static Problem, wanted: usize) -> u32 {
    if problem.of_mazes().is_k_a_count() {
        nearest_k(problem, wanted)
    } else {
        problem.usual_k(None)
    }
}

/// A few small mazes on which each edit changes the answer. The edge cases do that for walls.
fn against_edits(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    const TRIED: usize = 1500;
    const EACH: usize = 4;
    if problem.is_walls() {
        return Vec::new();
    }
    let mut pool: Vec<Maze> = (0..TRIED).map(|_| small_maze(problem, dice)).collect();
    pool.retain(|maze| is_within_limits(maze, problem));
    pool.sort_by_key(Maze::area);
    let mut mazes = Vec::new();
    for edited in Edit::all(problem).into_iter().map(|edit| edit.of(problem)) {
        let differs = |maze: &&Maze| solver::answer(&maze.under(edited)) != solver::answer(maze);
        mazes.extend(pool.iter().filter(differs).take(EACH).cloned());
    }
    mazes
}
