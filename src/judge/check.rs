//! A whole check: find a failure, look past any habit, shrink, diagnose.

use super::diagnosis::{Diagnosed, diagnose};
use super::find::find;
use super::habit::{self, Excuse};
use super::reading::Reading;
use super::shrink::shrink;
use super::trial::{Judge, Terms, Trial};
use super::{
    Finding, Hint, JudgeError, Plan, Program, Rejection, Reply, Report, Scope, Setup, Stage,
    Verdict,
};
use crate::maze::Maze;

/// Judges a program. When it returns, none of its processes is left.
pub(crate) fn check(program: &Program, plan: &Plan, setup: Setup) -> Result<Report, JudgeError> {
    report(&Judge::new(program, plan.problem, setup, Reading::strict(program.form())), plan)
}

fn report(judge: &Judge, plan: &Plan) -> Result<Report, JudgeError> {
    let mut seen = find(judge, plan)?;
    let was_drowned = seen.pop_if(|last| is_drowned(judge, last)).is_some();
    let mut report =
        Report { runs: seen.len(), was_drowned, finding: None, slow: None, rejection: None };
    let Some(first) = seen.last().filter(|trial| trial.fails()).cloned() else {
        report.slow = seen.into_iter().find(|trial| trial.took > judge.setup.limits.judged_time);
        return Ok(report);
    };
    if let Some(excuse) = habit::excuse(judge, plan, &first)? {
        return look_past(
            excuse,
            judge,
            plan,
            Rejection { trial: first, runs: report.runs, hints: Vec::new() },
        );
    }
    report.finding = Some(explain(judge, plan, first, seen)?);
    Ok(report)
}

/// Whether a run was lost to debug lines that are looked past, as happens on any big maze.
fn is_drowned(judge: &Judge, trial: &Trial) -> bool {
    judge.reading.has_debug_lines()
        && matches!(trial.reply, Reply::Flooded(_))
        && trial.maze.area() > 400
}

/// Checks the program again without holding a habit against it. That may uncover another.
fn look_past(
    excuse: Excuse,
    judge: &Judge,
    plan: &Plan,
    mut rejection: Rejection,
) -> Result<Report, JudgeError> {
    let program = excuse.program.as_ref().unwrap_or(judge.program());
    let mut report = report(&Judge::new(program, plan.problem, judge.setup, excuse.reading), plan)?;
    rejection.hints = excuse.hints;
    rejection.hints.extend(report.rejection.into_iter().flat_map(|further| further.hints));
    // One maze should show both faults.
    if let Some(finding) = &report.finding
        && finding.trial.verdict() == Verdict::WrongAnswer
    {
        let as_judged = judge.try_alone(&finding.trial.maze, Stage::Diagnosing)?;
        if as_judged.fails() {
            rejection.trial = as_judged;
        }
    }
    report.rejection = Some(rejection);
    Ok(report)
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
    let says = |stderr: &str, signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    let too_deep = ["RecursionError", "StackOverflow", "call stack", "stack overflow"];
    match &trial.reply {
        Reply::Crashed { stderr, .. } if says(stderr, &["input.txt", "FileNotFound", "ENOENT"]) => {
            Some(Hint::ReadsFile)
        }
        Reply::Crashed { stderr, .. } if says(stderr, &too_deep) => Some(Hint::Recursion),
        Reply::Printed(text) if text.contains(char::is_whitespace) => Some(Hint::DebugOutput),
        Reply::Printed(text) if text.is_empty() => Some(Hint::NoOutput),
        Reply::Flooded(_) => Some(Hint::Flood),
        _ => None,
    }
}
