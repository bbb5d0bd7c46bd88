//! A route as a board shows it, and the part that it plays there.

use std::borrow::Cow;

use crate::maze::{Cell, Maze};
use crate::search::State;

/// Why a route is on show. Where two share a cell, the later role is drawn over the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The way on from a move that was turned down.
    Lost,
    /// A shortest route that the search on this board did not find.
    Missed,
    /// The way that some searcher came.
    Trace,
    /// It left the mark that turned another away.
    CameFirst,
    /// It used breaks that were counted against another.
    SpentBreaks,
    /// The search's answer, which is not the shortest.
    TooLong,
    /// It left a mark on the inspected cell.
    Inspected,
    /// A shortest route, up to the move that was turned down.
    TurnedAway,
    /// The same route in the layers, which make that move.
    LetIn,
    /// The search's answer.
    Found,
}

impl Role {
    /// Whether nobody on this board has walked it.
    pub fn is_untravelled(self) -> bool {
        matches!(self, Self::Lost | Self::Missed)
    }

    /// Whether each of its cells shows its distance. Such a route begins at distance 1.
    pub fn is_numbered(self) -> bool {
        self > Self::Trace
    }
}

/// One state after another. It may enter a cell more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route<'a> {
    pub role: Role,
    pub states: Cow<'a, [State]>,
}

impl<'a> Route<'a> {
    pub fn new(role: Role, states: impl Into<Cow<'a, [State]>>) -> Self {
        Self { role, states: states.into() }
    }
}

/// The states in which a route has just broken a wall, in order.
pub(crate) fn breaks(route: &[State]) -> impl Iterator<Item = State> {
    // The count of breaks only grows along a route, so each can be found without walking it.
    let first_with = |count: u16| route[route.partition_point(|state| state.carried < count)];
    let [before, after] = [route.first(), route.last()].map(|end| end.map_or(0, |end| end.carried));
    (before..after).map(move |count| first_with(count + 1))
}

/// The states of a walk over these cells, on which each wall costs a break.
pub(super) fn walk(maze: &Maze, cells: impl Iterator<Item = Cell>) -> Vec<State> {
    let mut breaks = 0;
    let mut states = Vec::new();
    for cell in cells {
        breaks += u16::from(maze.is_wall(cell));
        states.push(State { cell, carried: breaks });
    }
    states
}
