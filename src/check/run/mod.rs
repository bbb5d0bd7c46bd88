//! Runs programs within limits, and leaves nothing of them behind.

mod meter;
mod process;
mod runner;
mod streams;
mod tree;
mod worker;

pub(crate) use process::{Ending, Execution, Supervisor};
pub(crate) use runner::{Runner, Start};
pub(crate) use streams::{INPUT, OUTPUT, scratch_folder};
