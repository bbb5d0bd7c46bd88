//! `wallbreak export`: pictures for slides and handouts.

use std::io;
use std::path::PathBuf;

use super::args::{self, Input};
use super::console::{CommandResult, Console};
use super::view::default_show;
use crate::export::{self, Pictures};
use crate::maze::{Entry, printable, source};
use crate::replay::{Progress, Replay, Show, Unrecorded};
use crate::search::Strategy;
use crate::text::{Lang, command, label};
use crate::tui::Options;
use crate::view::{Appearance, Theme};

const GIF_FRAMES: u16 = 60;
const STRIP_FRAMES: u16 = 6;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = args::strategy())]
    strategy: Option<Strategy>,
    #[arg(long, value_parser = args::show())]
    view: Option<Show>,
    #[arg(long, value_name = "DISTANCE", value_delimiter = ',', conflicts_with_all = ["strip", "frames"])]
    at: Vec<u32>,
    #[arg(long)]
    strip: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(3..=500))]
    frames: Option<u16>,
    #[arg(long)]
    dark: bool,
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, console: &mut Console) -> CommandResult {
    let (voice, name) = (console.voice, printable(&args.output.to_string_lossy()));
    let is_gif = match args.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "gif" || extension == "svg" => extension == "gif",
        _ => return Err(command::unknown_format(voice, &name).into()),
    };
    if args.output.symlink_metadata().is_ok() && !args.force {
        return Err(command::exists(voice, &name).into());
    }
    let mut entry = Input::only(args.input.load(args.strategy, console)?)?;
    let setup =
        Options { order: args.input.rules.order, rival: args.strategy, ..Options::default() }
            .setup(&entry);
    let replay = Replay::record(setup, &Progress::default()).map_err(|error| match error {
        Unrecorded::TooBig(states) => label::too_big(voice, states),
        Unrecorded::Cancelled => voice.say(label::CANCELLED).to_owned(),
    })?;
    let mut appearance = Appearance { voice, theme: Theme::default() };
    if is_gif {
        appearance.voice.lang = Lang::English;
        keep_to_the_font(&mut entry);
    }
    let pictures = Pictures {
        entry: &entry,
        replay: &replay,
        show: args.view.unwrap_or(default_show(args.strategy)),
        appearance,
        is_dark: args.dark,
    };

    let last = pictures.last_step();
    let distances = replay.maze.distance_after(0)..=replay.maze.distance_after(last);
    if let Some(&distance) = args.at.iter().find(|distance| !distances.contains(distance)) {
        return Err(command::not_in_search(voice, distance, &distances).into());
    }
    let steps = match args.frames {
        _ if !args.at.is_empty() => {
            args.at.iter().map(|&distance| replay.maze.moves_at(distance)).collect()
        }
        Some(frames) => pictures.sample(frames.into()),
        None if is_gif => pictures.sample(GIF_FRAMES.into()),
        None if args.strip => pictures.sample(STRIP_FRAMES.into()),
        None => vec![pictures.failure_step().unwrap_or(last)],
    };
    let bytes = if is_gif {
        export::gif(&pictures, &steps).map_err(io::Error::other)
    } else {
        Ok(export::svg(&pictures, &steps).into_bytes())
    };
    let size = bytes.and_then(|bytes| source::save(&args.output, &bytes).map(|()| bytes.len()));
    let size = size.map_err(|error| command::cannot_write(voice, &name, &error))?;
    console.tell(command::WROTE, &command::exported(voice, &name, steps.len(), last + 1, size));
    Ok(())
}

/// Leaves out a name or a note that the GIF's font has no letters for.
fn keep_to_the_font(entry: &mut Entry) {
    let is_latin = |text: &str| text.chars().all(|c| c <= 'ÿ');
    entry.case.fields.retain(|field| is_latin(&field.value));
    if !is_latin(&entry.name) {
        entry.name.clear();
    }
}
