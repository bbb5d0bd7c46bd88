//! A list or array literal: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["01","00"]`.

use regex::regex;

use super::draft::{Draft, Evidence};
use super::error::ReadCause;
use super::lines::Lines;
use super::{header, remark, row};

/// Where the first literal opens on the current line.
pub(super) fn opens(lines: Lines) -> Option<usize> {
    let (format, line) = (lines.format, lines.line());
    // `['010']` above `['000']` are two rows.
    let is_row = |line: &str| regex!(r"^ *\[[^\[\],]*(, +[^ ] *)*\] *$").is_match(line);
    // `[("2 3\n010\n000", 4)]` holds a whole input, and no rows.
    let has_header = |text| regex!(r"^[\[{( \n]+[0-9]+( +[0-9]+){0,2} *\n").is_match(text);
    let opens_at = |at: usize| {
        format.patterns.opening.is_match(&lines.rest()[at..]) && !has_header(&lines.rest()[at..])
    };
    let brackets = line.match_indices(|c| matches!(c, '[' | '{' | '(') && !format.is_cell(c));
    // In `f(["01", "00"])` the list is not the first row of a tuple.
    let is_call = |at: usize| {
        line[at..].starts_with('(') && line[at + 1..].starts_with(['[', '{']) && opens_at(at + 1)
    };
    let at = brackets.map(|(at, _)| at).find(|&at| opens_at(at) && !is_call(at))?;
    (!(is_row(line) && is_row(lines.following()))).then_some(at)
}

/// Reads the first literal that opens on the current line, and stops just after it.
pub(super) fn read<'a>(lines: &mut Lines<'a>) -> Option<Draft<'a>> {
    let (before, rest) = lines.rest().split_at(opens(*lines)?);
    let mut draft = Draft { is_literal: true, ..Draft::new(lines.format) };
    let (length, others) = take_rows(&mut draft, rest);
    let (text, after) = rest.split_at(length);
    draft.span.start = lines.offset(text);
    lines.move_to(after);
    if draft.rows.is_empty() {
        draft.flaw = draft.flaw.or(Some(ReadCause::EmptyCell.at(text)));
    }
    if draft.is_unmarked() {
        draft.evidence = if is_named(before) { Evidence::Faint } else { Evidence::None };
    } else if !is_code(&draft, before, text, others) {
        let has_number = regex!(r"^\)?,\s*[0-9]").is_match(after)
            || regex!(r"^[);]*\s+(0|[1-9][0-9]*) *(\n|$)").is_match(after)
                && !starts_header(*lines);
        let is_passed = has_number && (draft.format.has_digits || draft.cols() > 1);
        let is_spelt_out = is_spelt_out(&draft);
        let is_claimed = is_passed || remark::starts_with_claim(after) || is_spelt_out;
        let is_meant = is_passed || is_named(before) || is_spelt_out;
        draft.evidence =
            if is_meant { Evidence::Literal } else { weigh(&draft, before, is_claimed) };
        draft.is_case = is_claimed && draft.evidence > Evidence::Faint;
    }
    // Numbers passed first, as in `solve(3, 6, [[…]])`, must be its size: others may be K.
    let size = [draft.rows.len() as i64, draft.cols() as i64];
    if let Some((_, [passed])) =
        regex!(r"[(=] *([0-9][0-9 ,]*)$").captures(before).map(|found| found.extract())
        && !remark::numbers(passed).map(|(side, _)| side).eq(size)
    {
        draft.flaw = draft.flaw.or(Some(ReadCause::UnclearNumber.at(passed)));
    }
    Some(draft)
}

/// Whether it is strings that make a whole maze, start and all. No table of a program is that.
fn is_spelt_out(draft: &Draft) -> bool {
    let is_string = |row: &&str| draft.cols() > 1 && !row.contains(',');
    draft.format.has_own_start() && draft.rows.iter().all(is_string) && draft.check().is_ok()
}

/// Whether the next line is one number, and the first line of a header.
fn starts_header(mut lines: Lines) -> bool {
    lines.next_with_text();
    remark::lone_number(lines.line()).is_some() && header::read(lines).is_some()
}

/// Whether it is an expression, a tuple of coordinates or a table of directions.
fn is_code(draft: &Draft, before: &str, text: &str, others: usize) -> bool {
    let cells: usize = draft.rows.iter().map(|cells| draft.format.width(cells)).sum();
    let is_tuple = text.starts_with('(') || text[1..].trim_start().starts_with('(');
    let is_directions = cells < 100 && text.contains("-1") || is_tuple && draft.cols() <= 2;
    let is_queued =
        cells <= 4 && regex!(r"(?-u)(push|append|add|offer|emplace)\w*\($").is_match(before);
    others > 1 && 3 * others > cells
        || is_tuple && draft.rows.len() <= 1
        || is_queued
        || is_directions && !is_named(before)
}

/// What its shape says for a list that is neither named as a maze nor passed with a K.
fn weigh(draft: &Draft, before: &str, is_claimed: bool) -> Evidence {
    let is_flawed = draft.check().is_err();
    let is_coordinates = match draft.rows[..] {
        // `['@', '.']` holds the cells that a program may enter.
        _ if !draft.format.has_digits => draft.cols() <= 2,
        [only] => draft.cols() <= 4 && (is_flawed || !regex!("^0[, ]*1").is_match(only)),
        // `[[0, 1], [1, 0]]` holds the steps right and down.
        [first, second] if first.contains('1') && second.contains('1') => draft.cols() == 2,
        _ => draft.cols() == 2 && is_flawed,
    };
    let is_alone = before.trim().is_empty();
    match (is_coordinates, draft.has_wall()) {
        (true, _) if is_alone || is_claimed => Evidence::Faint,
        (true, _) => Evidence::None,
        (false, _) if is_alone => Evidence::Literal,
        (false, false) => Evidence::Faint,
        // In a sentence it is likely a route or a queue.
        (false, true) if !before.contains(['=', '(', '<']) => Evidence::Rows,
        (false, true) => Evidence::Literal,
    }
}

fn is_named(before: &str) -> bool {
    let name =
        regex!(r"(?i-u)(grid|maze|map|board|matrix|input|test|case|미로|입력(값)?)\w* *[=:>]");
    name.is_match(before) || regex!(r"(?i-u)(sol|shortest|array)\w*\(").is_match(before)
}

/// Takes the rows up to the closing bracket. Returns the length of the literal, and how many
/// things in it are no cells. One that is never closed ends before a line with no list on it.
fn take_rows<'a>(draft: &mut Draft<'a>, text: &'a str) -> (usize, usize) {
    let format = draft.format;
    let mut depth = 0;
    let mut others = 0;
    let mut end = 0;
    for found in format.patterns.token.find_iter(text) {
        let word = found.as_str();
        let at = &text[found.start()..];
        let starts_line = text[end..found.start()].contains('\n');
        let has_list = || at.lines().next().is_some_and(|line| line.contains([',', ']', '}', ')']));
        if starts_line && others > 0 && !has_list() {
            break;
        }
        end = found.end();
        let is_row = format.pieces(word).all(|run| run.chars().all(|c| format.is_cell(c)))
            && word.starts_with(|c| format.is_cell(c));
        match word {
            "[" | "{" | "(" if !is_row => depth += 1,
            "]" | "}" | ")" if !is_row => depth -= 1,
            _ => {}
        }
        let taken = match word.chars().next().unwrap_or_default() {
            _ if depth == 0 => return (end, others),
            _ if is_row && text[..found.start()].ends_with(|c| format.is_cell(c)) => {
                Err(row::bad_cell(at))
            }
            // Outside a list of its own, each string is a row.
            _ if is_row && depth == 1 => word
                .split(|c| c == ',' && !format.is_cell(c))
                .try_for_each(|row| draft.push(row.trim())),
            _ if is_row => draft.push(word),
            '[' | '{' | '(' if depth > 2 => Err(ReadCause::TooDeep.at(at)),
            _ if regex!(r"^([\[\]{}()]$|//|#.|vec!|new |intArrayOf|listOf|List\.|\..)")
                .is_match(word) =>
            {
                Ok(())
            }
            ',' | '[' | '{' | '(' => Err(ReadCause::EmptyCell.at(&at[1..])),
            _ => Err(row::bad_cell(at)),
        };
        others += usize::from(taken.is_err());
        draft.flaw = draft.flaw.or(taken.err());
    }
    draft.flaw = draft.flaw.or(Some(ReadCause::Unclosed.at(text)));
    (end, others.min(1))
}
