//! `wallbreak [MAZE...]`, and how other commands open the viewer.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::app::App;
use super::by_hand;
use super::draw::Appearance;
use super::lesson::NewLesson;
use super::options::Options;
use super::words::terminal;
use crate::console::{CommandError, CommandResult, Console, RuleFlags, args, piped};
use crate::maze::{Entry, Maze};
use crate::rules::Problem;
use crate::search::{Strategy, mazes_to_show, solver};
use crate::source::{self, LoadError};
use crate::story::words::label;
use crate::story::{Replay, Show};
use crate::text::printable;

#[derive(clap::Args, Default, PartialEq, Eq)]
pub(crate) struct ViewerArgs {
    #[arg(value_name = "MAZE")]
    mazes: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = args::strategy())]
    strategy: Option<Strategy>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_parser = args::show())]
    view: Option<Show>,
    #[arg(long, value_name = "DISTANCE")]
    at: Option<u32>,
    #[arg(long)]
    present: bool,
    #[arg(long, conflicts_with = "at")]
    by_hand: bool,
}

pub(crate) fn run_viewer(
    args: &ViewerArgs,
    new_lesson: NewLesson,
    console: &mut Console,
) -> CommandResult {
    if let Some(other) = args.strategy.filter(|strategy| args.by_hand && !strategy.is_a_mark()) {
        return Err(by_hand::words::no_mark(console.voice, other).into());
    }
    let problem = args.rules.problem;
    let mut playlist = Vec::new();
    let mut skipped = Vec::new();
    for path in &args.mazes {
        if path.is_dir() {
            let (entries, errors) = source::load_folder(path, problem)?;
            playlist.extend(entries);
            skipped.extend(errors);
        } else {
            playlist.extend(source::load(path, problem)?);
        }
    }
    need_terminal(console)?;
    if args.mazes.is_empty() {
        playlist = piped(problem)?.unwrap_or_default();
    }
    // With no maze named, a problem or a mark picks the library.
    let library = problem.or(args.strategy.and_then(Strategy::own_problem));
    if let Some(library) = library.filter(|_| playlist.is_empty()) {
        let entries = mazes_to_show(library, console.voice.say(label::SAMPLE)).into_iter();
        playlist = entries.map(|entry| entry.under(problem)).collect::<Result<_, _>>()?;
    }
    if let [only] = &playlist[..] {
        args.rules.check(console.voice, only, args.strategy)?;
    }
    // Of several mazes, those that do not have a mark do without. But some problem must have it.
    let mut problems = playlist.iter().map(|entry| entry.case.maze.problem());
    if let Some(mark @ Strategy::Subtle(_)) = args.strategy
        && mark.own_problem().is_none()
        && !problems.clone().any(|problem| mark.is_for(problem))
    {
        args::check_strategy(console.voice, mark, problems.next().unwrap_or_else(Problem::walls))?;
    }
    let step_at = |distance| match playlist.first() {
        Some(entry) => entry.case.maze.moves_at(distance),
        None => distance.saturating_sub(1) as usize,
    };
    let show = args.view.unwrap_or(if args.present {
        Show::Rival
    } else {
        Show::usual_for(args.strategy)
    });
    let options = Options {
        order: args.rules.order,
        rival: args.strategy,
        k: args.rules.k,
        problem,
        show,
        step: args.at.map_or(0, step_at),
        is_presenting: args.present,
        is_by_hand: args.by_hand,
    };
    open_viewer(playlist, &skipped, options, new_lesson, console)
}

pub(crate) fn open_viewer(
    playlist: Vec<Entry>,
    skipped: &[LoadError],
    options: Options,
    new_lesson: NewLesson,
    console: &mut Console,
) -> CommandResult {
    need_terminal(console)?;
    if let [only] = &playlist[..] {
        need_room(&only.name, &options.setup(only).maze, console)?;
    }
    let mut app = App::new(Appearance::of(console), new_lesson, playlist, options);
    app.report(skipped);
    run_app(app, console)
}

pub(crate) fn run_app(app: App, console: &Console) -> CommandResult {
    super::terminal::run(app).map_err(|error| {
        CommandError::Message(terminal::terminal_failed(
            console.voice,
            &printable(&error.to_string()),
        ))
    })
}

/// Fails if the search of a maze is too big to record.
pub(crate) fn need_room(name: &str, maze: &Maze, console: &Console) -> CommandResult {
    match Replay::expected_states(maze, || solver::answer(maze)) {
        Ok(_) => Ok(()),
        Err(why) => Err(format!("{name}: {}", label::unrecorded(console.voice, why)).into()),
    }
}

pub(crate) fn need_terminal(console: &Console) -> CommandResult {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdout().is_terminal() && !is_dumb {
        Ok(())
    } else {
        Err(console.voice.say(terminal::NO_TERMINAL).to_owned().into())
    }
}
