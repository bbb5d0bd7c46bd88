//! The marks of a class as CSV, for a spreadsheet.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::judging::Judged;
use super::marks::Mark;
use super::report::MOST_PRINTED_CELLS;
use crate::judge::Reply;
use crate::maze::{shown, source};
use crate::text::{Lang, Voice, check, class as says, command, output};

/// Without it, Excel takes the file to be in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

fn heading(voice: Voice) -> [&'static str; says::SHEET_COLUMNS.len()] {
    says::SHEET_COLUMNS.map(|column| voice.say(column))
}

/// Fails, before any time is spent, if the marks may not or cannot be written to a path. Only an
/// earlier sheet is replaced, and not once a teacher has added a column to it.
pub(super) fn check_place(path: &Path, voice: Voice) -> Result<(), String> {
    let name = shown(path);
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    if path.is_dir() {
        return Err(command::cannot_write(voice, &name, &io::ErrorKind::IsADirectory.into()));
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        return Err(command::cannot_write(voice, &name, &io::ErrorKind::NotFound.into()));
    } else if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(1000).read_to_end(&mut start));
    read.map_err(|error| command::cannot_write(voice, &name, &error))?;
    let is_sheet_in = |lang| {
        let line = heading(Voice { lang, ..voice }).join(",");
        start.starts_with(format!("{BYTE_ORDER_MARK}{line}\r\n").as_bytes())
    };
    if start.is_empty() || is_sheet_in(Lang::English) || is_sheet_in(Lang::Korean) {
        Ok(())
    } else {
        Err(says::will_not_replace(voice, &name))
    }
}

/// Writes the sheet, if one was asked for.
pub(super) fn save(path: Option<&Path>, marks: &[Mark], voice: Voice) -> Result<(), String> {
    let Some(path) = path.filter(|_| !marks.is_empty()) else { return Ok(()) };
    let saved = bytes(marks, voice).and_then(|bytes| source::save(path, &bytes));
    saved.map_err(|error| command::cannot_write(voice, &shown(path), &error))
}

fn bytes(marks: &[Mark], voice: Voice) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(heading(voice))?;
    for mark in marks {
        writer.write_record(row(mark, voice).map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn row(mark: &Mark, voice: Voice) -> [String; says::SHEET_COLUMNS.len()] {
    let judged = mark.outcome.as_ref().ok();
    let failure = judged.and_then(Judged::shown_failure);
    let input = judged.zip(failure).filter(|(_, trial)| trial.maze.area() <= MOST_PRINTED_CELLS);
    let mut details: Vec<String> = match &mark.outcome {
        Ok(_) => mark.faults(voice).into_iter().filter_map(|fault| fault.what).collect(),
        Err(error) => vec![check::judge_error(voice, error)],
    };
    if let Some(Reply::Crashed { stderr, .. }) = failure.map(|trial| &trial.reply) {
        details.push(output::crash(stderr));
    }
    [
        mark.name.clone(),
        judged.map(|judged| judged.problem.number.to_owned()).unwrap_or_default(),
        u8::from(mark.has_passed()).to_string(),
        voice.say(mark.verdict()).to_owned(),
        mark.notes(voice).join(", "),
        input
            .map(|(judged, trial)| judged.problem.input(&trial.maze).trim_end().to_owned())
            .unwrap_or_default(),
        failure.map(|trial| trial.expected()).unwrap_or_default(),
        failure.and_then(|trial| trial.reply.output()).map(says::got).unwrap_or_default(),
        details.join("\n"),
    ]
}

/// A spreadsheet takes a cell that begins with one of these for a formula, unless `'` comes first.
fn as_text(cell: String) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}
