//! Recognises one line as a row of cells.

use super::error::{Cause, Flaw};

/// The two ways to write cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// `0` is open, `1` is a wall.
    Digits,
    /// `.` is open, `#` is a wall.
    Drawing,
}

impl Alphabet {
    pub fn of(c: char) -> Option<Self> {
        match c {
            '0' | '1' => Some(Self::Digits),
            '.' | '#' => Some(Self::Drawing),
            _ => None,
        }
    }

    pub fn has(self, c: char) -> bool {
        Self::of(c) == Some(self)
    }
}

pub(super) fn is_wall(c: char) -> bool {
    matches!(c, '1' | '#')
}

pub(super) fn is_separator(c: char) -> bool {
    is_separator_in_list(c) || matches!(c, '|' | '/')
}

pub(super) fn is_separator_in_list(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '\n')
}

/// Characters that get typed in place of a cell.
const LOOKALIKES: &str = "OoIl";

/// A line that consists of cells, and perhaps a remark after them.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// From the first cell to the last, with the separators between them.
    pub cells: &'a str,
    /// The rest of the line.
    pub remark: &'a str,
    pub alphabet: Alphabet,
}

impl<'a> Row<'a> {
    /// Reads a line as a row, or points at the first thing that keeps it from being one.
    pub fn read(line: &'a str) -> Result<Self, Flaw<'a>> {
        let line = trim_start(line);
        let bad_cell = |at: &'a str| Cause::BadCell(at.chars().next().unwrap_or(' ')).at(at);
        let alphabet = line.chars().next().and_then(Alphabet::of).ok_or_else(|| bad_cell(line))?;
        let run =
            line.len() - line.trim_start_matches(|c| alphabet.has(c) || is_separator(c)).len();
        let run = line[..run].split("//").next().unwrap_or_default();
        let mut cells = run.trim_end_matches(is_separator);
        // After `.#.#`, a `#` that stands apart opens a comment.
        if let Some((word, more)) = cells.split_once(' ')
            && word.len() > 1
            && more.trim_start().split(' ').next() == Some("#")
        {
            cells = word;
        }
        if let Some(empty) = [",,", ";;", ", ,"].iter().find_map(|pair| cells.find(pair)) {
            return Err(Cause::EmptyCell.at(&line[empty + 1..]));
        }
        let row = Self { cells, remark: &line[cells.len()..], alphabet };
        match row.ends_in_bad_cell() {
            true => Err(bad_cell(row.remark.trim_start_matches(is_separator))),
            false => Ok(row),
        }
    }

    /// Whether what follows the cells is a mistyped cell and not a remark.
    fn ends_in_bad_cell(&self) -> bool {
        let word = self.remark.trim_start_matches(is_separator);
        let mut letters = word.chars();
        let Some(first) = letters.next() else { return false };
        let second = letters.next();
        if self.remark.trim_start().starts_with("//") {
            false
        } else if word.len() == self.remark.len() {
            !")]}<#\\".contains(first) || (first == '#' && second.is_some_and(|c| c != ' '))
        } else {
            let is_lone = first.is_alphabetic() && second.is_none_or(is_separator);
            let is_negative = first == '-' && second.is_some_and(|c| c.is_ascii_digit());
            first.is_ascii_digit() || is_negative || (is_lone && self.is_spaced())
        }
    }

    /// The runs of cells between separators.
    pub fn pieces(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cells.split(is_separator).filter(|piece| !piece.is_empty())
    }

    /// Whether separators stand between single cells, as in `0 1 0`.
    pub fn is_spaced(&self) -> bool {
        self.cells.len() > 1 && self.pieces().all(|piece| piece.len() == 1)
    }

    pub fn width(&self) -> usize {
        width(self.cells)
    }

    pub fn has_remark(&self) -> bool {
        self.remark.contains(char::is_alphanumeric)
    }
}

/// The number of cells in a run of cells and separators.
pub(super) fn width(cells: &str) -> usize {
    cells.chars().filter(|&c| !is_separator(c)).count()
}

/// Whether a line that is no row was probably meant as one of this many cells.
pub(super) fn looks_like_a_row(line: &str, cols: usize) -> bool {
    let line = trim_start(line);
    let first_word = line.split(' ').next().unwrap_or_default();
    // A row of a table, in which a few cells hold something else.
    let fields = || line.split(is_separator).filter(|field| !field.is_empty());
    let good = fields().filter(|field| ["0", "1"].contains(field)).count();
    let is_tabular = good >= 2 && good * 2 >= cols && (cols..=cols + 1).contains(&fields().count());
    is_tabular
        || [line, first_word].into_iter().any(|text| {
            let cells = text.chars().filter(|&c| Alphabet::of(c).is_some()).count();
            let lookalikes = text.chars().filter(|&c| LOOKALIKES.contains(c)).count();
            let length = width(text);
            let mostly_cells = cells * 2 >= length && length.abs_diff(cols) <= cols / 4;
            length > 1
                && cells > 0
                && text.is_ascii()
                && (mostly_cells || cells + lookalikes == length)
        })
}

fn trim_start(line: &str) -> &str {
    line.trim_start_matches(|c| is_separator(c) || "[{(+".contains(c))
}
