//! The queue, which is also the history of a search.

use std::ops::Range;

use super::searcher::{Id, Searcher};
use crate::maze::{Maze, State};

/// Everyone who was ever queued. Those who wait are the tail of that list, so history is free.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    pub found: Vec<Searcher>,
    /// The most that have waited at one time.
    pub peak: usize,
    /// Those of the frontier who are still to be popped.
    frontier: Range<Id>,
    /// The first who was pushed since this frontier began.
    first_new: Id,

    /// Who was popped last, and how many have been.
    current: Id,
    popped: usize,
}

impl Queue {
    /// A queue that holds a searcher on each start.
    pub fn new(maze: &Maze) -> Self {
        let first = |(id, state)| Searcher::first(maze, id, state);
        Self {
            found: (0..).zip(maze.first_states()).map(first).collect(),
            peak: 1,
            frontier: 0..0,
            first_new: 0,

            current: 0,
            popped: 0,
        }
    }

    /// The next searcher of the frontier.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Searcher> {
        self.peak = self.peak.max(self.found.len() - self.popped);
        self.current = self.frontier.next()?;
        self.popped += 1;
        self.found[self.current as usize].note_dequeued();
        Some(self.get(self.current))
    }

    /// Queues the state that the searcher who was popped last has reached by its move at `turn`.
    #[inline(always)]
    pub fn push(&mut self, state: State, turn: usize) -> Id {
        let parent = &mut self.found[self.current as usize];
        parent.note_child();
        let searcher = parent.child(self.current, turn, state);
        self.found.push(searcher);
        self.found.len() as Id - 1
    }

    /// Makes a frontier of all who were pushed since the last began, and returns who is in it.
    pub fn next_frontier(&mut self) -> Range<Id> {
        self.frontier = self.first_new..self.found.len() as Id;
        self.first_new = self.frontier.end;
        self.frontier.clone()
    }

    /// Makes a frontier of this searcher alone, or of nobody, as a stack does.
    pub fn go_on_with(&mut self, id: Option<Id>) {
        self.frontier = id.map_or(0..0, |id| id..id + 1);
    }

    pub fn frontier_ids(&self) -> Range<Id> {
        self.frontier.clone()
    }

    pub fn frontier(&self) -> &[Searcher] {
        &self.found[self.frontier.start as usize..self.frontier.end as usize]
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> Searcher {
        self.found[id as usize]
    }
}
