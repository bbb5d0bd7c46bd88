//! The learner builds a mark for any problem.
//!
//! The [`builder`] offers each [`fact`] that a mark might remember. The mark is then run on the
//! problem's [`mazes`] until one gives it its [`grade`], which the [`verdict`] shows.

mod builder;
mod fact;
mod grade;
mod mazes;
#[cfg(test)]
mod tests;
mod verdict;

pub(super) use builder::MarkBuilder;
pub(super) use fact::Fact;
pub(super) use grade::{Grade, Graded};
pub(super) use mazes::maze_to_walk;
