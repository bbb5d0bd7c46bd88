//! `wallbreak problem`: the built-in problems, or the rules of one.

use std::io::Write;

use super::words::commands;
use crate::console::{CommandResult, Console, args};
use crate::rules::Problem;
use crate::text::{printable, table};

#[derive(clap::Args)]
pub(super) struct ProblemArgs {
    #[arg(value_parser = args::problem())]
    problem: Option<&'static Problem>,
    #[arg(long, requires = "problem")]
    rules: bool,
}

pub(super) fn run(args: &ProblemArgs, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    match args.problem {
        Some(problem) if args.rules => {
            for line in problem.text.lines() {
                writeln!(console.out, "{}", printable(line))?;
            }
        }
        Some(problem) => {
            console.line(format_args!("{}: {}\n", problem.name, problem.title(voice)))?;
            console.paragraph(&format!("{}\n", problem.rules_told(voice)))?;
            console.paragraph(&commands::input_and_output(voice, problem))?;
        }
        None => {
            let mut rows =
                vec![commands::PROBLEM_COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
            rows.extend(
                Problem::all().map(|problem| vec![problem.name.clone(), problem.title(voice)]),
            );
            console.line(format_args!("{}\n", table(&rows, 0..0)))?;
            console.paragraph(voice.say(commands::OWN_PROBLEM))?;
        }
    }
    Ok(())
}
