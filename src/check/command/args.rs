//! The flags of `wallbreak check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::judge::{Origin, Scope, Watch};
use crate::check::program::Language;
use crate::console::{args, seconds, whole_number};
use crate::rules::Problem;

pub(crate) const USUAL_SEED: u64 = 1;

#[derive(clap::Args, Default)]
#[command(
    override_usage = "wallbreak check [OPTIONS] <SOURCE>...\n       wallbreak check [OPTIONS] -- <COMMAND>..."
)]
pub(crate) struct CheckArgs {
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    #[arg(long, value_parser = args::problem())]
    pub(super) problem: Option<&'static Problem>,
    #[arg(long)]
    pub(super) quick: bool,
    #[arg(long, value_name = "FILE")]
    pub(super) cases: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    pub(super) only: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    pub(super) csv: Option<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    pub(super) open: bool,
    #[command(flatten)]
    pub run: RunFlags,
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    pub(super) budget: Option<Duration>,
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    pub(super) seed: u64,
    #[arg(short, long, value_name = "N", value_parser = whole_number::<u8>(1..=255))]
    pub(super) jobs: Option<u8>,
    #[arg(long)]
    pub(super) json: bool,
}

impl CheckArgs {
    /// A whole check of one file.
    pub fn of_file(
        file: &Path,
        problem: &'static Problem,
        run: RunFlags,
        budget: Option<Duration>,
    ) -> Self {
        let (sources, problem) = (vec![file.to_owned()], Some(problem));
        Self { sources, problem, run, budget, seed: USUAL_SEED, ..Self::default() }
    }

    /// The first program.
    pub fn origin(&self) -> Origin {
        match self.sources.first() {
            Some(path) => Origin::of_file(path, self.run.python()),
            None => Origin::Command(self.command.clone()),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match (&self.only, self.quick) {
            (Some(_), _) => Scope::OnlyOwn,
            (None, true) => Scope::Quick,
            (None, false) => Scope::Everything,
        }
    }
}

/// How somebody's program is run.
#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct RunFlags {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole_number::<u64>(1..=(1 << 30) - 1))]
    pub memory_limit: Option<u64>,
    #[arg(long)]
    pypy: bool,
    #[arg(long, conflicts_with = "zero_based", display_order = 901)]
    pub one_based: bool,
}

impl RunFlags {
    pub fn python(self) -> Language {
        if self.pypy { Language::PyPy } else { Language::Python }
    }

    /// Rows and columns count as a program counts them, unless a flag says otherwise.
    pub fn counts_from_zero(self, followed: &Followed) -> bool {
        followed.program.trace.base() == 0 && !self.one_based
    }

    pub fn watch(self, origin: Origin, problem: &'static Problem) -> Result<Watch, JudgeError> {
        Watch::new(origin, problem, self.time_limit, self.memory_limit)
    }
}
