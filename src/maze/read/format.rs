//! What the reader takes from a problem's file: its cells, and the patterns of its input.

use std::sync::{Mutex, PoisonError};

use super::patterns::Patterns;
use crate::rules::{Problem, Tile};

pub(super) struct Format {
    pub problem: &'static Problem,
    /// Whether every tile is a digit. Then no word is a row, but a number may be one.
    pub has_digits: bool,
    /// Whether it has just `0` and `1`, which may also be drawn as `.` and `#`.
    may_be_drawn: bool,
    ascii: [Option<Tile>; 128],
    pub patterns: Patterns,
}

/// Every format that has been needed.
static MADE: Mutex<Vec<&'static Format>> = Mutex::new(Vec::new());

impl Format {
    pub fn of(problem: &'static Problem) -> &'static Self {
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = made.iter().find(|known| known.problem == problem) {
            return known;
        }
        let format = Box::leak(Box::new(Self::new(problem)));
        made.push(format);
        format
    }

    fn new(problem: &'static Problem) -> Self {
        let spellings: String = problem.tiles().map(|tile| problem.spell(tile)).collect();
        let drawn = if spellings == "01" { ".#" } else { "" };
        let mut ascii = std::array::from_fn(|code| problem.tile(char::from(code as u8)));
        for (sign, tile) in drawn.bytes().zip([Tile::OPEN, Tile::WALL]) {
            ascii[usize::from(sign)] = Some(tile);
        }
        let patterns = Patterns::new(problem, &spellings, drawn);
        Self {
            problem,
            has_digits: problem.has_digits(),
            may_be_drawn: !drawn.is_empty(),
            ascii,
            patterns,
        }
    }

    pub fn tile(&self, c: char) -> Option<Tile> {
        self.ascii.get(c as usize).copied().unwrap_or_else(|| self.problem.tile(c))
    }

    pub fn is_cell(&self, c: char) -> bool {
        self.tile(c).is_some()
    }

    pub fn is_wall(&self, c: char) -> bool {
        self.tile(c) == Some(Tile::WALL)
    }

    /// Whether each of its mazes shows its start, among cells that are not all digits.
    pub fn has_own_start(&self) -> bool {
        !self.has_digits && self.problem.start.site.tiles().first().is_some()
    }

    pub fn is_separator(&self, c: char) -> bool {
        matches!(c, ' ' | ',' | ';' | '|' | '/' | '\n') && !self.is_cell(c)
    }

    /// Whether a text starts with a cell that is drawn, and not spelt as its problem does.
    pub fn is_drawn(&self, text: &str) -> bool {
        self.may_be_drawn && text.starts_with(['.', '#'])
    }

    /// The cells that a text starts with, up to anything else. All are drawn, or none is.
    pub fn run<'a>(&self, text: &'a str) -> &'a str {
        let is_drawn = self.is_drawn(text);
        let is_alike = |c: char| !self.may_be_drawn || c.is_ascii_digit() != is_drawn;
        &text[..text.find(|c| !(self.is_cell(c) && is_alike(c))).unwrap_or(text.len())]
    }

    /// Whether a word is cells and nothing else.
    pub fn spells(&self, word: &str) -> bool {
        !word.is_empty() && self.run(word) == word
    }

    /// The number of cells in a run of cells and separators.
    pub fn width(&self, cells: &str) -> usize {
        // Most rows have no separator, and this finds that out many bytes at a time.
        let is_plain = cells.bytes().fold(true, |all, byte| all & byte.is_ascii_alphanumeric());
        if is_plain {
            cells.len()
        } else {
            cells.chars().filter(|&c| !self.is_separator(c)).count()
        }
    }

    /// A row without its first `count` cells.
    pub fn skip_cells<'a>(&self, row: &'a str, count: usize) -> &'a str {
        &row[row.match_indices(|c| self.is_cell(c)).nth(count).map_or(row.len(), |(at, _)| at)..]
    }
}
