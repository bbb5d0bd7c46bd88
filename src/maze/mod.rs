//! The grid, reading and writing it, and the built-in library.

mod case;
mod cell;
mod contents;
mod grid;
pub(crate) mod library;
mod order;
pub(crate) mod read;
pub(crate) mod source;

pub(crate) use case::{Case, Caveat, Field, Stated, printable};
pub use cell::{Cell, Direction};
pub(crate) use contents::Contents;
pub use grid::Maze;
pub(crate) use grid::{MAX_SIDE, parse_count, parse_size};
pub use order::Order;
pub use read::ReadError;
pub(crate) use source::Entry;
