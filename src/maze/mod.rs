//! The grid, the rules of each puzzle, reading and writing mazes, and the built-in library.

mod case;
mod cell;
mod contents;
mod grid;
pub(crate) mod library;
mod moves;
mod order;
mod problem;
mod puzzle;
pub(crate) mod read;
pub(crate) mod source;
mod state;
mod tile;

pub(crate) use case::{Case, Caveat, Field, as_printed, printable, shown};
pub use cell::{Cell, Direction};
pub(crate) use contents::Contents;
pub use grid::Maze;
pub(crate) use grid::{MAX_SIDE, parse_count, parse_size};
pub(crate) use moves::{Feat, Move, Obstacle};
pub use order::Order;
pub(crate) use problem::{Count, Limit, Problem, Term};
pub(crate) use puzzle::{Puzzle, SubtleMark, Traveller, Try};
pub use read::ReadError;
pub(crate) use read::{Cause, MAX_BYTES, MAX_CASES, Place, decode_unmarked};
pub(crate) use source::{Entry, LoadCause, LoadError};
pub use state::State;
pub(crate) use tile::Tile;
