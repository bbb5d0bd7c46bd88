//! A whole check: find a failure, look past any habit, shrink, diagnose, follow.

use std::time::Duration;

use super::consistency::hold_to_the_trace;
use super::diagnosis::{Diagnosed, diagnose};
use super::find::find;
use super::following::Examined;
use super::growth::{Growth, growth};
use super::habit::{self, Excuse};
use super::pattern::pattern;
use super::plan::{Plan, Scope};
use super::reading::{Reading, SPACE};
use super::report::{Finding, Rejection, Report};
use super::shrink::shrink;
use super::stage::Stage;
use super::trial::{Judge, RunSettings, Terms, Trial};
use super::verdict::{Hint, Reply, Verdict};
use super::{following, leftovers};
use crate::check::cause::Listing;
use crate::check::error::JudgeError;
use crate::check::program::{Form, Program};
use crate::maze::Maze;
use crate::story::both;

/// Judges a program. When it returns, none of its processes is left.
pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    setup: RunSettings,
) -> Result<Report, JudgeError> {
    report(
        &Judge::new(program, plan.problem, setup, Reading::strict(program.form(), plan.problem)),
        plan,
    )
}

fn report(judge: &Judge, plan: &Plan) -> Result<Report, JudgeError> {
    let mut found = find(judge, plan)?;
    if found.runs == 0 {
        return Err(JudgeError::NoMazes(plan.problem));
    }
    let was_drowned = found.seen.pop_if(|last| is_drowned(judge, last)).is_some();
    let (runs, untried) = (found.runs - usize::from(was_drowned), found.untried);
    let mut report =
        Report { runs, untried, was_drowned, finding: None, slow: None, rejection: None };
    let Some(first) = found.seen.last().filter(|trial| trial.fails()).cloned() else {
        if judge.program().form() == Form::Function {
            report.finding = leftovers::find(judge, plan, &found)?;
        }
        let is_slow = |trial: &Trial| trial.took > judge.setup.limits.judged_time;
        report.slow = found.seen.into_iter().find(is_slow).filter(|_| report.finding.is_none());
        return Ok(report);
    };
    if habit::reads_a_file_here(judge, &first)? {
        report.finding = Some(Finding { hint: Some(Hint::ReadsFileHere), ..Finding::of(first) });
        return Ok(report);
    }
    if let Some(excuse) = habit::excuse(judge, plan, &first)? {
        let rejection = Rejection { trial: first, runs: report.runs, hints: excuse.hints.clone() };
        if plan.looks_past_habits {
            return look_past(excuse, judge, plan, rejection);
        }
        return Ok(Report { rejection: Some(rejection), ..report });
    }
    report.finding = Some(explain(judge, plan, first, found.seen)?);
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
    rejection.hints.extend(report.rejection.into_iter().flat_map(|further| further.hints));
    // One maze should show both faults, but a habit need not show on every maze.
    if let Some(finding) = &report.finding
        && finding.trial.verdict() == Verdict::WrongAnswer
    {
        let as_judged = judge.try_alone(&finding.trial.maze, Stage::Diagnosing)?;
        if as_judged.fails() && as_judged.reply != finding.trial.reply {
            rejection.trial = as_judged;
        }
    }
    report.rejection = Some(rejection);
    Ok(report)
}

/// Finds out all that can be said of a failure, given the trials that led up to it.
fn explain(
    judge: &Judge,
    plan: &Plan,
    first: Trial,
    seen: Vec<Trial>,
) -> Result<Finding, JudgeError> {
    let mut finding = Finding::of(first.clone());
    if first.has_stalled {
        // To time it or follow it would take as long again.
        return Ok(Finding { growth: Some(Growth::of_stall()), ..finding });
    }
    let has_suite = plan.scope != Scope::OnlyOwn;
    let copy = if has_suite && !first.reply.is_unfinished() {
        // No maze has shown yet that a worker runs this program as a process of its own does.
        if seen.len() == 1 {
            let terms = judge.hasty_terms(Stage::Shrinking, &first);
            judge.confirm(&judge.try_one(&first.maze, terms)?, Stage::Shrinking)?;
        }
        // From here on no run is timed, so none needs the machine to itself.
        let (asked, copy) = both(
            || shrink_and_diagnose(judge, plan, seen, &mut finding),
            || following::logging_copy(judge),
        );
        asked.and(copy)?
    } else {
        if has_suite && first.reply == Reply::OutOfTime {
            let growth = growth(judge, &first)?;
            finding.diagnosis = growth.diagnosis();
            finding.growth = Some(growth);
        }
        following::logging_copy(judge)?
    };
    finding.hint = hint(&finding.trial);
    if let (Reply::Crashed { stderr, .. }, Some(source)) =
        (&finding.trial.reply, judge.program().source())
    {
        finding.crash_site = Listing::of(source).site_of_crash(stderr);
    }
    if judge.setup.follows {
        (judge.setup.on_progress)(Stage::Following, 0, 1);
        let Examined { search, cause } = following::of_trial(judge, copy.as_ref(), &finding.trial)?;
        (finding.search, finding.cause) = (Some(search), cause);
        hold_to_the_trace(&mut finding);
    }
    Ok(finding)
}

fn shrink_and_diagnose(
    judge: &Judge,
    plan: &Plan,
    mut seen: Vec<Trial>,
    finding: &mut Finding,
) -> Result<(), JudgeError> {
    let first = finding.trial.clone();
    finding.trial = shrink(judge, &first, &mut seen)?;
    finding.failed.push(first.maze.clone());
    if hint(&finding.trial).is_none_or(|hint| hint == Hint::NoOutput) {
        find_mistake(judge, plan, &first, seen, finding)?;
    }
    Ok(())
}

/// Gives a finding a known mistake, or else the pattern in the program's failures.
fn find_mistake(
    judge: &Judge,
    plan: &Plan,
    first: &Trial,
    seen: Vec<Trial>,
    finding: &mut Finding,
) -> Result<(), JudgeError> {
    let terms = judge.hasty_terms(Stage::Diagnosing, first);
    let budget = judge.setup.budget.for_explaining();
    let mut ask = |mazes: &[Maze], input| {
        let mazes = if budget.is_spent() { &[] } else { mazes };
        let stops = |trial: &Trial| trial.reply == Reply::OutOfTime || budget.is_spent();
        judge.try_until(mazes, Terms { input, ..terms }, stops)
    };
    let Some(Diagnosed { diagnosis, example, failed }) =
        diagnose(&finding.trial, &seen, plan, &mut ask)?
    else {
        if budget.is_spent() {
            finding.was_hurried = true;
            return Ok(());
        }
        // Each round of questions for a pattern ends after this time.
        // Whoever raises the time limit has a slow machine, and should be told no less.
        let time_for_each = Duration::from_secs(3).max(judge.setup.limits.time / 5);
        finding.pattern = Some(pattern(seen, plan, time_for_each, &mut ask)?);
        return Ok(());
    };
    finding.diagnosis = Some(diagnosis);
    finding.failed.extend(failed);
    if example.maze != finding.trial.maze {
        let example = judge.confirm(&example, Stage::Diagnosing)?;
        if example.verdict() == finding.trial.verdict() {
            finding.trial = example;
        }
    }
    Ok(())
}

fn hint(trial: &Trial) -> Option<Hint> {
    let says = |stderr: &str, signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    let too_deep = ["RecursionError", "StackOverflow", "call stack", "stack overflow"];
    match &trial.reply {
        Reply::Crashed { stderr, .. } if says(stderr, &["input.txt", "FileNotFound", "ENOENT"]) => {
            Some(Hint::ReadsFile)
        }
        Reply::Crashed { stderr, .. } if says(stderr, &too_deep) => Some(Hint::Recursion),
        Reply::Printed(text) if text.contains(SPACE) && *text != trial.maze.problem().none => {
            Some(Hint::DebugOutput)
        }
        Reply::Printed(text) if text.is_empty() => Some(Hint::NoOutput),
        Reply::Flooded(_) => Some(Hint::Flood),
        _ => None,
    }
}
