//! A state that was queued, and how it was reached.

use crate::maze::{Maze, State};

/// A searcher's place in the order of discovery.
pub(crate) type Id = u32;

/// A state that was queued, and how it was reached. A whole search is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Searcher {
    pub state: State,
    pub distance: u32,
    /// Who queued it. One on a start is its own parent.
    pub parent: Id,
    /// The place among its parent's moves of the one that it came by, which tells the rule too.
    came_by: u8,
    /// How many it has queued, and [`DEQUEUED`]. Why its other moves failed can be worked out
    /// again, which keeps a searcher at 16 bytes.
    flags: u8,
}

const DEQUEUED: u8 = 1 << 7;
/// What one on a start has come by.
const NO_MOVE: u8 = u8::MAX;

impl Searcher {
    /// One with which a search begins.
    pub fn first(maze: &Maze, id: Id, state: State) -> Self {
        Self { state, distance: maze.distance_after(0), parent: id, came_by: NO_MOVE, flags: 0 }
    }

    /// The one that this searcher, whose id is `id`, becomes by its move at `turn`.
    pub fn child(&self, id: Id, turn: usize, state: State) -> Self {
        Self { state, distance: self.distance + 1, parent: id, came_by: turn as u8, flags: 0 }
    }

    pub fn is_first(&self) -> bool {
        self.came_by == NO_MOVE
    }

    /// Whether its parent queued it by the move at this turn.
    pub fn came_by(&self, turn: usize) -> bool {
        usize::from(self.came_by) == turn
    }

    pub fn was_dequeued(&self) -> bool {
        self.flags & DEQUEUED != 0
    }

    /// How many it has queued.
    pub fn children(&self) -> usize {
        (self.flags & !DEQUEUED).into()
    }

    pub fn note_dequeued(&mut self) {
        self.flags |= DEQUEUED;
    }

    pub(super) fn note_child(&mut self) {
        self.flags += 1;
    }
}

/// Those whom one searcher has queued. They stand together, and with a queue in their parents' order.
pub(crate) fn children_of(found: &[Searcher], id: Id) -> &[Searcher] {
    let count = found[id as usize].children();
    let is_child = |other: &Searcher| other.parent == id && !other.is_first();
    let first = found.partition_point(|other| other.is_first() || other.parent < id);
    if count == 0 || found.get(first).is_some_and(is_child) {
        return &found[first..first + count];
    }
    found.iter().position(is_child).map_or(&[], |first| &found[first..first + count])
}

/// The states from a start to this searcher.
pub(crate) fn route_to(found: &[Searcher], id: Id) -> Vec<State> {
    end_of_route_to(found, id, usize::MAX)
}

/// The last states of that route, at most so many.
pub(crate) fn end_of_route_to(found: &[Searcher], id: Id, most: usize) -> Vec<State> {
    let parent = |own: &&Searcher| (!own.is_first()).then(|| &found[own.parent as usize]);
    let ancestors = std::iter::successors(found.get(id as usize), parent);
    let mut route: Vec<State> = ancestors.take(most).map(|searcher| searcher.state).collect();
    route.reverse();
    route
}
