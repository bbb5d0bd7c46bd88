//! `wallbreak export`: figures, a page for students, and a worksheet.

mod args;
mod file;
mod picture;

use super::page::HtmlPage;
use super::words::export;
use super::worksheet::Worksheet;
use crate::console::{CommandError, CommandResult, Console, MazeArgs, save, words};
use crate::maze::Entry;
use crate::search::Strategy;
use crate::source;
use crate::source::words::load_error;
pub(crate) use args::ExportArgs;
use args::Format;
use file::ExportedFile;

pub(crate) fn run_export(args: &ExportArgs, console: &mut Console) -> CommandResult {
    let (voice, name) = (console.voice, args.name());
    let format = args.format(voice)?;
    if args.output.symlink_metadata().is_ok() && !args.force {
        return Err(words::exists(voice, &name).into());
    }
    let entries = load(args, console)?;
    let ExportedFile { bytes, contents } = match format {
        Format::Page => page(args, &entries, console)?,
        Format::Worksheet => worksheet(args, &entries, console)?,
        Format::Picture(format) => match <[Entry; 1]>::try_from(entries) {
            Ok([entry]) => picture::make(args, format, entry, console)?,
            Err(several) => return Err(export::one_maze_only(voice, several.len()).into()),
        },
    };
    save(&args.output, &bytes, voice)?;
    console.tell(words::WROTE, &format!("{name} ({contents}, {})", voice.bytes(bytes.len())));
    Ok(())
}

/// Every maze that is named, or else piped in.
fn load(args: &ExportArgs, console: &mut Console) -> Result<Vec<Entry>, CommandError> {
    let input = |maze| MazeArgs { maze, rules: args.rules };
    if args.mazes.is_empty() {
        return input(None).load(args.strategy, console);
    }
    let mut entries = Vec::new();
    for path in &args.mazes {
        if path.is_dir() {
            let (found, unread) = source::load_folder(path, args.rules.problem)?;
            for error in unread {
                console.tell(words::WARNING, &load_error(console.voice, &error));
            }
            entries.extend(input(None).accept(found, args.strategy, console)?);
        } else {
            entries.extend(input(Some(path.clone())).load(args.strategy, console)?);
        }
    }
    Ok(entries)
}

fn page(
    args: &ExportArgs,
    entries: &[Entry],
    console: &Console,
) -> Result<ExportedFile, CommandError> {
    let voice = console.voice;
    let mut playlist = HtmlPage::new(voice);
    for entry in entries {
        let replay = args.record(entry, args.strategy, voice)?;
        let series = args.series(entry, &replay, voice);
        playlist.add(&series, &args.steps(&series, true)?);
    }
    Ok(ExportedFile {
        bytes: playlist.finish().into(),
        contents: export::mazes(voice, entries.len()),
    })
}

fn worksheet(
    args: &ExportArgs,
    entries: &[Entry],
    console: &mut Console,
) -> Result<ExportedFile, CommandError> {
    let voice = console.voice;
    let mut worksheet = Worksheet::new(voice);
    for entry in entries {
        if !Worksheet::has_room_for(&entry.case.maze) {
            return Err(export::too_big_for_hand(voice, entry, Worksheet::MOST_SIDE).into());
        }
        let replay = args.record(entry, Some(Strategy::Single), voice)?;
        if replay.failure.is_none() {
            console.tell(words::NOTE, &export::nothing_to_find(voice, &entry.name));
        }
        worksheet.add(&args.series(entry, &replay, voice));
    }
    Ok(ExportedFile {
        bytes: worksheet.finish().into(),
        contents: export::sheets(voice, entries.len()),
    })
}
