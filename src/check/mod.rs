//! All about somebody's program.

pub(crate) mod command;
mod fault;
mod follow;
mod judge;
mod program;
mod run;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{Args, run};
pub(crate) use program::Language;
