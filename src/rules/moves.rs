//! The moves that a searcher can try, what can stand in their way, and what they can do.

use super::tile::Tile;
use crate::maze::{Cell, Direction, Maze, State};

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

    pub fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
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

/// Why the rules forbid a move. Those that depend on the searcher come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    NoBreakLeft,
    NoJumpLeft,
    /// A door, and no key to it.
    Locked,
    /// A wall, at a time when none can be broken.
    Night,
    /// A wall that nobody may break.
    Wall,
    OffGrid,
}

/// What a move does, if it does more than walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Feat {
    Break,
    Jump,
    /// It takes a key that it did not hold.
    Key,
    Door,
    Wait,
}

impl Feat {
    /// Whether it takes a searcher down to another layer, from which there is no way back.
    pub fn is_stair(self) -> bool {
        matches!(self, Self::Break | Self::Jump | Self::Key)
    }
}

impl Maze {
    /// What the move between two states of a route does.
    pub(crate) fn feat(&self, from: State, into: State) -> Option<Feat> {
        let step = Move::between(from.cell, into.cell);
        let onto = self.tile(into.cell)?;
        let is_changed = from.carried != into.carried;
        if step == Move::WAIT && self.puzzle().has_wait() {
            Some(Feat::Wait)
        } else if step.is_jump() {
            Some(Feat::Jump)
        } else if onto == Tile::WALL && is_changed {
            Some(Feat::Break)
        } else if onto.key().is_some() && is_changed {
            Some(Feat::Key)
        } else {
            onto.door().map(|_| Feat::Door)
        }
    }
}
