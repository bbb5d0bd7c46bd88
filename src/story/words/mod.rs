//! What is said of a search, on each step and around its boards.

pub(crate) mod code;
pub(crate) mod dequeue;
pub(crate) mod failure;
pub(crate) mod feat;
pub(crate) mod inspect;
pub(crate) mod label;
pub(crate) mod legend;
pub(crate) mod narration;
pub(crate) mod note;
pub(crate) mod result;
mod step;
pub(crate) mod strategy;

pub(crate) use narration::{Mood, Narration};
