//! The order in which a search tries the four neighbours.

use std::fmt::{self, Write};

use crate::rules::Direction;

/// The order in which neighbours are tried. The default is `UDLR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    /// Reads four letters such as `RLDU`, in either case. Each of U, D, L and R must appear once.
    pub fn from_letters(letters: &str) -> Option<Self> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(letters))
    }

    /// All 24 orders, starting with the default.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        // Count through every four-digit number in base 4, and keep those that repeat no digit.
        (0..256_usize)
            .map(|number| [6, 4, 2, 0].map(|shift| Direction::ALL[(number >> shift) & 3]))
            .filter(|four| Direction::ALL.iter().all(|direction| four.contains(direction)))
            .map(Self)
    }

    /// The four directions, first to last.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| out.write_char(direction.letter()))
    }
}
