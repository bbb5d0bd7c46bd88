//! `wallbreak explain`: the boards and the story as plain text.

use std::io;

use serde::Serialize;

use super::args::{self, Input, pair};
use super::console::{BAD_INPUT, Console, Failure, Outcome};
use crate::maze::Entry;
use crate::replay::{self, Cursor, Replay, Show, Unrecorded};
use crate::search::{self, Answer, Strategy};
use crate::text::{self, Narration, command, label, strategy};
use crate::view::plain::{self, Window};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "NAME", value_parser = args::strategy(), default_value = "single")]
    strategy: Strategy,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Explanation {
    answer: i64,
    strategy: &'static str,
    got: Option<i64>,
    fatal: Option<Fatal>,
}

#[derive(Serialize)]
struct Fatal {
    from: [usize; 2],
    into: [usize; 2],
    distance: u32,
    marked_at: u32,
}

pub(super) fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut outcome = Ok(());
    for (index, entry) in args.input.load(console)?.iter().enumerate() {
        if index > 0 && !args.json {
            console.line("")?;
        }
        let got = explain(args, entry, console)?;
        if let Some(reason) = strategy::no_answer(console.voice, args.strategy, got) {
            console.tell(command::ERROR, &format!("{}: {reason}", entry.name));
            outcome = Err(Failure::Exit(BAD_INPUT));
        }
    }
    outcome
}

/// Prints one explanation, and returns the strategy's answer.
fn explain(args: &Args, entry: &Entry, console: &mut Console) -> Result<Answer, Failure> {
    let (maze, order, voice) = (&entry.case.maze, args.input.rules.order, console.voice);
    let mut replay = Replay::of(maze.clone(), order, args.strategy);
    let (truth, got) = match &replay {
        Ok(replay) => (replay.truth, replay.rival.run.answer),
        Err(_) if args.strategy == Strategy::Layered => {
            (search::answer(maze), search::answer(maze).into())
        }
        Err(_) => (search::answer(maze), search::run(maze, order, args.strategy).answer),
    };
    // Only a failure needs the layers, so only that can be too big to explain.
    if let Err(Unrecorded::TooBig(states)) = replay.as_ref().map_err(|error| *error)
        && got.is_wrong(truth)
    {
        return Err(format!(
            "{}: {} {}",
            entry.name,
            command::verdict(voice, args.strategy, truth, got),
            label::too_big(voice, states)
        )
        .into());
    }
    if args.json {
        let stop = replay
            .as_ref()
            .ok()
            .and_then(|replay| replay.failure.as_ref()?.stop())
            .filter(|_| args.strategy.has_fatal_refusal());
        let fatal = stop.and_then(|stop| {
            Some(Fatal {
                from: pair(stop.from.cell),
                into: pair(stop.into.cell),
                distance: stop.distance,
                marked_at: stop.blocker?.distance,
            })
        });
        console.json(&Explanation {
            answer: truth.map_or(-1, i64::from),
            strategy: args.strategy.name(),
            got: got.number(),
            fatal,
        })?;
        return Ok(got);
    }
    let title =
        voice.field(&entry.case, "title").map(|title| format!(": {title}")).unwrap_or_default();
    console.line(format_args!("{}{title} ({})", entry.name, label::facts(voice, maze, order)))?;
    match &mut replay {
        Ok(replay) => {
            if replay.failure.is_none() && replay.wrong_orders.is_none() && got.number().is_some() {
                replay.wrong_orders = replay::wrong_orders(maze, args.strategy, truth, usize::MAX);
            }
            story(replay, console)?;
        }
        Err(_) => console.paragraph(&command::verdict(voice, args.strategy, truth, got))?,
    }
    Ok(got)
}

fn story(replay: &Replay, console: &mut Console) -> io::Result<()> {
    let (maze, voice, rival) = (&replay.maze, console.voice, replay.rival.strategy);
    let show = if rival == Strategy::Layered { Show::Layers } else { Show::Both };
    let end = replay.scene(Cursor::at(usize::MAX), show);
    console.paragraph(voice.say(strategy::summary(rival)))?;
    let shown = replay
        .failure
        .as_ref()
        .map_or(end.clone(), |failure| replay.scene(Cursor::at(failure.step()), show));
    let window = Window::around(maze, shown.focus());
    if window.is_whole(maze) || replay.failure.is_some() {
        let part = (!window.is_whole(maze)).then(|| (window.rows.clone(), window.cols.clone()));
        console.line(format_args!("\n{}\n", command::boards_heading(voice, &shown, part)))?;
        console.line(plain::scene(voice, &shown, &window))?;
        console.line(format_args!("\n{}", command::legend(voice, shown.stop().is_some())))?;
    }
    if let Some(failure) = &replay.failure {
        narration(&text::failure(voice, &shown, failure), console)?;
    }
    if window.is_whole(maze) && replay.truth.is_some() {
        console.line(format_args!("\n{}\n", voice.say(command::TRUE_ROUTE)))?;
        console.line(plain::route(voice, maze, &replay.route, &window))?;
    }
    narration(&text::result(voice, &end), console)
}

fn narration(story: &Narration, console: &mut Console) -> io::Result<()> {
    console.line("")?;
    console.paragraph(&format!("{}\n{}", story.headline, story.sentences.join(" ")))
}
