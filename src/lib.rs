//! Shortest routes across a grid in which at most K walls may be broken, one frontier at a time.
//!
//! The library is the engine of the `wallbreak` program. It offers a [`Maze`], the right
//! [`Search`] and the usual wrong one as lazy iterators, and the bare [`answer`].
//!
//! ```
//! use wallbreak::{Maze, Order, Search};
//!
//! let maze: Maze = "3 6\n010010\n010110\n000110".parse()?;
//! for frontier in Search::layered(&maze, Order::default()) {
//!     println!("distance {}: {} states", frontier.distance, frontier.states.len());
//! }
//! assert_eq!(wallbreak::answer(&maze), Some(12));
//! # Ok::<(), wallbreak::ReadError>(())
//! ```
//!
//! The map of the source is in `docs/architecture.md`.

#![cfg_attr(not(all(feature = "check", feature = "export")), allow(dead_code, unused_imports))]

#[macro_use]
mod text;

#[cfg(feature = "check")]
mod check;
mod cli;
mod console;
#[cfg(feature = "export")]
mod export;
mod lesson;
mod maze;
mod os;
mod rules;
mod search;
mod source;
mod statement;
mod story;
mod viewer;

#[doc(hidden)]
pub use cli::run;
pub use maze::{Cell, Maze, Order, ReadError, State};
pub use rules::Direction;
pub use search::{Dequeue, Dequeues, Frontier, Outcome, Search, answer};
