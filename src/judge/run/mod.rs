//! Runs programs within limits, and leaves nothing of them behind.

mod process;
mod tree;

pub(crate) use process::Supervisor;
pub(super) use process::{Ending, Execution};
