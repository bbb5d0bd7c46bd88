//! What a counterexample is wanted for, and why there may be none.

use crate::maze::{Maze, Order};
use crate::search::strategy::Strategy;
use crate::search::{solver, steps};

/// A strategy to defeat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub strategy: Strategy,
    /// The order that it uses; `None` asks for a maze that defeats it in all 24.
    pub order: Option<Order>,
}

/// Why there is no counterexample to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    /// With this K the strategy is never wrong.
    NeverWrong,
    /// Every maze of the size was tried.
    NoneExists,
    /// This many were tried, and there are more.
    NoneFound(usize),
}

impl Target {
    /// Whether it finishes on this maze, with a wrong answer.
    pub fn is_defeated_by(self, maze: &Maze) -> bool {
        // No strategy invents a route, so a maze without one defeats none.
        let truth = solver::answer(maze);
        let layers = if self.strategy.explodes() || maze.problem().is_walls() { 40 } else { 4000 };
        let is_wrong = |order| {
            // A search that gives up defeats nobody, and there is no need to watch it explode.
            steps::run_within(maze, order, self.strategy, 20_000 + layers * maze.area())
                .answer
                .is_wrong(truth)
        };
        truth.is_some() && self.order.map_or_else(|| Order::all().all(is_wrong), is_wrong)
    }
}
