//! A maze in the making: rows as they were found, not yet held to the rules.

use super::error::{Cause, Flaw};
use super::header::Header;
use super::row;
use crate::maze::{MAX_SIDE, Maze};

#[derive(Default)]
pub(super) struct Draft<'a> {
    pub header: Option<Header<'a>>,
    /// Each row, from its first cell to its last.
    pub rows: Vec<&'a str>,
    pub is_literal: bool,
}

impl<'a> Draft<'a> {
    pub fn push(&mut self, cells: &'a str) -> Result<(), Flaw<'a>> {
        if self.rows.len() == MAX_SIDE && self.header.is_none() || self.rows.len() > MAX_SIDE {
            return Err(Cause::SideTooBig.at(cells));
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
        let possible = (rows + cols).saturating_sub(1)..=rows * cols;
        !number.starts_with('0') && number.parse().is_ok_and(|value| possible.contains(&value))
    }

    /// The maze, if the rows agree with each other and with the header, and both ends are open.
    pub fn finish(&self) -> Result<Maze, Flaw<'a>> {
        self.check_shape()?;
        if let Some(first) = self.rows.first().filter(|cells| cells.starts_with(row::is_wall)) {
            return Err(Cause::WallOnStart.at(first));
        }
        if let Some(last) = self.rows.last().filter(|cells| cells.ends_with(row::is_wall)) {
            return Err(Cause::WallOnGoal.at(&last[last.len() - 1..]));
        }
        let cells = self.rows.iter().flat_map(|cells| cells.chars());
        let walls = cells.filter(|&c| !row::is_separator(c)).map(row::is_wall).collect();
        Ok(Maze::from_walls(self.rows.len(), self.cols(), walls))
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
        for cells in &self.rows {
            let found = row::width(cells);
            if found != expected || found > MAX_SIDE {
                let mut places = cells.char_indices().filter(|&(_, c)| !row::is_separator(c));
                let at = places.nth(expected.min(MAX_SIDE)).map_or(cells.len(), |(at, _)| at);
                let too_wide = expected > MAX_SIDE;
                let cause =
                    if too_wide { Cause::SideTooBig } else { Cause::RowLength { found, expected } };
                return Err(cause.at(&cells[at..]));
            }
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
