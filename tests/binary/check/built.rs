//! `wallbreak check` on the many solutions in `zoo.rs` and `family.rs`, right and wrong.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::common::{NO_HURRY, Ran, build, command, finish, run};

fn zoo() -> &'static Path {
    static ZOO: OnceLock<PathBuf> = OnceLock::new();
    ZOO.get_or_init(|| build("zoo"))
}

/// Checks a solution to any problem. Those to 1293 are the zoo's.
fn check_for(problem: u32, flags: &[&str], mode: &str) -> Ran {
    static FAMILY: OnceLock<PathBuf> = OnceLock::new();
    let mut check = command();
    check
        .args(["check", "--problem", &problem.to_string()])
        .args(NO_HURRY.split(' '))
        .args(flags)
        .arg("--");
    match problem {
        1293 => check.arg(zoo()).arg(mode),
        _ => check.arg(FAMILY.get_or_init(|| build("family"))).arg(format!("{problem}:{mode}")),
    };
    finish(&mut check)
}

fn check_zoo(flags: &str, mode: &str) -> Ran {
    finish(command().arg("check").args(flags.split_whitespace()).arg("--").arg(zoo()).arg(mode))
}

/// A report without the place of the zoo on this machine.
fn portable(report: &str) -> String {
    let (before, after) = report.rsplit_once(" -- ").unwrap();
    format!("{before} -- zoo {}", after.rsplit(' ').next().unwrap())
}

/// The JSON of a check, once its exit code and its expected answer have been held to the rest.
fn report(ran: &Ran) -> Value {
    let report = ran.json().pop().unwrap_or_else(|| panic!("{ran:?}"));
    assert_eq!(ran.code, i32::from(report["verdict"] != "accepted"), "{ran:?}");
    if let Some(maze) = report["maze"].as_str() {
        assert_eq!(
            report["expected"],
            wallbreak::answer(&maze.parse().unwrap()).map_or(-1, i64::from)
        );
    }
    report
}

fn cells(report: &Value) -> usize {
    report["maze"].as_str().unwrap().lines().skip(1).map(str::len).sum()
}

#[test]
fn right_programs_are_accepted_however_they_look() {
    for (flags, mode) in [
        ("", "layered"),
        ("--quick", "two-ends"),
        ("--quick", "noisy"),
        ("--quick", "pruned"),
        ("--problem 14442", "fewest"),
    ] {
        let report = report(&check_zoo(&format!("--json {NO_HURRY} {flags}"), mode));
        assert!(
            report["verdict"] == "accepted" && report["runs"].as_u64() > Some(300),
            "{mode}: {report}"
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
        let report = report(&check_zoo(&format!("--json {NO_HURRY} --problem {problem}"), mode));
        assert!(
            report["diagnosis"] == diagnosis && report["also"] == json!([]) && cells(&report) <= 20,
            "{mode}: {report}"
        );
    }
    let both = report(&check_zoo(&format!("--json {NO_HURRY}"), "single+forgets"));
    assert_eq!((&both["diagnosis"], &both["also"]), (&json!("single"), &json!(["forgets-1x1"])));
}

#[test]
#[ignore = "slow; .ci/run includes it"]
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
        let report = report(&check_zoo(&format!("--json {NO_HURRY} --problem {problem}"), mode));
        let pattern = &report["pattern"];
        assert_eq!(
            (&report["diagnosis"], pattern["symptom"].as_str(), pattern["only_on"].as_str()),
            (&Value::Null, Some(symptom), only_on),
            "{mode}: {report}"
        );
        assert!(cells(&report) <= most_cells, "{mode}: {report}");
    }
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn an_overflow_is_caught_at_full_size() {
    let report = report(&check_zoo(&format!("--json {NO_HURRY}"), "short"));
    assert!(report["verdict"] == "wrong-answer" && report["diagnosis"].is_null(), "{report}");
}

#[test]
fn a_pattern_is_told_in_words() {
    insta::assert_snapshot!(portable(&check_zoo(NO_HURRY, "inner+zero").out));
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn right_programs_for_the_other_problems_are_accepted() {
    for (problem, mode) in [(1293, "moves"), (1600, "right"), (1194, "right"), (16933, "right")] {
        let ran = check_for(problem, &["--json"], mode);
        assert!(ran.code == 0 && ran.json()[0]["runs"].as_u64() > Some(300), "{problem}: {ran:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run includes it"]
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
        let ran = check_for(problem, &["--json"], mode);
        let report = &ran.json()[0];
        assert_eq!(
            (ran.code, report["diagnosis"].as_str(), &report["also"]),
            (1, diagnosis, &json!([])),
            "{problem} {mode}: {report}"
        );
    }
}

#[test]
fn the_command_of_each_problem_shows_the_same_failure() {
    for (problem, mode) in [(1600, "used-or-not"), (1194, "key-count"), (16933, "no-clock")] {
        let out = check_for(problem, &[], mode).out;
        let after = |start| out.lines().find_map(|line| line.strip_prefix(start)).unwrap().trim();
        let words = shlex::split(after("  wallbreak ")).unwrap();
        let explained = &finish(command().args(["explain", "--json"]).args(words)).json()[0];
        assert_eq!(
            [explained["answer"].to_string(), explained["got"].to_string()],
            [after("expected:"), after("got:")],
            "{out}"
        );
    }
}

#[test]
fn a_saved_maze_of_each_problem_can_be_tried_again_and_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.txt");
    let file = path.to_str().unwrap();
    for (problem, wrong, right) in [
        (1194, "five-keys", "right"),
        (1600, "forgets", "right"),
        (16933, "no-clock", "right"),
        (1293, "layered", "moves"),
    ] {
        let found = check_for(problem, &["--json", "--save", file], wrong);
        assert_eq!(found.json()[0]["maze"], fs::read_to_string(&path).unwrap());
        let codes = [wrong, right].map(|mode| check_for(problem, &["--only", file], mode).code);
        assert_eq!(codes, [1, 0], "{problem}");
    }
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn programs_that_misbehave() {
    for (flags, mode, verdict, hint) in [
        ("--time-limit 0.2", "sleep", "time-limit", None),
        (NO_HURRY, "hog", "memory-limit", None),
        (NO_HURRY, "flood", "wrong-answer", Some("endless-output")),
        ("--quick --time-limit 100", "debug", "wrong-answer", Some("debug-output")),
        (NO_HURRY, "panics", "runtime-error", None),
    ] {
        let report = report(&check_zoo(&format!("--json {flags}"), mode));
        assert_eq!(
            (&report["verdict"], &report["hint"], &report["diagnosis"]),
            (&json!(verdict), &json!(hint), &Value::Null),
            "{mode}"
        );
    }
}

#[test]
fn the_report_repeats_and_its_command_opens_the_same_failure() {
    let ran = check_zoo(NO_HURRY, "late");
    assert_eq!(ran.out, check_zoo(&format!("{NO_HURRY} --jobs 1"), "late").out);
    insta::assert_snapshot!(portable(&ran.out));
    let viewer = ran.out.lines().find_map(|line| line.strip_prefix("  wallbreak ")).unwrap();
    assert_eq!(run(&format!("solve {viewer}")).out, "-1\n");
}

#[test]
fn a_saved_maze_is_bare_input_that_can_be_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.txt");
    let check = |flag, mode| {
        finish(
            command()
                .args(["check", "--json", "--time-limit", "100", flag])
                .arg(&path)
                .arg("--")
                .arg(zoo())
                .arg(mode),
        )
    };
    let found = report(&check("--save", "single"));
    assert_eq!(found["maze"], fs::read_to_string(&path).unwrap());
    assert_eq!(
        ["single", "layered"]
            .map(|mode| check("--only", mode))
            .map(|ran| (ran.code, report(&ran)["runs"].clone())),
        [(1, json!(1)), (0, json!(1))]
    );
    assert_eq!(report(&check("--cases", "single"))["runs"], 1);
    fs::write(&path, "print('my solution')").unwrap();
    assert_eq!(
        (check("--save", "single").code, fs::read_to_string(&path).unwrap().as_str()),
        (2, "print('my solution')")
    );
}

#[test]
fn a_built_program_is_taken_by_its_name_in_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("mine{}", std::env::consts::EXE_SUFFIX);
    fs::copy(build("unlimited"), folder.path().join(&name)).unwrap();
    for line in [format!("check --only classic {name}"), format!("watch classic -- {name}")] {
        let (command_name, rest) = line.split_once(' ').unwrap();
        let words = format!("{command_name} --json {NO_HURRY} {rest}");
        let ran = finish(command().current_dir(folder.path()).args(words.split(' ')));
        assert_eq!(ran.json()[0]["got"], "11", "{line}: {ran:?}");
    }
}

#[test]
fn what_cannot_be_run_has_its_own_message() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("it's $(broken).rs");
    fs::write(&source, "fn main() { oops }").unwrap();
    let ruby = folder.path().join("a.rb");
    fs::write(&ruby, "puts 1").unwrap();
    for (ran, words) in [
        (finish(command().arg("check").arg(&source)), "compile error"),
        (
            finish(command().arg("check").arg(&source).env("PATH", folder.path())),
            "no Rust toolchain",
        ),
        (run("check -- no-such-program-here"), "cannot be run"),
        (run("check Cargo.toml"), "wallbreak check -- COMMAND"),
        (finish(command().arg("check").arg(&ruby)), "wallbreak check -- ruby "),
        (run("check --only two-breaks -- unused"), "--problem 14442"),
        (run("check --problem 1600 --only way-back -- unused"), "1194"),
    ] {
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_the_check_even_after_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};

    for mode in ["parent", "stuck-parent"] {
        let folder = tempfile::tempdir().unwrap();
        let ids = || fs::read_to_string(folder.path().join("ids")).unwrap_or_default();
        let mut check = Command::new(crate::common::BINARY);
        check
            .args(["check", "--time-limit", "100", "--only", "classic", "--"])
            .arg(zoo())
            .args([mode, "ids"]);
        let check =
            check.current_dir(folder.path()).stdout(std::process::Stdio::piped()).spawn().unwrap();
        if mode == "stuck-parent" {
            let has_begun = |_| {
                ids().split(' ').count() == 3 || {
                    std::thread::sleep(crate::common::PATIENCE / 10_000);
                    false
                }
            };
            assert!((0..10_000).any(has_begun));
            kill_process(Pid::from_child(&check), Signal::INT).unwrap();
        }
        assert_eq!(
            check.wait_with_output().unwrap().status.code(),
            Some(if mode == "parent" { 0 } else { 130 })
        );
        for id in ids().split(' ') {
            let status = fs::read_to_string(format!("/proc/{}/status", id.parse::<u32>().unwrap()));
            assert!(!status.is_ok_and(|status| !status.contains("zombie")), "{mode}: {id} lives");
        }
    }
}
