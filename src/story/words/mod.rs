//! What is said of a search, on each step and around its boards.

pub(crate) mod code;
mod code_of_rules;
pub(crate) mod dequeue;
mod failure;

pub(crate) mod inspect;
pub(crate) mod label;
pub(crate) mod legend;
pub(crate) mod moves;
mod narration;
mod narrator;
pub(crate) mod note;
pub(crate) mod on_board;
pub(crate) mod printed;
pub(crate) mod result;
mod step;
pub(crate) mod strategy;
pub(crate) mod tell;
pub(crate) mod why;

pub(crate) use narration::{KeyNames, Mood, Narration};
