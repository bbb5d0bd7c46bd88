//! `wallbreak generate --suite`, used as a judge would use it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::built::zoo;
use crate::common::{Ran, command, finish, run};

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
    ] {
        let ran = run(line);
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
}
