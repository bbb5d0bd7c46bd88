//! The grid; reading, writing and generating mazes; and the built-in library.

mod case;
mod cell;
mod ends;
mod entry;
pub(crate) mod generate;
mod grid;
pub(crate) mod library;
mod moves;
mod numbers;
mod order;
pub(crate) mod read;
mod save;
mod state;
pub(crate) mod words;

pub(crate) use case::{Case, Caveat, Field, as_printed};
pub use cell::Cell;
pub(crate) use entry::Entry;
pub(crate) use generate::{Dice, MazeSpec, MazeStyle, furnish, generate, scattered, shrink};
pub use grid::Maze;
#[cfg(test)]
pub(crate) use library::names;
pub(crate) use moves::Special;
pub(crate) use numbers::{parse_count, parse_size};
pub use order::Order;
pub(crate) use read::ReadCause;
pub use read::ReadError;
pub(crate) use save::{check_writable, save};
pub use state::State;
pub(crate) use words::StatedRemark;
