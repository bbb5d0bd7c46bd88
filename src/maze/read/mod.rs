//! Reads the mazes of any problem as people paste them, in four stages. The problem's file gives
//! the cells and the numbers around them: see [`format`].
//!
//! 1. [`decode`]: bytes become text.
//! 2. [`clean`]: line ends, odd spaces, markup and comment prefixes are evened out.
//! 3. [`rank`]: all that could be a maze is found, and only the strongest form counts: [`headed`]
//!    rows, then a [`literal`], then [`bare`] rows.
//! 4. [`settle`]: each maze gets its K and its answer from the [`remark`]s next to it.
//!
//! Exact judge input skips them all: see [`plain`].

mod bare;
mod clean;
mod draft;
mod error;
mod format;
mod gap;
mod headed;
mod header;
mod leftover;
pub(crate) mod limits;
mod lines;
mod literal;
mod patterns;
pub(crate) mod plain;
mod rank;
mod remark;
mod row;
mod settle;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::str::FromStr;

use super::case::{Case, Caveat, Field};
use super::grid::Maze;
use crate::rules::Problem;
use crate::text::{TextPlace, decode};
use draft::{Draft, Evidence};
use error::Flaw;
pub use error::ReadError;
pub(crate) use error::{End, ReadCause};
use format::Format;
pub(crate) use limits::{MAX_BYTES, MAX_CASES};
use lines::Lines;

/// What a text holds, if it is read for one problem.
pub(crate) struct Reading {
    pub problem: &'static Problem,
    /// There is at least one.
    pub cases: Vec<Case>,
    /// Whether some maze has a header, or a K or an answer of its own.
    pub is_sure: bool,
    /// Whether some maze has the judge's own header.
    pub is_as_judged: bool,
    /// Whether some maze with a header has spaces between its cells.
    pub is_spaced: bool,
    /// The first line of numbers that touches a maze and has no place in its input.
    pub leftover: Option<TextPlace>,
}

/// The text in some bytes, if there is any.
pub(crate) fn text_of<'a>(
    bytes: &'a [u8],
    problem: &'static Problem,
) -> Result<Cow<'a, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadCause::FileTooBig.of(problem));
    }
    let text = decode(bytes);
    if text.trim().is_empty() { Err(ReadCause::Empty.of(problem)) } else { Ok(text) }
}

/// Every maze of a problem in a text, in any form.
pub(crate) fn read(text: &str, problem: &'static Problem) -> Result<Reading, ReadError> {
    let format = Format::of(problem.family());
    let cleaned = clean::clean(text, format);
    let whole = Lines::new(&cleaned, format);
    let place = |at| TextPlace::at(text, clean::origin(text, format, whole.offset(at)));
    let locate = |Flaw { cause, at }| cause.of(problem).at(place(at));

    let (mazes, left_out) = rank::rank(whole).map_err(locate)?;
    if mazes.is_empty() {
        return Err(ReadCause::NoMaze.of(problem));
    }
    let mut cases = settle::settle(whole, &mazes).map_err(locate)?;
    if let Some(draft) = left_out {
        cases[0].caveats.push(Caveat::LeftOut { line: place(draft.start()).line });
    }
    let headers = || mazes.iter().filter_map(|draft| Some((draft, draft.header?)));
    let is_spaced = |draft: &Draft| draft.cols() == 1 || draft.rows[0].contains(' ');
    Ok(Reading {
        problem,
        cases,
        is_sure: mazes.iter().any(|draft| draft.is_case || draft.evidence == Evidence::Header),
        is_as_judged: headers().any(|(_, header)| header.is_as_judged),
        is_spaced: headers().any(|(draft, _)| is_spaced(draft)),
        leftover: leftover::first(&mazes).map(place),
    })
}

/// A `key: value` line, read just as it is beside a maze.
pub(crate) fn field(line: &str) -> Option<Field> {
    remark::field(clean::clean(line, Format::of(Problem::walls())).trim())
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads a text that holds exactly one maze, in any form that the manual lists.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let walls = Problem::walls();
        if let Ok(maze) = plain::read(text.into(), walls) {
            return Ok(maze);
        }
        match <[Case; 1]>::try_from(read(&text_of(text.as_bytes(), walls)?, walls)?.cases) {
            Ok([case]) => Ok(case.maze),
            Err(several) => Err(ReadCause::Several(several.len()).of(walls)),
        }
    }
}
