//! Source code that is made from a problem's file: the [`starter`] of a student, and a right
//! [`solution`] for a judge. Both get their input from the same [`reader`].

mod reader;
mod solution;
mod starter;
#[cfg(test)]
mod tests;

pub(crate) use solution::solution;
pub(crate) use starter::starter;
