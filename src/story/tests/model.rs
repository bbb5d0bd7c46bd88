//! The strategies that use one queue, written out again as a student would, to test against.
//!
//! It shares no code with `search`. A searcher is simply the whole route that it has walked.

use std::collections::HashMap;

use crate::maze::{Maze, Order, State};
use crate::search::Strategy;

pub(super) type Walk = Vec<State>;

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    NoBreakLeft,
    CounterSpent,
    Skipped,
    MarkedBy(Walk),
}

#[derive(Clone, Debug)]
pub(super) struct Denial {
    pub walk: Walk,
    pub into: State,
    pub reason: Reason,
}

/// The first steps of one search.
#[derive(Debug, Default)]
pub(super) struct Model {
    /// Everyone who was queued, in order.
    pub walks: Vec<Walk>,
    pub denials: Vec<Denial>,
}

pub(super) fn end(walk: &[State]) -> State {
    walk[walk.len() - 1]
}

impl Model {
    /// Searches as far as this distance, or to the goal.
    pub fn new(maze: &Maze, order: Order, strategy: Strategy, farthest: usize) -> Self {
        let has_layers = matches!(strategy, Strategy::Layered | Strategy::Pruned);
        let slot = |state: State| (state.cell, if has_layers { state.carried } else { 0 });
        let marks_early = !matches!(strategy, Strategy::LateMark | Strategy::NoVisited);
        let mut model = Self { walks: vec![vec![State::default()]], denials: Vec::new() };
        let mut marks = HashMap::new();
        let mut counter = 0;
        let mut arrival = (maze.start() == maze.goal()).then_some(1);
        let mut head = 0;
        while let Some(walk) = model.walks.get(head).cloned() {
            if walk.len() >= arrival.unwrap_or(farthest).min(farthest) {
                break;
            }
            head += 1;
            let here = end(&walk);
            if strategy != Strategy::NoVisited {
                marks.entry(slot(here)).or_insert(walk.clone());
            }
            for direction in order.directions() {
                let Some(cell) = maze.neighbour(here.cell, direction) else { continue };
                let is_wall = maze.is_wall(cell);
                let into = State { cell, carried: here.carried + u16::from(is_wall) };
                let open_sides = maze.neighbours(cell).filter(|&next| !maze.is_wall(next)).count();
                let blocker = marks.get(&slot(into)).filter(|marker: &&Walk| {
                    strategy != Strategy::FewestBreaks || end(marker).carried <= into.carried
                });
                let reason = if into.breaks() > maze.k() {
                    Some(Reason::NoBreakLeft)
                } else if is_wall && strategy == Strategy::GlobalFlag && counter >= maze.k() {
                    Some(Reason::CounterSpent)
                } else if is_wall && strategy == Strategy::Pruned && open_sides < 2 {
                    Some(Reason::Skipped)
                } else {
                    blocker.cloned().map(Reason::MarkedBy)
                };
                if let Some(reason) = reason {
                    model.denials.push(Denial { walk: walk.clone(), into, reason });
                    continue;
                }
                let longer = [&walk[..], &[into]].concat();
                counter += u32::from(is_wall);
                if cell == maze.goal() {
                    arrival = Some(longer.len());
                }
                if marks_early {
                    marks.insert(slot(into), longer.clone());
                }
                model.walks.push(longer);
            }
        }
        model
    }

    /// The searchers at one distance.
    pub fn at(&self, distance: usize) -> usize {
        self.walks.iter().filter(|walk| walk.len() == distance).count()
    }

    /// The searchers that were queued before this one.
    pub fn before(&self, walk: &[State]) -> &[Walk] {
        let index = self.walks.iter().position(|other| other == walk);
        &self.walks[..index.expect("nobody has walked this route")]
    }

    /// Why the searcher with this route did not move to this cell.
    pub fn reason(&self, walk: &[State], into: State) -> &Reason {
        let is_it = |denial: &&Denial| denial.walk == walk && denial.into.cell == into.cell;
        &self.denials.iter().find(is_it).expect("this move was not denied").reason
    }
}
