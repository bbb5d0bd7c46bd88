//! `wallbreak compare --storage`: the ways to store the marks, measured.

use std::time::Duration;

use serde::Serialize;

use super::timing::timed;
use super::words::commands;
use crate::console::{CommandError, CommandResult, Console, MazeArgs, piped};
use crate::maze::{Dice, Entry, as_printed, generate};

use crate::search::{Storage, solver};
use crate::story::words::{label, strategy};
use crate::text::table;

const BAR_WIDTH: f64 = 26.0;

#[derive(Serialize)]
struct StorageJson {
    storage: &'static str,
    answer: i64,
    bytes: usize,
    seconds: f64,
}

pub(super) fn run(input: &MazeArgs, json: bool, console: &mut Console) -> CommandResult {
    if let Some(problem) = input.rules.problem.filter(|problem| !problem.is_walls()) {
        let flag = format!("--problem {}", problem.name);
        return Err(commands::storage_needs_walls(console.voice, &flag).into());
    }
    let (entry, voice) = (choose_maze(input, console)?, console.voice);
    let (maze, order) = (&entry.case.maze, input.rules.order);
    if !maze.problem().is_walls() {
        return Err(commands::storage_needs_walls(voice, &entry.name).into());
    }
    let states = maze.area().saturating_mul(Storage::layers(maze));
    if states > Storage::MOST_STATES {
        return Err(commands::too_much_storage(voice, states, Storage::MOST_STATES).into());
    }
    let progress = console.progress(Storage::ALL.len());
    let results = Storage::ALL.map(|storage| {
        progress.set_message(voice.say(strategy::storage(storage)));
        let (stored, time) = timed(Duration::from_secs(1), || storage.search(maze, order));
        progress.inc(1);
        (storage, stored, time)
    });
    drop(progress);

    if json {
        for (storage, stored, time) in results {
            let answer = as_printed(stored.answer);
            console.json(&StorageJson {
                storage: storage.name(),
                answer,
                bytes: stored.bytes,
                seconds: time.as_secs_f64(),
            })?;
        }
        return Ok(());
    }
    let slowest = results.iter().map(|&(.., time)| time).max().unwrap_or_default().as_secs_f64();
    let rows = results.iter().map(|(storage, stored, time)| {
        let bar = "#".repeat(
            (time.as_secs_f64() / slowest * BAR_WIDTH).round().clamp(1.0, BAR_WIDTH) as usize,
        );
        let name = voice.say(strategy::storage(*storage)).to_owned();
        vec![
            name,
            voice.answer(maze, stored.answer.into()),
            voice.bytes(stored.bytes),
            voice.time(*time),
            bar,
        ]
    });
    let rows: Vec<_> =
        [commands::STORAGE_COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()]
            .into_iter()
            .chain(rows)
            .collect();
    console.line(format_args!(
        "{} ({})\n\n{}\n",
        entry.name,
        label::facts(voice, maze, order),
        table(&rows, 1..4)
    ))?;
    let time_of = |wanted| {
        results
            .iter()
            .find(|(storage, ..)| *storage == wanted)
            .map(|&(.., time)| time)
            .unwrap_or_default()
    };
    Ok(console.paragraph(&commands::layer_first(
        voice,
        time_of(Storage::LayerFirst),
        time_of(Storage::LayerLast),
    ))?)
}

/// The maze that is named or piped, or else a full-size one that has a route.
fn choose_maze(input: &MazeArgs, console: &mut Console) -> Result<Entry, CommandError> {
    let entries = match &input.maze {
        Some(_) => input.load(None, console)?,
        None => {
            let entries = piped(input.rules.problem)?.unwrap_or_else(|| {
                let mut dice = Dice::new(1);
                let maze =
                    std::iter::repeat_with(|| generate::scattered(1000, 1000, 25, &mut dice))
                        .find(|maze| solver::answer(maze).is_some());
                maze.map(|maze| Entry::new(console.voice.say(commands::GENERATED), maze.into()))
                    .into_iter()
                    .collect()
            });
            input.prepare(entries, console)
        }
    };
    Ok(MazeArgs::only(entries)?)
}
