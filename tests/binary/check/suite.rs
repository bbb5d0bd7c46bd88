//! `wallbreak generate --suite`, used as a judge would use it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::common::{Ran, build, command, finish, run};

static ZOO: LazyLock<PathBuf> = LazyLock::new(|| build("zoo"));
static FAMILY: LazyLock<PathBuf> = LazyLock::new(|| build("family"));

/// The modes of `zoo.rs` that are wrong for any K.
const WRONG_FOR_WALLS: &str = "single global late dfs forgets moves never unlimited zero swapped \
    one-layer wrong-layer shared no-up resets spreads more fewer forward inner hundred one-digit \
    deaf short panics";

fn write_suite(flags: &str, folder: &Path) -> Ran {
    finish(command().arg("generate").args(flags.split_whitespace()).arg("--suite").arg(folder))
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|item| item.unwrap().path());
    let mut inputs: Vec<PathBuf> = files.filter(|path| path.extension().unwrap() == "in").collect();
    inputs.sort();
    inputs
}

fn passes(program: &Path, mode: &str, input: &Path) -> bool {
    let output =
        Command::new(program).arg(mode).stdin(File::open(input).unwrap()).output().unwrap();
    output.status.success() && output.stdout == fs::read(input.with_extension("out")).unwrap()
}

/// `is_within_limits` is asked about the numbers that open each input.
fn assert_judges(problem: u32, right: &str, wrong: &str, is_within_limits: fn(&[u32]) -> bool) {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(write_suite(&format!("--problem {problem}"), folder.path()).code, 0);
    let inputs = inputs(folder.path());
    assert!(inputs.len() <= 60 && fs::read_dir(folder.path()).unwrap().count() == 2 * inputs.len());
    assert!(inputs.iter().any(|path| path.to_string_lossy().ends_with("-against-single.in")));
    for (number, input) in (1..).zip(&inputs) {
        // DMOJ tells cases apart by the last number in their names.
        let name = input.file_name().unwrap().to_string_lossy();
        assert_eq!(
            name.matches(char::is_numeric).collect::<String>().parse(),
            Ok(number),
            "{name}"
        );
        let text = fs::read_to_string(input).unwrap();
        let numbers: Vec<u32> =
            text.split_whitespace().take(3).map(|word| word.parse().unwrap_or(0)).collect();
        assert!(is_within_limits(&numbers) && !text.contains(':'), "{input:?}");
    }
    let first_failure = |mode: &str| match problem {
        2206 | 14442 | 1293 => inputs.iter().find(|input| !passes(&ZOO, mode, input)),
        _ => inputs.iter().find(|input| !passes(&FAMILY, &format!("{problem}:{mode}"), input)),
    };
    assert_eq!(first_failure(right), None);
    for mode in wrong.split_whitespace() {
        assert!(first_failure(mode).is_some(), "{mode} gets through {problem}");
    }
}

fn are_within(most: u32, numbers: &[u32]) -> bool {
    numbers.iter().all(|number| (1..=most).contains(number))
}

fn is_within_14442(numbers: &[u32]) -> bool {
    are_within(1000, &numbers[..2]) && are_within(10, &numbers[2..])
}

#[test]
fn one_break() {
    let wrong = format!("{WRONG_FOR_WALLS} straight");
    assert_judges(2206, "two-ends", &wrong, |numbers| are_within(1000, &numbers[..2]));
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn k_breaks() {
    let wrong = format!("{WRONG_FOR_WALLS} apart sideways two-layers pruned");
    assert_judges(14442, "fewest", &wrong, is_within_14442);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn keys() {
    let wrong = "single key-count global five-keys";
    assert_judges(1194, "right", wrong, |numbers| are_within(50, &numbers[..2]));
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn day_and_night() {
    let wrong = "single no-clock global double always-day no-wait-in-wall";
    assert_judges(16933, "right", wrong, is_within_14442);
}

#[test]
#[ignore = "slow in a debug build; run it with --release after a change to the suite"]
fn exhaustively_jumps_and_leetcode() {
    let wrong = "single used-or-not global swapped forgets cells seven-jumps";
    assert_judges(1600, "right", wrong, |numbers| {
        numbers[0] <= 30 && are_within(200, &numbers[1..])
    });
    assert_judges(1293, "moves", "layered", |numbers| {
        are_within(40, &numbers[..2]) && are_within(numbers[0] * numbers[1], &numbers[2..])
    });
}

#[test]
fn no_file_is_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let [own, other] = ["01-smallest.out", "mine.in"].map(|name| folder.path().join(name));
    for path in [&own, &other] {
        fs::write(path, "precious").unwrap();
    }
    let contents = || [&own, &other].map(|path| fs::read_to_string(path).unwrap());

    let refused = write_suite("", folder.path());
    assert!(refused.code == 2 && refused.err.contains("01-smallest.out"), "{refused:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(contents(), ["precious", "precious"]);

    let forced = write_suite("--force", folder.path());
    assert!(forced.code == 0 && forced.err.contains("1 other .in file"), "{forced:?}");
    assert_eq!(contents(), ["1\n", "precious"]);
}

#[test]
fn what_cannot_be_done_is_said_at_once() {
    for (line, words) in [
        ("generate --suite Cargo.toml", "Cargo.toml: this is a file, not a folder"),
        ("generate --suite data --size 5x5", "--size"),
        ("generate --force", "--suite"),
    ] {
        let ran = run(line);
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
}
