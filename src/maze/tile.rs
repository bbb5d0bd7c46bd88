//! What can stand on a cell.

/// What stands on a cell. It is one ASCII character, so that a big maze is small and quick to scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile(u8);

impl Tile {
    pub const OPEN: Self = Self(b'.');
    pub const WALL: Self = Self(b'#');
    /// A wall that `pruned` takes to be not worth breaking. No file holds one.
    pub const SKIPPED_WALL: Self = Self(b'-');

    pub fn wall_if(is_wall: bool) -> Self {
        if is_wall { Self::WALL } else { Self::OPEN }
    }
}
