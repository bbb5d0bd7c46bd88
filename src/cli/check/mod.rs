//! `wallbreak check`: a verdict on someone's program, or on those of a whole class.

mod args;
mod class;
mod json;
mod judging;
mod marks;
mod report;
mod sheet;
mod single;
mod submissions;

pub(super) use args::Args;
pub(super) use json::shortened;
pub(super) use single::failing_maze;

use crate::cli::console::{CommandResult, Console};

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    if let Some(path) = &args.csv {
        sheet::check_place(path, console.voice)?;
    }
    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) {
        class::run(args, console)
    } else {
        single::run(args, console)
    }
}
