//! Goes through the mazes of a plan until the program fails one.

use super::program::check_crash;
use super::trial::{Judge, Start, Trial};
use super::{JudgeError, Plan, Reply, Stage};
use crate::maze::Maze;

/// Every trial up to and with the first that fails. That failure was seen in a process of its
/// own, and a time that counts was taken while nothing else ran.
pub(super) fn find(judge: &Judge, plan: &Plan) -> Result<Vec<Trial>, JudgeError> {
    let mut seen: Vec<Trial> = Vec::new();
    for stage in plan.stages() {
        let mazes = plan.mazes(stage);
        let mut done = 0;
        while let Some(next) = mazes.get(done) {
            let trials = if seen.is_empty() {
                // The very first maze runs alone: a program that cannot start is seen to at once.
                vec![judge.try_alone(next, stage)?]
            } else {
                try_until_suspect(judge, &mazes[done..], stage, &seen)?
            };
            done += trials.len();
            seen.extend(trials);
            if let Some(failure) = seen.last().filter(|trial| trial.fails()) {
                check_blame(judge, failure, seen.len())?;
                return Ok(seen);
            }
        }
    }
    Ok(seen)
}

/// Tries mazes as fast as it can, until one looks bad. That one is looked at properly.
fn try_until_suspect(
    judge: &Judge,
    mazes: &[Maze],
    stage: Stage,
    seen: &[Trial],
) -> Result<Vec<Trial>, JudgeError> {
    let terms = match (stage, seen.first()) {
        (Stage::Yours | Stage::FullSize, _) | (_, None) => judge.terms(stage),
        (_, Some(first)) => judge.hasty_terms(stage, first),
    };
    // One slow run is enough for a warning.
    let is_slow = |trial: &Trial| trial.took > judge.setup.limits.judged_time;
    let was_slow = seen.iter().any(is_slow);
    let is_suspect = |trial: &Trial| trial.fails() || is_slow(trial) && !was_slow;

    let mut trials = judge.try_until(mazes, terms, is_suspect)?;
    if let Some(last) = trials.last_mut().filter(|last| is_suspect(last)) {
        // Runs slow each other down.
        let was_hindered =
            terms.time < judge.setup.limits.time || judge.setup.jobs.min(mazes.len()) > 1;
        if last.start == Start::Warm || last.is_about_time() && was_hindered {
            *last = judge.confirm(last, stage)?;
        }
    }
    Ok(trials)
}

/// Fails if a crash is not the fault of the program's search.
fn check_blame(judge: &Judge, failure: &Trial, runs: usize) -> Result<(), JudgeError> {
    let Reply::Crashed { status, stderr, .. } = &failure.reply else { return Ok(()) };
    if runs == 1 {
        judge.program().check_toolchain(judge.setup.supervisor)?;
    }
    check_crash(status, stderr)
}
