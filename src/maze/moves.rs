//! The moves that a searcher can try, and what can stand in their way.

use super::{Cell, Direction, Maze, State};

/// A move by so many rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub down: i8,
    pub right: i8,
}

impl Move {
    /// Staying on the cell.
    pub const WAIT: Self = Self { down: 0, right: 0 };

    /// The move from one cell of a route to the next.
    pub fn between(from: Cell, into: Cell) -> Self {
        let offset = |from: usize, into: usize| into.wrapping_sub(from) as i8;
        Self { down: offset(from.row(), into.row()), right: offset(from.col(), into.col()) }
    }

    /// Its direction, if it is a step to a neighbour.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::from(direction) == self)
    }

    /// The steps that it would take to get as far.
    pub fn reach(self) -> usize {
        usize::from(self.down.unsigned_abs()) + usize::from(self.right.unsigned_abs())
    }

    /// Whether it goes further than to a neighbour.
    pub fn is_jump(self) -> bool {
        self.reach() > 1
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { down: -1, right: 0 },
            Direction::Down => Self { down: 1, right: 0 },
            Direction::Left => Self { down: 0, right: -1 },
            Direction::Right => Self { down: 0, right: 1 },
        }
    }
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    OffGrid,
    /// A wall that nobody may break.
    Wall,
    NoBreakLeft,
}

/// What a move does, if it does more than walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Feat {
    Break,
}

impl Feat {
    /// Whether it takes a searcher down to another layer, from which there is no way back.
    pub fn is_stair(self) -> bool {
        matches!(self, Self::Break)
    }
}

impl Maze {
    /// What the move between two states of a route does.
    pub(crate) fn feat(&self, from: State, into: State) -> Option<Feat> {
        (self.is_wall(into.cell) && from.carried != into.carried).then_some(Feat::Break)
    }
}
