//! The rules of each problem: its moves, what a searcher carries, its input and its words.
//!
//! They know nothing of grids, marks or queues.

mod keys;
mod knight;
mod moves;
mod night;
mod problem;
mod puzzle;
mod table;
mod tile;
mod walls;
pub(crate) mod words;

pub use moves::Direction;
pub(crate) use moves::{Feat, Move, Obstacle};
pub(crate) use problem::{Count, Limit, MAX_SIDE, Problem, Spelling, Term};
pub(crate) use puzzle::Puzzle;
pub(crate) use table::{MoveTried, SubtleMark};
pub(crate) use tile::Tile;
pub(crate) use words::{About, Advice, Code, DOUBLE_STEP, IGNORES_CLOCK, SHARED_CLOCK, Words};
