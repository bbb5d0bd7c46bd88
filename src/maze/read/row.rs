//! Recognises one line as a row of cells.

use regex::regex;

use super::error::{Flaw, ReadCause};
use super::format::Format;

/// A line that consists of cells, and perhaps a remark after them.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// From the first cell to the last, with the separators between them.
    pub cells: &'a str,
    /// The rest of the line.
    pub remark: &'a str,
    pub width: usize,
    pub is_drawn: bool,
    /// Whether separators stand between single cells, as in `0 1 0`.
    pub is_spaced: bool,
}

impl Format {
    /// Reads a line as a row, or points at the first thing that keeps it from being one.
    pub fn row<'a>(&self, line: &'a str) -> Result<Row<'a>, Flaw<'a>> {
        let line = self.trim_start(line);
        let cells = self.patterns.row.find(line).ok_or_else(|| bad_cell(line))?.as_str();
        let (remark, width) = (&line[cells.len()..], self.width(cells));
        let is_spaced = width > 1 && self.pieces(cells).all(|piece| piece.chars().nth(1).is_none());
        let row = Row { cells, remark, width, is_drawn: self.is_drawn(line), is_spaced };
        let next = remark.trim_start_matches(|c| self.is_separator(c));
        if next.starts_with(|c| self.is_cell(c)) && regex!(r"^ *[,;] *[,;]").is_match(remark) {
            return Err(ReadCause::EmptyCell.at(&remark.trim_start()[1..]));
        }
        // What follows the cells is a remark, unless it looks like one more cell.
        let is_glued = regex!(r"^([^ ,;|/)\]}<#\\]|#[^ ])").is_match(remark);
        let is_apart = regex!(r"^[ ,;|/]+-?[0-9]").is_match(remark)
            || is_spaced && regex!(r"^[ ,;|/]+[a-zA-Z]([ ,;|/]|$)").is_match(remark);
        if is_glued || is_apart && !remark.trim_start().starts_with("//") {
            return Err(bad_cell(next));
        }
        Ok(row)
    }

    /// What stands between the separators of a row.
    pub fn pieces<'a>(&self, cells: &'a str) -> impl Iterator<Item = &'a str> {
        cells.split(|c| self.is_separator(c)).filter(|piece| !piece.is_empty())
    }

    /// Whether a line that is no row was probably meant as one of this many cells.
    pub fn looks_like_a_row(&self, line: &str, cols: usize) -> bool {
        let line = self.trim_start(line);
        let first_word = line.split(' ').next().unwrap_or_default();
        // A row of a table, in which a few cells hold something else.
        let is_good =
            |field: &&str| field.len() == 1 && self.spells(field) && !self.is_drawn(field);
        let (good, all) = (self.pieces(line).filter(is_good).count(), self.pieces(line).count());
        let is_tabular = good >= 2 && good * 2 >= cols && (cols..=cols + 1).contains(&all);
        let is_mistyped = |text: &str| {
            let (cells, length) = (text.matches(|c| self.is_cell(c)).count(), self.width(text));
            let is_close = cells * 2 >= length && length.abs_diff(cols) <= cols / 4;
            let has_lookalikes = || regex!(r"^[01.#OoIl ,;|/]+$").is_match(text);
            cells > 0
                && length > 1
                && text != "-1"
                && (is_close && text.is_ascii() || has_lookalikes())
        };
        is_tabular || is_mistyped(line) || is_mistyped(first_word)
    }

    fn trim_start<'a>(&self, line: &'a str) -> &'a str {
        line.trim_start_matches(|c| " ,;|/[{(+".contains(c) && !self.is_cell(c))
    }
}

impl Row<'_> {
    /// Whether its line is rather a legend, a sentence or a pair of coordinates: `0 : open`,
    /// `bad luck`, `(0, 0)`.
    pub fn is_aside(&self, line: &str) -> bool {
        let is_word = self.width == 1 || self.cells.chars().all(|c| c.is_alphabetic() || c == ' ');
        is_word && self.has_remark() || self.width == 2 && line.starts_with('(')
    }

    pub fn has_remark(&self) -> bool {
        self.remark.contains(char::is_alphanumeric)
    }
}

/// The flaw of a text that starts with something else where a cell should be.
pub(super) fn bad_cell(at: &str) -> Flaw<'_> {
    ReadCause::BadCell(at.chars().next().unwrap_or(' ')).at(at)
}
