//! The strongest form: a header, and the rows that it promises.

use super::draft::{Draft, Evidence};
use super::error::Flaw;
use super::header::{self, Header};
use super::lines::Lines;
use super::{literal, remark, row};

/// Reads the maze whose header starts on the current line, and stops just after its last cell.
/// Right after another such maze, even a header with no rows is a case.
pub(super) fn read<'a>(lines: &mut Lines<'a>, is_after_maze: bool) -> Option<Draft<'a>> {
    let (header, numbers) = header::read(*lines)?;
    let start = lines.offset(numbers[0].at);
    let mut draft =
        Draft { header: Some(header), numbers, span: start..start, ..Draft::new(lines.format) };
    *lines = header.end;
    let ends_paragraph = lines.rest().bytes().take(2).all(|end| end == b'\n');
    let has_lost_rows = is_after_maze && ends_paragraph && header.flaw.is_none();
    let taken = run_together(&mut draft, header, lines);
    let is_inline = !draft.rows.is_empty();
    let taken = taken.and_then(|()| take_rows(&mut draft, header, lines));
    // Spaced numbers on one line that make no maze of several rows are a table of something else.
    let is_table = is_inline
        && draft.rows.iter().all(|row| row.len() == 1 || row.contains(' '))
        && (draft.rows.len() == 1 || draft.check_cells().is_err());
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

/// Whether the current line starts a header with a row below it, or the numbers under a maze.
pub(super) fn ends_rows(lines: Lines) -> bool {
    let has_row = |(header, _): (Header, _)| lines.format.row(header.end.following()).is_ok();
    header::read(lines).is_some_and(has_row) || is_footer(lines)
}

/// Rows of digits are numbers too, but most of them have a 0.
fn is_footer(mut lines: Lines) -> bool {
    let footer = lines.format.patterns.footer.as_ref();
    let numbers = footer.and_then(|footer| header::take(footer, &mut lines));
    numbers.is_some_and(|numbers| numbers.iter().all(|given| given.value > 0))
}

fn take_rows<'a>(
    draft: &mut Draft<'a>,
    header: Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<(), Flaw<'a>> {
    let (mut ahead, format, cols) = (*lines, lines.format, header.cols);
    while draft.rows.len() < header.rows {
        ahead.next_with_text();
        let line = ahead.line();
        let is_first = draft.rows.is_empty();
        let is_sure = !is_first || cols > 0 && !header.may_be_date();
        let (fits, row) = (format.width(line) == cols, format.row(line));
        let mut end = ahead;
        if is_first
            && is_sure
            && !row.is_ok_and(|row| row.is_spaced && row.width == cols)
            && let Some(list) =
                literal::read(&mut end).filter(|list| list.evidence > Evidence::None)
        {
            (draft.rows, draft.is_literal, *lines) = (list.rows, true, end);
            return list.flaw.map_or(Ok(()), Err);
        }
        let last_width = draft.rows.last().map(|last| format.width(last));
        let rows_go_on = || format.row(ahead.following()).is_ok();
        match row {
            Ok(row) if row.width == cols => draft.push(row.cells)?,
            _ if is_footer(ahead) => break,
            Ok(row) if Some(row.width) == last_width => draft.push(row.cells)?,
            Ok(row)
                if format.pieces(row.cells).all(|piece| format.width(piece) == cols)
                    && (cols > 1 || !rows_go_on()) =>
            {
                format.pieces(row.cells).try_for_each(|piece| draft.push(piece))?;
            }
            // Cells may be grouped in any way, if the line holds nothing else.
            _ if fits
                && !format.has_digits
                && format.pieces(line).all(|run| format.spells(run)) =>
            {
                draft.push(line.trim_matches(|c| format.is_separator(c)))?;
                lines.move_to(&line[line.len()..]);
                continue;
            }
            _ if !fits && header::read(ahead).is_some() => break,
            Ok(row) if is_sure && (!is_first || !row.has_remark() || rows_go_on()) => {
                draft.push(row.cells)?
            }
            Ok(_) => break,
            Err(_)
                if is_first && header::read(ahead).is_some_and(|(next, _)| next.flaw.is_none()) =>
            {
                break;
            }
            Err(flaw) if is_sure && format.looks_like_a_row(line, cols) => return Err(flaw),
            Err(_) if remark::has_label(line) => break,
            Err(flaw) if is_sure && fits => return Err(flaw),
            Err(_) if !rows_go_on() => break,
            Err(flaw)
                if remark::lone_number(line).is_some()
                    && !(is_first && format.problem.k.is_some()) =>
            {
                return Err(flaw);
            }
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
    let (Some(run), format) = (header.first_run(), lines.format) else { return Ok(()) };
    // A row is a run of cells. If the cells stand apart, or all in one run, they are counted.
    let is_counted = [1, header.rows.saturating_mul(header.cols)].contains(&format.width(run));
    while draft.rows.len() < header.rows {
        let rest = lines.line().trim_start_matches(|c| format.is_separator(c));
        let is_in_row =
            |&(_, c): &(_, _)| format.is_cell(c) || is_counted && format.is_separator(c);
        let cells = rest.char_indices().take_while(is_in_row).filter(|&(_, c)| format.is_cell(c));
        let most = if is_counted { header.cols } else { usize::MAX };
        let Some((at, last)) = cells.take(most).last() else { break };
        let (row, after) = rest.split_at(at + last.len_utf8());
        draft.push(row)?;
        lines.move_to(after);
    }
    if lines.line().starts_with(|c: char| c.is_alphanumeric() && !format.is_cell(c)) {
        return Err(row::bad_cell(lines.line()));
    }
    Ok(())
}

/// Adds the rows that follow the promised ones, so that the draft is refused for having them.
fn add_extra_rows<'a>(draft: &mut Draft<'a>, mut lines: Lines<'a>) -> Result<(), Flaw<'a>> {
    let format = lines.format;
    let Some(last) = draft.rows.last() else { return Ok(()) };
    let (is_drawn, cols) = (format.is_drawn(last), format.width(last));
    let is_on_own_line = lines.line().trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut is_apart = !is_on_own_line && lines.next_with_text() > 0;
    while let Ok(row) = format.row(lines.line()) {
        let is_no_number = row.cells.starts_with('0') && row.width > 1 && !row.has_remark();
        if row.is_drawn != is_drawn
            || !(row.width == cols || is_no_number && !is_apart)
            || row.is_aside(lines.line())
            || draft.could_answer(row.cells)
            || ends_rows(lines)
            || literal::opens(lines).is_some()
        {
            break;
        }
        draft.push(row.cells)?;
        is_apart = lines.next_with_text() > 0;
    }
    Ok(())
}
