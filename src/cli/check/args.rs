//! The flags of `wallbreak check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::args::{self, BadValue};
use crate::judge::Scope;
use crate::maze::Problem;
use crate::text::command;

#[derive(clap::Args)]
#[command(
    override_usage = "wallbreak check [OPTIONS] <SOURCE>...\n       wallbreak check [OPTIONS] -- <COMMAND>..."
)]
pub(in crate::cli) struct Args {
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
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..1 << 30))]
    pub(super) memory_limit: Option<u64>,
    #[arg(long)]
    pub(super) pypy: bool,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) jobs: Option<u8>,
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    pub(super) fn scope(&self) -> Scope {
        match (&self.only, self.quick) {
            (Some(_), _) => Scope::OnlyOwn,
            (None, true) => Scope::Quick,
            (None, false) => Scope::Everything,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue(command::bad_seconds))
}
