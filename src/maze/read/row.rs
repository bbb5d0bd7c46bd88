//! Recognises one line as a row of cells.

use regex::regex;

use super::error::{Flaw, ReadCause};

/// Cells are written as `0` and `1`, or drawn as `.` and `#`.
pub(super) fn is_cell(c: char) -> bool {
    matches!(c, '0' | '1' | '.' | '#')
}

pub(super) fn is_wall(c: char) -> bool {
    matches!(c, '1' | '#')
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|' | '/' | '\n')
}

/// A line that consists of cells, and perhaps a remark after them.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// From the first cell to the last, with the separators between them.
    pub cells: &'a str,
    /// The rest of the line.
    pub remark: &'a str,
    pub is_drawn: bool,
}

impl<'a> Row<'a> {
    /// Reads a line as a row, or points at the first thing that keeps it from being one.
    pub fn read(line: &'a str) -> Result<Self, Flaw<'a>> {
        let line = trim_start(line);
        // `//` ends the cells, and after `.#.#` so does a `#` that stands apart.
        let cells = regex!(
            r"(?x) ^ ( [01] (\ *[,;|/]?\ *[01])* | [.\#]{2,} (\ *[,;|/]?\ *[.\#]{2,})*
                     | [.\#] (\ *[,;|/]?\ *[.\#])* )"
        )
        .find(line)
        .map(|found| found.as_str())
        .ok_or_else(|| bad_cell(line))?;
        let row =
            Self { cells, remark: &line[cells.len()..], is_drawn: line.starts_with(['.', '#']) };
        if regex!(r"^ *[,;][ ,;]+[01.#]").is_match(row.remark) {
            return Err(ReadCause::EmptyCell.at(&row.remark.trim_start()[1..]));
        }
        // What follows the cells is a remark, unless it looks like one more cell.
        let is_glued = regex!(r"^([^ ,;|/)\]}<#\\]|#[^ ])").is_match(row.remark);
        let is_apart = regex!(r"^[ ,;|/]+-?[0-9]").is_match(row.remark)
            || regex!(r"^[ ,;|/]+[a-zA-Z]([ ,;|/]|$)").is_match(row.remark) && row.is_spaced();
        if is_glued || is_apart && !row.remark.trim_start().starts_with("//") {
            return Err(bad_cell(row.remark.trim_start_matches(is_separator)));
        }
        Ok(row)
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

    /// Whether its line is rather a legend or a pair of coordinates: `0 : open`, `(0, 0)`.
    pub fn is_aside(&self, line: &str) -> bool {
        self.width() == 1 && self.has_remark() || self.width() == 2 && line.starts_with('(')
    }

    pub fn has_remark(&self) -> bool {
        self.remark.contains(char::is_alphanumeric)
    }
}

/// The flaw of a text that starts with something else where a cell should be.
pub(super) fn bad_cell(at: &str) -> Flaw<'_> {
    ReadCause::BadCell(at.chars().next().unwrap_or(' ')).at(at)
}

/// A row without its first `count` cells.
pub(super) fn from_cell(cells: &str, count: usize) -> &str {
    &cells[cells.match_indices(is_cell).nth(count).map_or(cells.len(), |(at, _)| at)..]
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
    let is_mistyped = |text: &str| {
        let cells = text.matches(is_cell).count();
        let length = width(text);
        let is_close = cells * 2 >= length && length.abs_diff(cols) <= cols / 4 && text.is_ascii();
        let has_lookalikes = regex!(r"^[01.#OoIl ,;|/]+$").is_match(text);
        cells > 0 && length > 1 && text != "-1" && (is_close || has_lookalikes)
    };
    is_tabular || is_mistyped(line) || is_mistyped(first_word)
}

fn trim_start(line: &str) -> &str {
    line.trim_start_matches(|c| is_separator(c) || matches!(c, '[' | '{' | '(' | '+'))
}
