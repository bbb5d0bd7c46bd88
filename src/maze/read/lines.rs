//! A position in the cleaned text that moves forward by lines, or by parts of one.

/// A cursor. It is `Copy`, so looking ahead is moving a copy.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    text: &'a str,
    at: usize,
    line_end: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line_end: text.find('\n').unwrap_or(text.len()) }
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

    pub fn next_line(&mut self) {
        self.move_to(&self.text[self.text.len().min(self.line_end + 1)..]);
    }

    /// Moves forward to the start of `piece`, which is a slice of the text.
    pub fn move_to(&mut self, piece: &'a str) {
        self.at = piece.as_ptr().addr() - self.text.as_ptr().addr();
        if self.at > self.line_end {
            self.line_end = self.rest().find('\n').map_or(self.text.len(), |end| self.at + end);
        }
    }

    /// Moves over lines that say nothing, and counts them.
    pub fn skip_blank(&mut self) -> usize {
        let mut skipped = 0;
        while !self.is_done() && is_blank(self.line()) {
            self.next_line();
            skipped += 1;
        }
        skipped
    }

    /// The next line that says something.
    pub fn following(mut self) -> &'a str {
        self.next_line();
        self.skip_blank();
        self.line()
    }
}

/// Whether a line holds only space and punctuation: an empty row of a spreadsheet, a rule, a fence.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| " ,;|:+-=_~*/\\)]}".contains(c))
}
