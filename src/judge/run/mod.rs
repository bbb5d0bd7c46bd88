//! Runs programs within limits, and leaves nothing of them behind.

mod meter;
mod process;
mod runner;
mod streams;
mod tree;
mod worker;

pub(crate) use process::Supervisor;
pub(super) use process::{Ending, Execution};
pub(super) use runner::{Runner, Start};
pub(super) use streams::{INPUT, OUTPUT, scratch_folder};
