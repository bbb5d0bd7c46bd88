//! LeetCode calls a function on one case after another in the same process, so a global or a class
//! variable keeps what the case before has left in it.

use std::time::Duration;

use super::find::{Found, edges_run_warm};
use super::plan::{Plan, Scope};
use super::report::Finding;
use super::stage::Stage;
use super::trial::{Judge, Terms, Trial};
use super::verdict::{Hint, Reply};
use crate::check::error::JudgeError;
use crate::maze::Maze;
use crate::search::solver;

/// How many mazes of the suite are put in a row, and how many for a program that is slow.
const IN_A_ROW: usize = 32;
const IN_A_SHORT_ROW: usize = 4;
/// So many of the cases before a failure are each tried as the only one.
const SUSPECTS: usize = 8;

/// A maze that the function fails after others, though it has passed each of them so far.
pub(super) fn find(
    judge: &Judge,
    plan: &Plan,
    found: &Found,
) -> Result<Option<Finding>, JudgeError> {
    let passed = choose(plan, found);
    let slowest = passed.iter().map(|trial| trial.took).max().unwrap_or_default();
    let mazes: Vec<Maze> = passed.into_iter().map(|trial| trial.maze.clone()).collect();
    let failure_of = |row: &[Maze]| failure_in_a_row(judge, row, slowest);
    let Some(mut failure) = failure_of(&mazes)? else { return Ok(None) };

    // The shortest beginning of the row that fails ends with the case that is to be shown.
    let (mut passing, mut failing) = (1, mazes.len());
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        match failure_of(&mazes[..middle])? {
            Some(sooner) => (failure, failing) = (sooner, middle),
            None => passing = middle,
        }
    }
    let alone = judge.try_alone(&failure.maze, Stage::Fresh)?;
    if alone.fails() {
        // It was a worker that passed it.
        return Ok(Some(Finding::of(alone)));
    }
    let mut before = mazes[..failing - 1].to_vec();
    for suspect in mazes[..failing - 1].iter().rev().take(SUSPECTS) {
        if let Some(after_one) = failure_of(&[suspect.clone(), failure.maze.clone()])? {
            (failure, before) = (after_one, vec![suspect.clone()]);
            break;
        }
    }
    Ok(Some(Finding { before, hint: Some(Hint::KeepsState), ..Finding::of(failure) }))
}

/// The user's own mazes as they stand. Or else small ones of every kind, growing and then shrinking,
/// and after them the edge cases that only a worker has run.
fn choose<'f>(plan: &'f Plan, found: &'f Found) -> Vec<&'f Trial> {
    if plan.scope == Scope::OnlyOwn {
        return found.seen.iter().collect();
    }
    let count = if found.untried > 0 { IN_A_SHORT_ROW } else { IN_A_ROW };
    let is_small = |trial: &&Trial| (2..=100).contains(&trial.maze.area());
    let mut small: Vec<&Trial> = found.seen.iter().filter(is_small).collect();
    small.sort_by_key(|trial| trial.maze.area());
    let some: Vec<&Trial> = small.iter().copied().step_by(small.len() / count + 1).collect();
    // The same maze twice is the plainest case that shows it.
    let doubled = some.iter().flat_map(|trial| [trial, trial]);
    let there_and_back = doubled.chain(some.iter().rev()).copied();
    there_and_back.chain(edges_run_warm(plan, &found.seen)).collect()
}

/// The trial of the last maze of a row, if any of the row goes wrong. `each` is the time of one.
fn failure_in_a_row(
    judge: &Judge,
    row: &[Maze],
    each: Duration,
) -> Result<Option<Trial>, JudgeError> {
    let [before @ .., last] = row else { return Ok(None) };
    if before.is_empty() {
        return Ok(None);
    }
    let time = judge.setup.limits.time + 2 * each * row.len() as u32;
    let mut trial = judge.try_after(before, last, Terms { time, ..judge.terms(Stage::Fresh) })?;
    let fails = match &mut trial.reply {
        // A driver prints all its answers on one line.
        Reply::Printed(answers) => {
            let right: Vec<String> =
                row.iter().map(|maze| maze.printed(solver::answer(maze))).collect();
            let fails = right.join(" ") != *answers;
            *answers = answers.rsplit(' ').next().unwrap_or_default().to_owned();
            fails
        }
        Reply::Crashed { .. } | Reply::OutOfTime => true,
        // So many cases may add up to this with no fault in any.
        Reply::Flooded(_) | Reply::OutOfMemory => false,
    };
    Ok(fails.then_some(trial))
}
