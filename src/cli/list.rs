//! `wallbreak list`: the library.

use serde::Serialize;

use super::words::commands;
use crate::console::{CommandResult, Console, args};
use crate::maze::{Entry, as_printed};
use crate::rules::Problem;
use crate::search::solver;
use crate::text::table;

#[derive(clap::Args)]
pub(super) struct ListArgs {
    #[arg(long, value_parser = args::problem())]
    problem: Option<&'static Problem>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListJson {
    name: String,
    title: String,
    answer: i64,
}

pub(super) fn run(args: &ListArgs, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    let mut rows = vec![commands::LIST_COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
    for entry in Entry::library_of(args.problem.unwrap_or_else(Problem::walls)) {
        let Entry { name, case, .. } = entry.under(args.problem)?;
        if args.problem.is_some_and(Problem::is_one_break) && case.maze.k() != 1 {
            continue;
        }
        let (maze, title) = (&case.maze, voice.field(&case, "title").unwrap_or_default());
        let answer = as_printed(solver::answer(maze));
        if args.json {
            console.json(&ListJson { name, title, answer })?;
            continue;
        }
        let size = format!("{}x{}", maze.rows(), maze.cols());
        let has_k = maze.problem().has_k();
        let k = if has_k { maze.k().to_string() } else { "-".to_owned() };
        rows.push(vec![name, size, k, maze.problem().printed(answer), title]);
    }
    if !args.json {
        console.line(table(&rows, 1..4))?;
        if args.problem.is_none_or(|problem| problem.path.is_some()) {
            console.line("")?;
            console.paragraph(voice.say(if args.problem.is_some() {
                commands::NO_LIBRARY
            } else {
                commands::OTHER_PROBLEMS
            }))?;
        }
    }
    Ok(())
}
