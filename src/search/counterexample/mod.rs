//! Finds mazes on which a strategy answers wrongly.

mod defeat;
mod smallest;
#[cfg(test)]
mod tests;

pub(crate) use defeat::{MazeSpec, Missing, Target, defeat};
pub(crate) use smallest::{most_cells, smallest};
