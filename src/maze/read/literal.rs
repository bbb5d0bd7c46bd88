//! A list or array literal: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["01","00"]`.

use regex::regex;

use super::draft::{Draft, Evidence};
use super::error::ReadCause;
use super::lines::Lines;
use super::{remark, row};

/// Where the first literal opens on the current line.
pub(super) fn opens(lines: Lines) -> Option<usize> {
    let opening = regex!(
        r"(?x-u) ^ [\[{(] \s* ((//|\#) (?u:[^\n\[{(])* \n \s*)?  # a bracket, perhaps a comment,
          ( (vec!|new\ int\[\]|intArrayOf|listOf|List\.of)? \ * [\[{(] (\ *[-\d\#]|\s*[0.])  # and a first row
          | [0.][01.\#]+ [\s,;]+ ((//|\#\ ) (?u:[^\n\[{(])* \n \s*)? [01.\#]{2} )       # or two strings"
    );
    let mut brackets = lines.line().match_indices(['[', '{', '(']).map(|(at, _)| at);
    brackets.find(|&at| opening.is_match(&lines.rest()[at..]))
}

/// Reads the first literal that opens on the current line, and stops just after it.
pub(super) fn read<'a>(lines: &mut Lines<'a>) -> Option<Draft<'a>> {
    let (before, rest) = lines.rest().split_at(opens(*lines)?);
    let mut draft = Draft { is_literal: true, ..Draft::default() };
    let (length, others) = take_rows(&mut draft, rest);
    let (text, after) = rest.split_at(length);
    draft.span.start = lines.offset(text);
    lines.move_to(after);
    if !is_code(&draft, before, text, others) {
        let is_passed = regex!(r"^(\)?,\s*[0-9]|[);]*\s+(0|[1-9][0-9]*) *(\n|$))").is_match(after);
        let is_claimed = is_passed || remark::starts_with_claim(after);
        let is_meant = is_passed || is_named(before);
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

/// Whether it is an expression, a tuple of coordinates or a table of directions.
fn is_code(draft: &Draft, before: &str, text: &str, others: usize) -> bool {
    let cells: usize = draft.rows.iter().map(|cells| row::width(cells)).sum();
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
    let name = regex!(r"(?i-u)(grid|maze|map|board|matrix|input|test|case|미로|입력)\w* *[=:]");
    name.is_match(before) || regex!(r"(?i-u)(sol|shortest|array)\w*\(").is_match(before)
}

/// Takes the rows up to the closing bracket. Returns the length of the literal, and how many
/// things in it are no cells. One that is never closed ends before a line with no list on it.
fn take_rows<'a>(draft: &mut Draft<'a>, text: &'a str) -> (usize, usize) {
    let token = regex!(
        r"(?x-u) (//|\#\ *[a-zA-Z]) (?u:.)* | vec! | new\ int\[\] | intArrayOf | listOf | List\.of
          | [01.\#]{2,} | [01.\#] ((\s+|\s*[,;]\s*) [01.] | ,\s*\#)*   # a row
          | ,\s*, | [\[{(] \s* [\]})] | \w+ | (?u:[^\ \n,;])"
    );
    let no_cell = regex!(r"^([\[\]{}()]$|//|# *[a-zA-Z]|vec!|new |intArrayOf|listOf|List\.)");
    let mut depth = 0;
    let mut others = 0;
    let mut end = 0;
    for found in token.find_iter(text) {
        let word = found.as_str();
        let at = &text[found.start()..];
        let starts_line = text[end..found.start()].contains('\n');
        if starts_line && others > 0 && !Lines::new(at).line().contains([',', ']', '}', ')']) {
            break;
        }
        end = found.end();
        match word {
            "[" | "{" | "(" => depth += 1,
            "]" | "}" | ")" => depth -= 1,
            _ => {}
        }
        let is_second_digit = text[..found.start()].ends_with(['0', '1']);
        let taken = match word.chars().next().unwrap_or_default() {
            _ if depth == 0 => return (end, others),
            '[' | '{' | '(' if depth > 2 => Err(ReadCause::TooDeep.at(at)),
            _ if no_cell.is_match(word) => Ok(()),
            ',' | '[' | '{' | '(' => Err(ReadCause::EmptyCell.at(&at[1..])),
            c if row::is_cell(c) && !is_second_digit => draft.push(word),
            _ => Err(row::bad_cell(at)),
        };
        others += usize::from(taken.is_err());
        draft.flaw = draft.flaw.or(taken.err());
    }
    draft.flaw = draft.flaw.or(Some(ReadCause::Unclosed.at(text)));
    (end, others.min(1))
}
