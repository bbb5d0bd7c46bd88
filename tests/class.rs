//! `wallbreak check` on a whole class.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod common;

use std::fs;

use common::{NO_HURRY, Ran, command, finish};
use tempfile::TempDir;

const RIGHT: &str = include_str!("programs/right.py");
const SINGLE: &str = include_str!("programs/single.py");

/// A folder that holds `class`, with these files in it. `None` without Python.
fn class(files: &[(&str, &str)]) -> Option<TempDir> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    (which::which("python3").is_ok() || which::which("py").is_ok()).then_some(folder)
}

fn check(folder: &TempDir, words: &str) -> Ran {
    let words = format!("check {NO_HURRY} {words}");
    finish(command().current_dir(folder.path()).args(words.split_whitespace()))
}

fn sheet(folder: &TempDir) -> Vec<Vec<String>> {
    let bytes = fs::read(folder.path().join("marks.csv")).unwrap();
    let rows = csv::Reader::from_reader(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap());
    rows.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_class_ends_with_a_row_each_and_a_tally() {
    let debug = format!("print('hello')\n{SINGLE}");
    let Some(folder) = class(&[
        ("a.py", RIGHT),
        ("b.py", SINGLE),
        ("c.py", "def broken(:\n"),
        ("d.py", &debug),
        ("e.py", include_str!("programs/leetcode/single.py")),
        ("f.rb", "puts 1\n"),
        ("notes.txt", "not a program"),
        ("__MACOSX/._a.py", "\0"),
    ]) else {
        return;
    };
    let ran = check(&folder, "class --quick");
    assert_eq!(ran.code, 1);
    assert!(ran.err.contains("notes.txt") && ran.err.contains("[6/6] f.rb"), "{ran:?}");
    insta::assert_snapshot!(ran.out);
}

#[test]
fn json_has_a_line_for_each_file_whatever_became_of_it() {
    let Some(folder) =
        class(&[("a.py", RIGHT), ("b.py", "import nothing_of_the_kind"), ("c.py", SINGLE)])
    else {
        return;
    };
    let ran = check(&folder, "--json --only classic class/a.py missing.py class/b.py class/c.py");
    let field = |line: &serde_json::Value, name| line[name].as_str().unwrap_or("-").to_owned();
    let lines: Vec<String> = ran
        .json()
        .iter()
        .map(|line| ["file", "verdict", "error"].map(|name| field(line, name)).join(" "))
        .collect();
    assert_eq!(
        lines,
        [
            "class/a.py accepted -",
            "missing.py - unreadable",
            "class/b.py - missing-import",
            "class/c.py wrong-answer -"
        ]
    );
    assert_eq!(ran.code, 1);
    assert_eq!(check(&folder, "--only classic class/a.py class/a.py").code, 0);
}

#[test]
fn the_sheet_keeps_names_intact_and_makes_no_formula() {
    // The first is 풀이 as a Mac spells it, letter by letter.
    let names = ["\u{1111}\u{116e}\u{11af}\u{110b}\u{1175}.py", "=1+1.py", "@a, \"b\".py", "-1.py"];
    let texts = [RIGHT, SINGLE, "print('=cmd()')", RIGHT];
    let Some(folder) = class(&names.into_iter().zip(texts).collect::<Vec<_>>()) else { return };
    assert_eq!(check(&folder, "class --only classic --csv marks.csv").code, 1);
    let rows = sheet(&folder);
    let cells: Vec<[&str; 3]> =
        rows.iter().map(|row| [0, 2, 7].map(|at| row[at].as_str())).collect();
    assert_eq!(
        cells,
        [
            ["'-1.py", "1", ""],
            ["'=1+1.py", "0", "-1"],
            ["'@a, \"b\".py", "0", "'=cmd()"],
            ["풀이.py", "1", ""]
        ]
    );
    assert_eq!(rows[1][6], wallbreak::answer(&rows[1][5].parse().unwrap()).unwrap().to_string());
}

#[test]
fn a_sheet_replaces_only_an_earlier_one() {
    let Some(folder) = class(&[("a.py", RIGHT), ("b.py", RIGHT)]) else { return };
    for (what, rows) in [("class", 2), ("class/a.py", 1)] {
        assert_eq!(check(&folder, &format!("{what} --only classic --csv marks.csv")).code, 0);
        assert_eq!(sheet(&folder).len(), rows);
    }
    for (flags, words) in [
        ("--csv class/a.py", "will not replace"),
        ("--csv nowhere/marks.csv", "no such file or folder"),
        ("--save maze.txt", "for one program"),
    ] {
        let ran = check(&folder, &format!("class {flags}"));
        assert!(ran.code == 2 && ran.err.contains(words), "{ran:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("class/a.py")).unwrap(), RIGHT);
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_marks_so_far_are_kept() {
    let stops = "import os, signal, time\nos.kill(os.getppid(), signal.SIGINT)\ntime.sleep(100)\n";
    let Some(folder) = class(&[("a.py", RIGHT), ("b.py", stops), ("c.py", RIGHT)]) else { return };
    let ran = check(&folder, "class --only classic --csv marks.csv");
    assert_eq!((ran.code, sheet(&folder).len()), (130, 1), "{ran:?}");
    assert!(ran.out.contains("a.py") && ran.out.contains("with 2 not judged"), "{ran:?}");
}
