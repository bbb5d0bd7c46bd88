//! A whole check: find, shrink, diagnose.

use std::time::{Duration, Instant};

use super::diagnosis::{Diagnosed, diagnose};
use super::trial::{Terms, Trial};
use super::{Finding, Hint, Judge, JudgeError, Reply, Report, Stage, Verdict, suite};
use crate::hunt;
use crate::maze::Maze;

const SHRINK_TIME: Duration = Duration::from_secs(5);

/// Which mazes to try.
pub(crate) struct Plan {
    /// The user's own, which go first.
    pub own: Vec<Maze>,
    /// Try nothing else, and report a failure as it is.
    pub only_own: bool,
    /// Leave out the full-size mazes.
    pub quick: bool,
    pub seed: u64,
}

pub(crate) fn check(judge: &Judge, plan: &Plan) -> Result<Report, JudgeError> {
    let mut seen = find(judge, plan)?;
    let runs = seen.len();
    let Some(first) = seen.last().filter(|trial| trial.verdict() != Verdict::Accepted).cloned()
    else {
        return Ok(Report { runs, finding: None });
    };
    let fails_at_once = runs == 1;
    let is_answer =
        matches!(first.reply, Reply::Printed(_) | Reply::Crashed { .. }) && !plan.only_own;
    // A program that needs far longer than before on a smaller maze is stuck.
    let time = judge.limits.time.min(Duration::from_secs(1) + first.took * 4);
    let terms = |stage| Terms { time, ..judge.terms(stage) };

    let shown = if is_answer {
        shrink(judge, terms(Stage::Shrinking), &first, &mut seen)?
    } else {
        first.clone()
    };
    let may_read_a_file = fails_at_once && judge.program.opens_a_file;
    let hint = hint(&shown, may_read_a_file);
    let was_diagnosed = is_answer && hint.is_none_or(|hint| hint == Hint::NoOutput);
    let mut ask = |mazes: &[Maze], header| {
        judge.try_until(mazes, Terms { header, ..terms(Stage::Diagnosing) }, |trial| {
            trial.reply == Reply::OutOfTime
        })
    };
    let diagnosed = if was_diagnosed {
        diagnose(&shown, &seen, judge.problem, plan.seed, &mut ask)?
    } else {
        None
    };
    let (diagnosis, example) = match diagnosed {
        Some(Diagnosed { diagnosis, example }) => (Some(diagnosis), example),
        None => (None, shown.clone()),
    };
    let was_shrunk = example.maze == shown.maze && shown.maze.area() < first.maze.area();
    let shrunk_from = was_shrunk.then_some(first.maze);
    let Trial { maze, truth, reply, .. } = example;
    Ok(Report {
        runs,
        finding: Some(Finding { maze, truth, reply, shrunk_from, was_diagnosed, diagnosis, hint }),
    })
}

/// Every trial up to and with the first that fails.
fn find(judge: &Judge, plan: &Plan) -> Result<Vec<Trial>, JudgeError> {
    let stages = suite::STAGES
        .into_iter()
        .filter(|&stage| !(plan.only_own || plan.quick && stage == Stage::FullSize));
    let stages = stages.map(|stage| (stage, suite::mazes(stage, judge.problem, plan.seed)));
    let fails = |trial: &Trial| trial.verdict() != Verdict::Accepted;
    let mut seen = Vec::new();
    for (stage, mazes) in [(Stage::Yours, plan.own.clone())].into_iter().chain(stages) {
        let (mut rest, terms) = (&mazes[..], judge.terms(stage));
        while !rest.is_empty() {
            // The very first maze runs alone: a program that cannot start is then seen to at once.
            let batch = if seen.is_empty() { &rest[..1] } else { rest };
            let mut trials = judge.try_until(batch, terms, fails)?;
            judge.supervisor.kill_strays();
            // Runs slow each other down, so a time verdict counts only from a run on its own.
            let was_alone = batch.len() == 1 || judge.jobs == 1;
            if let Some(last) =
                trials.last_mut().filter(|last| last.reply == Reply::OutOfTime && !was_alone)
            {
                *last = judge.try_one(&last.maze, terms)?;
            }
            rest = &rest[trials.len()..];
            seen.extend(trials);
            if seen.last().is_some_and(fails) {
                return Ok(seen);
            }
        }
    }
    Ok(seen)
}

/// The smallest maze found on which the program fails in the same way.
fn shrink(
    judge: &Judge,
    terms: Terms,
    first: &Trial,
    seen: &mut Vec<Trial>,
) -> Result<Trial, JudgeError> {
    // 1x1 is a case of its own, and would hide any other mistake.
    let is_same = |trial: &Trial| trial.verdict() == first.verdict() && trial.maze.area() > 1;
    let (mut best, mut error) = (first.clone(), None);
    let started = Instant::now();
    // A cut can leave K too great for the size. Only the user's own maze may be past the limits.
    let keeps_to_limits = suite::is_within_limits(&first.maze, judge.problem);
    let as_put = |maze: &Maze| {
        let maze = maze.clone();
        if keeps_to_limits { suite::with_judged_allowance(maze, judge.problem) } else { maze }
    };
    hunt::shrink(
        first.maze.clone(),
        || started.elapsed() < SHRINK_TIME,
        |batch| {
            let batch: Vec<Maze> = batch.iter().map(as_put).collect();
            let trials = match judge.try_until(&batch, terms, is_same) {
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
            // The time allowed here is short, so running out of it says nothing.
            seen.extend(
                trials
                    .into_iter()
                    .filter(|trial| trial.reply != Reply::OutOfTime && trial.maze.area() <= 10_000),
            );
            found
        },
    );
    seen.push(best.clone());
    error.map_or(Ok(best), Err)
}

fn hint(trial: &Trial, may_read_a_file: bool) -> Option<Hint> {
    let expected = trial.truth.map_or(-1, i64::from).to_string();
    let says = |stderr: &str, signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    match &trial.reply {
        Reply::Crashed { stderr, .. } if says(stderr, &["input.txt"]) => Some(Hint::ReadsFile),
        Reply::Crashed { stderr, .. }
            if says(
                stderr,
                &["RecursionError", "StackOverflow", "call stack", "stack overflow"],
            ) =>
        {
            Some(Hint::Recursion)
        }
        Reply::Printed(text) if text.contains(char::is_whitespace) => {
            let ends = [text.split_whitespace().next(), text.split_whitespace().last()];
            Some(Hint::DebugOutput { has_answer: ends.contains(&Some(&expected)) })
        }
        _ if may_read_a_file => Some(Hint::ReadsFile),
        Reply::Printed(text) if text.is_empty() => Some(Hint::NoOutput),
        Reply::Flooded(_) => Some(Hint::Flood),
        _ => None,
    }
}
