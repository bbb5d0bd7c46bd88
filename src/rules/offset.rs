//! Where a move leads.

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

/// So many rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Offset {
    pub down: i8,
    pub right: i8,
}

impl Offset {
    /// Staying on the cell.
    pub const STAY: Self = Self { down: 0, right: 0 };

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

    /// The cells that lie exactly on the line to it, the nearest first.
    pub fn passed(self) -> impl Iterator<Item = Self> {
        let Self { down, right } = self;
        let divides_both = |parts: &i8| down % parts == 0 && right % parts == 0;
        let parts = (2..=down.abs().max(right.abs())).rfind(divides_both).unwrap_or(1);
        (1..parts).map(move |part| Self { down: down / parts * part, right: right / parts * part })
    }
}

impl From<Direction> for Offset {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self { down: -1, right: 0 },
            Direction::Down => Self { down: 1, right: 0 },
            Direction::Left => Self { down: 0, right: -1 },
            Direction::Right => Self { down: 0, right: 1 },
        }
    }
}
