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
mod suite;
mod watch;
mod watching;

use crate::console::{CommandResult, Console};
pub(crate) use args::CheckArgs;
use destination::Destination;
pub(crate) use json::shortened;
pub(crate) use single::failing_maze;
pub(crate) use suite::write_suite;
pub(crate) use watch::{WatchArgs, run_watch};

pub(crate) fn run_check(args: &CheckArgs, console: &mut Console) -> CommandResult {
    let sheet = Destination::claim(args.csv.as_deref(), sheet::SHEET, console.voice)?;
    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) {
        class::run(args, sheet.as_ref(), console)
    } else {
        single::run(args, sheet.as_ref(), console)
    }
}
