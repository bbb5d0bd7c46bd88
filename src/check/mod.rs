//! All about somebody's program.

mod command;
mod fault;
mod follow;
mod judge;
mod program;
mod run;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{CheckArgs, WatchArgs, run_check, run_watch, write_suite};
pub(crate) use program::Language;
pub(crate) use words::{CHECK, WATCH};
