//! The flags of `wallbreak check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::check::judge::{Origin, Scope};
use crate::console::{RunFlags, args};
use crate::rules::Problem;

pub(super) const USUAL_SEED: u64 = 1;

#[derive(clap::Args, Default)]
#[command(
    override_usage = "wallbreak check [OPTIONS] <SOURCE>...\n       wallbreak check [OPTIONS] -- <COMMAND>..."
)]
pub(crate) struct Args {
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
    pub(super) run: RunFlags,
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    pub(super) budget: Option<Duration>,
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    pub(super) seed: u64,
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) jobs: Option<u8>,
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    /// The first program.
    pub(super) fn origin(&self) -> Origin {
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
