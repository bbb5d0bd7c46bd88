//! A whole check: find, shrink, diagnose.

use super::diagnosis::{Diagnosed, diagnose};
use super::find::find;
use super::reading::Reading;
use super::shrink::shrink;
use super::trial::{Judge, Terms, Trial};
use super::{Finding, Hint, JudgeError, Plan, Program, Reply, Report, Scope, Setup, Stage};
use crate::maze::Maze;

/// Judges a program. When it returns, none of its processes is left.
pub(crate) fn check(program: &Program, plan: &Plan, setup: Setup) -> Result<Report, JudgeError> {
    let judge = Judge::new(program, plan.problem, setup, Reading::strict(program.form()));
    let seen = find(&judge, plan)?;
    let runs = seen.len();
    let slow = seen.iter().find(|trial| trial.took > setup.limits.judged_time).cloned();
    let Some(first) = seen.last().filter(|trial| trial.fails()).cloned() else {
        return Ok(Report { runs, finding: None, slow });
    };
    Ok(Report { runs, finding: Some(explain(&judge, plan, first, seen)?), slow: None })
}

fn explain(
    judge: &Judge,
    plan: &Plan,
    first: Trial,
    mut seen: Vec<Trial>,
) -> Result<Finding, JudgeError> {
    let is_answer = matches!(first.reply, Reply::Printed(_) | Reply::Crashed { .. })
        && plan.scope != Scope::OnlyOwn;
    // No maze has shown yet that a worker runs this program as a process of its own does.
    if is_answer && seen.len() == 1 {
        let terms = judge.hasty_terms(Stage::Shrinking, &first);
        judge.confirm(&judge.try_one(&first.maze, terms)?, Stage::Shrinking)?;
    }
    let shown = if is_answer { shrink(judge, &first, &mut seen)? } else { first.clone() };
    let hint = hint(&shown);
    let was_diagnosed = is_answer && hint.is_none_or(|hint| hint == Hint::NoOutput);
    let terms = judge.hasty_terms(Stage::Diagnosing, &first);
    let mut ask = |mazes: &[Maze], input| {
        judge.try_until(mazes, Terms { input, ..terms }, |trial| trial.reply == Reply::OutOfTime)
    };
    let diagnosed = if was_diagnosed { diagnose(&shown, &seen, plan, &mut ask)? } else { None };
    let (diagnosis, trial) = match diagnosed {
        Some(Diagnosed { diagnosis, example }) => (Some(diagnosis), example),
        None => (None, shown.clone()),
    };
    let was_shrunk = trial.maze == shown.maze && shown.maze.area() < first.maze.area();
    let shrunk_from = was_shrunk.then_some(first.maze);
    Ok(Finding { trial, shrunk_from, was_diagnosed, diagnosis, hint })
}

fn hint(trial: &Trial) -> Option<Hint> {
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
        Reply::Printed(text) if text.is_empty() => Some(Hint::NoOutput),
        Reply::Flooded(_) => Some(Hint::Flood),
        _ => None,
    }
}
