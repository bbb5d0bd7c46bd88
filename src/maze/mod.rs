//! The grid, the rules of each puzzle, reading and writing mazes, and the built-in library.

mod case;
mod cell;
mod contents;
pub(crate) mod generate;
mod grid;
pub(crate) mod library;
mod order;
pub(crate) mod read;
pub(crate) mod source;
mod state;
pub(crate) mod words;

pub(crate) use case::{Case, Caveat, Field, as_printed, printable, shown};
pub use cell::{Cell, Direction};
pub(crate) use contents::Contents;
pub(crate) use generate::{Dice, Style, furnish, scattered};
#[cfg(test)]
pub(crate) use generate::{generate, shrink};
pub use grid::Maze;
pub(crate) use grid::{MAX_SIDE, parse_count, parse_size};
#[cfg(test)]
pub(crate) use library::names;
pub use order::Order;
pub(crate) use read::Cause;
pub use read::ReadError;
#[cfg(test)]
pub(crate) use source::inline;
pub(crate) use source::{Entry, LoadCause, LoadError};
pub use state::State;
pub(crate) use words::Remark;
