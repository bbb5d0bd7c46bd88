//! Recognises a list or array literal: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["01","00"]`.

use super::draft::Draft;
use super::error::{Cause, Flaw};
use super::lines::Lines;
use super::row::{self, Alphabet};

/// No real literal opens more brackets than this before its first cell.
const MAX_DEPTH: usize = 16;
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Whether the current line starts with a literal.
pub(super) fn starts(lines: Lines) -> bool {
    let line = lines.line();
    find(lines).is_ok_and(|found| {
        found.is_some_and(|(before, _)| before.trim().is_empty() || line.contains('='))
    })
}

/// The first literal that opens on the current line: what stands before it, and the text from it on.
pub(super) fn find<'a>(lines: Lines<'a>) -> Result<Option<(&'a str, &'a str)>, Flaw<'a>> {
    let (line, text) = (lines.line(), lines.rest());
    let mut from = 0;
    while let Some(found) = line.get(from..).and_then(|rest| rest.find(OPENING)) {
        let mut opened = Vec::new();
        let mut rest = &text[from + found..];
        while rest.starts_with(OPENING) {
            if opened.len() == MAX_DEPTH {
                return Err(Cause::TooDeep.at(rest));
            }
            opened.push(text.len() - rest.len());
            rest = skip_filler(&rest[1..]);
        }
        let (word, after) = cells(rest);
        let is_string = word.len() > 1 && !word.starts_with(row::is_wall);
        let more_strings = is_string && cells(skip_filler(after)).0.len() > 1;
        let start = match opened[..] {
            [.., last] if more_strings => Some(last),
            [.., outer, _] if !word.is_empty() && word != "..." => Some(outer),
            _ => None,
        };
        if let Some(start) = start {
            return Ok(Some((&text[..start.min(line.len())], &text[start..])));
        }
        from = text.len() - rest.len();
    }
    Ok(None)
}

/// Reads the literal that [`find`] sees on the current line, and leaves the cursor after it.
pub(super) fn read<'a>(lines: &mut Lines<'a>) -> Result<Draft<'a>, Flaw<'a>> {
    let start = find(*lines)?.map_or(lines.rest(), |(_, start)| start);
    let mut draft = Draft { is_literal: true, ..Draft::default() };
    let (mut rest, mut depth) = (start, 0_usize);
    loop {
        rest = match rest.chars().next() {
            None => return Err(Cause::Unclosed.at(start)),
            Some(c) if OPENING.contains(&c) && depth == 2 => return Err(Cause::TooDeep.at(rest)),
            Some(c) if OPENING.contains(&c) => {
                depth += 1;
                let inside = skip_filler(&rest[1..]);
                if inside.starts_with(CLOSING) {
                    return Err(Cause::EmptyCell.at(inside));
                }
                inside
            }
            Some(c) if CLOSING.contains(&c) && depth <= 1 => break,
            Some(c) if CLOSING.contains(&c) => {
                depth -= 1;
                skip_filler(&rest[1..])
            }
            Some(c) if Alphabet::of(c).is_some() => skip_filler(take_row(&mut draft, rest)?),
            Some(c) => return Err(Cause::BadCell(c).at(rest)),
        };
    }
    lines.move_to(&rest[1..]);
    Ok(draft)
}

/// Takes one row, a string of cells or a run of single cells, and returns the text after it.
fn take_row<'a>(draft: &mut Draft<'a>, text: &'a str) -> Result<&'a str, Flaw<'a>> {
    let (word, mut after) = cells(text);
    while word.len() == 1 {
        let next = after.trim_start_matches(row::is_separator_in_list);
        let gap = &after[..after.len() - next.len()];
        match cells(next) {
            ("", _) => break,
            ("#", comment) if comment.trim_start_matches(' ').starts_with(char::is_alphabetic) => {
                break;
            }
            _ if gap.matches(',').count() > 1 => return Err(Cause::EmptyCell.at(gap)),
            (cell, rest) if cell.len() == 1 => after = rest,
            (wide, _) => return Err(Cause::BadCell(char::from(wide.as_bytes()[1])).at(&next[1..])),
        }
    }
    draft.push(&text[..text.len() - after.len()])?;
    Ok(after)
}

/// Splits off the run of cells that a text starts with.
fn cells(text: &str) -> (&str, &str) {
    let alphabet = text.chars().next().and_then(Alphabet::of);
    let after = text.trim_start_matches(|c| alphabet.is_some_and(|alphabet| alphabet.has(c)));
    text.split_at(text.len() - after.len())
}

/// Skips separators, comments, and the name of a constructor such as `vec!` before a bracket.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(row::is_separator_in_list);
        let hash = text.strip_prefix('#').map(|comment| comment.trim_start_matches(' '));
        if text.starts_with("//")
            || hash.is_some_and(|comment| comment.starts_with(char::is_alphabetic))
        {
            text = &text[text.find('\n').unwrap_or(text.len())..];
            continue;
        }
        let named = ["vec!", "new int[]", "intArrayOf", "listOf", "List.of"];
        return named.iter().find_map(|name| text.strip_prefix(name)).unwrap_or(text);
    }
}
