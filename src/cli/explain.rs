//! `wallbreak explain`: the boards and the story as plain text.

use std::io;

use serde::Serialize;

use super::words::commands;
use crate::console::{
    BAD_INPUT, CommandError, CommandResult, Console, MazeArgs, args, pair, words,
};
use crate::maze::{Entry, as_printed};
use crate::search::{self, Answer, Strategy, solver};
use crate::story::words::{label, result, strategy};
use crate::story::{self, Cursor, Failure, Narration, Replay, Show, Titled, Unrecorded};
use crate::viewer::{Appearance, Window, plain};

/// The most states spent on each other order: enough for one array on a million cells.
const ORDER_BUDGET: usize = 1_500_000;

#[derive(clap::Args)]
pub(super) struct ExplainArgs {
    #[command(flatten)]
    input: MazeArgs,
    #[arg(long, value_name = "NAME", value_parser = args::strategy(), default_value = "single")]
    strategy: Strategy,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ExplainJson {
    answer: i64,
    strategy: &'static str,
    got: Option<i64>,
    fatal: Option<FatalJson>,
}

#[derive(Serialize)]
struct FatalJson {
    from: [usize; 2],
    into: [usize; 2],
    distance: u32,
    marked_at: u32,
}

pub(super) fn run(args: &ExplainArgs, console: &mut Console) -> CommandResult {
    let mut outcome = Ok(());
    for (index, entry) in args.input.load(Some(args.strategy), console)?.iter().enumerate() {
        if index > 0 && !args.json {
            console.line("")?;
        }
        let got = explain(args, entry, console)?;
        if let Some(reason) = strategy::no_answer(console.voice, args.strategy, got) {
            console.tell(words::ERROR, &format!("{}: {reason}", entry.name));
            outcome = Err(CommandError::Exit(BAD_INPUT));
        }
    }
    outcome
}

impl FatalJson {
    fn of(replay: &Replay) -> Option<Self> {
        let fatal = replay.failure.as_ref()?.fatal_move()?;
        let marked_at = fatal
            .blocker()
            .filter(|_| replay.rival.strategy.is_some_and(Strategy::has_fatal_refusal))?
            .distance;
        let (from, into) = (pair(fatal.from.cell), pair(fatal.into.cell));
        Some(Self { from, into, distance: fatal.distance, marked_at })
    }
}

/// Prints one explanation, and returns the strategy's answer.
fn explain(
    args: &ExplainArgs,
    entry: &Entry,
    console: &mut Console,
) -> Result<Answer, CommandError> {
    let (maze, order, voice) = (&entry.case.maze, args.input.rules.order, console.voice);
    let replay = Replay::of(maze.clone(), order, args.strategy);
    let truth = replay.as_ref().map_or_else(|_| solver::answer(maze), |replay| replay.truth);
    let got = match &replay {
        Ok(replay) => replay.rival.run.answer,
        Err(_) if args.strategy == Strategy::Layered => truth.into(),
        Err(_) => search::run(maze, order, args.strategy).answer,
    };
    let verdict = commands::verdict(voice, maze, args.strategy, truth, got);
    // Only a failure needs the layers, so only that can be too big to explain.
    if let Err(Unrecorded::TooBig(states)) = replay
        && got.is_wrong(truth)
    {
        return Err(format!("{}: {verdict} {}", entry.name, label::too_big(voice, states)).into());
    }
    if args.json {
        let (answer, strategy) = (as_printed(truth), args.strategy.name());
        let fatal = replay.ok().as_ref().and_then(FatalJson::of);
        console.json(&ExplainJson { answer, strategy, got: got.number(), fatal })?;
    } else if got != Answer::NotApplicable {
        let title = voice.field(&entry.case, "title").map(|title| format!(": {title}"));
        let (title, facts) = (title.unwrap_or_default(), label::facts(voice, maze, order));
        console.line(format_args!("{}{title} ({facts})", entry.name))?;
        match replay {
            Ok(replay) => story(&with_other_orders(replay, args.strategy), args.strategy, console)?,
            Err(_) => console.paragraph(&verdict)?,
        }
    }
    Ok(got)
}

/// If the strategy is right, finds out whether that is luck, unless the maze is too big for that.
fn with_other_orders(mut replay: Replay, strategy: Strategy) -> Replay {
    let rival = &replay.rival;
    if lacks_other_orders(&replay) && rival.run.queued <= ORDER_BUDGET {
        replay.wrong_orders =
            story::wrong_orders(&replay.maze, strategy, replay.truth, ORDER_BUDGET);
    }
    replay
}

fn lacks_other_orders(replay: &Replay) -> bool {
    replay.wrong_orders.is_none() && replay.rival.run.answer == replay.truth.into()
}

fn story(replay: &Replay, rival: Strategy, console: &mut Console) -> io::Result<()> {
    let (maze, voice) = (&replay.maze, console.voice);
    let show = Show::usual_for(Some(rival));
    let end = replay.scene(Cursor::at(usize::MAX), show);
    console.paragraph(&strategy::about(voice, maze.problem(), rival).summary)?;
    if let Some(failure) = &replay.failure {
        let window = Window::around(maze, failure.cell().unwrap_or(maze.goal()));
        boards(replay, &replay.failure_journeys(voice), &window, console)?;
        narration(&replay.narrator.failure(voice, replay, show, failure), console)?;
    }
    let window = Window::around(maze, maze.start());
    if window.is_whole(maze) && !matches!(replay.failure, Some(Failure::Arrived(_))) {
        boards(replay, &replay.result_journeys(voice), &window, console)?;
    }
    let mut result = result::result(voice, &end);
    if lacks_other_orders(replay) {
        result.sentences.push(commands::orders_not_tried(voice));
    }
    narration(&result, console)
}

fn boards(
    replay: &Replay,
    journeys: &[Titled],
    window: &Window,
    console: &mut Console,
) -> io::Result<()> {
    let boards = plain::boards(Appearance::of_output(console), replay, journeys, window);
    console.line(format_args!("\n{boards}"))
}

fn narration(story: &Narration, console: &mut Console) -> io::Result<()> {
    console.line("")?;
    console.paragraph(&format!("{}\n{}", story.headline, story.sentences.join(" ")))
}
