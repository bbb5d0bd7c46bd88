//! `wallbreak watch`: somebody's own search, beside the layers.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use serde::Serialize;

use super::args::RunFlags;
use super::json::shortened;
use super::single::failing_maze;
use super::watching;
use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::judge::{Observation, Origin, Unshown, Watch};
use crate::check::words::{check, fault, watch as says};
use crate::console::{
    BAD_INPUT, CommandError, CommandResult, Console, MazeArgs, RuleFlags, args, piped,
};
use crate::maze::{Entry, Maze, as_printed};
use crate::rules::Problem;
use crate::search::{mazes_to_show, solver};
use crate::source;
use crate::story::Progress;
use crate::viewer::words::program;
use crate::viewer::{Options, need_room};

#[derive(clap::Args)]
#[command(
    override_usage = "wallbreak watch [OPTIONS] <SOURCE> [MAZE]\n       wallbreak watch [OPTIONS] [MAZE] -- <COMMAND>..."
)]
pub(crate) struct WatchArgs {
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    maze: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_parser = args::problem())]
    problem: Option<&'static Problem>,
    #[arg(short = 'k', long = "breaks", value_name = "K", value_parser = args::k)]
    k: Option<u32>,
    #[arg(long, value_name = "DISTANCE")]
    at: Option<u32>,
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    run: RunFlags,
    #[arg(long)]
    json: bool,
}

/// Its fields are a promise.
#[derive(Serialize)]
struct WatchJson {
    answer: i64,
    got: Option<String>,
    followed: bool,
    finding: Option<watching::FindingJson>,
    line: Option<u32>,
    cause: Option<watching::CauseJson>,
    verdict: &'static str,
    maze: String,
    hints: Vec<&'static str>,
    /// Why it was not followed, by name and in words.
    reason: Option<&'static str>,
    message: Option<String>,
}

pub(crate) fn run_watch(args: &WatchArgs, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    let failure = |error| match error {
        JudgeError::Interrupted(signal) => CommandError::interrupted(signal),
        error => check::error_of_command(voice, "watch", &error).into(),
    };
    let (origin, maze) = match (&args.source, &args.command[..]) {
        (Some(path), []) => (Origin::of_file(path, args.run.python()), &args.maze),
        _ if args.maze.is_some() => return Err(voice.say(says::TOO_MANY_FILES).to_owned().into()),
        (maze, words) => (Origin::Command(words.to_vec()), maze),
    };
    let source = origin.source(args.problem).map_err(failure)?;
    let asked = args.problem.or(source.and_then(|source| source.called_by));

    let (entry, has_passed) = match given_maze(args, maze, asked, console)? {
        Some(entry) => (entry, false),
        None => maze_of_check(args, &origin, asked, console)?,
    };
    let maze = entry.case.maze.clone();
    need_room(&entry.name, &maze, console)?;
    let watch =
        args.run.watch(origin, asked.unwrap_or(maze.simplest_problem())).map_err(failure)?;
    let spinner = console.busy(program::RUNNING);
    let observation = watch.run(&maze, &Progress::default()).map_err(failure)?;
    drop(spinner);

    if args.json {
        return Ok(console.json(&WatchJson::of(&observation, &watch, &maze, console))?);
    }
    let passed = has_passed.then_some(says::PASSED);
    let notice = observation.hints.first().map(|&hint| check::hint(hint)).or(passed);
    let notice = notice.map(|phrase| voice.say(phrase).to_owned());
    if let Ok(followed) = &observation.search {
        console.voice.zero_based |= args.run.counts_from_zero(followed);
    }
    match observation.search {
        Ok(Followed { replay, .. }) if io::stdout().is_terminal() => {
            let step = args.at.map_or(0, |distance| maze.moves_at(distance));
            let options = Options { step, problem: asked, ..Options::default() };
            watching::open(watch, entry, replay, options, notice, console)
        }
        Ok(followed) => Ok(print(&followed, notice, console)?),
        Err(why) => {
            let answers = check::expected_and_got(
                voice,
                &maze.printed(solver::answer(&maze)),
                &observation.reply,
            );
            console.line(format_args!("{answers}\n"))?;
            match &observation.cause {
                Some(found) => {
                    let sentences = fault::without_a_search(voice, &maze, found);
                    watching::print_with_lines(&sentences, Some(found), console)?;
                }
                None => console.prose_and_code(&says::unshown(voice, why, &watch))?,
            }
            Err(CommandError::Exit(BAD_INPUT))
        }
    }
}

/// The maze that is named or piped in, if one is.
fn given_maze(
    args: &WatchArgs,
    named: &Option<PathBuf>,
    problem: Option<&'static Problem>,
    console: &mut Console,
) -> Result<Option<Entry>, CommandError> {
    let entries = match named {
        Some(path) => source::load(path, problem)?,
        None => match piped(problem)? {
            Some(entries) => entries,
            None => return Ok(None),
        },
    };
    let rules = RuleFlags { k: args.k, problem, ..RuleFlags::default() };
    let entry = MazeArgs::only(entries)?;
    rules.check(console.voice, &entry, None)?;
    Ok(MazeArgs { maze: None, rules }.prepare(vec![entry], console).pop())
}

/// The maze that `check` finds, or else one from the library, and whether the program has passed.
fn maze_of_check(
    args: &WatchArgs,
    origin: &Origin,
    problem: Option<&'static Problem>,
    console: &mut Console,
) -> Result<(Entry, bool), CommandError> {
    let problem = problem.unwrap_or(Problem::one_break());
    let found = failing_maze(origin, problem, args.quick, args.run, console)?;
    let has_passed = found.is_none();
    let entry = match found {
        Some(maze) => Entry::new(console.voice.say(check::COUNTEREXAMPLE), maze.into()),
        None => MazeArgs::only(
            mazes_to_show(problem, &problem.title(console.voice)).into_iter().take(1).collect(),
        )?,
    };
    Ok((entry.under(Some(problem))?, has_passed))
}

/// Without a terminal, the result and the finding as text.
fn print(followed: &Followed, notice: Option<String>, console: &mut Console) -> io::Result<()> {
    if let Some(notice) = notice {
        console.paragraph(&format!("{notice}\n"))?;
    }
    let Followed { program, replay } = followed;
    console.paragraph(&format!("{}\n", says::result(console.voice, replay, program).headline))?;
    let is_right = program.outcome.is_right(replay);
    if is_right && replay.failure.is_none() { Ok(()) } else { watching::print(followed, console) }
}

impl WatchJson {
    fn of(observation: &Observation, watch: &Watch, maze: &Maze, console: &Console) -> Self {
        let Observation { reply, hints, search, cause } = observation;
        let (truth, why) = (solver::answer(maze), search.as_ref().err().copied());
        let replay = search.as_ref().ok().map(|followed| &followed.replay);
        Self {
            answer: as_printed(truth),
            got: reply.output().map(shortened),
            followed: replay.is_some(),
            finding: replay.and_then(watching::FindingJson::of),
            line: replay.and_then(|replay| replay.failure.as_ref()?.line()),
            cause: watching::CauseJson::of(cause.as_ref()),
            verdict: reply.verdict(&maze.printed(truth)).name(),
            maze: watch.problem.input_of(maze),
            hints: hints.iter().map(|hint| hint.name()).collect(),
            reason: why.map(Unshown::name),
            message: why.map(|why| says::unshown(console.voice, why, watch)),
        }
    }
}
