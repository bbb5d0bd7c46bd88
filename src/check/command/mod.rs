//! The commands: `check` on one program or a whole class, and `watch`.

mod args;
mod class;
mod destination;
pub(super) mod explanation;
mod json;
mod judging;
mod mains;
mod marks;
mod next;
mod progress;
mod report;
mod sheet;
mod single;
mod submissions;
mod tally;
mod watch;
mod watching;

use std::path::Path;

use super::program::Language;
use super::words::check::is_a_program;
use crate::console::{CommandResult, Console};
use crate::maze::{ReadCause, ReadError};
use crate::text::Voice;
pub(crate) use args::{CheckArgs, RunFlags, USUAL_SEED};
use destination::Destination;
pub(crate) use explanation::Depth;
pub(crate) use judging::{Judged, Judging, ProgramToJudge};
pub(crate) use progress::CheckProgress;
pub(crate) use report::MOST_PRINTED_CELLS;
pub(crate) use watch::{WatchArgs, run_watch};

pub(crate) fn run_check(args: &CheckArgs, console: &mut Console) -> CommandResult {
    let sheet = Destination::claim(args.csv.as_deref(), sheet::SHEET, console.voice)?;
    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) {
        class::run(args, sheet.as_ref(), console)
    } else {
        single::run(args, sheet.as_ref(), console)
    }
}

/// What to say of a file that was opened as a maze, if it is a program and holds none.
pub(crate) fn advice_on_program(voice: Voice, name: &str, error: &ReadError) -> Option<String> {
    let is_program =
        error.cause == ReadCause::NoMaze && Language::of_source(Path::new(name)).is_some();
    is_program.then(|| is_a_program(voice, name))
}
