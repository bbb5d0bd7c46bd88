//! The marks of a class as CSV, for a spreadsheet.

use std::io;

use super::destination::{Destination, FileKind};
use super::judging::Judged;
use super::marks::StudentResult;
use super::report::MOST_PRINTED_CELLS;
use crate::check::judge::Reply;
use crate::check::words::{check, class as says, destination, output};
use crate::console::{Console, words};
use crate::rules::Problem;
use crate::text::{Lang, Voice, shown};

/// Without it, Excel takes the file to be in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) const SHEET: FileKind =
    FileKind { problem: None, is_one: is_sheet, refusal: destination::NOT_A_SHEET };

fn heading(voice: Voice) -> [&'static str; says::SHEET_COLUMNS.len()] {
    says::SHEET_COLUMNS.map(|column| voice.say(column))
}

/// Whether a text has our columns and no others, however a spreadsheet has saved it since.
fn is_sheet(text: &str, _: Option<&'static Problem>) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    let columns = || first_line.split([',', ';', '\t']).map(|column| column.trim_matches('"'));
    let is_in = |lang| columns().eq(heading(Voice { lang, ..Voice::default() }));
    is_in(Lang::English) || is_in(Lang::Korean)
}

/// Writes the sheet, if one was asked for and any program was judged.
pub(super) fn save(
    sheet: Option<&Destination>,
    marks: &[StudentResult],
    console: &mut Console,
) -> Result<(), String> {
    let Some(sheet) = sheet else { return Ok(()) };
    let (voice, name) = (console.voice, shown(sheet.path()));
    if marks.iter().all(|mark| mark.outcome.is_err()) {
        console.tell(words::NOTE, &destination::nothing_judged(voice, &name));
        return Ok(());
    }
    let bytes = bytes(marks, voice).map_err(|error| words::cannot_write(voice, &name, &error))?;
    sheet.write(&bytes, console)
}

fn bytes(marks: &[StudentResult], voice: Voice) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(heading(voice))?;
    for mark in marks {
        writer.write_record(row(mark, voice).map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn row(mark: &StudentResult, voice: Voice) -> [String; says::SHEET_COLUMNS.len()] {
    let judged = mark.outcome.as_ref().ok();
    let failure = judged.and_then(Judged::shown_failure);
    let input = judged.and_then(Judged::failing_input);
    let is_printed = failure.is_some_and(|trial| trial.maze.area() <= MOST_PRINTED_CELLS);
    let mut details: Vec<String> = match &mark.outcome {
        Ok(_) => mark.faults(voice).into_iter().filter_map(|fault| fault.what).collect(),
        Err(error) => vec![check::judge_error(voice, error)],
    };
    if let Some(Reply::Crashed { stderr, .. }) = failure.map(|trial| &trial.reply) {
        details.push(output::crash(stderr));
    }
    if let Some(odd) = judged.filter(|judged| judged.may_be_for_another_problem()) {
        details.push(check::which_problem(voice, odd.problem));
    }
    [
        mark.name.clone(),
        judged.map(|judged| judged.problem.name.clone()).unwrap_or_default(),
        u8::from(mark.has_passed()).to_string(),
        voice.say(mark.verdict()).to_owned(),
        mark.notes(voice).join(", "),
        input.filter(|_| is_printed).unwrap_or_default().trim_end().to_owned(),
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
