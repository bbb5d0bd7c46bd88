//! `wallbreak problem`: the built-in problems, or the statement of one.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::course::course;
use super::markup::Markup;
use super::samples::samples;
use super::words;
use crate::console::{CommandResult, Console, args};
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use crate::text::{Voice, printable, table};

#[derive(clap::Args)]
pub(crate) struct ProblemArgs {
    #[arg(value_parser = args::problem())]
    problem: Option<&'static Problem>,
    #[arg(long, requires = "problem", conflicts_with = "json")]
    rules: bool,
    #[arg(long)]
    json: bool,
}

/// Its fields are a promise.
#[derive(Serialize)]
struct ProblemJson {
    problem: &'static str,
    title: String,
    /// Markdown, without the title and the samples.
    statement: String,
    samples: Vec<SampleJson>,
}

#[derive(Serialize)]
struct SampleJson {
    input: String,
    output: String,
}

pub(crate) fn run_problem(args: &ProblemArgs, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    match args.problem {
        Some(problem) if args.rules => {
            problem.text.lines().try_for_each(|line| console.line(printable(line)))?
        }
        Some(problem) if args.json => console.json(&ProblemJson::of(problem, voice))?,
        Some(problem) => print_statement(problem, console)?,
        None if args.json => {
            course().try_for_each(|(problem, _)| console.json(&ProblemJson::of(problem, voice)))?
        }
        None => print_list(console)?,
    }
    Ok(())
}

fn print_statement(problem: &'static Problem, console: &mut Console) -> io::Result<()> {
    let voice = console.voice;
    let (markup, sign) =
        if io::stdout().is_terminal() { (Markup::Plain, "") } else { (Markup::Markdown, "# ") };
    console.line(format_args!("{sign}{}\n", markup.text(&words::heading(voice, problem))))?;
    let blocks = words::statement(voice, markup, problem, &samples(problem));
    console.out.write_all(markup.written(&blocks).as_bytes())
}

fn print_list(console: &mut Console) -> io::Result<()> {
    let voice = console.voice;
    let mut rows = vec![words::COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
    for (problem, site) in course() {
        rows.push(vec![problem.name.clone(), problem.title(voice), voice.say(site).to_owned()]);
    }
    console.line(format_args!("{}\n", table(&rows, 0..0)))?;
    console.paragraph(voice.say(words::IN_THIS_ORDER))
}

impl ProblemJson {
    fn of(problem: &'static Problem, voice: Voice) -> Self {
        let sample = |maze: &Maze| SampleJson {
            input: problem.input_of(maze),
            output: maze.printed(solver::answer(maze)) + "\n",
        };
        let markup = Markup::Markdown;
        Self {
            problem: &problem.name,
            title: problem.title(voice),
            statement: markup.written(&words::statement(voice, markup, problem, &[])),
            samples: samples(problem).iter().map(sample).collect(),
        }
    }
}
