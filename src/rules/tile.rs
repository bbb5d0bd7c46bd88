//! What can stand on a cell.

/// What stands on a cell: one of the characters that its problem spells. It is one byte, so that a
/// big maze is small and quick to scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile(u8);

impl Tile {
    /// The floor, in every problem.
    pub const OPEN: Self = Self(0);
    /// What random mazes are built of, in every problem that has such a tile.
    pub const WALL: Self = Self(1);
    /// A wall that `pruned` takes to be not worth breaking. No problem spells it.
    pub const SKIPPED_WALL: Self = Self(Self::COUNT as u8 - 1);
    /// Every tile's [`Self::index`] is less than this.
    pub const COUNT: usize = 64;

    #[inline(always)]
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    pub fn wall_if(is_wall: bool) -> Self {
        Self(is_wall.into())
    }

    /// Its place in an array that holds one item per tile.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Some tiles, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TileSet(u64);

impl TileSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn has(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 != 0
    }

    #[inline(always)]
    pub fn has_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn with(self, tile: Tile) -> Self {
        Self(self.0 | 1 << tile.0)
    }

    pub fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Tile> + Clone {
        (0..Tile::COUNT).map(Tile::at).filter(move |&tile| self.has(tile))
    }

    pub fn first(self) -> Option<Tile> {
        self.iter().next()
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Tiles that the rules name together, such as the keys `a` to `f`.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: String,
    pub tiles: TileSet,
}

/// All that is known of one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileFacts {
    /// Its character in an input.
    pub spelling: char,
    /// The place of its kind.
    pub kind: usize,
    pub look: Look,
}

/// How a tile is drawn. It follows from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Starts and goals too. The maze tells which cells those are.
    Floor,
    Wall,
    /// Anyone may enter it, as a key or a switch. It shows this letter.
    Item(char),
    /// Only some may enter it, as a door. It is dark, and shows this letter.
    Gate(char),
}

impl Look {
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Item(letter) | Self::Gate(letter) => Some(letter),
            Self::Floor | Self::Wall => None,
        }
    }

    pub fn is_gate(self) -> bool {
        matches!(self, Self::Gate(_))
    }

    /// Whether it keeps its own dark colour, whatever has happened to it.
    pub fn is_dark(self) -> bool {
        self == Self::Wall || self.is_gate()
    }
}
