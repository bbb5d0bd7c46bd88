//! A place in a text, to point at in an error.

use unicode_width::UnicodeWidthStr;

use super::printable::printable;
use super::voice::Voice;

/// How many characters of a line are shown on each side of a place.
const CONTEXT: usize = 28;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextPlace {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What stands just before the place on its line, safe to print.
    before: String,
    /// The line from the place on, shortened and safe to print.
    after: String,
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl TextPlace {
    /// The place of an offset.
    pub fn at(text: &str, offset: usize) -> Self {
        let (above, below) = text.split_at(offset);
        let line = 1 + above.matches(is_line_end).count() - above.matches("\r\n").count();
        let left = above.rsplit(is_line_end).next().unwrap_or_default();
        let right = below.split(is_line_end).next().unwrap_or_default();
        let before = match left.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", &left[cut..]),
            None => left.to_owned(),
        };
        let after = match right.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &right[..cut]),
            None => right.to_owned(),
        };
        let column = left.chars().count() + 1;
        Self { line, column, before: printable(&before), after: printable(&after) }
    }

    /// Where it is and `what` is wrong there, above the line and an arrow.
    pub fn told(&self, voice: Voice, what: &str) -> String {
        let Self { line, column, before, after } = self;
        let place = say!(voice, "line {line}, column {column}", "{line}번째 줄 {column}번째 글자");
        let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        format!("{place}: {what}\n  {line} | {before}{after}\n  {gutter} | {indent}^")
    }
}
