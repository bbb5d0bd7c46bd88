//! A list or array literal: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["01","00"]`.

use lazy_regex::{regex, regex_captures, regex_is_match};

use super::draft::{Draft, Evidence};
use super::error::{Cause, Flaw};
use super::lines::Lines;
use super::remark;
use super::row;

/// Where the first literal opens on the current line.
pub(super) fn opens(lines: Lines) -> Option<usize> {
    let opening = regex!(
        r"(?x-u) ^ [\[{(] \s* ((//|\#) (?u:[^\n\[{(])* \n \s*)?  # a bracket, perhaps a comment,
          ( (vec!|new\ int\[\]|intArrayOf|listOf|List\.of)? [\[{(] \s* [-\d.\#]  # and a first row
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
        draft.evidence = weigh(&draft, before, after);
        draft.is_case = draft.evidence == Evidence::Literal && is_claimed(after);
    }
    // Numbers passed first, as in `solve(3, 6, [[…]])`, must be its size: others may be K.
    if let Some((_, passed)) = regex_captures!(r"[(=] *([0-9][0-9 ,]*)$", before)
        && !remark::numbers(passed)
            .map(|(side, _)| side as usize)
            .eq([draft.rows.len(), draft.cols()])
    {
        draft.flaw = draft.flaw.or(Some(Cause::UnclearNumber.at(passed)));
    }
    Some(draft)
}

/// Whether it is an expression, a tuple of coordinates or a table of directions.
fn is_code(draft: &Draft, before: &str, text: &str, others: usize) -> bool {
    let cells: usize = draft.rows.iter().map(|cells| row::width(cells)).sum();
    let is_tuple = text.starts_with('(') || text[1..].trim_start().starts_with('(');
    let is_directions = cells < 100 && text.contains("-1") || is_tuple && draft.cols() <= 2;
    others > 1 && 3 * others > cells
        || is_tuple && draft.rows.len() <= 1
        || is_directions && !is_named(before)
}

/// Any list that is introduced as a maze is one. Of the others the shape decides.
fn weigh(draft: &Draft, before: &str, after: &str) -> Evidence {
    let own_line = after[..after.floor_char_boundary(200)].lines().next().unwrap_or_default();
    let is_flawed = draft.check().is_err();
    let is_coordinates = match draft.rows[..] {
        [only] => {
            draft.cols() <= 4 && (is_flawed || !only.replace([',', ' '], "").starts_with("01"))
        }
        // `[[0, 1], [1, 0]]` holds the steps right and down.
        [first, second] if first.contains('1') && second.contains('1') => draft.cols() == 2,
        _ => draft.cols() == 2 && is_flawed,
    };
    if before.trim().is_empty() || is_named(before) || is_claimed(own_line) {
        Evidence::Literal
    } else if is_coordinates && !is_claimed(after) {
        Evidence::None
    } else if draft.has_wall() && !is_coordinates {
        Evidence::Literal
    } else {
        Evidence::Faint
    }
}

/// Whether a K or an answer follows, with or without a label.
fn is_claimed(after: &str) -> bool {
    regex_is_match!(r"^(\)?,\s*[0-9]|[);]*\s+(0|[1-9][0-9]*) *(\n|$))", after)
        || remark::starts_with_claim(after)
}

fn is_named(before: &str) -> bool {
    let name = regex!(r"(?i-u)(grid|maze|map|board|matrix|input|test|case|미로|입력)\w* *[=:]");
    name.is_match(before) || regex_is_match!(r"(?i-u)(sol|shortest|array)\w*\(", before)
}

/// Takes the rows up to the closing bracket. Returns the length of the literal, and how many
/// things in it are no cells. One that is never closed ends before a line with no list on it.
fn take_rows<'a>(draft: &mut Draft<'a>, text: &'a str) -> (usize, usize) {
    let token = regex!(
        r"(?x-u) (//|\#\ *[a-zA-Z]) (?u:.)* | vec! | new\ int\[\] | intArrayOf | listOf | List\.of
          | [01.\#]{2,} | [01.\#] ((\s+|\s*[,;]\s*) [01.] | ,\s*\#)*   # a row
          | ,\s*, | [\[{(] \s* [\]})] | \w+ | (?u:[^\ \n,;])"
    );
    let (mut depth, mut others, mut end) = (0, 0, 0);
    for found in token.find_iter(text) {
        let (word, at) = (found.as_str(), &text[found.start()..]);
        let starts_line = text[end..found.start()].contains('\n');
        if starts_line && others > 0 && !Lines::new(at).line().contains([',', ']', '}', ')']) {
            break;
        }
        end = found.end();
        let taken: Result<(), Flaw> = match word {
            "[" | "{" | "(" => {
                depth += 1;
                if depth > 2 { Err(Cause::TooDeep.at(at)) } else { Ok(()) }
            }
            "]" | "}" | ")" if depth == 1 => return (end, others),
            "]" | "}" | ")" => {
                depth -= 1;
                Ok(())
            }
            _ if regex_is_match!(r"^(//|# *[a-zA-Z]|vec!|new |intArrayOf|listOf|List\.)", word) => {
                Ok(())
            }
            _ if word.starts_with([',', '[', '{', '(']) => Err(Cause::EmptyCell.at(&at[1..])),
            _ if !word.starts_with(row::is_cell) => Err(row::bad_cell(at)),
            // Two digits in one cell of a list.
            _ if text[..found.start()].ends_with(['0', '1']) => Err(row::bad_cell(at)),
            _ => draft.push(word),
        };
        others += usize::from(taken.is_err());
        draft.flaw = draft.flaw.or(taken.err());
    }
    draft.flaw = draft.flaw.or(Some(Cause::Unclosed.at(text)));
    (end, others.min(1))
}
