//! What a search says about a maze.

/// What a strategy says about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// It reached the goal at this distance.
    Distance(u32),
    /// In JSON that is -1.
    NoRoute,
    /// It would have passed this budget of states.
    GaveUp(usize),
    /// It is for another problem, or cannot handle this many breaks.
    NotApplicable,
}

impl Answer {
    /// The number that a judge would see, if there is one.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Distance(cells) => Some(cells.into()),
            Self::NoRoute => Some(-1),
            Self::GaveUp(_) | Self::NotApplicable => None,
        }
    }

    /// The distance of the goal, if that was reached.
    pub fn distance(self) -> Option<u32> {
        if let Self::Distance(distance) = self { Some(distance) } else { None }
    }

    /// Whether it is a number, and not the right one.
    pub fn is_wrong(self, truth: Option<u32>) -> bool {
        self.number().is_some() && self != truth.into()
    }
}

impl From<Option<u32>> for Answer {
    fn from(cells: Option<u32>) -> Self {
        cells.map_or(Self::NoRoute, Self::Distance)
    }
}
