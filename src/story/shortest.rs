//! The states of the layered search that lie on some shortest route.

use super::recording::Pass;
use crate::maze::{Maze, State};
use crate::rules::Move;
use crate::search::{Id, Searcher};

/// Says of any state whether a shortest route passes it.
pub(crate) struct Shortest<'a> {
    maze: &'a Maze,
    moves: &'a [Move],
    layers: &'a Pass,
    is_on_route: Vec<bool>,
}

impl<'a> Shortest<'a> {
    /// Sweeps the searchers from the last to the first. One is on a shortest route if it stands on
    /// a goal, or has a move to one that is. No move is ever undone, since not all can be.
    pub fn new(maze: &'a Maze, moves: &'a [Move], layers: &'a Pass) -> Option<Self> {
        let found = &layers.history.found;
        let arrival = layers.history.arrival()?;
        let mut this = Self { maze, moves, layers, is_on_route: vec![false; found.len()] };
        // Most cells have no move to one that a route passes, and their searchers need no look.
        let mut is_near_route = vec![false; maze.area()];
        for (id, &Searcher { state, distance, .. }) in found.iter().enumerate().rev() {
            let is_on_route = if distance == arrival {
                maze.is_goal(state)
            } else {
                is_near_route[maze.index(state.cell)] && this.next(state, distance).is_some()
            };
            if is_on_route {
                this.is_on_route[id] = true;
                let origins = moves.iter().map(|step| state.cell.after(step.by.reversed()));
                for origin in origins.filter(|&origin| maze.contains(origin)) {
                    is_near_route[maze.index(origin)] = true;
                }
            }
        }
        Some(this)
    }

    /// Whether a shortest route is in this state at this distance.
    pub fn passes(&self, state: State, distance: u32) -> bool {
        let visitors = self.layers.visits.at(state.carried, state.cell, Id::MAX);
        visitors.map(|visitors| visitors.first as usize).is_some_and(|id| {
            self.is_on_route[id] && self.layers.history.found[id].distance == distance
        })
    }

    /// A shortest route from this state on.
    pub fn onward(&self, from: State, mut distance: u32) -> Vec<State> {
        let mut route = vec![from];
        while let Some(next) = self.next(route[route.len() - 1], distance) {
            route.push(next);
            distance += 1;
        }
        route
    }

    /// The first state on a shortest route that a move from this one leads to.
    fn next(&self, from: State, distance: u32) -> Option<State> {
        let mut targets = self.moves.iter().filter_map(|&step| self.maze.next(from, step).ok());
        targets.find(|&target| self.passes(target, distance + 1))
    }
}
