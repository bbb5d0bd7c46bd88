//! Reads mazes as people paste them, in four stages.
//!
//! 1. [`decode`]: bytes become text.
//! 2. [`clean`]: line ends, odd spaces and comment prefixes are evened out.
//! 3. [`rank`]: all that could be a maze is found, and only the strongest form counts: [`headed`]
//!    rows, then a [`literal`], then [`bare`] rows.
//! 4. [`settle`]: each maze gets its K and its answer from the [`remark`]s next to it.
//!
//! Plain judge input skips them all: see [`plain`]. That is all for wall mazes. The other problems
//! are decoded, and then read as their judges write them: see [`strict`].

mod bare;
mod clean;
mod declared;
mod draft;
mod error;
mod filled;
mod gap;
mod headed;
mod header;
pub(crate) mod limits;
mod lines;
mod literal;
mod plain;
mod rank;
mod remark;
mod row;
mod settle;
mod strict;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::Path;
use std::str::FromStr;

use super::case::{Case, Caveat};
use super::grid::Maze;
use crate::rules::Problem;
use crate::text::{TextPlace, decode};
use error::Flaw;
pub use error::ReadError;
pub(crate) use error::{End, ReadCause};
pub(crate) use limits::{MAX_BYTES, MAX_CASES};

/// Every maze in the input; there is at least one. They are for the problem that is `asked` for,
/// or else for the one that the text names, or else wall mazes.
pub(crate) fn cases(
    bytes: impl Into<Vec<u8>>,
    asked: Option<&'static Problem>,
) -> Result<Vec<Case>, ReadError> {
    cases_in(None, bytes, asked)
}

/// The same for a file in a folder, beside which the file of its problem may lie.
pub(crate) fn cases_in(
    folder: Option<&Path>,
    bytes: impl Into<Vec<u8>>,
    asked: Option<&'static Problem>,
) -> Result<Vec<Case>, ReadError> {
    let bytes = bytes.into();
    let cases = match asked {
        Some(problem) if !problem.is_walls() => return cases_for(&bytes, problem),
        _ if let Some(plain) = plain::check(&bytes) => vec![plain.into_maze(bytes).into()],
        _ => cases_by_their_text(&text_of(&bytes)?, folder, asked)?,
    };
    Ok(cases.into_iter().map(|case| case.under(asked)).collect())
}

/// The mazes for a problem that is not about walls.
fn cases_for(bytes: &[u8], asked: &'static Problem) -> Result<Vec<Case>, ReadError> {
    if let Some(maze) = plain::read_for(bytes, asked) {
        return Ok(vec![maze.into()]);
    }
    let text = text_of(bytes).map_err(|error| match error.cause {
        ReadCause::Empty => ReadCause::EmptyFor(asked).into(),
        _ => error,
    })?;
    strict::read(&text, asked).map_err(|error| match strict::recognise(&text) {
        Some(declared) if asked.path.is_none() => {
            ReadCause::OtherProblem { declared, asked }.into()
        }
        _ => error,
    })
}

/// The mazes of a text for which no problem was asked, or one about walls.
fn cases_by_their_text(
    text: &str,
    folder: Option<&Path>,
    asked: Option<&'static Problem>,
) -> Result<Vec<Case>, ReadError> {
    let Some((declared, offset)) = declared::problem(text, folder)? else {
        let may_be_other = asked.is_none() && !starts_as_a_wall_maze(text);
        return match may_be_other.then(|| strict::recognise(text)).flatten() {
            Some(problem) => Err(ReadCause::LooksLike(problem).into()),
            None => wall_cases(text),
        };
    };
    if declared.is_walls() {
        return wall_cases(text);
    }
    let read = match asked {
        None => strict::read(text, declared),
        Some(asked) => {
            let cause = ReadCause::OtherProblem { declared, asked };
            Err(ReadError { cause, place: Some(TextPlace::at(text, offset)) })
        }
    };
    // With a stray line the header and the rows were right, so it is no wall maze.
    read.or_else(|error| {
        let wall_maze = (error.cause != ReadCause::StrayLine && declared.path.is_none())
            .then(|| saved_wall_maze(text))
            .flatten();
        wall_maze.ok_or(error)
    })
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadCause::FileTooBig.into());
    }
    let text = decode(bytes);
    if text.trim().is_empty() { Err(ReadCause::Empty.into()) } else { Ok(text) }
}

/// A wall maze as the editor saves one, whose `problem:` line is only a line of its text. Such
/// files are older than the other problems.
fn saved_wall_maze(text: &str) -> Option<Vec<Case>> {
    starts_as_a_wall_maze(text)
        .then(|| wall_cases(text).ok())
        .flatten()
        .filter(|cases| cases.len() == 1)
}

/// Whether all that stands before its first letter is exact input for a wall problem.
fn starts_as_a_wall_maze(text: &str) -> bool {
    text.find(char::is_alphabetic)
        .is_some_and(|fields| plain::check(&text.as_bytes()[..fields]).is_some())
}

/// Every wall maze in a text, in any form.
fn wall_cases(text: &str) -> Result<Vec<Case>, ReadError> {
    let cleaned = clean::clean(text);
    let locate = |Flaw { cause, at }| {
        let place = TextPlace::of(text, lines::Lines::new(&cleaned).offset(at));
        ReadError { cause, place: Some(place) }
    };
    let (mazes, left_out) = rank::rank(&cleaned).map_err(locate)?;
    if mazes.is_empty() {
        return Err(ReadCause::NoMaze.into());
    }
    let mut cases = settle::settle(&cleaned, &mazes).map_err(locate)?;
    if let Some(draft) = left_out {
        cases[0].caveats.push(Caveat::LeftOut { line: TextPlace::of(text, draft.span.start).line });
    }
    for case in &mut cases {
        let said = case.field("problem").unwrap_or_default();
        let mut named = said.split(|c: char| !c.is_ascii_digit()).filter_map(Problem::built_in);
        case.caveats.extend(named.find(|problem| !problem.is_walls()).map(Caveat::NotFor));
    }
    Ok(cases)
}

impl FromStr for Maze {
    type Err = ReadError;

    /// Reads a text that holds exactly one maze, in any form that the manual lists.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(maze) = plain::read(text.as_bytes()) {
            return Ok(maze);
        }
        match <[Case; 1]>::try_from(wall_cases(&text_of(text.as_bytes())?)?) {
            Ok([case]) => Ok(case.maze),
            Err(several) => Err(ReadCause::Several(several.len()).into()),
        }
    }
}
