//! All about somebody's program.

pub(crate) mod command;
pub(crate) mod fault;
mod follow;
mod judge;
mod program;
mod run;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use command::{Args, run};
pub(crate) use fault::{IllegalMove, Lineage, Misreading, Omission, ProgramRun, Repetition};
pub(crate) use judge::{JudgeError, Origin, Unshown, Watch};
pub(crate) use program::Language;
