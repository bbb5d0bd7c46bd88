//! How much a problem and its mazes may hold.

/// The most rows, and the most columns, that any maze may have.
pub(crate) const MAX_SIDE: usize = 4000;
/// What is carried is one number of 16 bits.
pub(crate) const MOST_LAYERS: usize = 1 << 16;
/// The most cells times layers that the solver for any problem takes on. Each costs it a byte.
pub(crate) const MOST_STATES: usize = 200_000_000;
/// The most moves that a searcher may have to try.
pub(super) const MOST_MOVES: usize = 100;
/// The most entries under `move`, where one with a list in `then` counts once for each value.
pub(super) const MOST_RULES: usize = 250;
/// The most rows, and the most columns, that one move may go.
pub(super) const LONGEST_OFFSET: u8 = 100;
pub(super) const MOST_TILES: usize = 62;
pub(super) const MOST_VARIABLES: usize = 8;
/// The most numbers in an input, N and M included.
pub(super) const MOST_NUMBERS: usize = 12;
pub(super) const LONGEST_NAME: usize = 40;
pub(super) const MOST_BYTES: usize = 64 << 10;

/// A limit that a maze is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Side,
    K,
    /// There is no room for both a start and a goal.
    Area,
    /// [`MOST_LAYERS`] or [`MOST_STATES`].
    States,
    /// The number at this place stands for a row, a column or a value, and is not from 1 to `most`.
    Number {
        place: usize,
        most: u32,
    },
}
