//! What every command has: the arguments that they share, and stdout and stderr.

pub(crate) mod args;
mod output;
pub(crate) mod words;

pub(crate) use args::{BadValue, Input, RuleFlags, RunFlags, pair};
pub(crate) use output::{BAD_INPUT, CommandResult, Console, FOUND_FAILURE, Failure, save};
