//! What `check` writes, and what it must leave as it was.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{BINARY, NO_HURRY, Ran, folder_with, run_in};

/// A folder with two programs that need no toolchain: one is right on `classic`, and one is not.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    add_program(&folder, "right", "echo 21");
    add_program(&folder, "wrong", "echo 5");
    folder
}

fn add_program(folder: &TempDir, name: &str, script: &str) {
    // A file that this process had open could still be open in another test's child, and not run.
    let write = format!("printf '#!/bin/sh\\n%s\\n' \"$1\" > {name}; chmod +x {name}");
    let mut shell = Command::new("sh");
    assert!(
        shell.current_dir(folder).args(["-c", &write, "sh", script]).status().unwrap().success()
    );
}

fn check(folder: &TempDir, words: &str) -> Ran {
    run_in(folder.path(), &format!("check {NO_HURRY} --only classic {words}"))
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap_or_default()
}

fn count(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn each_earlier_sheet_is_kept_if_it_differs() {
    let folder = folder();
    check(&folder, "right wrong --csv marks.csv");
    let by_hand = text(&folder, "marks.csv").replace("wrong,2206,0", "wrong,2206,1");
    fs::write(folder.path().join("marks.csv"), &by_hand).unwrap();

    let ran = check(&folder, "right --csv marks.csv");
    assert!(ran.code == 0 && ran.err.contains("is kept in marks.old-1.csv"), "{ran:?}");
    let one_row = text(&folder, "marks.csv");
    assert_eq!((check(&folder, "right --csv marks.csv").err, count(&folder)), (String::new(), 4));
    check(&folder, "wrong --csv marks.csv");
    assert_eq!(
        ["marks.old-1.csv", "marks.old-2.csv"].map(|name| text(&folder, name)),
        [by_hand, one_row]
    );
}

#[test]
fn a_maze_that_the_user_wrote_is_kept() {
    let folder = folder();
    fs::write(folder.path().join("input.txt"), "1 2\n00\n").unwrap();
    let ran = check(&folder, "wrong --save input.txt");
    assert!(ran.err.contains("input.old-1.txt") && text(&folder, "input.txt").starts_with("6 6"));
    assert_eq!(text(&folder, "input.old-1.txt"), "1 2\n00\n");
}

#[test]
fn a_run_that_judged_nothing_writes_nothing() {
    let folder = folder();
    check(&folder, "right wrong --csv marks.csv");
    let sheet = text(&folder, "marks.csv");
    add_program(&folder, "stops", "kill -INT $PPID; sleep 100");
    for (what, code) in [("clss/", 2), ("a.py b.py", 1), ("stops right", 130), ("stops", 130)] {
        let ran = check(&folder, &format!("{what} --csv marks.csv"));
        assert_eq!(
            (ran.code, text(&folder, "marks.csv"), count(&folder)),
            (code, sheet.clone(), 4)
        );
    }
}

#[test]
fn a_file_that_cannot_be_written_is_found_before_any_judging() {
    let folder = folder();
    add_program(&folder, "notes", &format!("touch {}/ran", folder.path().display()));
    let locked = folder.path().join("locked.csv");
    fs::write(&locked, "").unwrap();
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    for flags in ["--csv locked.csv", "--save locked.csv", "--csv .", "--save nowhere/maze.txt"] {
        assert_eq!(check(&folder, &format!("notes {flags}")).code, 2, "{flags}");
    }
    assert!(!folder.path().join("ran").exists());
}

#[test]
fn a_file_that_changes_during_the_run_is_looked_at_again() {
    let folder = folder();
    add_program(&folder, "edits", &format!("echo mine > {}/marks.csv", folder.path().display()));
    let ran = check(&folder, "right edits --csv marks.csv");
    assert!(ran.code == 2 && ran.err.contains("marks.new-1.csv"), "{ran:?}");
    assert_eq!(text(&folder, "marks.csv"), "mine\n");
    assert!(text(&folder, "marks.new-1.csv").contains("right,2206,1"));
}

#[test]
fn a_dangling_link_stays_and_gets_an_ordinary_file() {
    let folder = folder();
    let [link, file] = ["link.csv", "file.csv"].map(|name| folder.path().join(name));
    symlink("file.csv", &link).unwrap();
    assert_eq!(check(&folder, "right --csv link.csv").code, 0);
    assert_eq!(fs::read_link(link).unwrap(), Path::new("file.csv"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o111, 0);
}

#[test]
fn a_closed_pipe_changes_neither_the_exit_code_nor_the_sheet() {
    for words in ["right wrong", "--json wrong right", "wrong"] {
        let folder = folder();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let line = format!("check {NO_HURRY} --only classic --csv marks.csv {words}");
        let mut check = Command::new(BINARY);
        check.args(line.split(' ')).current_dir(&folder).stderr(writer.try_clone().unwrap());
        assert_eq!(check.stdout(writer).status().unwrap().code(), Some(1), "{words}");
        assert_eq!(text(&folder, "marks.csv").contains("right,"), words.contains("right"));
        assert!(text(&folder, "marks.csv").contains("wrong,2206,0"), "{words}");
    }
}

#[test]
fn only_a_command_runs_in_the_users_folder() {
    let folder = folder_with(&[("output.txt", "mine\n")]);
    add_program(&folder, "writes", "echo 21 | tee output.txt");
    assert_eq!((check(&folder, "writes").code, text(&folder, "output.txt")), (0, "mine\n".into()));
    assert_eq!(
        (check(&folder, "-- ./writes").code, text(&folder, "output.txt")),
        (0, "21\n".into())
    );
}
