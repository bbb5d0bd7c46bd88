//! `wallbreak compare`: every strategy on one maze.

use std::time::Duration;

use serde::Serialize;

use super::storage;
use super::timing::timed;
use super::words::commands;
use crate::console::{CommandResult, Console, MazeArgs};
use crate::maze::Entry;
use crate::search::{self, Answer, Strategy, solver};
use crate::story::words::{label, strategy};
use crate::text::{table, thousands};

#[derive(clap::Args)]
pub(super) struct CompareArgs {
    #[command(flatten)]
    input: MazeArgs,
    #[arg(long)]
    storage: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CompareJson {
    strategy: &'static str,
    answer: Option<i64>,
    queued: usize,
    peak_queue: usize,
    verdict: &'static str,
    bytes: usize,
    seconds: f64,
}

pub(super) fn run(args: &CompareArgs, console: &mut Console) -> CommandResult {
    if args.storage {
        return storage::run(&args.input, args.json, console);
    }
    for (index, entry) in args.input.load(None, console)?.iter().enumerate() {
        if index > 0 && !args.json {
            console.line("")?;
        }
        compare(args, entry, console)?;
    }
    Ok(())
}

fn compare(args: &CompareArgs, entry: &Entry, console: &mut Console) -> CommandResult {
    let (maze, order, voice) = (&entry.case.maze, args.input.rules.order, console.voice);
    let strategies = Strategy::of(maze.problem());
    let truth = solver::answer(maze);
    let progress = console.progress(strategies.len());
    let mut runs = Vec::new();
    for strategy in strategies {
        progress.set_message(strategy.name());
        let (run, time) = timed(Duration::from_millis(20), || search::run(maze, order, strategy));
        progress.inc(1);
        runs.push((strategy, run, time));
    }
    drop(progress);

    let mut rows =
        vec![commands::COMPARE_COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
    for (strategy, run, time) in &runs {
        let (verdict, word) = match run.answer {
            Answer::GaveUp(_) => ("gave-up", voice.answer(maze, run.answer)),
            Answer::NotApplicable => ("not-applicable", voice.answer(maze, run.answer)),
            answer if answer.is_wrong(truth) => ("wrong", voice.say(commands::WRONG).to_owned()),
            _ => ("right", voice.say(commands::RIGHT).to_owned()),
        };
        let (name, answer, queued, peak_queue, bytes) =
            (strategy.name(), run.answer.number(), run.queued, run.peak_queue, run.bytes);
        if args.json {
            console.json(&CompareJson {
                strategy: name,
                answer,
                queued,
                peak_queue,
                verdict,
                bytes,
                seconds: time.as_secs_f64(),
            })?;
        }
        let costs =
            [thousands(queued), thousands(peak_queue), voice.bytes(bytes), voice.time(*time)];
        let costs = costs
            .map(|cost| if run.answer == Answer::NotApplicable { "-".to_owned() } else { cost });
        rows.push(
            [
                name.to_owned(),
                word,
                answer.map_or("-".to_owned(), |number| maze.problem().printed(number)),
            ]
            .into_iter()
            .chain(costs)
            .collect(),
        );
    }
    if !args.json {
        console.line(format_args!(
            "{} ({})\n\n{}\n",
            entry.name,
            label::facts(voice, maze, order),
            table(&rows, 2..7)
        ))?;
        for reason in runs
            .iter()
            .filter_map(|(strategy, run, _)| strategy::no_answer(voice, *strategy, run.answer))
        {
            console.paragraph(&reason)?;
        }
        console.paragraph(voice.say(commands::COMPARE_METHOD))?;
    }
    Ok(())
}
