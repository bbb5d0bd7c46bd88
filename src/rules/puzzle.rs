//! The puzzles: which moves a searcher has, and what it carries after each.
//!
//! A puzzle knows nothing of marks or queues. Each has one file here, and one in `words`.

use super::moves::{Direction, Move, Obstacle};
use super::table::{MoveTried, Rules};
use super::tile::Tile;
use super::{keys, knight, night, walls};

/// A kind of maze, with its own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Puzzle {
    Walls,
    Knight,
    Keys,
    Night,
}

impl Puzzle {
    pub const ALL: [Self; 4] = [Self::Walls, Self::Knight, Self::Keys, Self::Night];

    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Walls => &walls::RULES,
            Self::Knight => &knight::RULES,
            Self::Keys => &keys::RULES,
            Self::Night => &night::RULES,
        }
    }

    /// What a searcher carries after a move, or why it may not make it.
    #[inline(always)]
    pub fn carry(self, attempt: MoveTried) -> Result<u16, Obstacle> {
        match self {
            Self::Walls => walls::carry(attempt),
            Self::Knight => knight::carry(attempt),
            Self::Keys => keys::carry(attempt),
            Self::Night => night::carry(attempt),
        }
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.rules().tiles.bytes().map(Tile::of_letter)
    }

    /// The most rows and columns together that one move passes.
    pub fn longest_reach(self) -> usize {
        self.rules().extra_moves.iter().map(|step| step.reach()).fold(1, usize::max)
    }

    /// Whether a searcher may stay where it is.
    pub fn has_wait(self) -> bool {
        self.rules().extra_moves.contains(&Move::WAIT)
    }

    /// Whether a searcher can ever step onto a wall.
    pub fn breaks_walls(self) -> bool {
        let step = Direction::Right.into();
        self.carry(MoveTried { carried: 0, step, onto: Tile::WALL, k: 1 }).is_ok()
    }
}
