//! Recognises a block of rows, and where it ends.
//!
//! Each function leaves the cursor just after the last cell, so that a remark there is still read.

use super::draft::Draft;
use super::error::{Cause, Flaw};
use super::header::{self, Header};
use super::lines::{Lines, is_blank};
use super::row::{self, Alphabet, Row};
use super::{literal, remark};

/// The rows that a header promises. The cursor stands after the header.
pub(super) fn under_header<'a>(
    header: Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<Draft<'a>, Flaw<'a>> {
    let mut draft = Draft { header: Some(header), ..Draft::default() };
    let mut ahead = *lines;
    if !run_together(&mut draft, header, &mut ahead)? {
        ahead.next_line();
    } else {
        *lines = ahead;
    }
    while draft.rows.len() < header.rows {
        ahead.skip_blank();
        let line = ahead.line();
        match Row::read(line) {
            _ if draft.rows.is_empty() && literal::starts(ahead) => {
                *lines = ahead;
                return Ok(Draft { header: Some(header), ..literal::read(lines)? });
            }
            Ok(row) if row.pieces().all(|piece| piece.len() == header.cols) => {
                row.pieces().try_for_each(|piece| draft.push(piece))?;
                lines.move_to(row.remark);
            }
            Ok(row) => {
                draft.push(row.cells)?;
                lines.move_to(row.remark);
            }
            Err(_)
                if ahead.is_done()
                    || Header::read(ahead).is_some() && row::width(line) != header.cols =>
            {
                break;
            }
            Err(flaw) if row::looks_like_a_row(line, header.cols) => return Err(flaw),
            Err(_) if remark::has_label(line) => break,
            Err(flaw) if row::width(line) == header.cols => return Err(flaw),
            Err(flaw) if let Some(number) = remark::lone_number(line) => match &mut draft.header {
                Some(Header { breaks: breaks @ None, .. }) if draft.rows.is_empty() => {
                    *breaks = Some(header::breaks(number, line)?)
                }
                _ if Row::read(ahead.following()).is_ok() => return Err(flaw),
                _ => break,
            },
            // Words between the rows are a comment, if the rows go on after them.
            Err(_) if Row::read(ahead.following()).is_ok() => {}
            Err(_) => break,
        }
        ahead.next_line();
    }
    add_extra_rows(&mut draft, *lines)?;
    Ok(draft)
}

/// Takes the rows from the header's own line, where a paste lost the line ends.
fn run_together<'a>(
    draft: &mut Draft<'a>,
    header: Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<bool, Flaw<'a>> {
    let mut rest = lines.line().trim_start_matches(row::is_separator);
    if !rest.starts_with(['0', '1', '.']) {
        return Ok(false);
    }
    let is_cell = |c| Alphabet::of(c).is_some();
    let first_piece = rest.len() - rest.trim_start_matches(is_cell).len();
    let pieces_are_rows = first_piece > 1 && first_piece != header.rows * header.cols;
    while draft.rows.len() < header.rows && rest.starts_with(is_cell) {
        let run = rest
            .char_indices()
            .take_while(|&(_, c)| is_cell(c) || !pieces_are_rows && row::is_separator(c));
        let most = if pieces_are_rows { usize::MAX } else { header.cols };
        let length = run.filter(|&(_, c)| is_cell(c)).take(most).last().map_or(0, |(at, _)| at + 1);
        let (cells, after) = rest.split_at(length);
        if let Some(c) = after.chars().next().filter(|&c| c.is_alphanumeric() && !is_cell(c)) {
            return Err(Cause::BadCell(c).at(after));
        }
        draft.push(cells)?;
        lines.move_to(after);
        rest = after.trim_start_matches(row::is_separator);
    }
    Ok(true)
}

/// Adds the rows that follow the promised ones, so that the draft is refused for having them.
fn add_extra_rows<'a>(draft: &mut Draft<'a>, mut lines: Lines<'a>) -> Result<(), Flaw<'a>> {
    let alphabet = draft.rows.first().and_then(|cells| cells.chars().next()).and_then(Alphabet::of);
    if !lines.line().trim_start().starts_with(['0', '1']) {
        if literal::starts(lines) || Header::read(lines).is_some() {
            return Ok(());
        }
        lines.next_line();
    }
    loop {
        let is_apart = lines.skip_blank() > 0;
        let Ok(row) = Row::read(lines.line()) else { return Ok(()) };
        let fits = row.width() == draft.rows.last().map_or(0, |cells| row::width(cells));
        let is_no_number = row.cells.starts_with('0') && row.width() > 1 && !row.has_remark();
        if Some(row.alphabet) != alphabet
            || !(fits || is_no_number && !is_apart)
            || draft.could_answer(row.cells)
            || Header::read(lines).is_some() && opens_next_case(lines)
        {
            return Ok(());
        }
        draft.push(row.cells)?;
        lines.next_line();
    }
}

/// Whether a line such as `1 1`, which is both a header and a row, has a row below it.
fn opens_next_case(lines: Lines) -> bool {
    Row::read(lines.following()).is_ok()
}

/// The rows that start on the current line with no header above them, if any do.
pub(super) fn without_header<'a>(lines: &mut Lines<'a>) -> Result<Option<Draft<'a>>, Flaw<'a>> {
    let below = || Row::read(lines.following()).ok();
    // The first row may stand after a label, as in `input: 0110`.
    let labelled = lines.line().rsplit_once([':', '=']).and_then(|(_, rest)| Row::read(rest).ok());
    let labelled = labelled.filter(|row| {
        row.width() > 1
            && !row.has_remark()
            && below().is_some_and(|next| next.width() == row.width())
    });
    let first = match Row::read(lines.line()) {
        Ok(row) => row,
        Err(_) if let Some(row) = labelled.filter(|row| !row.cells.starts_with(row::is_wall)) => {
            row
        }
        Err(flaw) => {
            let is_damaged =
                below().is_some_and(|row| row::looks_like_a_row(lines.line(), row.width()));
            return if is_damaged { Err(flaw) } else { Ok(None) };
        }
    };
    // Alone, `100`, `0 is open` and `...` are more likely words than mazes.
    let is_doubtful = first.cells.starts_with(row::is_wall)
        || first.has_remark() && first.width() < 3
        || first.alphabet == Alphabet::Drawing && !first.cells.contains('#');
    let fits = |row: Row| {
        row.alphabet == first.alphabet
            && (row.width() == first.width()
                || first.cells.starts_with('.')
                || first.width() > 3 && !first.has_remark())
    };
    let is_formula = first.cells == "1" && first.has_remark();
    if is_formula || is_doubtful && !below().is_some_and(fits) {
        return Ok(None);
    }

    let mut draft = Draft::default();
    if !first.is_spaced() && first.pieces().nth(1).is_some() {
        if below().is_some_and(|row| row.width() == first.width()) && !first.cells.contains('/') {
            return Err(Cause::UnclearRows.at(first.cells));
        }
        first.pieces().try_for_each(|piece| draft.push(piece))?;
        lines.move_to(first.remark);
    } else {
        take_rows(&mut draft, first, lines)?;
    }
    match draft.rows[..] {
        [only @ ("0 0" | "0 1")] => Err(Cause::SideTooSmall.at(only)),
        _ => Ok(Some(draft)),
    }
}

/// Takes `first` and the rows below it, up to a gap wider than that between the first two.
fn take_rows<'a>(
    draft: &mut Draft<'a>,
    first: Row<'a>,
    lines: &mut Lines<'a>,
) -> Result<(), Flaw<'a>> {
    let (mut row, mut spacing) = (first, None);
    let cols = first.width();
    loop {
        draft.push(row.cells)?;
        lines.move_to(row.remark);
        let mut ahead = *lines;
        ahead.next_line();
        let gap = ahead.skip_blank();
        let line = ahead.line();
        if gap > *spacing.get_or_insert(gap) || is_blank(line) {
            return Ok(());
        }
        row = match Row::read(line) {
            Ok(next) if next.alphabet != first.alphabet && next.cells.contains(['.', '0']) => {
                return Err(Cause::BadCell(next.cells.chars().next().unwrap_or(' ')).at(next.cells));
            }
            Ok(next) if next.alphabet != first.alphabet => return Ok(()),
            Ok(next) if next.width() != cols && draft.could_answer(next.cells) => return Ok(()),
            Ok(next) => next,
            Err(_) if draft.could_answer(line.trim()) => return Ok(()),
            Err(flaw) if row::looks_like_a_row(line, cols) && line.trim() != "-1" => {
                return Err(flaw);
            }
            // With no header, words squeezed between two rows may or may not part two mazes.
            Err(_) if gap == 0 && splits_rows(ahead, cols) => {
                return Err(Cause::UnclearRows.at(line));
            }
            Err(_) => return Ok(()),
        };
    }
}

/// Whether the current line is no title, and has a row of this width right under it.
fn splits_rows(mut lines: Lines, cols: usize) -> bool {
    let is_title = lines.line().contains(|c: char| c.is_ascii_digit() || c == ':')
        || remark::has_label(lines.line());
    lines.next_line();
    !is_title && Row::read(lines.line()).is_ok_and(|row| row.width() == cols)
}
