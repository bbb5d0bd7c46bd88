//! Cuts down a maze that a program fails.

use std::time::{Duration, Instant};

use super::stage::Stage;
use super::trial::{Judge, Terms, Trial};
use super::verdict::Reply;
use crate::check::error::JudgeError;
use crate::check::program::ProcessKind;
use crate::maze::{Maze, generate};
use crate::search::{as_judged, is_within_limits, solver};

const SHRINK_TIME: Duration = Duration::from_secs(5);
const LEAST_TIME_OF_A_CUT: Duration = Duration::from_millis(100);

/// The smallest maze found on which the program, in a process of its own, fails as it did on
/// `first`. What is learnt on the way is added to `seen`.
pub(super) fn shrink(
    judge: &Judge,
    first: &Trial,
    seen: &mut Vec<Trial>,
) -> Result<Trial, JudgeError> {
    // If a worker has misled the first attempt, the second does without.
    for _ in 0..2 {
        let mut learnt = Vec::new();
        let mut best = cut_down(judge, first, &mut learnt)?;
        if best.start == ProcessKind::Warm {
            best = judge.confirm(&best, Stage::Shrinking)?;
        }
        if best.verdict() == first.verdict() {
            seen.extend(learnt);
            seen.push(best.clone());
            return Ok(best);
        }
    }
    Ok(first.clone())
}

fn cut_down(judge: &Judge, first: &Trial, seen: &mut Vec<Trial>) -> Result<Trial, JudgeError> {
    // A cut that is given up too soon costs only a smaller maze.
    let hasty = judge.hasty_terms(Stage::Shrinking, first);
    let terms = Terms { time: hasty.time.min(LEAST_TIME_OF_A_CUT + 4 * first.took), ..hasty };
    // A cut can leave K too great for the size. Only the user's own maze may be past the limits.
    let keeps_to_limits = is_within_limits(&first.maze, judge.problem);
    let is_fair = |trial: &Trial| !keeps_to_limits || is_within_limits(&trial.maze, judge.problem);
    // 1x1 is a case of its own, and would hide any other mistake.
    let is_same = |trial: &Trial| {
        trial.verdict() == first.verdict() && trial.maze.area() > 1 && is_fair(trial)
    };
    let (mut best, mut error) = (first.clone(), None);
    let mut hangs_with_no_route = false;
    let started = Instant::now();
    let stops = |trial: &Trial| is_same(trial) || started.elapsed() > SHRINK_TIME;
    let as_put = |maze: &Maze| {
        let maze = maze.clone();
        if keeps_to_limits { as_judged(maze, judge.problem) } else { maze }
    };
    generate::shrink(
        first.maze.clone(),
        || started.elapsed() < SHRINK_TIME,
        |batch| {
            let is_worth_trying =
                |(_, maze): &(usize, Maze)| !hangs_with_no_route || solver::answer(maze).is_some();
            let (places, batch): (Vec<usize>, Vec<Maze>) =
                batch.iter().map(as_put).enumerate().filter(is_worth_trying).unzip();
            let trials = match judge.try_until(&batch, terms, stops) {
                Ok(trials) => trials,
                Err(cause) => {
                    error = Some(cause);
                    return None;
                }
            };
            let found = trials.iter().position(is_same);
            if let Some(index) = found {
                best = trials[index].clone();
            }
            hangs_with_no_route |=
                trials.iter().any(|trial| trial.reply.is_unfinished() && trial.truth.is_none());
            // The time allowed here is short, so running out of it says nothing.
            seen.extend(
                trials
                    .into_iter()
                    .filter(|trial| trial.reply != Reply::OutOfTime && trial.maze.area() <= 10_000)
                    .filter(is_fair),
            );
            found.map(|index| places[index])
        },
    );
    error.map_or(Ok(best), Err)
}
