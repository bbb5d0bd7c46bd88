//! A state, and the searcher who stands in one.

use crate::maze::{Cell, Direction, Maze};

/// Where a searcher stands, and how many walls it broke on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) cell: Cell,
    pub(crate) carried: u16,
}

impl State {
    /// The cell.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The breaks used so far, which is also the number of its layer.
    pub fn breaks(self) -> u32 {
        self.carried.into()
    }

    /// The state that a move would lead to, whether or not it is allowed.
    pub(crate) fn toward(self, direction: Direction, maze: &Maze) -> Self {
        let cell = self.cell.toward(direction);
        Self { cell, carried: self.carried.saturating_add(maze.is_wall(cell).into()) }
    }
}

/// A searcher's place in the order of discovery.
pub(crate) type Id = u32;

/// A state that was queued, and how it was reached. A whole search is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Searcher {
    pub state: State,
    pub distance: u32,
    /// Who queued it. The first searcher is its own parent.
    pub parent: Id,
    /// The [`Fate`] of its four moves, four bits each, which keeps a searcher at 16 bytes.
    fates: u16,
}

impl Searcher {
    pub fn new(state: State, distance: u32, parent: Id) -> Self {
        Self { state, distance, parent, fates: 0 }
    }

    /// What became of its moves, in the order they were tried.
    pub fn fates(&self) -> [Fate; 4] {
        [0, 4, 8, 12].map(|shift| Fate::ALL[usize::from(self.fates >> shift & 7)])
    }

    pub fn was_dequeued(&self) -> bool {
        self.fates != 0
    }

    pub fn set_fate(&mut self, turn: usize, fate: Fate) {
        self.fates |= (fate as u16) << (4 * turn);
    }
}

/// What became of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The searcher was never dequeued.
    Untried,
    Queued,
    /// Queued, by breaking a wall.
    Broke,
    /// The target was already marked.
    Refused,
    NoBreakLeft,
    OffGrid,
    /// Somebody else used up the break counter that `global-flag` shares.
    BreakSpent,
    /// A wall that `pruned` takes to be not worth breaking.
    Skipped,
}

impl Fate {
    const ALL: [Self; 8] = [
        Self::Untried,
        Self::Queued,
        Self::Broke,
        Self::Refused,
        Self::NoBreakLeft,
        Self::OffGrid,
        Self::BreakSpent,
        Self::Skipped,
    ];

    pub fn is_queued(self) -> bool {
        matches!(self, Self::Queued | Self::Broke)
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
