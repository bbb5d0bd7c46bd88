//! Whole checks of the many solutions in `zoo.rs` and `family.rs`, run as functions.

#[path = "../../../../tests/programs/family.rs"]
#[allow(dead_code, clippy::all, reason = "sample solutions are data")]
#[rustfmt::skip]
mod others;
#[path = "../../../../tests/programs/zoo.rs"]
#[allow(dead_code, clippy::all, reason = "sample solutions are data")]
#[rustfmt::skip]
mod walls;

use std::sync::LazyLock;
use std::time::Duration;

use crate::check::judge::budget::Budget;
use crate::check::judge::check::check;
use crate::check::judge::plan::{Plan, Scope};
use crate::check::judge::report::Report;
use crate::check::judge::trial::RunSettings;
use crate::check::judge::verdict::Verdict;
use crate::check::limits::Limits;
use crate::check::program::Program;
use crate::check::run::Supervisor;
use crate::rules::Problem;

/// One of the solutions to a problem.
pub(crate) fn program(problem: &'static Problem, mode: &str) -> Program {
    let (mode, argument) = (mode.to_owned(), format!("{}:{mode}", problem.name));
    Program::function(move |input| {
        if problem.is_walls() {
            walls::output(&mode, input)
        } else {
            others::output(&argument, input)
        }
    })
}

fn check_with(plan: &Plan, mode: &str) -> Report {
    let ample = Duration::from_secs(1000);
    let settings = RunSettings {
        supervisor: &Supervisor::of_functions(),
        limits: Limits::exactly(ample, 1000),
        budget: Budget::from_now(ample),
        jobs: 1,
        follows: false,
        on_progress: &|_, _, _| {},
        on_own_mazes: &|_| {},
    };
    check(&program(plan.problem, mode), plan, settings).unwrap()
}

/// As `check --quick` does it. All tests share the mazes.
fn quick_check(number: u32, mode: &str) -> Report {
    static PLANS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
        Problem::all().map(|problem| Plan::new(problem, Scope::Quick, Vec::new(), 1)).collect()
    });
    check_with(PLANS.iter().find(|plan| plan.problem.name == number.to_string()).unwrap(), mode)
}

/// The names of the mistakes that a report gives.
fn mistakes(report: &Report) -> Vec<String> {
    let Some(failure) = report.failure() else { return Vec::new() };
    let found = report
        .diagnosis()
        .into_iter()
        .flat_map(|found| [&found.mistake].into_iter().chain(&found.also));
    found.map(|mistake| mistake.name(failure.maze.problem())).collect()
}

fn cells(report: &Report) -> usize {
    report.failure().unwrap().maze.area()
}

#[test]
fn right_programs_are_accepted_however_they_look() {
    for (problem, mode) in [
        (2206, "layered"),
        (2206, "two-ends"),
        (2206, "noisy"),
        (2206, "pruned"),
        (14442, "fewest"),
        (1293, "moves"),
        (1600, "right"),
        (1194, "right"),
        (16933, "right"),
    ] {
        let report = quick_check(problem, mode);
        assert!(
            report.verdict() == Verdict::Accepted && report.runs > 300,
            "{problem} {mode}: {report:?}"
        );
    }
}

#[test]
fn known_mistakes_are_caught_small_and_named() {
    for (problem, mode, diagnosis) in [
        (2206, "single", "single"),
        (2206, "global", "global-flag"),
        (2206, "late", "late-mark"),
        (2206, "dfs", "dfs"),
        (2206, "forgets", "forgets-1x1"),
        (2206, "moves", "counts-moves"),
        (2206, "never", "never-breaks"),
        (2206, "unlimited", "unlimited-breaks"),
        (2206, "zero", "no-route-value"),
        (2206, "swapped", "swaps-n-m"),
        (2206, "one-layer", "one-layer-at-goal"),
        (2206, "wrong-layer", "wrong-layer"),
        (2206, "shared", "shared-rows"),
        (2206, "no-up", "too-few-directions"),
        (2206, "resets", "flag-resets"),
        (2206, "spreads", "flag-spreads"),
        (2206, "more", "k-plus-one"),
        (14442, "fewer", "k-minus-one"),
        (14442, "apart", "never-wall-to-wall"),
        (14442, "two-layers", "used-or-not"),
        (14442, "pruned", "pruned"),
        (14442, "single", "single"),
    ] {
        let report = quick_check(problem, mode);
        assert!(mistakes(&report) == [diagnosis] && cells(&report) <= 20, "{mode}: {report:?}");
    }
    assert_eq!(mistakes(&quick_check(2206, "single+forgets")), ["single", "forgets-1x1"]);
}

#[test]
fn other_mistakes_are_caught_and_get_a_pattern_but_no_name() {
    for (problem, mode, most_cells, symptom, only_on) in [
        (2206, "straight", 20, "false-no-route", Some("needs-break")),
        (2206, "forward", 28, "loses-routes", Some("needs-break-up-or-left")),
        (2206, "inner", 20, "loses-routes", Some("needs-break-on-border")),
        (14442, "sideways", 20, "loses-routes", Some("needs-breaks-in-a-row")),
        (2206, "hundred", 101, "crash", Some("side-over-100")),
        (2206, "one-digit", 20, "mixed", Some("rows-over-9")),
        (2206, "deaf", 20, "constant", None),
    ] {
        let report = quick_check(problem, mode);
        let pattern = report.finding.as_ref().unwrap().pattern.as_ref().unwrap();
        assert_eq!(
            pattern.symptom.as_ref().map_or("mixed", |symptom| symptom.name()),
            symptom,
            "{mode}"
        );
        assert_eq!(
            pattern.only_on.map(|(condition, _)| condition.name(Problem::walls())).as_deref(),
            only_on,
            "{mode}"
        );
        assert!(mistakes(&report).is_empty() && cells(&report) <= most_cells, "{mode}: {report:?}");
    }
}

#[test]
fn mistakes_in_the_other_problems_are_caught_and_named_if_known() {
    for (problem, mode, diagnosis) in [
        (1293, "layered", Some("counts-cells")),
        (1600, "single", Some("single")),
        (1600, "used-or-not", Some("used-or-not")),
        (1600, "global", Some("global-flag")),
        (1600, "swapped", Some("swaps-n-m")),
        (1600, "forgets", Some("forgets-1x1")),
        (1600, "cells", Some("counts-cells")),
        (1600, "seven-jumps", None),
        (1194, "single", Some("single")),
        (1194, "key-count", Some("key-count")),
        (1194, "global", Some("global-keys")),
        (1194, "five-keys", None),
        (16933, "single", Some("single")),
        (16933, "no-clock", Some("no-clock")),
        (16933, "global", Some("global-clock")),
        (16933, "double", Some("double-step")),
        (16933, "always-day", Some("always-day")),
        (16933, "no-wait-in-wall", Some("never-wall-to-wall")),
    ] {
        let report = quick_check(problem, mode);
        assert_ne!(report.verdict(), Verdict::Accepted, "{problem} {mode}");
        assert_eq!(mistakes(&report), diagnosis.as_slice(), "{problem} {mode}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_full_size_mazes_pass_right_programs_and_catch_an_overflow() {
    let plans: Vec<Plan> = Problem::all()
        .map(|problem| Plan::new(problem, Scope::Everything, Vec::new(), 1))
        .collect();
    for (plan, mode) in plans.iter().zip(["layered", "fewest", "moves", "right", "right", "right"])
    {
        assert_eq!(check_with(plan, mode).verdict(), Verdict::Accepted, "{:?}", plan.problem);
    }
    let report = check_with(&plans[0], "short");
    assert!(report.verdict() == Verdict::WrongAnswer && mistakes(&report).is_empty());
}
