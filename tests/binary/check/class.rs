//! `wallbreak check` on a whole class.

use std::fs;

use tempfile::TempDir;

use crate::common::{NO_HURRY, Ran, folder_with, has_every_tool, may_use, run_in};

const RIGHT: &str = include_str!("../../programs/right.py");
const SINGLE: &str = include_str!("../../programs/single.py");

/// A folder that holds `class`, with these files in it. `None` without Python.
fn class(files: &[(&str, &str)]) -> Option<TempDir> {
    let inside: Vec<_> =
        files.iter().map(|&(name, text)| (format!("class/{name}"), text)).collect();
    let folder = folder_with(&inside);
    (may_use("python3") || may_use("py")).then_some(folder)
}

fn check(folder: &TempDir, words: &str) -> Ran {
    run_in(folder.path(), &format!("check {NO_HURRY} {words}"))
}

fn sheet(folder: &TempDir) -> Vec<Vec<String>> {
    let bytes = fs::read(folder.path().join("marks.csv")).unwrap();
    let rows = csv::Reader::from_reader(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap());
    rows.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_class_ends_with_a_row_each_and_a_tally() {
    let debug = format!("print('hello')\n{SINGLE}");
    let Some(folder) = class(&[
        ("a.py", RIGHT),
        ("b.py", SINGLE),
        ("c.py", "def broken(:\n"),
        ("d.py", &debug),
        ("e.py", include_str!("../../programs/leetcode/single.py")),
        ("f.rb", "puts 1\n"),
        ("g.zip", "PK"),
        ("README.txt", "not a program"),
        ("__MACOSX/._a.py", "\0"),
    ]) else {
        return;
    };
    let ran = check(&folder, "class --quick");
    assert_eq!(ran.code, 1);
    assert!(ran.err.contains("README.txt") && ran.err.contains("[6/7] f.rb"), "{ran:?}");
    insta::assert_snapshot!("a_class_ends_with_a_row_each_and_a_tally", ran.out);
}

/// The file of each row, with its verdict on `classic` or why it has none.
fn rows(folder: &TempDir, words: &str) -> Vec<String> {
    let row = |line: &serde_json::Value| {
        let result = line["verdict"].as_str().or(line["error"].as_str()).unwrap();
        let file = line["file"].as_str().unwrap().replace('\\', "/");
        format!("{} {result}", file.strip_prefix("class/").unwrap_or(&file))
    };
    let ran = check(folder, &format!("--json --only classic {words}"));
    assert!(!ran.out.is_empty(), "{ran:?}");
    ran.json().iter().map(row).collect()
}

#[test]
fn every_student_has_one_row() {
    let (main, util) =
        ("from util import answer\nprint(answer())\n", "def answer():\n    return 21\n");
    let Some(folder) = class(&[
        ("ahn/main.py", main),
        ("ahn/util.py", util),
        ("ahn/test_main.py", "import main, unittest\nunittest.main()\n"),
        ("ahn/unused.py", util),
        ("ahn/report.pdf", "%PDF"),
        ("bae/hw1/src/main.py", "from lib.solution import answer\nprint(answer())\n"),
        ("bae/hw1/src/lib/solution.py", "from .worker import *\n"),
        ("bae/hw1/src/lib/worker.py", util),
        ("bae/hw1/docs/notes.txt", ""),
        ("cho/hw.zip", "PK"),
        ("do/hw.ipynb", "{}"),
        ("do/input.txt", "1 1\n0\n"),
        ("eom.txt", RIGHT),
        ("eom.pdf", "%PDF"),
        ("go/first.py", RIGHT),
        ("go/first.txt", "what I tried"),
        ("go/second.py", SINGLE),
        ("ha/.DS_Store", ""),
        ("section/im/main.py", main),
        ("section/im/util.py", "import main\nprint(21)\nexit()\n"),
        ("section/jo/hw.7z", "7z"),
        ("input.txt", "1 1\n0\n"),
        ("marks.old-1.csv", ""),
    ]) else {
        return;
    };
    assert_eq!(
        rows(&folder, "class"),
        [
            "ahn/main.py accepted",
            "bae/hw1/src/main.py accepted",
            "cho/hw.zip unknown-language",
            "do/hw.ipynb unknown-language",
            "eom.pdf unknown-language",
            "go/first.py accepted",
            "go/second.py wrong-answer",
            "ha unknown-language",
            "section/im/main.py missing-import",
            "section/jo/hw.7z unknown-language",
        ]
    );
    let named = rows(&folder, "class/ahn/util.py class/ahn/main.py class/do");
    assert_eq!(named, ["ahn/main.py accepted", "do/hw.ipynb unknown-language"]);
    let out = check(&folder, "--only classic class").out;
    assert!(
        ["an archive", "a notebook", "a document"].iter().all(|what| out.contains(what)),
        "{out}"
    );
}

#[test]
fn a_classmates_file_is_no_part_of_a_program() {
    let imports = format!("import queue\nqueue.Queue()\n{RIGHT}");
    let Some(folder) = class(&[("kim.py", &imports), ("queue.py", SINGLE)]) else { return };
    assert_eq!(rows(&folder, "class"), ["kim.py accepted", "queue.py wrong-answer"]);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_program_of_several_files_is_built_in_each_language() {
    let java = "class Main { static int n = 21; public static void main(String[] a) { System.out.println(Node.n); } }";
    let in_package = format!("package app; import app.model.*; {java}");
    let Some(folder) = class(&[
        (
            "c/main.c",
            "#include <stdio.h>\nint answer(void);\nint main() { printf(\"%d\", answer()); }",
        ),
        ("c/answer.c", "int answer(void) { return 21; }"),
        (
            "cpp/main.cpp",
            "#include \"maze.h\"\n#include \"say.cpp\"\nint main() { say(Maze().answer()); }",
        ),
        ("cpp/maze.h", "struct Maze {\n    int answer();\n};"),
        ("cpp/maze.cpp", "#include \"maze.h\"\nint Maze::answer() { return 21; }"),
        ("cpp/say.cpp", "#include <cstdio>\nvoid say(int n) { printf(\"%d\", n); }"),
        ("go/main.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(answer()) }"),
        ("go/bfs.go", "package main\nfunc answer() int { return 21 }"),
        ("java/Main.java", java),
        ("java/Node.java", "public class Node { static int n = Main.n; }"),
        ("js/main.js", "console.log(require('./lib/bfs').answer);"),
        ("js/lib/bfs.js", "exports.answer = 21;"),
        ("kim_Main.java", java),
        ("kim_Node.java", "public class Node { static int n = 21; }"),
        ("lee_Main.java", java),
        ("lee_Node.java", "public class Node { static int n = 5; }"),
        ("package/src/app/Main.java", &in_package),
        (
            "package/src/app/model/Node.java",
            "package app.model; public class Node { public static int n = 21; }",
        ),
        ("rust/main.rs", "mod solution;\nfn main() { print!(\"{}\", solution::ANSWER) }"),
        ("rust/solution.rs", "pub const ANSWER: u8 = 21;"),
    ]) else {
        return;
    };
    let expected = [
        "c/main.c accepted",
        "cpp/main.cpp accepted",
        "go/main.go accepted",
        "java/Main.java accepted",
        "js/main.js accepted",
        "kim_Main.java accepted",
        "lee_Main.java wrong-answer",
        "package/src/app/Main.java accepted",
        "rust/main.rs accepted",
    ];
    let rows = rows(&folder, "class");
    assert_eq!(rows.len(), expected.len(), "{rows:?}");

    for (row, expected) in rows.iter().zip(expected) {
        assert!(row == expected || !has_every_tool() && row.ends_with("no-toolchain"), "{rows:?}");
    }
}

#[test]
fn a_class_on_the_wrong_problem_is_told_so() {
    let of_14442 = RIGHT.replace("n, m = ", "n, m, k = ");
    let Some(folder) = class(&[("a.py", &of_14442), ("b.py", &of_14442)]) else { return };
    let ran = check(&folder, "class --quick --csv marks.csv");
    assert!(ran.out.contains("--problem") && sheet(&folder)[0][8].contains("--problem"), "{ran:?}");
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
