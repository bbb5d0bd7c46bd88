//! The strongest form: a header, and the rows that it promises.

use regex::regex;

use super::draft::{Draft, Evidence};
use super::error::Flaw;
use super::header::Header;
use super::lines::Lines;
use super::row::{self, Row, is_cell};
use super::{literal, remark};

/// Reads the maze whose header is on the current line, and stops just after its last cell.
/// Right after another such maze, even a header with no rows is a case.
pub(super) fn read<'a>(lines: &mut Lines<'a>, is_after_maze: bool) -> Option<Draft<'a>> {
    let header = Header::read(*lines)?;
    let mut draft = Draft { header: Some(header), ..Draft::default() };
    draft.span.start = lines.offset(header.at);
    lines.move_to(header.rest);
    let ends_paragraph = lines.rest().bytes().take(2).all(|end| end == b'\n');
    let has_lost_rows = is_after_maze && ends_paragraph && header.flaw.is_none();
    let taken = run_together(&mut draft, header, lines);
    let is_inline = !draft.rows.is_empty();
    let taken = taken.and_then(|()| take_rows(&mut draft, header, lines));
    // Spaced numbers on one line that make no maze of several rows are a table of something else.
    let is_table = is_inline
        && draft.rows.iter().all(|row| row.len() == 1 || row.contains(' '))
        && (draft.rows.len() == 1 || draft.check().is_err());
    let has_rows = !is_table && (taken.is_err() || !draft.rows.is_empty());
    draft.flaw = header.flaw.or(taken.err());
    draft.is_case = is_table && draft.check().is_ok() && remark::starts_with_claim(lines.rest());
    draft.evidence = match has_rows {
        false if header.may_be_date() && draft.rows.is_empty() => Evidence::None,
        false if !has_lost_rows => Evidence::Rows,
        _ => Evidence::Header,
    };
    Some(draft)
}

/// Whether the current line is a header with a row below it.
pub(super) fn starts(lines: Lines) -> bool {
    Header::read(lines).is_some() && Row::read(lines.following()).is_ok()
}

fn take_rows<'a>(
    draft: &mut Draft<'a>,
    header: Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<(), Flaw<'a>> {
    let mut ahead = *lines;
    while draft.rows.len() < header.rows {
        ahead.next_with_text();
        let line = ahead.line();
        let is_first = draft.rows.is_empty();
        let mut end = ahead;
        let is_sure = !is_first || header.cols > 0 && !header.may_be_date();
        let list = literal::read(&mut end).filter(|list| list.evidence > Evidence::None);
        if let Some(list) = list.filter(|_| is_first && is_sure) {
            (draft.rows, draft.is_literal, *lines) = (list.rows, true, end);
            return list.flaw.map_or(Ok(()), Err);
        }
        let fits = row::width(line) == header.cols;
        let row = Row::read(line);
        let rows_go_on = || Row::read(ahead.following()).is_ok();
        match row {
            Ok(row) if row.pieces().all(|piece| piece.len() == header.cols) => {
                row.pieces().try_for_each(|piece| draft.push(piece))?;
            }
            Ok(row) if row.width() == header.cols => draft.push(row.cells)?,
            _ if !fits && Header::read(ahead).is_some() => break,
            Ok(row) if is_sure && (!is_first || !row.has_remark() || rows_go_on()) => {
                draft.push(row.cells)?
            }
            Ok(_) => break,
            Err(flaw) if is_sure && row::looks_like_a_row(line, header.cols) => return Err(flaw),
            Err(_) if remark::has_label(line) || is_first && Header::read(ahead).is_some() => break,
            Err(flaw) if is_sure && fits => return Err(flaw),
            Err(_) if !rows_go_on() => break,
            Err(flaw) if !is_first && remark::lone_number(line).is_some() => return Err(flaw),
            // Words between the rows are a comment, and a number above them is K.
            Err(_) => {}
        }
        if let Ok(row) = row {
            lines.move_to(row.remark);
        }
    }
    add_extra_rows(draft, *lines)
}

/// Takes the rows from the header's own line, where a paste lost the line ends.
fn run_together<'a>(
    draft: &mut Draft<'a>,
    header: Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<(), Flaw<'a>> {
    let Some(run) = regex!(r"^[ ,;|/]+[01.][01.#]*").find(header.rest).map(|found| found.as_str())
    else {
        return Ok(());
    };
    // A row is a run of cells. If the cells stand apart, or all in one run, they are counted.
    let is_counted = [1, header.rows.saturating_mul(header.cols)].contains(&row::width(run));
    while draft.rows.len() < header.rows {
        let rest = lines.line().trim_start_matches(row::is_separator);
        let is_in_row = |&(_, c): &(_, _)| is_cell(c) || is_counted && row::is_separator(c);
        let cells = rest.char_indices().take_while(is_in_row).filter(|&(_, c)| is_cell(c));
        let most = if is_counted { header.cols } else { usize::MAX };
        let Some((last, _)) = cells.take(most).last() else { break };
        draft.push(&rest[..=last])?;
        lines.move_to(&rest[last + 1..]);
    }
    if lines.line().starts_with(|c: char| c.is_alphanumeric() && !is_cell(c)) {
        return Err(row::bad_cell(lines.line()));
    }
    Ok(())
}

/// Adds the rows that follow the promised ones, so that the draft is refused for having them.
fn add_extra_rows<'a>(draft: &mut Draft<'a>, mut lines: Lines<'a>) -> Result<(), Flaw<'a>> {
    let Some(last) = draft.rows.last() else { return Ok(()) };
    let is_drawn = last.starts_with(['.', '#']);
    let cols = row::width(last);
    let is_on_own_line = lines.line().trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut is_apart = !is_on_own_line && lines.next_with_text() > 0;
    while let Ok(row) = Row::read(lines.line()) {
        let is_no_number = row.cells.starts_with('0') && row.width() > 1 && !row.has_remark();
        if row.is_drawn != is_drawn
            || !(row.width() == cols || is_no_number && !is_apart)
            || row.is_aside(lines.line())
            || draft.could_answer(row.cells)
            || starts(lines)
            || literal::opens(lines).is_some()
        {
            break;
        }
        draft.push(row.cells)?;
        is_apart = lines.next_with_text() > 0;
    }
    Ok(())
}
