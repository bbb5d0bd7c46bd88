//! `wallbreak trace`: each frontier, as it is found.

use std::io;
use std::ops::ControlFlow;

use serde::Serialize;

use crate::console::{CommandResult, Console, Input, args, pair, words};
use crate::maze::Maze;
use crate::search::{self, Step, Strategy};
use crate::story::words::label;
use crate::story::words::strategy::no_answer;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "NAME", value_parser = args::strategy(), default_value = "layered")]
    strategy: Strategy,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Frontier {
    #[serde(skip_serializing_if = "Option::is_none")]
    pass: Option<usize>,
    distance: u32,
    states: Vec<[usize; 3]>,
}

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    let entries = args.input.load(Some(args.strategy), console)?;
    for entry in &entries {
        if entries.len() > 1 && !args.json {
            console.line(&entry.name)?;
        }
        let mut written = Ok(());
        let mut on_step = |step: Step| {
            written = print(args, console, &entry.case.maze, &step);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let (maze, order) = (&entry.case.maze, args.input.rules.order);
        let budget = args.strategy.budget();
        let run = search::run_watched(maze, order, args.strategy, budget, &mut on_step);
        written?;
        if let Some(reason) = no_answer(console.voice, args.strategy, run.answer) {
            return Err(format!("{}: {reason}", entry.name).into());
        }
        if !args.json {
            console.line(label::answer(console.voice, run.answer, None))?;
        }
    }
    Ok(())
}

fn print(args: &Args, console: &mut Console, maze: &Maze, step: &Step) -> io::Result<()> {
    let pass = args.strategy.has_passes().then_some(step.pass + 1);
    let distance = step.searchers().first().map_or(0, |searcher| searcher.distance);
    let states = step.searchers().iter().map(|searcher| searcher.state);
    if args.json {
        let states = states
            .map(|state| [pair(state.cell)[0], pair(state.cell)[1], state.carried.into()])
            .collect();
        return console.json(&Frontier { pass, distance, states });
    }
    let states: Vec<String> = states.map(|state| console.voice.state(maze, state)).collect();
    console.line(format_args!(
        "{}: {}",
        words::frontier(console.voice, pass, distance),
        states.join(" ")
    ))
}
