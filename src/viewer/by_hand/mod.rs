//! The learner plays the computer.
//!
//! In a [`search`] they make each of its [`decisions`], and the recorded search judges them. On a
//! [`walk`] they are one searcher. Each is an [`Activity`](super::Activity).

mod decisions;
mod search;
mod search_screen;
#[cfg(test)]
mod tests;
mod walk;
mod walk_screen;
pub(super) mod words;

pub(crate) use search::{HandSearch, Pace};
pub(crate) use walk::{Walk, WalkView};
