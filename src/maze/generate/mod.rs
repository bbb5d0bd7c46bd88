//! Makes mazes: random ones, and smaller ones out of bigger.

mod dice;
mod furnish;
mod promises;
mod random;
mod shrink;

pub(crate) use dice::Dice;
pub(crate) use furnish::furnish;
pub(crate) use promises::keep_promises;
pub(crate) use random::{MazeSpec, MazeStyle, generate, scattered};
pub(crate) use shrink::shrink;
