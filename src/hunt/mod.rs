//! Makes mazes: random ones, counterexamples, and the smallest counterexamples.

mod defeat;
mod dice;
mod furnish;
mod generate;
mod shrink;
mod smallest;
#[cfg(test)]
mod tests;

pub(crate) use defeat::{MazeSpec, Missing, Target, defeat};
pub(crate) use dice::Dice;
pub(crate) use furnish::furnish;
pub(crate) use generate::{Style, generate, generate_for, scattered};
pub(crate) use shrink::shrink;
pub(crate) use smallest::{most_cells, smallest};
