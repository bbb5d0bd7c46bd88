//! All about somebody's program.

mod command;
mod error;
mod fault;
mod follow;
mod judge;
mod limits;
mod os;
mod program;
mod run;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{
    CheckArgs, WatchArgs, advice_on_program, run_check, run_watch, write_suite,
};
pub(crate) use words::{CHECK, WATCH};
