//! All about somebody's program: `check`, `watch`, `practice` and `generate --suite`.
//!
//! | Part | Does |
//! |---|---|
//! | [`command`] | takes the arguments, and prints the report or opens the viewer |
//! | [`program`] | builds a source. `program/support` has what is not Rust: drivers, workers, loggers |
//! | [`run`] | runs it within limits, in a fresh process or in a worker |
//! | [`judge`] | finds a maze that it fails, and names the mistake |
//! | [`follow`] | reads the searches out of the log of its queue |
//! | [`fault`] | makes a recording of those, which the viewer draws like any other |
//! | [`cause`] | finds why it went wrong there, and the line that decided |
//! | [`practice`] | checks a file at each save, beside the statement |
//! | [`code`] | writes a starter and a solution from a problem's file |
//! | [`package`] | writes the test data for a judge |
//! | [`words`] | turns all these facts into sentences |

mod cause;
mod code;
mod command;
mod error;
mod fault;
mod follow;
mod judge;
mod limits;
mod os;
mod package;
mod practice;
mod program;
mod run;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{CheckArgs, WatchArgs, advice_on_program, run_check, run_watch};
pub(crate) use package::{SuiteArgs, write_suite};
pub(crate) use practice::{PracticeArgs, run_practice};
pub(crate) use words::{CHECK, PRACTICE, WATCH};
