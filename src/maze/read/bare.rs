//! The weakest form: rows with no header.

use regex::regex;

use super::draft::{Draft, Evidence};
use super::error::{Flaw, ReadCause};
use super::format::Format;
use super::lines::Lines;
use super::row::{self, Row};
use super::{headed, remark};

/// Reads the rows that start on the current line, and stops just after the last cell.
pub(super) fn read<'a>(lines: &mut Lines<'a>) -> Option<Draft<'a>> {
    let (line, format) = (lines.line(), lines.format);
    let mut ahead = *lines;
    ahead.next_with_text();
    let below = format.row(ahead.line()).ok();
    let mut draft = Draft { evidence: Evidence::Rows, ..Draft::new(format) };
    let first = match format.row(line) {
        Ok(row) => Some(row).filter(|&row| !is_words(format, row, line, below))?,
        Err(_) if let Some(row) = after_label(format, line, below?) => row,
        Err(flaw) if format.looks_like_a_row(line, below?.width) && !headed::ends_rows(ahead) => {
            draft.flaw = Some(flaw);
            below?
        }
        Err(_) => return None,
    };
    lines.move_to(first.remark);
    let taken = if first.is_spaced || format.pieces(first.cells).nth(1).is_none() {
        take_rows(&mut draft, first, lines)
    } else if below.is_some_and(|row| row.width == first.width) && !first.cells.contains('/') {
        Err(ReadCause::UnclearRows.at(first.cells))
    } else {
        format.pieces(first.cells).try_for_each(|piece| draft.push(piece))
    };
    (draft.span.start, draft.flaw) = (lines.offset(first.cells), draft.flaw.or(taken.err()));
    match draft.rows[..] {
        _ if draft.is_unmarked() => draft.evidence = Evidence::None,
        [only @ ("0 0" | "0 1")] => draft.flaw = Some(ReadCause::SideTooSmall.at(only)),
        [only] if only.len() == 1 || first.has_remark() => draft.evidence = Evidence::Faint,
        // A banner of `#`.
        [edge, ..] | [.., edge] if format.is_drawn(edge) && !edge.contains('.') => {
            draft.evidence = Evidence::Faint
        }
        [top, _, ..] if !has_blocked_corner(format, top) => {
            draft.is_case = remark::starts_with_claim(lines.rest());
        }
        _ => {}
    }
    Some(draft)
}

/// The first row may stand after a label, as in `input: 0110`.
fn after_label<'a>(format: &Format, line: &'a str, below: Row) -> Option<Row<'a>> {
    let (_, [cells]) = regex!(r"(?:[^0-9][:=] *|: +)([^:= ][^:=]*)$").captures(line)?.extract();
    let is_first = |row: &Row| !row.has_remark() && !has_blocked_corner(format, row.cells);
    format.row(cells).ok().filter(|row| row.width > 1 && row.width == below.width).filter(is_first)
}

/// Whether a row starts with a wall, and so is not the first if routes start in the corner.
fn has_blocked_corner(format: &Format, cells: &str) -> bool {
    format.problem.has_corner_ends() && cells.starts_with(|c| format.is_wall(c))
}

/// Whether a line that reads as a row is something else: `100`, `...`, `0 : open` or `(0, 0)`.
fn is_words(format: &Format, first: Row, line: &str, below: Option<Row>) -> bool {
    let needs_more_rows = line.starts_with('(')
        || has_blocked_corner(format, first.cells)
        || first.has_remark() && first.width == 2
        || first.is_drawn && !first.cells.contains('#');
    let goes_on = |row: Row| {
        row.is_drawn == first.is_drawn
            && (row.width == first.width
                || first.cells.starts_with('.')
                || first.width > 3 && !first.has_remark())
    };
    first.is_aside(line) || needs_more_rows && !below.is_some_and(goes_on)
}

/// Takes `first` and the rows below it, up to a gap wider than that between the first two.
fn take_rows<'a>(
    draft: &mut Draft<'a>,
    first: Row<'a>,
    lines: &mut Lines<'a>,
) -> Result<(), Flaw<'a>> {
    let (mut row, format) = (first, lines.format);
    let mut spacing = None;
    let cols = first.width;
    loop {
        draft.push(row.cells)?;
        lines.move_to(row.remark);
        let mut ahead = *lines;
        let gap = ahead.next_with_text();
        let line = ahead.line();
        if gap > *spacing.get_or_insert(gap) || ahead.is_done() {
            return Ok(());
        }
        row = match format.row(line) {
            // What starts with a wall is rather an answer, such as 10, above the header `1 1`.
            _ if has_blocked_corner(format, first.cells) && headed::ends_rows(ahead) => {
                return Ok(());
            }
            _ if cols == 1 && format.problem.input.above.len() > 1 && headed::ends_rows(ahead) => {
                return Ok(());
            }
            Ok(next) if next.is_drawn == first.is_drawn && next.width == cols => next,
            _ if gap > 0 && cols == 1 => return Ok(()),
            _ if draft.could_answer(line.trim()) || headed::ends_rows(ahead) => return Ok(()),
            Ok(next) if next.is_drawn == first.is_drawn => next,
            Ok(next) if next.cells.contains(['.', '0']) => return Err(row::bad_cell(next.cells)),
            Err(flaw) if format.looks_like_a_row(line, cols) => return Err(flaw),
            // With no header, words squeezed between two rows may or may not part two mazes.
            Err(_) if gap == 0 && splits_rows(ahead, cols) => {
                return Err(ReadCause::UnclearRows.at(line));
            }
            _ => return Ok(()),
        };
    }
}

/// Whether the current line is no title, and has a row of this width right under it.
fn splits_rows(mut lines: Lines, cols: usize) -> bool {
    let line = lines.line();
    lines.next_line();
    lines.format.row(lines.line()).is_ok_and(|row| row.width == cols)
        && !line.contains(|c: char| c.is_ascii_digit() || c == ':')
        && !remark::has_label(line)
}
