//! `wallbreak check` on commands and built programs. The tables of `zoo.rs` and `family.rs` are in
//! `src/check/judge/tests`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::common::{NO_HURRY, Ran, build, command, finish, run};

pub fn zoo() -> &'static Path {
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
    match report.rsplit_once(" -- ") {
        Some((before, after)) => format!("{before} -- zoo {}", after.rsplit(' ').next().unwrap()),
        None => report.to_owned(),
    }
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

#[test]
fn a_right_command_is_accepted_on_every_maze() {
    let report = report(&check_zoo(&format!("--json {NO_HURRY}"), "noisy"));
    assert!(report["verdict"] == "accepted" && report["runs"].as_u64() > Some(300), "{report}");
}

#[test]
fn a_pattern_is_told_in_words() {
    insta::assert_snapshot!(portable(&check_zoo(NO_HURRY, "inner+zero").out));
}

#[test]
fn the_command_of_each_problem_shows_the_same_failure() {
    for (problem, mode) in [(1600, "used-or-not"), (1194, "key-count"), (16933, "no-clock")] {
        let out = check_for(problem, &[], mode).out;
        let after = |start| out.lines().find_map(|line| line.strip_prefix(start)).unwrap().trim();
        let words = shlex::split(after("  wallbreak ")).unwrap();
        let explained = &finish(command().args(["explain", "--json"]).args(words)).json()[0];
        let answers = format!("expected {}, got {},", explained["answer"], explained["got"]);
        assert!(out.contains(&answers), "{out}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_saved_maze_of_each_problem_can_be_tried_again_and_replaced() {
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
#[ignore = "exhaustive"]
fn exhaustively_programs_that_misbehave() {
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
