//! A state that was queued, and how it was reached.

use crate::maze::{Maze, State};

/// A searcher's place in the order of discovery.
pub(crate) type Id = u32;

/// A state that was queued, and how it was reached. A whole search is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Searcher {
    pub state: State,
    pub distance: u32,
    /// Who queued it. The first searcher is its own parent.
    pub parent: Id,
    /// A bit for each of its moves that queued someone, and [`DEQUEUED`]. Why the other moves
    /// failed can be worked out again, which keeps a searcher at 16 bytes.
    flags: u16,
}

const DEQUEUED: u16 = 1 << 15;

impl Searcher {
    /// The one on the start.
    pub fn first(maze: &Maze) -> Self {
        Self::first_in(maze, maze.first_state())
    }

    /// The first of a search that begins in this state.
    pub fn first_in(maze: &Maze, state: State) -> Self {
        Self { state, distance: maze.distance_after(0), parent: 0, flags: 0 }
    }

    /// The one that this searcher, whose id is `id`, becomes by a move into a state.
    pub fn child(&self, id: Id, state: State) -> Self {
        Self { state, distance: self.distance + 1, parent: id, flags: 0 }
    }

    pub fn was_dequeued(&self) -> bool {
        self.flags & DEQUEUED != 0
    }

    /// Whether the move that it tried at this turn queued someone.
    pub fn has_queued(&self, turn: usize) -> bool {
        self.flags & (1 << turn) != 0
    }

    /// How many it has queued.
    pub fn children(&self) -> usize {
        (self.flags & !DEQUEUED).count_ones() as usize
    }

    pub fn note_dequeued(&mut self) {
        self.flags |= DEQUEUED;
    }

    pub(super) fn note_queued(&mut self, turn: usize) {
        self.flags |= 1 << turn;
    }
}

/// The states from the first searcher to this one.
pub(crate) fn route_to(found: &[Searcher], id: Id) -> Vec<State> {
    end_of_route_to(found, id, usize::MAX)
}

/// The last states of that route, at most so many.
pub(crate) fn end_of_route_to(found: &[Searcher], id: Id, most: usize) -> Vec<State> {
    let ancestors =
        std::iter::successors(Some(id), |&id| (id > 0).then(|| found[id as usize].parent));
    let mut route: Vec<State> = ancestors.take(most).map(|id| found[id as usize].state).collect();
    route.reverse();
    route
}
