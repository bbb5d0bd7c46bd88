//! A route as a board shows it, and the part that it plays there.

use std::borrow::Cow;

use crate::maze::{Cell, Maze, Special, State};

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
    /// A program's route that is not known to be any good.
    Own,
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

    /// Whether each of its cells shows its distance. Such a route begins at the start.
    pub fn is_numbered(self) -> bool {
        self > Self::Trace
    }
}

/// One state after another. It may enter a cell more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route<'a> {
    pub role: Role,
    pub states: Cow<'a, [State]>,
    /// The way that led to its first state, if it is the rest of a longer route.
    pub walked: &'a [State],
    /// The state that its next move would have led to, if a mark refused that.
    pub wanted: Option<State>,
}

impl<'a> Route<'a> {
    pub fn new(role: Role, states: impl Into<Cow<'a, [State]>>) -> Self {
        Self { role, states: states.into(), walked: &[], wanted: None }
    }

    /// The rest of a route, from the state after so many moves.
    pub fn rest(role: Role, states: &'a [State], moves: usize) -> Self {
        let (walked, rest) = states.split_at(moves);
        Self { role, states: rest.into(), walked, wanted: None }
    }

    /// The layer by whose colour it is known. For one that ends in trouble, that is its last.
    pub fn layer(&self, maze: &Maze) -> u16 {
        let [Some(&first), Some(&last)] = [self.states.first(), self.states.last()] else {
            return 0;
        };
        if self.role.is_untravelled() || self.role == Role::Found {
            // A wait draws no line, so the line begins after it.
            let at_start = self.states.iter().take_while(|state| state.cell == first.cell);
            return at_start.last().unwrap_or(&first).carried;
        }
        // The words name the state that was refused. Beyond a stair, though, no line has its colour.
        match self.wanted {
            Some(wanted) if !maze.is_stair(last, wanted) => wanted.carried,
            _ => last.carried,
        }
    }
}

/// A move of a route that leads down to another layer for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stair {
    pub special: Special,
    pub from: State,
    pub into: State,
}

/// The stairs of a route, in order.
pub(crate) fn stairs(maze: &Maze, route: &[State]) -> Vec<Stair> {
    match *route {
        // No stair is climbed again, so a stretch that ends in its first layer holds none. That
        // spares a frame the walk along a route of a million cells.
        [first, .., last] if first.carried == last.carried => Vec::new(),
        [from, into] => {
            let stair = maze.special(from, into).filter(|special| special.is_stair);
            Vec::from_iter(stair.map(|special| Stair { special, from, into }))
        }
        [_, _, _, ..] => {
            let middle = route.len() / 2;
            [stairs(maze, &route[..=middle]), stairs(maze, &route[middle..])].concat()
        }
        [] | [_] => Vec::new(),
    }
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

/// The kind of a line. It tells routes apart where colour cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stroke {
    Dotted,
    Thin,
    Double,
    Heavy,
    /// A jump.
    Dashed,
}

impl Stroke {
    /// That of one move of a route.
    pub fn of_move(role: Role, special: Option<Special>) -> Self {
        if special.is_some_and(|special| special.is_jump) && !role.is_untravelled() {
            Self::Dashed
        } else {
            Self::of(role)
        }
    }

    pub fn of(role: Role) -> Self {
        match role {
            Role::Lost | Role::Missed => Self::Dotted,
            Role::Trace => Self::Thin,
            Role::CameFirst | Role::SpentBreaks | Role::TooLong => Self::Double,
            Role::Own | Role::Inspected | Role::TurnedAway | Role::LetIn | Role::Found => {
                Self::Heavy
            }
        }
    }
}
