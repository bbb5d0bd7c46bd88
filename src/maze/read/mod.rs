//! Reads mazes as people paste them, in four stages.
//!
//! 1. [`decode`]: bytes become text.
//! 2. [`clean`]: line ends, odd spaces and comment prefixes are evened out.
//! 3. [`rank`]: all that could be a maze is found, and only the strongest form counts: [`headed`]
//!    rows, then a [`literal`], then [`bare`] rows.
//! 4. [`settle`]: each maze gets its K and its answer from the [`remark`]s next to it.
//!
//! Plain judge input skips them all: see [`plain`].

mod bare;
mod clean;
mod decode;
mod draft;
mod error;
mod gap;
mod headed;
mod header;
mod lines;
mod literal;
mod plain;
mod rank;
mod remark;
mod row;
mod settle;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub(crate) use decode::decode;
pub use error::ReadError;
pub(crate) use error::{Cause, Place};

use error::Flaw;

use super::{Case, Caveat, Maze};

/// The most bytes that a file may hold.
pub(crate) const MAX_BYTES: usize = 64 << 20;
/// The most mazes that a file may hold.
pub(crate) const MAX_CASES: usize = 1_000_000;

/// Every maze in the input; there is at least one.
pub(crate) fn cases(bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::FileTooBig.into());
    }
    if let Some(maze) = plain::read(bytes) {
        return Ok(vec![maze.into()]);
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    let cleaned = clean::clean(&text);
    let locate = |Flaw { cause, at }| {
        let place = Place::of(&text, lines::Lines::new(&cleaned).offset(at));
        ReadError { cause, place: Some(place) }
    };
    let (mazes, left_out) = rank::rank(&cleaned).map_err(locate)?;
    if mazes.is_empty() {
        return Err(Cause::NoMaze.into());
    }
    let mut cases = settle::settle(&cleaned, &mazes).map_err(locate)?;
    if let Some(draft) = left_out {
        cases[0].caveats.push(Caveat::LeftOut { line: Place::of(&text, draft.span.start).line });
    }
    Ok(cases)
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads a text that holds exactly one maze, in any form that the manual lists.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        match <[Case; 1]>::try_from(cases(text.as_bytes())?) {
            Ok([case]) => Ok(case.maze),
            Err(several) => Err(Cause::Several(several.len()).into()),
        }
    }
}
