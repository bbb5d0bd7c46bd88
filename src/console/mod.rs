//! What every command has: the arguments that they share, and stdout and stderr.

pub(crate) mod args;
mod help;
mod input;
mod output;
pub(crate) mod words;

pub(crate) use args::{BadValue, NotInRange, RuleFlags, pair, seconds, whole_number};
pub(crate) use help::{Argument, CommandHelp};
pub(crate) use input::{MazeArgs, piped, tell_caveats, tell_of_stated_answer};
pub(crate) use output::{BAD_INPUT, CommandError, CommandResult, Console, FOUND_FAILURE, save};
