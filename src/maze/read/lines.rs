//! A position in the cleaned text that moves forward by lines, or by parts of one.

use super::format::Format;

/// A cursor. It is `Copy`, so looking ahead is moving a copy.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub format: &'static Format,
    text: &'a str,
    at: usize,
    line_end: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, format: &'static Format) -> Self {
        Self { format, text, at: 0, line_end: line_length(text) }
    }

    pub fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// What is left of the current line.
    pub fn line(&self) -> &'a str {
        &self.text[self.at..self.line_end]
    }

    /// What is left of the whole text.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Where `piece`, which is a slice of the text, starts.
    pub fn offset(&self, piece: &'a str) -> usize {
        piece.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn next_line(&mut self) {
        self.at = self.text.len().min(self.line_end + 1);
        self.line_end = self.at + line_length(self.rest());
    }

    /// Moves forward to the start of a slice of the text.
    pub fn move_to(&mut self, piece: &'a str) {
        self.at = self.offset(piece);
        if self.at > self.line_end {
            self.line_end = self.at + line_length(self.rest());
        }
    }

    /// Moves forward to the line in which a slice of the text starts.
    pub fn move_to_line_of(&mut self, piece: &'a str) {
        if let Some(line_end) = self.text[self.at..self.offset(piece)].rfind('\n') {
            self.move_to(&self.rest()[line_end + 1..]);
        }
    }

    /// The lines above the current one, nearest first, as far up as an offset.
    pub fn above(&self, limit: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text[limit.min(self.at)..self.at].rsplit('\n').skip(1)
    }

    fn is_blank(&self) -> bool {
        is_blank(self.line()) && self.format.row(self.line()).is_err()
    }

    /// Moves to the next line that says something, and counts the blank ones on the way.
    pub fn next_with_text(&mut self) -> usize {
        let mut blanks = 0;
        self.next_line();
        while !self.is_done() && self.is_blank() {
            self.next_line();
            blanks += 1;
        }
        blanks
    }

    /// The next line that says something.
    pub fn following(mut self) -> &'a str {
        self.next_with_text();
        self.line()
    }
}

fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len())
}

/// Whether a line holds only space and punctuation: an empty row of a spreadsheet, a rule, a fence.
/// All that cleaning leaves of a fence is the name of its language, and of a button its label.
pub(super) fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| !byte.is_ascii_alphanumeric() && b" ,;|:+-=_~*/\\)]}".contains(&byte))
        || matches!(line, "text" | "txt" | "plaintext" | "plain" | "console" | "Copy" | "복사")
}
