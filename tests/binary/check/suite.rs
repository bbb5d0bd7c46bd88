//! `wallbreak generate --suite`, used as a judge would use it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::built::zoo;
use super::starters::AWKWARD;
use crate::common::{Ran, command, finish, folder_with, may_use, run, run_in};

fn write_suite(flags: &str, folder: &Path) -> Ran {
    finish(command().arg("generate").args(flags.split_whitespace()).arg("--suite").arg(folder))
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|item| item.unwrap().path());
    let mut inputs: Vec<PathBuf> = files.filter(|path| path.extension().unwrap() == "in").collect();
    inputs.sort();
    inputs
}

/// They are for 2206.
fn assert_is_judge_data(folder: &Path) {
    let (inputs, right) = (inputs(folder), zoo());
    assert!(inputs.len() <= 60 && fs::read_dir(folder).unwrap().count() == 2 * inputs.len());
    assert!(inputs.iter().any(|path| path.to_string_lossy().ends_with("-against-single.in")));
    for (number, input) in (1..).zip(&inputs) {
        // DMOJ tells cases apart by the last number in their names.
        let name = input.file_name().unwrap().to_string_lossy();
        assert_eq!(
            name.matches(char::is_numeric).collect::<String>().parse(),
            Ok(number),
            "{name}"
        );
        let ran =
            Command::new(right).arg("two-ends").stdin(File::open(input).unwrap()).output().unwrap();
        assert_eq!(ran.stdout, fs::read(input.with_extension("out")).unwrap(), "{name}");
    }
}

#[test]
fn judge_data_is_written_and_replaces_no_file_without_force() {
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
    fs::remove_file(&other).unwrap();
    assert_is_judge_data(folder.path());
}

#[test]
fn what_cannot_be_done_is_said_at_once() {
    for (line, words) in [
        ("generate --suite Cargo.toml", "Cargo.toml: this is a file, not a folder"),
        ("generate --suite data --size 5x5", "--size"),
        ("generate --force", "--suite"),
        ("generate --layout icpc", "--suite"),
        ("generate --suite data --layout kattis", "named, numbered, icpc"),
    ] {
        let ran = run(line);
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn the_numbered_layout_counts_from_one_and_has_no_names() {
    let folder = folder_with(&[("odd.toml", AWKWARD)]);
    assert_eq!(run_in(folder.path(), "generate --problem odd.toml --suite a").code, 0);
    assert_eq!(
        run_in(folder.path(), "generate --problem odd.toml --suite b --layout numbered").code,
        0
    );
    let (named, numbered) = (inputs(&folder.path().join("a")), folder.path().join("b"));
    assert_eq!(fs::read_dir(&numbered).unwrap().count(), 2 * named.len());
    for (number, input) in (1..).zip(&named) {
        for ending in ["in", "out"] {
            let own = fs::read(numbered.join(format!("{number}.{ending}"))).unwrap();
            assert_eq!(own, fs::read(input.with_extension(ending)).unwrap());
        }
    }
}

/// `verifyproblem` validates each input, and runs the package's own solution on each. Its check of
/// the statement needs LaTeX, so the manual says how that is run.
#[test]
#[ignore = "builds and runs a solution for each package"]
fn exhaustively_a_package_passes_verifyproblem() {
    if !may_use("verifyproblem") {
        return;
    }
    let folder = folder_with(&[("odd.toml", AWKWARD)]);
    for (package, problem) in [("odd", "odd.toml"), ("keys", "864")] {
        let line = format!("generate --problem {problem} --suite {package} --layout icpc");
        assert_eq!(run_in(folder.path(), &line).code, 0);
        let package = folder.path().join(package);
        let statement =
            run_in(folder.path(), &format!("problem {problem} --json")).json().remove(0);
        let samples = inputs(&package.join("data/sample"));
        let written = samples.iter().map(|path| fs::read_to_string(path).unwrap());
        let printed = statement["samples"].as_array().unwrap().iter();
        assert!(written.eq(printed.map(|sample| sample["input"].as_str().unwrap())));

        let mut verify = assert_cmd::Command::new("verifyproblem");
        let parts = ["-p", "config", "data", "validators", "submissions"];
        let ran = finish(verify.arg(&package).args(parts));
        let said = ran.out + &ran.err;
        // The licence and the UUID are the teacher's.
        assert!(said.contains("OK: AC") && said.contains("0 errors, 2 warnings"), "{said}");
    }
}
