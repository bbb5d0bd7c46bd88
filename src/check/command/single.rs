//! Judges one program, and reports all that was found.

use std::io::Write;
use std::path::Path;

use super::args::{CheckArgs, RunFlags, USUAL_SEED};
use super::destination::{Destination, FileKind};
use super::json::CheckJson;
use super::judging::{self, Judged, Judging, ProgramToJudge};
use super::marks::StudentResult;
use super::progress::CheckProgress;
use super::{next, report, sheet, submissions, watching};
use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::judge::{Finding, Origin};
use crate::check::run::Supervisor;
use crate::check::words::{check as says, destination};
use crate::console::{CommandError, CommandResult, Console, FOUND_FAILURE, words};
use crate::lesson::Lesson;
use crate::maze::{Entry, Maze, read};
use crate::rules::Problem;
use crate::search::Strategy;
use crate::story::Show;
use crate::viewer::{Options, open_viewer};

pub(super) fn run(
    args: &CheckArgs,
    sheet: Option<&Destination>,
    console: &mut Console,
) -> CommandResult {
    let voice = console.voice;
    let kind =
        FileKind { is_one: is_bare_input, problem: args.problem, refusal: destination::NOT_A_MAZE };
    let maze_file = Destination::claim(args.save.as_deref(), kind, voice)?;
    let path = args.sources.first().cloned().unwrap_or_default();
    let mark = StudentResult {
        outcome: judge(args, true, console)?,
        name: submissions::name(&path),
        path,
    };
    let marked = sheet::save(sheet, std::slice::from_ref(&mark), console);
    let judged = mark.outcome.map_err(|error| says::judge_error(voice, &error))?;

    if let Some(followed) = judged.report.finding.as_ref().and_then(Finding::followed) {
        console.voice.zero_based |= args.run.counts_from_zero(followed);
    }
    let saved = save(&judged, maze_file, console);
    let printed = if args.json {
        console.json(&CheckJson::of(args.sources.first(), Ok(&judged), voice))
    } else {
        report::print(&judged, &args.origin(), saved.clone().ok().flatten(), console)
    };
    let printed = printed.and_then(|()| console.out.flush());
    saved.and(marked)?;
    if judged.report.failure().is_none() {
        return Ok(printed?);
    }
    if args.open
        && let Some(finding) = judged.report.finding
        && let Err(CommandError::Message(why)) = open(finding, judged.problem, args, console)
    {
        console.tell(words::WARNING, &why);
    }
    Err(CommandError::Exit(FOUND_FAILURE))
}

/// The maze on which a program's search fails, if a check finds one.
pub(crate) fn failing_maze(
    origin: &Origin,
    problem: &'static Problem,
    quick: bool,
    run: RunFlags,
    console: &mut Console,
) -> Result<Option<Maze>, CommandError> {
    let mut args =
        CheckArgs { problem: Some(problem), quick, run, seed: USUAL_SEED, ..CheckArgs::default() };
    match origin {
        Origin::File { path, .. } | Origin::Built(path) => args.sources.push(path.clone()),
        Origin::Command(words) => args.command.clone_from(words),
    }
    let judged =
        judge(&args, false, console)?.map_err(|error| says::judge_error(console.voice, &error))?;
    Ok(judged.report.finding.map(|finding| finding.trial.maze))
}

/// The outer error is the user's or a signal, and the inner one the program's.
fn judge(
    args: &CheckArgs,
    follows: bool,
    console: &mut Console,
) -> Result<Result<Judged, JudgeError>, CommandError> {
    let candidate = match ProgramToJudge::read(args.origin(), args) {
        Ok(candidate) => candidate,
        Err(error) => return Ok(Err(error)),
    };
    let plan = judging::plan(candidate.problem(args), args, console)?;
    let (supervisor, progress) = (&Supervisor::new()?, &CheckProgress::new(String::new(), console));
    let on_progress = &|work, done, all| progress.show(work, done, all);
    match (Judging { args, supervisor, on_progress, on_own_mazes: &|_| {}, follows })
        .judge(candidate, &plan)
    {
        Err(JudgeError::Interrupted(signal)) => Err(CommandError::interrupted(signal)),
        outcome => Ok(outcome),
    }
}

/// Keeps the maze that was failed, if that was asked for, and says where.
fn save<'a>(
    judged: &Judged,
    file: Option<Destination<'a>>,
    console: &mut Console,
) -> Result<Option<&'a Path>, String> {
    let Some((input, file)) = judged.failing_input().zip(file) else { return Ok(None) };
    file.write(input.as_bytes(), console)?;
    Ok(Some(file.path()))
}

/// Whether a text is the input of some problem, and nothing more.
fn is_bare_input(text: &str, asked: Option<&'static Problem>) -> bool {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
    let is_input_of = |problem: &'static Problem| {
        let cases = read::read(text, problem).map(|reading| reading.cases).unwrap_or_default();
        let written: String = cases.iter().map(|case| problem.input_of(&case.maze)).collect();
        written.split_whitespace().eq(text.split_whitespace())
    };
    is_digits && text.parse::<Maze>().is_ok() || Problem::all().chain(asked).any(is_input_of)
}

/// Shows the program's own search or, if that was not followed, the strategy that is most like it.
fn open(
    finding: Finding,
    problem: &'static Problem,
    args: &CheckArgs,
    console: &mut Console,
) -> CommandResult {
    let (voice, likeness) = (console.voice, finding.likeness());
    let asked = next::problem_to_name(&finding.trial.maze);
    let entry = Entry::new(voice.say(says::COUNTEREXAMPLE), finding.trial.maze.into());
    if let Some(Ok(Followed { replay, .. })) = finding.search {
        let watch = args
            .run
            .watch(args.origin(), problem)
            .map_err(|error| says::judge_error(voice, &error))?;
        let options = Options { problem: asked, ..Options::default() };
        return watching::open(watch, entry, replay, options, None, console);
    }
    let rival = likeness.map(|likeness| likeness.strategy);
    let options = Options {
        rival,
        order: likeness.map(|likeness| likeness.order).unwrap_or_default(),
        show: Show::usual_for(Some(rival.unwrap_or(Strategy::Layered))),
        problem: asked,
        ..Options::default()
    };
    open_viewer(vec![entry], &[], options, Lesson::at_cover, console)
}
