//! Finds mazes on which a strategy answers wrongly.

mod defeat;
mod smallest;
mod target;
#[cfg(test)]
mod tests;

pub(crate) use defeat::defeat;
pub(crate) use smallest::{most_cells, smallest};
pub(crate) use target::{Missing, Target};
