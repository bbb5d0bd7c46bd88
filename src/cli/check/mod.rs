//! `wallbreak check`: a verdict on someone's program.

mod json;
mod judging;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::{self, BadValue};
use super::console::{CommandResult, Console, FOUND_FAILURE, Failure};
use super::view;
use crate::judge::{Finding, JudgeError, Supervisor};
use crate::maze::{Entry, Maze, Problem, printable, read, source};
use crate::search::Strategy;
use crate::text::{check as says, command};
use crate::tui::Options;
use json::Json;
use judging::{Candidate, Judging};

#[derive(clap::Args)]
#[command(
    override_usage = "wallbreak check [OPTIONS] <SOURCE>\n       wallbreak check [OPTIONS] -- <COMMAND>..."
)]
pub(super) struct Args {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_parser = args::problem())]
    problem: Option<&'static Problem>,
    #[arg(long)]
    quick: bool,
    #[arg(long, value_name = "FILE")]
    cases: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    only: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    open: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..1 << 30))]
    memory_limit: Option<u64>,
    #[arg(long)]
    pypy: bool,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue(command::bad_seconds))
}

pub(super) fn run(args: Args, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    if let Some(path) = args.save.as_ref().filter(|path| !may_replace(path)) {
        return Err(says::will_not_replace(voice, &printable(&path.to_string_lossy())).into());
    }
    let to_failure = |error| match error {
        JudgeError::Interrupted(signal) => Failure::Exit(128 + signal as u8),
        error => Failure::Message(says::judge_error(voice, &error)),
    };
    let candidate = match &args.source {
        Some(path) => Candidate::read(path, &args).map_err(to_failure)?,
        None => Candidate::Command(args.command.clone()),
    };
    let plan = judging::plan(candidate.problem(&args), &args, console)?;
    let judged = {
        let (supervisor, progress) = (&Supervisor::new()?, &console.progress(1));
        let judging = Judging { args: &args, voice, supervisor, progress };
        judging.judge(candidate, &plan).map_err(to_failure)?
    };

    let saved = judged.report.failure().zip(args.save.as_ref()).map(|(trial, path)| {
        (path, source::save(path, judged.problem.input(&trial.maze).as_bytes()))
    });
    let kept =
        saved.as_ref().filter(|(_, written)| written.is_ok()).map(|(path, _)| path.as_path());
    let printed = if args.json {
        console.json(&Json::of(&judged))
    } else {
        report::print(&judged, kept, console)
    };
    let printed = printed.and_then(|()| console.out.flush());
    if let Some((path, Err(error))) = saved {
        return Err(
            command::cannot_write(voice, &printable(&path.to_string_lossy()), &error).into()
        );
    }
    if judged.report.failure().is_none() {
        return Ok(printed?);
    }
    if args.open
        && let Some(finding) = judged.report.finding
        && let Err(Failure::Message(why)) = open(finding, console)
    {
        console.tell(command::WARNING, &why);
    }
    Err(Failure::Exit(FOUND_FAILURE))
}

/// `--save` replaces an earlier counterexample, and nothing else: not a source, not a note.
fn may_replace(path: &Path) -> bool {
    if !path.is_file() {
        return true;
    }
    let text = std::fs::File::open(path)
        .and_then(|file| io::read_to_string(io::Read::take(file, 1 << 25)));
    text.is_ok_and(|text| text.trim().is_empty() || is_bare_input(&text))
}

/// Whether a text is the input of some problem, and nothing more.
fn is_bare_input(text: &str) -> bool {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    let is_input_of = |problem: &'static Problem| {
        let cases = read::cases(text.as_bytes(), Some(problem)).unwrap_or_default();
        let written: String = cases.iter().map(|case| problem.input(&case.maze)).collect();
        cases.len() == 1 && written.split_whitespace().eq(text.split_whitespace())
    };
    is_digits && text.parse::<Maze>().is_ok() || Problem::ALL.into_iter().any(is_input_of)
}

fn open(finding: Finding, console: &mut Console) -> CommandResult {
    let likeness = finding.likeness();
    let rival = likeness.map(|likeness| likeness.strategy);
    let options = Options {
        rival,
        order: likeness.map(|likeness| likeness.order).unwrap_or_default(),
        show: view::default_show(Some(rival.unwrap_or(Strategy::Layered))),
        problem: report::problem_to_name(&finding.trial.maze),
        ..Options::default()
    };
    let entry = Entry::new(console.voice.say(says::COUNTEREXAMPLE), finding.trial.maze.into());
    view::open(vec![entry], &[], options, console)
}
