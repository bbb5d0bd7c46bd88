//! Chooses the problem that a text is read for: the one that is asked for, or else the one that it
//! declares, or else the one that it proves. Otherwise it is a wall maze, if nothing speaks against that.

use std::path::Path;

use super::guess;
use super::named::declared;
use crate::maze::read::{self, Reading, plain};
use crate::maze::{Case, Caveat, ReadCause, ReadError};
use crate::rules::Problem;
use crate::text::TextPlace;

/// Every maze in the input; there is at least one. The file of its problem may lie in the `folder`.
pub(crate) fn cases(
    folder: Option<&Path>,
    bytes: impl Into<Vec<u8>>,
    asked: Option<&'static Problem>,
) -> Result<Vec<Case>, ReadError> {
    let problem = asked.unwrap_or(Problem::walls());
    let cases = match plain::read(bytes.into(), problem) {
        Ok(maze) => vec![maze.into()],
        Err(bytes) => cases_in_text(&read::text_of(&bytes, problem)?, folder, asked)?,
    };
    Ok(cases.into_iter().map(|case| case.under(asked)).collect())
}

fn cases_in_text(
    text: &str,
    folder: Option<&Path>,
    asked: Option<&'static Problem>,
) -> Result<Vec<Case>, ReadError> {
    // Whoever asks for a file of their own wants its rules, on any maze.
    let is_own_file = asked.is_some_and(|asked| asked.path.is_some());
    let declared = if is_own_file { Vec::new() } else { declared(text, folder)? };
    let problem = asked.or(declared.first().map(|&(problem, _)| problem));
    if problem.is_none_or(Problem::is_walls)
        && let Some(cases) = saved_wall_maze(text)
    {
        return Ok(cases);
    }
    let Some(problem) = problem else { return guess::cases(text) };
    let reading = read::read(text, problem);
    let is_its_input = reading.as_ref().is_ok_and(|reading| reading.is_as_judged);
    if !is_its_input
        && asked.is_none()
        && problem.path.is_none()
        && let Some(cases) = saved_wall_maze(text)
    {
        return Ok(cases);
    }
    if let Some(&(other, offset)) =
        declared.iter().find(|(other, _)| other.family() != problem.family())
    {
        return Err(ReadCause::OtherProblem(other).of(problem).at(TextPlace::at(text, offset)));
    }
    let Reading { mut cases, leftover, .. } =
        reading.map_err(|error| guess::with_likely(text, error))?;
    cases[0].caveats.extend(leftover.map(|place| Caveat::NotRead { line: place.line }));
    Ok(cases)
}

/// A wall maze as the editor saves one. It stays one whatever its lines say, even `problem: 1600`:
/// such files are older than the other problems.
fn saved_wall_maze(text: &str) -> Option<Vec<Case>> {
    let (input, fields) = text.split_at(text.find(char::is_alphabetic)?);
    let is_field = |line: &str| line.trim().is_empty() || line.contains(':');
    (fields.lines().all(is_field) && plain::is_wall_maze(input.as_bytes())).then_some(())?;
    let mut cases = read::read(text, Problem::walls()).ok()?.cases;
    let [case] = &mut cases[..] else { return None };
    let said = case.field("problem").unwrap_or_default();
    let mut named = said.split(|c: char| !c.is_ascii_digit()).filter_map(Problem::built_in);
    case.caveats.extend(named.find(|problem| !problem.is_walls()).map(Caveat::NotFor));
    Some(cases)
}
