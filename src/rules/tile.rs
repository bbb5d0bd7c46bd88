//! What can stand on a cell.

/// What stands on a cell. It is one byte, so that a big maze is small and quick to scan: 0 and 1
/// for the two commonest tiles, and any other's own character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile(u8);

impl Tile {
    pub const OPEN: Self = Self(0);
    pub const WALL: Self = Self(1);
    /// A wall that `pruned` takes to be not worth breaking. No file holds one.
    pub const SKIPPED_WALL: Self = Self(b'-');
    /// The start and a goal, where they need not be the corners.
    pub const START: Self = Self(b'0');
    pub const EXIT: Self = Self(b'1');

    pub fn wall_if(is_wall: bool) -> Self {
        Self(is_wall.into())
    }

    /// The tile that this character stands for: a small letter is a key, and a capital its door.
    pub(super) fn of_letter(letter: u8) -> Self {
        match letter {
            b'.' => Self::OPEN,
            b'#' => Self::WALL,
            _ => Self(letter),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::OPEN => '.',
            Self::WALL => '#',
            Self(letter) => letter.into(),
        }
    }

    /// The number of the key that lies here, from 0 for `a`.
    pub fn key(self) -> Option<u8> {
        self.0.is_ascii_lowercase().then(|| self.0 - b'a')
    }

    /// The number of the key that this door needs.
    pub fn door(self) -> Option<u8> {
        self.0.is_ascii_uppercase().then(|| self.0 - b'A')
    }

    /// Whether it is a key or a door, which is known by its letter.
    pub fn is_lettered(self) -> bool {
        self.0.is_ascii_alphabetic()
    }

    /// The key with this number, and its door.
    pub fn key_and_door(number: u8) -> [Self; 2] {
        [Self(b'a' + number), Self(b'A' + number)]
    }
}
