//! Makes mazes: random ones, counterexamples, and the smallest counterexamples.

mod dice;
mod furnish;
mod random;
mod shrink;

pub(crate) use dice::Dice;
pub(crate) use furnish::furnish;
pub(crate) use random::{Style, generate, generate_for, scattered};
pub(crate) use shrink::shrink;
