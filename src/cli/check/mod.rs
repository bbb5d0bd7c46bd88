//! `wallbreak check`: a verdict on someone's program, or on those of a whole class.

mod args;
mod class;
mod destination;
mod json;
mod judging;
mod mains;
mod marks;
mod progress;
mod report;
mod sheet;
mod single;
mod submissions;

pub(super) use args::Args;
pub(super) use json::shortened;
pub(super) use single::failing_maze;

use crate::cli::console::{CommandResult, Console};
use destination::Destination;

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    let sheet = Destination::claim(args.csv.as_deref(), sheet::SHEET, console.voice)?;
    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) {
        class::run(args, sheet.as_ref(), console)
    } else {
        single::run(args, sheet.as_ref(), console)
    }
}
