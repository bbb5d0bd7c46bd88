//! `wallbreak trace`: each frontier, as it is found.

use std::io;

use serde::Serialize;

use super::words::commands;
use crate::console::{CommandResult, Console, MazeArgs, args, pair};
use crate::maze::Maze;
use crate::search::{Step, Steps, Strategy};
use crate::story::words::label;
use crate::story::words::strategy::no_answer;

#[derive(clap::Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    input: MazeArgs,
    #[arg(long, value_name = "NAME", value_parser = args::strategy(), default_value = "layered")]
    strategy: Strategy,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct TraceJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    pass: Option<usize>,
    distance: u32,
    states: Vec<[usize; 3]>,
}

pub(super) fn run(args: &TraceArgs, console: &mut Console) -> CommandResult {
    let entries = args.input.load(Some(args.strategy), console)?;
    for entry in &entries {
        if entries.len() > 1 && !args.json {
            console.line(&entry.name)?;
        }
        let maze = &entry.case.maze;
        let mut steps = Steps::new(maze, args.input.rules.order, args.strategy);
        for step in &mut steps {
            print(args, console, maze, &step)?;
        }
        let run = steps.run();
        if let Some(reason) = no_answer(console.voice, args.strategy, run.answer) {
            return Err(format!("{}: {reason}", entry.name).into());
        }
        if !args.json {
            console.line(label::answer(console.voice, maze, run.answer, None))?;
        }
    }
    Ok(())
}

fn print(args: &TraceArgs, console: &mut Console, maze: &Maze, step: &Step) -> io::Result<()> {
    let pass = args.strategy.has_passes().then_some(step.pass + 1);
    let (distance, states) = (step.frontier.distance, step.frontier.states.iter().copied());
    if args.json {
        let states = states
            .map(|state| [pair(state.cell)[0], pair(state.cell)[1], state.carried.into()])
            .collect();
        return console.json(&TraceJson { pass, distance, states });
    }
    let states: Vec<String> = states.map(|state| console.voice.state(maze, state)).collect();
    console.line(format_args!(
        "{}: {}",
        commands::frontier(console.voice, pass, distance),
        states.join(" ")
    ))
}
