//! Stage 2: evens out everything that carries no meaning.
//!
//! The cleaned text has `\n` for every line end, plain spaces and digits, no quotation marks, no
//! invisible characters and no comment prefixes. Titles and notes keep their own spelling.

use regex::regex;

use super::remark;
use crate::text::is_line_end;

pub(super) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    walk(text, |_, piece| cleaned.push_str(piece));
    cleaned
}

/// Where the character at `offset` of the cleaned text stood in the original.
pub(super) fn origin(text: &str, offset: usize) -> usize {
    let mut length = 0;
    let mut origin = 0;
    walk(text, |from, piece| {
        if length <= offset {
            origin = text
                .floor_char_boundary(from + (offset - length).min(piece.len().saturating_sub(1)));
        }
        length += piece.len();
    });
    origin
}

/// Hands `emit` each piece of the cleaned text, with its offset in the original.
fn walk(text: &str, mut emit: impl FnMut(usize, &str)) {
    let mut start = 0;
    let mut is_in_comment = false;
    while start < text.len() {
        let rest = &text[start..];
        let line = &rest[..rest.find(is_line_end).unwrap_or(rest.len())];
        let mut body = without_prefix(line);
        let end = start + line.len();
        // Under a line with a `#` in front, a lone `#` is an empty comment and no wall.
        if is_in_comment && body.trim_end() == "#" {
            body = "";
        }
        is_in_comment = line[..line.len() - body.len()].contains('#');
        let at = end - body.len();
        let is_plain =
            |byte: u8| byte == b' ' || byte.is_ascii_alphanumeric() && !b"eE".contains(&byte);
        if body.bytes().all(is_plain) || remark::is_title_or_note(body) {
            emit(at, body)
        } else {
            walk_line(body, |offset, piece| emit(at + offset, piece))
        }
        emit(end, "\n");
        let line_end = text[end..].chars().next().map_or(0, char::len_utf8);
        start = end + if text[end..].starts_with("\r\n") { 2 } else { line_end };
    }
}

fn walk_line(line: &str, mut emit: impl FnMut(usize, &str)) {
    let odd = regex!(
        r"(?x-u) \\r\\n | \\n | <br\ ?/?> | </p> | &nbsp; | \x1b\[[\d;]*m  # markup, and colour codes
          | \b[01] (\.0+ ([eE]\+?0+)? | [eE]\+?0+) \b | \b[01]\.\B         # 1.0, 1e+00, 1.
          | \\[\[\]{}=_*\#.] | (?u:[^\x20-\x7e가-힣]) | [\x22'`]"
    );
    let mut done = 0;
    let is_list = line.contains('[');
    for found in odd.find_iter(line) {
        let piece = found.as_str();
        let mut room = [0; 4];
        emit(done, &line[done..found.start()]);
        let meaning = match piece.chars().next().unwrap_or_default() {
            '\\' if !piece.ends_with('n') => &piece[1..],
            '\\' | '<' => "\n",
            '&' => " ",
            '\u{1b}' => "",
            '0' | '1' if piece.ends_with('.') && !is_list => piece,
            '0' | '1' => &piece[..1],
            c => plain(c).map_or("", |c| c.encode_utf8(&mut room)),
        };
        emit(found.start(), meaning);
        done = found.end();
    }
    emit(done, &line[done..]);
}

/// The plain character that `c` stands for, or `None` if it is invisible.
pub(super) fn plain(c: char) -> Option<char> {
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

/// A line without what comments it out, quotes it or lists it.
fn without_prefix(mut line: &str) -> &str {
    // In a drawing such as `#..#` or `# . #`, a `#` is a wall.
    let prefix = regex!(
        r"(?x) ^ (?: (//|/\*|\*|>|--|-\ |%|<pre>|<p>) | (\#+) [^\#.\ \t] [^.\ ]* (?:\ |$)
                   | (\#) [\ \t]+ (?:[^\#.\ \t]|[\#.][^\ \t]) | (\#+) [\ \t]+ [0-9a-zA-Z가-힣] )"
    );
    // A quote of a quote of a comment is as deep as real text goes.
    for _ in 0..8 {
        line = line.trim_start_matches(|c| matches!(plain(c), None | Some(' ')));
        let signs = Some(line).filter(|line| line.starts_with(|c: char| c.is_ascii_punctuation()));
        let Some(found) = signs.and_then(|line| prefix.captures(line)) else { break };
        line = &line[found.extract::<1>().1[0].len()..];
    }
    line
}
