//! A maze in the making: rows as they were found, not yet held to the rules.

use std::ops::Range;

use super::error::{Flaw, ReadCause};
use super::header::Header;
use super::row;
use crate::maze::grid::Maze;
use crate::rules::{MAX_SIDE, Tile};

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
        if self.rows.len() == MAX_SIDE {
            return Err(ReadCause::SideTooBig.at(cells));
        } else if cells.len() > MAX_SIDE && row::width(cells) > MAX_SIDE {
            return Err(ReadCause::SideTooBig.at(row::from_cell(cells, MAX_SIDE)));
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
        let tiles = cells.map(row::is_wall).map(Tile::wall_if).collect();
        Maze::from_tiles(self.rows.len(), self.cols(), tiles)
    }

    /// The rows must agree with each other and with the header, and both ends must be open.
    pub fn check(&self) -> Result<(), Flaw<'a>> {
        self.flaw.map_or(Ok(()), Err)?;
        let (found, expected) = (self.rows.len(), self.cols());
        let odd_row = |width| self.rows.iter().find(|cells| row::width(cells) != width);
        match (self.header, odd_row(expected)) {
            (Some(Header { rows, cols, at, .. }), Some(_))
                if found == cols && odd_row(rows).is_none() =>
            {
                Err(ReadCause::Swapped { rows, cols }.at(at))
            }
            (_, Some(cells)) => {
                let cause = ReadCause::RowLength { found: row::width(cells), expected };
                Err(cause.at(row::from_cell(cells, expected)))
            }
            (Some(Header { rows: promised, at, .. }), _) if found != promised => {
                Err(ReadCause::RowCount { found, promised }
                    .at(self.rows.get(promised).unwrap_or(&at)))
            }
            _ => match (self.rows.first(), self.rows.last()) {
                (Some(first), _) if first.starts_with(row::is_wall) => {
                    Err(ReadCause::WallOnStart.at(first))
                }
                (_, Some(last)) if last.ends_with(row::is_wall) => {
                    Err(ReadCause::WallOnGoal.at(&last[last.len() - 1..]))
                }
                _ => Ok(()),
            },
        }
    }
}
