//! One way to move.

use super::input::Amount;
use super::offset::Offset;
use super::tile::{Tile, TileSet};

/// An entry under `move`. A variable is known by its place among those of the problem.
#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub name: MoveName,
    pub by: Vec<Offset>,
    /// The tiles that it may end on, and those that it may pass on a straight line.
    pub onto: TileSet,
    pub over: TileSet,
    /// All must hold before the move.
    pub conditions: Vec<Condition>,
    pub effects: Vec<Effect>,
}

/// The place of a name among those of a problem's moves. Several rules may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MoveName(pub(super) u8);

impl MoveName {
    /// That of a rule which has none of its own.
    pub const STEP: Self = Self(0);
}

/// What a variable must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// A count is under its limit.
    HasRoom(usize),
    /// A flag is set, or a set holds the letter of the tile.
    Holds(usize),
    /// A `one_of` has any of these values.
    Is(usize, Vec<Amount>),
}

/// What a move does to a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Spend(usize),
    Refill(usize),
    Take(usize),
    Flip(usize),
    Set(usize, Amount),
}

impl Condition {
    #[inline(always)]
    pub fn variable(&self) -> usize {
        let (Self::HasRoom(variable) | Self::Holds(variable) | Self::Is(variable, _)) = self;
        *variable
    }

    /// Whether no searcher can meet both.
    fn excludes(&self, other: &Self) -> bool {
        let (Self::Is(variable, ours), Self::Is(same, theirs)) = (self, other) else {
            return false;
        };
        let are_constants = ours.iter().chain(theirs).all(|value| value.number.is_none());
        variable == same && are_constants && ours.iter().all(|value| !theirs.contains(value))
    }
}

impl Effect {
    #[inline(always)]
    pub fn variable(self) -> usize {
        let (Self::Spend(variable)
        | Self::Refill(variable)
        | Self::Take(variable)
        | Self::Flip(variable)
        | Self::Set(variable, _)) = self;
        variable
    }
}

impl Rule {
    /// Whether it leads to another cell, on which this tile stands.
    pub fn enters(&self, tile: Tile) -> bool {
        self.onto.has(tile) && !self.only_stays()
    }

    pub fn only_stays(&self) -> bool {
        self.by == [Offset::STAY]
    }

    /// Whether it goes by this offset further than to a neighbour, and over anything.
    pub fn jumps(&self, by: Offset) -> bool {
        by.reach() > 1 && (self.over == TileSet::ALL || by.passed().next().is_none())
    }

    /// Whether it needs or spends something that not every searcher has.
    pub fn is_limited(&self) -> bool {
        self.conditions.iter().any(|condition| !matches!(condition, Condition::Is(..)))
    }

    /// Whether it has a condition on this variable.
    pub fn asks(&self, variable: usize) -> bool {
        self.conditions.iter().any(|condition| condition.variable() == variable)
    }

    /// Whether it has an effect on this variable.
    pub fn changes(&self, variable: usize) -> bool {
        self.effects.iter().any(|effect| effect.variable() == variable)
    }

    /// Whether one searcher may be allowed both, onto one tile.
    pub(super) fn may_go_with(&self, other: &Self) -> bool {
        let clashes = |own: &Condition| other.conditions.iter().any(|theirs| own.excludes(theirs));
        self.onto.meets(other.onto) && !self.conditions.iter().any(clashes)
    }
}
