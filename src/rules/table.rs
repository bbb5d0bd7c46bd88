//! What the file of each puzzle fills in.

use super::moves::{Feat, Move};
use super::tile::Tile;

/// All that a puzzle's rules may look at to decide on a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveTried {
    /// What the searcher carries before the move.
    pub carried: u16,
    pub step: Move,
    /// What stands where the move leads.
    pub onto: Tile,
    /// K.
    pub k: u16,
}

/// What there is to know about a puzzle, apart from `Puzzle::carry`.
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
