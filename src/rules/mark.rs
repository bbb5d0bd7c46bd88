//! A mark that remembers part of what is carried. It looks like enough, and is not.

/// An entry under `marks`. Its name is also that of the strategy which uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedMark {
    pub name: String,
    /// Each variable that it does not remember whole.
    pub losses: Vec<(usize, Loss)>,
}

/// What a mark keeps of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    Forgets,
    /// Only whether a count is over 0.
    Whether,
    /// Only how many letters a set holds.
    HowMany,
}

impl Loss {
    /// What is kept of a value.
    pub fn of(self, value: u16) -> u16 {
        match self {
            Self::Forgets => 0,
            Self::Whether => value.min(1),
            Self::HowMany => value.count_ones() as u16,
        }
    }

    /// Whether it mixes up some values of a variable that has so many.
    pub fn mixes_up(self, size: u32) -> bool {
        size > if self == Self::Forgets { 1 } else { 2 }
    }
}
