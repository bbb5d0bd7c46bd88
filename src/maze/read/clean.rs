//! Stage 2: evens out everything that carries no meaning.
//!
//! The cleaned text has `\n` for every line end, plain spaces and digits, no quotation marks, no
//! invisible characters and no comment prefixes. Titles and notes keep their own spelling.

use super::remark;

/// Line ends that were written out, in a string literal or in HTML.
const WRITTEN_LINE_ENDS: [&str; 6] = ["\\r\\n", "\\n", "<br>", "<br/>", "<br />", "</p>"];
/// What stands before a line that is commented out, quoted or listed. `#` has its own rule.
const PREFIXES: [&str; 9] = ["//", "/*", "*", ">", "--", "- ", "%", "<pre>", "<p>"];

pub(super) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    walk(text, |_, c| cleaned.push(c));
    cleaned
}

/// Where the character at `offset` of the cleaned text stood in the original.
pub(super) fn origin(text: &str, offset: usize) -> usize {
    let (mut length, mut origin) = (0, 0);
    walk(text, |from, c| {
        if length <= offset {
            origin = from;
        }
        length += c.len_utf8();
    });
    origin
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Hands `emit` each character of the cleaned text, with its offset in the original.
fn walk(text: &str, mut emit: impl FnMut(usize, char)) {
    let mut start = 0;
    for piece in text.split_inclusive(is_line_end) {
        let line = piece.trim_end_matches(is_line_end);
        let end = start + line.len();
        let is_second_half_of_crlf = piece == "\n" && text[..start].ends_with('\r');
        if !is_second_half_of_crlf {
            let body = without_prefix(line);
            let at = end - body.len();
            if remark::is_title_or_note(body) {
                body.char_indices().for_each(|(offset, c)| emit(at + offset, c));
            } else {
                walk_line(body, |offset, c| emit(at + offset, c));
            }
            emit(end, '\n');
        }
        start += piece.len();
    }
}

fn walk_line(line: &str, mut emit: impl FnMut(usize, char)) {
    let (mut rest, is_list) = (line, line.contains('['));
    let may_hold_decimals = line.contains(['.', 'e', 'E']);
    while let Some(c) = rest.chars().next() {
        let (length, meaning) = match c {
            '\\' | '<' => match WRITTEN_LINE_ENDS.iter().find(|end| rest.starts_with(**end)) {
                Some(end) => (end.len(), Some('\n')),
                None => (1, Some(c)),
            },
            '0' | '1'
                if may_hold_decimals && !line[..line.len() - rest.len()].ends_with(is_in_word) =>
            {
                (cell_length(rest, is_list), Some(c))
            }
            '&' if rest.starts_with("&nbsp;") => ("&nbsp;".len(), Some(' ')),
            '\u{1b}' => (colour_code_length(rest), None),
            _ => (c.len_utf8(), plain(c)),
        };
        if let Some(c) = meaning {
            emit(line.len() - rest.len(), c);
        }
        rest = &rest[length..];
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '.'
}

/// The length of the cell that `text` starts with, which a table may have written as `1.0`,
/// `1.000e+00` or, in a list, `1.`.
fn cell_length(text: &str, is_list: bool) -> usize {
    let decimals = text[1..].strip_prefix('.').filter(|after| is_list || after.starts_with('0'));
    let mut after = decimals.map_or(&text[1..], |after| after.trim_start_matches('0'));
    if let Some(exponent) = after.strip_prefix(['e', 'E']).map(|rest| rest.trim_start_matches('+'))
        && exponent.starts_with('0')
    {
        after = exponent.trim_start_matches('0');
    }
    if after.starts_with(is_in_word) { 1 } else { text.len() - after.len() }
}

/// The length of the colour code, copied from a terminal, that `text` starts with.
fn colour_code_length(text: &str) -> usize {
    let after = text
        .strip_prefix("\u{1b}[")
        .map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'))
        .and_then(|end| end.strip_prefix('m'));
    after.map_or(1, |after| text.len() - after.len())
}

/// The plain character that `c` stands for, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\0' | '\u{1a}' | '\u{ad}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '\u{3164}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        '−' | '–' | '—' => '-',
        '■' | '█' | '⬛' => '#',
        '□' | '·' | '⬜' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

fn without_prefix(line: &str) -> &str {
    let mut rest = line;
    // A quote of a quote of a comment is as deep as real text goes.
    for _ in 0..8 {
        rest = rest.trim_start_matches(|c| matches!(plain(c), None | Some(' ')));
        match PREFIXES.iter().find_map(|prefix| rest.strip_prefix(prefix)) {
            Some(after) => rest = after,
            None if starts_comment(rest) => rest = rest.trim_start_matches('#'),
            None => break,
        }
    }
    rest
}

/// Whether a leading `#` starts a comment, and is not a wall in a drawing such as `#..#` or `# . #`.
fn starts_comment(line: &str) -> bool {
    if !line.starts_with('#') {
        return false;
    }
    let is_drawn = |word: &str| word.chars().all(|c| matches!(c, '#' | '.'));
    let mut words = line.split_whitespace();
    match (words.next(), words.next()) {
        (Some(first), _) if first.contains('.') => false,
        (Some(first), _) if !is_drawn(first) => true,
        (Some("#"), Some(second)) => second.len() > 1 || !is_drawn(second),
        // A longer run is a Markdown heading, unless a remark marker shows it to be a row.
        (_, Some(second)) => second.starts_with(char::is_alphanumeric),
        (_, None) => false,
    }
}
