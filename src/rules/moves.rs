//! The moves that a searcher can try, what can stand in their way, and what they can do.

/// One of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for it in an order such as `UDLR`.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// A move by so many rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub down: i8,
    pub right: i8,
}

impl Move {
    /// Staying on the cell.
    pub const WAIT: Self = Self { down: 0, right: 0 };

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
