//! The suite of a problem, sorted for choosing from.

use std::collections::HashSet;

use crate::check::judge::mutant::PreparedMaze;
use crate::check::judge::stage::{OnProgress, Stage};
use crate::check::judge::suite;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;

/// Bigger mazes are there for their time, and all of them are taken.
const MOST_CELLS: usize = 20_000;
/// No wrong program is tried on a maze with more states. The small mazes of a user's problem, which
/// may have any number of layers, are thinned out until they have about so many together.
const MOST_STATES: usize = 2_000_000;
/// A maze is deep if its cells times K are more than this.
const MOST_SHALLOW: usize = 400;
/// An edge case is made for one slip, and no other stands in for it, so these may be deeper.
const MOST_SHALLOW_EDGE: usize = 4000;
/// Deep mazes take long to try, so only this many of a stage are kept, from the greatest K down.
const DEEP_PER_STAGE: usize = 6;

/// A maze of the suite.
#[derive(Clone)]
pub(super) struct SuiteMaze {
    pub stage: Stage,
    pub maze: Maze,
    pub answer: Option<u32>,
}

/// The suite in three parts.
#[derive(Default)]
pub(super) struct Pool {
    /// Those that wrong programs are tried on, smallest first.
    pub small: Vec<(SuiteMaze, PreparedMaze)>,
    /// Those with long sides or long routes.
    pub long: Vec<SuiteMaze>,
    /// Those that take time and memory.
    pub big: Vec<SuiteMaze>,
}

impl Pool {
    pub fn of(problem: &'static Problem, seed: u64, on_progress: OnProgress) -> Self {
        let (mut pool, mut small, mut seen) = (Self::default(), Vec::new(), HashSet::new());
        for (done, stage) in suite::STAGES.into_iter().enumerate() {
            on_progress(Stage::Making, done, suite::STAGES.len());
            let most = if stage == Stage::Edges { MOST_SHALLOW_EDGE } else { MOST_SHALLOW };
            let mut deep = Vec::new();
            for maze in suite::mazes(stage, problem, seed) {
                if !seen.insert(maze.clone()) {
                    continue;
                }
                let part = match stage {
                    _ if stage == Stage::FullSize || maze.area() > MOST_CELLS => &mut pool.big,
                    Stage::Sizes => &mut pool.long,
                    _ if !problem.is_walls() && maze.area() * maze.most_layers() > MOST_STATES => {
                        &mut pool.long
                    }
                    _ if problem.count_of_k().is_some()
                        && maze.area() * maze.k() as usize > most =>
                    {
                        &mut deep
                    }
                    _ => &mut small,
                };
                part.push(SuiteMaze { stage, answer: solver::answer(&maze), maze });
            }
            deep.sort_by_key(|candidate| candidate.maze.k());
            let stride = deep.len().div_ceil(DEEP_PER_STAGE).max(1);
            small.extend(deep.into_iter().rev().step_by(stride));
        }
        small.sort_by_key(|candidate| candidate.maze.area());
        let states = |candidate: &SuiteMaze| candidate.maze.area() * candidate.maze.most_layers();
        let all_states: usize = small.iter().map(states).sum();
        let stride =
            if problem.path.is_some() { all_states.div_ceil(MOST_STATES).max(1) } else { 1 };
        for candidate in small.into_iter().step_by(stride) {
            let case = PreparedMaze::of(&candidate.maze, problem);
            pool.small.push((candidate, case));
        }
        pool
    }
}
