//! `wallbreak list`: the library.

use serde::Serialize;

use super::console::{CommandResult, Console};
use crate::maze::Entry;
use crate::solver;
use crate::text::command;
use crate::view::plain;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Item {
    name: String,
    title: String,
    answer: i64,
}

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    let voice = console.voice;
    let mut rows = vec![command::LIST_COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
    for Entry { name, case, .. } in Entry::library() {
        let (maze, title) = (&case.maze, voice.field(&case, "title").unwrap_or_default());
        let answer = solver::answer(maze).map_or(-1, i64::from);
        match args.json {
            true => console.json(&Item { name, title, answer })?,
            false => rows.push(vec![
                name,
                format!("{}x{}", maze.rows(), maze.cols()),
                maze.breaks().to_string(),
                answer.to_string(),
                title,
            ]),
        }
    }
    if !args.json {
        console.line(plain::table(&rows, 1..4))?;
    }
    Ok(())
}
