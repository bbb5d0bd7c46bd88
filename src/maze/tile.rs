//! What can stand on a cell.

/// What stands on a cell. It is one ASCII character, so that a big maze is small and quick to scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile(u8);

impl Tile {
    pub const OPEN: Self = Self(b'.');
    pub const WALL: Self = Self(b'#');
    /// A wall that `pruned` takes to be not worth breaking. No file holds one.
    pub const SKIPPED_WALL: Self = Self(b'-');
    /// The start and a goal, where they need not be the corners.
    pub const START: Self = Self(b'0');
    pub const EXIT: Self = Self(b'1');

    pub fn wall_if(is_wall: bool) -> Self {
        if is_wall { Self::WALL } else { Self::OPEN }
    }

    /// The tile that this character stands for: a small letter is a key, and a capital its door.
    pub(super) fn of_letter(letter: u8) -> Self {
        Self(letter)
    }

    pub fn letter(self) -> char {
        self.0.into()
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
