//! The puzzles: which moves a searcher has, and what it carries after each.
//!
//! A puzzle knows nothing of marks or queues. Each has one file here, and one in `text/puzzle`.

use super::moves::{Direction, Feat, Move, Obstacle};
use super::problem::Problem;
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

/// All that a puzzle's rules may look at to decide on a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    /// What the searcher carries before the move.
    pub carried: u16,
    pub step: Move,
    /// What stands where the move leads.
    pub onto: Tile,
    /// K.
    pub allowance: u16,
}

/// What there is to know about a puzzle, apart from [`Puzzle::carry`].
pub(crate) struct Rules {
    /// The [`Tile`]s that its mazes are made of, the commonest first.
    pub(super) tiles: &'static str,
    /// The moves that are tried after the four steps. There are at most eleven.
    pub extra_moves: &'static [Move],
    /// What the rules limit, and so what a route needs its state for.
    pub limited_feat: Feat,
    /// How many different things a searcher can carry, given K.
    pub layers: fn(usize) -> usize,
    /// Whether a searcher that carries the first can do all that one with the second can.
    pub covers: fn(u16, u16) -> bool,
    /// The least K with which a mark of the cell alone can give a wrong answer.
    pub least_to_defeat_single: u32,
    pub subtle_mark: Option<SubtleMark>,
}

/// A mark that remembers part of what is carried. It looks like enough, and is not.
pub(crate) struct SubtleMark {
    /// The name of the strategy that uses it.
    pub name: &'static str,
    pub remembers: fn(u16) -> u16,
    /// The least K with which it can give a wrong answer.
    pub least_to_defeat: u32,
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
    pub fn carry(self, attempt: Try) -> Result<u16, Obstacle> {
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
        self.carry(Try { carried: 0, step, onto: Tile::WALL, allowance: 1 }).is_ok()
    }

    /// The problem that stands for it.
    pub fn problem(self) -> &'static Problem {
        let mut problems = Problem::ALL.into_iter().map(Problem::of_mazes);
        problems.find(|problem| problem.puzzle == self).unwrap_or(Problem::WALLS)
    }
}
