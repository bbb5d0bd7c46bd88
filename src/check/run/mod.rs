//! Runs programs within limits, and leaves nothing of them behind.

mod meter;
mod process;
mod streams;
mod tree;
mod worker;

pub(crate) use process::{Ending, Execution, Supervisor};
pub(crate) use streams::{FLIP, INPUT, OUTPUT, Streams, read_log, scratch_folder};
pub(crate) use worker::Worker;
