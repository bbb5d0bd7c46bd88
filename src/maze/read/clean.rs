//! Stage 2: evens out everything that carries no meaning.
//!
//! The cleaned text has `\n` for every line end, plain spaces and digits, and -1 for no route. It
//! has no quotation marks, no invisible characters, no markup and no comment prefixes, unless these
//! are cells. Titles and notes keep their own spelling.

use std::cell::LazyCell;

use regex::regex;

use super::format::Format;
use super::remark;
use crate::text::is_line_end;

pub(super) fn clean(text: &str, format: &Format) -> String {
    let mut cleaned = String::with_capacity(text.len());
    walk(text, format, |_, piece| cleaned.push_str(piece));
    cleaned
}

/// Where the character at `offset` of the cleaned text stood in the original.
pub(super) fn origin(text: &str, format: &Format, offset: usize) -> usize {
    let mut length = 0;
    let mut origin = 0;
    walk(text, format, |from, piece| {
        if length <= offset {
            origin = text
                .floor_char_boundary(from + (offset - length).min(piece.len().saturating_sub(1)));
        }
        length += piece.len();
    });
    origin
}

/// Hands `emit` each piece of the cleaned text, with its offset in the original.
fn walk(text: &str, format: &Format, mut emit: impl FnMut(usize, &str)) {
    let mut start = 0;
    let mut comments = Comments::default();
    let own_word = Some(format.problem.none.as_str())
        .filter(|word| remark::number(word).is_none() && !format.spells(word));
    while start < text.len() {
        let rest = &text[start..];
        let line = &rest[..rest.find(is_line_end).unwrap_or(rest.len())];
        let (body, end) = (comments.body(line, format), start + line.len());
        let at = end - body.len();
        let no_route = own_word.and_then(|word| stated_in(body, word));
        let body = &body[..no_route.unwrap_or(body.len())];
        let is_plain =
            |byte: u8| byte == b' ' || byte.is_ascii_alphanumeric() && !b"eE".contains(&byte);
        if body.bytes().all(is_plain) || remark::is_title_or_note(body) {
            emit(at, body)
        } else {
            walk_line(body, format, |offset, piece| emit(at + offset, piece))
        }
        emit(end, if no_route.is_some() { "-1\n" } else { "\n" });
        let line_end = text[end..].chars().next().map_or(0, char::len_utf8);
        start = end + if text[end..].starts_with("\r\n") { 2 } else { line_end };
    }
}

/// Where a line gives a word, such as `Fail`, as its answer.
fn stated_in(line: &str, word: &str) -> Option<usize> {
    let (before, after) = line.contains(word).then(|| line.rsplit_once(word))??;
    let is_answer = regex!(r"(^|>)[ *`]*$").is_match(before) || remark::has_label(before);
    let is_last = regex!(r#"^(입니다|[ \t*`"'.])*(<.*)?$"#).is_match(after);
    (is_answer && is_last && !remark::is_title_or_note(line)).then_some(before.len())
}

fn walk_line(line: &str, format: &Format, mut emit: impl FnMut(usize, &str)) {
    let odd = regex!(
        r"(?x-u) \\r\\n | \\n | &(nbsp|quot|\#3[49]); | \x1b\[[\d;]*m    # markup, and colour codes
          | </? (br|p|pre|div|li|tr|h\d|t[dh]|code|span|strong|b|em|button|samp) (\ (?u:[^<>])*)? /?>
          | \b\d (\.0+ ([eE]\+?0+)? | [eE]\+?0+) \b | \b\d\.\B           # 1.0, 1e+00, 1.
          | \\[\[\]{}=_*\#.\x22] | (?u:[^\x20-\x7e가-힣]) | [\x22'`]"
    );
    let mut done = 0;
    let is_list = line.contains('[');
    // The cells of a table are those of a row, unless they hold whole inputs.
    let has_lines = LazyCell::new(|| line.contains("<br"));
    for found in odd.find_iter(line) {
        let piece = found.as_str();
        let mut room = [0; 4];
        emit(done, &line[done..found.start()]);
        let meaning = match piece.chars().next().unwrap_or_default() {
            _ if format.spells(piece) => piece,
            '\\' if piece.ends_with('n') => "\n",
            '\\' if !piece.ends_with('"') => &piece[1..],
            '<' if ends_line(piece) => "\n",
            '<' if piece.starts_with("</t") && *has_lines => "\n",
            '<' if !piece.starts_with("</t") => "",
            '\\' | '<' | '&' => " ",
            '\u{1b}' => "",
            c @ '0'..='9' if format.is_cell(c) && (is_list || !piece.ends_with('.')) => &piece[..1],
            '0'..='9' => piece,
            c => plain(c).map_or("", |c| c.encode_utf8(&mut room)),
        };
        emit(found.start(), meaning);
        done = found.end();
    }
    emit(done, &line[done..]);
}

fn ends_line(tag: &str) -> bool {
    matches!(
        tag.trim_start_matches(['<', '/']).as_bytes(),
        [b'p' | b'd' | b'l' | b'h', ..] | [b'b' | b't', b'r', ..]
    )
}

/// The plain character that `c` stands for, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\0' | '\u{1a}' | '\u{ad}' | '\u{feff}' | '\u{fe00}'..='\u{fe0f}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '\u{3164}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        '−' | '–' | '—' => '-',
        '〉' => '>',
        '■' | '█' | '⬛' => '#',
        '□' | '·' | '⬜' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// What the lines so far have had in front of them.
#[derive(Default)]
struct Comments<'a> {
    has_hash: bool,
    /// The rows under a header have its prefix, even where that could be a cell.
    of_header: Option<&'a str>,
}

impl<'a> Comments<'a> {
    /// The next line without what comments it out, quotes it or lists it.
    fn body(&mut self, line: &'a str, format: &Format) -> &'a str {
        if line.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            *self = Self::default();
            return line;
        }
        let has_it = |prefix: &&str| line.starts_with(prefix) || line.trim() == prefix.trim();
        self.of_header = self.of_header.filter(has_it);
        let rest = self.of_header.and_then(|prefix| line.strip_prefix(prefix));
        let body = without_prefix(rest.unwrap_or(line), format);
        let prefix = &line[..line.len() - body.len()];
        if body.starts_with(|c: char| c.is_ascii_digit())
            && regex!(r"^[0-9]+[ \t]+[1-9]").is_match(body)
        {
            self.of_header = Some(prefix);
        }
        // Under a line with a `#` in front, a lone `#` is an empty comment and no wall.
        let is_empty = self.has_hash && body.trim_end() == "#" && !prefix.contains('#');
        self.has_hash = is_empty || prefix.contains('#');
        if is_empty { &line[line.len()..] } else { body }
    }
}

fn without_prefix<'a>(mut line: &'a str, format: &Format) -> &'a str {
    // In a drawing such as `#..#` or `# . #`, a `#` is a wall.
    let prefix = regex!(
        r"(?x) ^ (?: (//|/\*|\*|>|--|-\ |%) | (\#+) [^\#.\ \t] [^.\ ]* (?:\ |$)
                   | (\#) [\ \t]+ (?:[^\#.\ \t]|[\#.][^\ \t]) | (\#+) [\ \t]+ [0-9a-zA-Z가-힣] )"
    );
    // A quote of a quote of a comment is as deep as real text goes.
    for _ in 0..8 {
        line =
            line.trim_start_matches(|c| matches!(plain(c), None | Some(' ')) && !format.is_cell(c));
        let may_have_one =
            line.starts_with(['/', '*', '>', '-', '%', '#']) && !is_row(line, format);
        let Some(found) = may_have_one.then(|| prefix.captures(line)).flatten() else { break };
        line = &line[found.extract::<1>().1[0].len()..];
    }
    line
}

/// Whether a line starts with the problem's own cells: in one run, or each on its own.
fn is_row(line: &str, format: &Format) -> bool {
    if format.has_digits {
        return false;
    }
    let run = format.run(line);
    let is_one_cell = |word| format.spells(word) && format.width(word) == 1;
    // `## Title` and `#1 6` are comments.
    let is_one_run = format.width(run) > 1
        && run.contains(|c| c != '#')
        && regex!(r#"^(\s+[^0-9\s]|["'`*,<\\\]])"#).is_match(&line[run.len()..]);
    run == line.trim_end() || is_one_run || line.split_whitespace().all(is_one_cell)
}
