//! A maze in the making: rows as they were found, not yet held to the rules.

use std::ops::Range;

use super::error::{Cause, Flaw};
use super::header::Header;
use super::row;
use crate::maze::{MAX_SIDE, Maze};

/// How much speaks for a draft being a maze, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// Coordinates, a table of directions, or other code.
    #[default]
    None,
    /// A lone `0`, a row with words after it, or a list of zeros such as a visited array.
    Faint,
    /// Rows with no header, or a header with no rows.
    Rows,
    Literal,
    /// A header above rows that match it, or nearly do.
    Header,
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    /// Where it stands in the text.
    pub span: Range<usize>,
    pub header: Option<Header<'a>>,
    /// Each row, from its first cell to its last.
    pub rows: Vec<&'a str>,
    /// What stopped the reading, if something did.
    pub flaw: Option<Flaw<'a>>,
    pub evidence: Evidence,
    /// A K or an answer of its own follows it, so it is no stray even beside a stronger form.
    pub is_case: bool,
    pub is_literal: bool,
}

impl<'a> Draft<'a> {
    pub fn push(&mut self, cells: &'a str) -> Result<(), Flaw<'a>> {
        let long = Some(cells).filter(|cells| cells.len() > MAX_SIDE).unwrap_or_default();
        let past_limit = long.match_indices(row::is_cell).nth(MAX_SIDE).map(|(at, _)| at);
        if let Some(at) = past_limit.or((self.rows.len() == MAX_SIDE).then_some(0)) {
            return Err(Cause::SideTooBig.at(&cells[at..]));
        }
        self.rows.push(cells);
        Ok(())
    }

    /// The width that the header promises, or else that of the first row.
    pub fn cols(&self) -> usize {
        let first = || self.rows.first().map_or(0, |cells| row::width(cells));
        self.header.map_or_else(first, |header| header.cols)
    }

    /// Whether this number could be the answer to a maze of this size.
    pub fn could_answer(&self, number: &str) -> bool {
        let (rows, cols) = (self.rows.len(), self.cols());
        let possible = rows.saturating_add(cols).saturating_sub(1)..=rows.saturating_mul(cols);
        !number.starts_with('0') && number.parse().is_ok_and(|value| possible.contains(&value))
    }

    pub fn has_wall(&self) -> bool {
        self.rows.iter().any(|cells| cells.contains(row::is_wall))
    }

    pub fn maze(&self) -> Maze {
        let cells = self.rows.iter().flat_map(|cells| cells.chars()).filter(|&c| row::is_cell(c));
        let walls = cells.map(row::is_wall).collect();
        Maze::from_walls(self.rows.len(), self.cols(), walls)
    }

    /// The rows must agree with each other and with the header, and both ends must be open.
    pub fn check(&self) -> Result<(), Flaw<'a>> {
        self.flaw.map_or_else(|| self.check_shape(), Err)?;
        if let Some(first) = self.rows.first().filter(|cells| cells.starts_with(row::is_wall)) {
            return Err(Cause::WallOnStart.at(first));
        }
        match self.rows.last().filter(|cells| cells.ends_with(row::is_wall)) {
            Some(last) => Err(Cause::WallOnGoal.at(&last[last.len() - 1..])),
            None => Ok(()),
        }
    }

    fn check_shape(&self) -> Result<(), Flaw<'a>> {
        let (found, expected) = (self.rows.len(), self.cols());
        if let Some(Header { rows, cols, at, .. }) = self.header
            && rows != cols
            && found == cols
            && self.rows.iter().all(|cells| row::width(cells) == rows)
        {
            return Err(Cause::Swapped { rows, cols }.at(at));
        }
        if let Some(cells) = self.rows.iter().find(|cells| row::width(cells) != expected) {
            let at =
                cells.match_indices(row::is_cell).nth(expected).map_or(cells.len(), |(at, _)| at);
            return Err(Cause::RowLength { found: row::width(cells), expected }.at(&cells[at..]));
        }
        match self.header {
            Some(Header { rows: promised, at, .. }) if found < promised => {
                Err(Cause::MissingRows { found, promised }.at(at))
            }
            Some(Header { rows: promised, .. }) if found > promised => {
                Err(Cause::ExtraRows { found, promised }.at(self.rows[promised]))
            }
            _ => Ok(()),
        }
    }
}
