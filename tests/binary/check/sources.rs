//! `wallbreak check` on source files as students keep them, with the real toolchains.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{
    NO_HURRY, Ran, assert_fields, assert_reports, check_text, command, finish, installed, may_use,
    run,
};

const RIGHT_PY: &str = include_str!("../../programs/right.py");
const SINGLE_PY: &str = include_str!("../../programs/single.py");
const RIGHT_CPP: &str = include_str!("../../programs/right.cpp");

#[test]
#[ignore = "exhaustive"]
fn exhaustively_right_programs_are_built_and_run_as_on_the_judge() {
    let accepted = [
        "right.cpp --quick",
        "overflow.cpp --quick",
        "every_wall.cpp --only garden",
        "right.py --pypy --quick",
        "boj-2206.java --quick",
        "kinds/cpp-named-c.c --only classic",
        "kinds/guarded.java --only classic",
        "kinds/big-local-array.cpp --problem 14442 --only two-breaks",
        "kinds/recursive.cpp",
        "kinds/by-platform.js --quick",
        "kinds/dev-stdin.js --quick",
    ];
    assert_reports(&accepted.map(|line| (line, json!({"verdict": "accepted"}))));
}

#[test]
fn a_program_in_each_language_is_built_and_run() {
    let right = ["right.cpp", "right.py", "right.py --pypy", "boj-2206.java"];
    let wrong = ["unlimited.c", "unlimited.go", "unlimited.js", "unlimited.rs"];
    for (programs, fields) in
        [(right, json!({"verdict": "accepted"})), (wrong, json!({"got": "11"}))]
    {
        for program in programs {
            assert_reports(&[(&format!("{program} --only classic"), fields.clone())]);
        }
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_javascript_may_be_a_module() {
    let text = include_str!("../../programs/kinds/dev-stdin.js").replace("require('fs').", "");
    let ran = check_text(
        "a.mjs",
        &format!("import {{ readFileSync }} from 'fs';\n{text}"),
        "--json --quick",
    );
    assert_fields(ran, &json!({"verdict": "accepted"}), "a module");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_kotlin_is_built() {
    assert_reports(&[("kinds/right.kt --quick", json!({"verdict": "accepted"}))]);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_wrong_programs_are_told_what_is_wrong() {
    let named = |name: &str| json!({"verdict": "wrong-answer", "diagnosis": name, "also": []});
    assert_reports(&[
        ("single.cpp", named("single")),
        ("single.py", named("single")),
        ("shared_rows.py", named("shared-rows")),
        ("wraps.py", named("wraps-around")),
        ("recursion.py", named("recursion-marks")),
        ("kinds/memo-dfs.cpp", named("recursion-memo")),
        ("kinds/two-directions.cpp", named("too-few-directions")),
        (
            "kinds/zero-and-dfs.cpp",
            json!({"diagnosis": "no-route-value", "also": ["recursion-flag"]}),
        ),
        ("kinds/last-layer.cpp --quick --seed 7", json!({"diagnosis": null, "expected": 8})),
        (
            "kinds/ten-layers.cpp --quick --problem 14442",
            json!({"diagnosis": null, "pattern/symptom": "loses-routes"}),
        ),
    ]);
}

#[test]
fn a_program_without_layers_is_told_nothing_of_them() {
    let ran = run(&format!("check {NO_HURRY} tests/programs/kinds/no-plain-search.cpp"));
    let Some(Ran { out, .. }) = installed(ran) else { return };
    let told = out.split("Watch it").next().unwrap();
    assert!(told.contains("(must-break)") && !told.contains("layer"), "{out}");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_leetcodes_form_needs_no_flag() {
    let right = [
        "kinds/leetcode-class.py",
        "leetcode/right.cpp",
        "leetcode/Right.java",
        "leetcode/right.js",
        "leetcode/right.go",
    ];
    let right = right.map(|file| format!("{file} --quick"));
    let accepted = || json!({"verdict": "accepted", "problem": "1293"});
    assert_reports(&right.each_ref().map(|line| (line.as_str(), accepted())));

    let exported =
        include_str!("../../programs/leetcode/right.js").replace("var ", "export const ");
    assert_fields(check_text("a.js", &exported, "--json --only classic"), &accepted(), "export");

    let other = run("check --problem 2206 tests/programs/leetcode/single.py");
    assert!(other.code == 2 && other.err.contains("function for problem 1293"), "{other:?}");
}

#[test]
fn a_maze_that_a_function_fails_can_be_pasted_into_leetcode() {
    let line = format!("check {NO_HURRY} tests/programs/leetcode/single.py");
    let Some(ran) = installed(run(&format!("{line} --json"))) else { return };
    let report = &ran.json()[0];
    let testcase = report["testcase"].as_str().unwrap();
    let [grid, k] = testcase.lines().collect::<Vec<_>>()[..] else { panic!("{testcase}") };
    let grid: Vec<Vec<u8>> = serde_json::from_str(grid).unwrap();
    let rows: String =
        grid.iter().map(|row| row.iter().map(u8::to_string).collect::<String>() + "\n").collect();
    assert_eq!(report["maze"], format!("{} {} {k}\n{rows}", grid.len(), grid[0].len()));
    assert_eq!(report["diagnosis"], "single");
    assert!(run(&line).out.contains(testcase));
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_habit_fails_a_program_and_its_search_is_judged_all_the_same() {
    assert_reports(&[
        (
            "kinds/reads-file.cpp --quick",
            json!({"hint": "reads-a-file", "search/verdict": "accepted"}),
        ),
        ("reads_a_file.py", json!({"hint": "reads-a-file", "search/verdict": "wrong-answer"})),
        (
            "kinds/two-attempts.py --quick",
            json!({"verdict": "runtime-error", "hint": "reads-past-input", "search/verdict": "accepted"}),
        ),
        (
            "kinds/debug-lines.cpp",
            json!({"verdict": "wrong-answer", "hint": "debug-output", "diagnosis": "single", "search/got": "-1"}),
        ),
    ]);
}

/// What stands before and after a solution, and the hints that it gets.
fn habits() -> [(String, &'static str, Value); 8] {
    let reads = |path: &str| format!("import sys, os\nsys.stdin = open({path})\n");
    [
        (reads(r#"r"C:\Users\me\2206.txt""#), "", json!(["reads-a-file"])),
        (reads("os.path.dirname(__file__) + '/../in/a.in'"), "", json!(["reads-a-file"])),
        (
            reads("'input.txt'") + "sys.stdout = open('output.txt', 'w')\n",
            "",
            json!(["reads-a-file", "writes-a-file"]),
        ),
        (reads("'input.txt'") + "print('start', 1)\n", "", json!(["reads-a-file", "debug-output"])),
        ("print('N M? ', end='')\n".to_owned(), "", json!(["debug-output"])),
        (String::new(), "print(n, m)\n", json!(["debug-output"])),
        (String::new(), "input('Press Enter')\n", json!(["reads-past-input", "debug-output"])),
        (String::new(), "exit(3)\n", json!(["crash-after-answer"])),
    ]
}

#[test]
fn each_habit_is_named_and_looked_past() {
    for (before, after, hints) in habits() {
        let ran =
            check_text("a.py", &format!("{before}{RIGHT_PY}{after}"), "--json --only classic");
        let fields = json!({"hints": hints, "search/verdict": "accepted"});
        assert_fields(ran, &fields, &format!("{before}...{after}"));
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_wrong_search_is_diagnosed_beneath_each_habit() {
    for (before, after, hints) in habits() {
        let ran = check_text("a.py", &format!("{before}{SINGLE_PY}{after}"), "--json --quick");
        let fields =
            json!({"hints": hints, "search/verdict": "wrong-answer", "diagnosis": "single"});
        assert_fields(ran, &fields, &format!("{before}...{after}"));
    }
}

#[test]
fn a_file_that_is_opened_only_away_from_the_judge_is_no_fault() {
    let guard = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n";
    let ran = check_text("a.py", &format!("{guard}{RIGHT_PY}"), "--json --only classic");
    assert_fields(ran, &json!({"verdict": "accepted"}), "right");
    let ran = check_text("a.py", &format!("{guard}{SINGLE_PY}"), "--json");
    assert_fields(ran, &json!({"hints": [], "search": null, "diagnosis": "single"}), "wrong");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_what_cannot_start_gets_no_verdict() {
    for (name, text, words) in [
        ("mine.py", "if True\n    pass\n", "File \"mine.py\", line 1"),
        ("a.py", "def f():\nreturn 1\n", "compile error"),
        ("a.py", "import no_such_module\n", "missing import: no_such_module"),
        ("a.py", "input()\nq = deque()\n", "missing import: deque"),
        ("a.py", "class Solution:\n    def shortestPath(self, grid, k)\n", "compile error"),
        ("a.py", "raw_input()\n", "does not start"),
        ("a.mjs", "require('fs');\n", "does not start"),
        ("a.js", "const a = 1;\nconst a = 2;\n", "compile error"),
        ("a.js", "require('no-such-module');\n", "missing import: no-such-module"),
        ("mine.cpp", "\nint main() { oops }\n", "mine.cpp:2"),
        (
            "mine.cpp",
            "class Solution {\npublic: int shortestPath(vector<vector<int>>&, int) { oops }\n};",
            "mine.cpp:2",
        ),
        ("A.java", "class A { void main() {} void main(int a) {} }", "does not start"),
    ] {
        let Some(ran) = installed(check_text(name, text, "--json")) else { continue };
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(words), "{text}: {ran:?}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_an_error_on_a_maze_is_a_verdict_and_keeps_its_name() {
    let deep = "class Main {
        static int down(int n) { return n == 0 ? new int[0][1].length / n : down(n - 1) + 1; }
        public static void main(String[] a) { down(500); }
    }";
    for (name, text, words) in [
        ("Main.java", deep, "java.lang.ArithmeticException"),
        ("Main.java", &deep.replace("n - 1", "n"), "java.lang.StackOverflowError"),
        ("a.py", "eval(input())\n", "SyntaxError"),
        ("a.py", "print(visted)\n", "NameError"),
        ("a.js", "JSON.parse('1 2');\n", "SyntaxError"),
    ] {
        let Some(ran) = installed(check_text(name, text, "--json --only classic")) else {
            continue;
        };
        let report = ran.json().pop().unwrap_or_else(|| panic!("{ran:?}"));
        assert!(
            report["verdict"] == "runtime-error"
                && report["stderr"].as_str().unwrap().contains(words),
            "{report}"
        );
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_no_verdict_rests_on_a_worker() {
    // In a worker, `sys` outlives the run.
    let spoil = "import sys\nif hasattr(sys, 'has_run'): print(0); exit()\nsys.has_run = True\n";
    let ran = check_text("a.py", &format!("{spoil}{SINGLE_PY}"), "--json");
    assert_fields(ran, &json!({"diagnosis": "single", "got": "-1"}), "wrong");
}

#[test]
fn a_compiler_without_the_usual_header_gets_ours() {
    let header = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/check/program/support/stdc++.h");
    let text = RIGHT_CPP.replace("#include", "// #include");
    let ran = check_text("a.cpp", &format!("#include {header:?}\n{text}"), "--json --only classic");
    assert_fields(ran, &json!({"verdict": "accepted"}), "our header");
}

/// Tools that are scripts in a folder of their own, which is the whole PATH.
#[cfg(unix)]
mod with_stand_ins {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn check_with(folder: &Path, tools: &[(&str, &str)], line: &str) -> Ran {
        for (name, script) in tools {
            fs::write(folder.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
        }
        let path = std::env::var("PATH").unwrap();
        let words = format!("check --json {NO_HURRY} {line}");
        let mut check = command();
        check.env("PATH", folder).env("REAL_PATH", path);
        finish(check.env("HERE", folder).args(words.split_whitespace()))
    }

    #[test]
    fn a_broken_toolchain_is_not_the_programs_fault() {
        let broken = "echo 'cannot load the runtime' >&2; exit 1";
        let real_javac = "PATH=$REAL_PATH; command -v javac >/dev/null && exec javac \"$@\"; echo 'cannot load the runtime'; exit 1";
        for (tools, file) in [
            (&[("g++", broken)][..], "right.cpp"),
            (&[("node", broken), ("nodejs", broken)], "unlimited.js"),
            (&["python3", "py", "python", "pypy3"].map(|name| (name, broken)), "right.py"),
            (&[("javac", real_javac), ("java", broken)], "boj-2206.java"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let ran = check_with(folder.path(), tools, &format!("tests/programs/{file}"));
            let is_told = ran.err.contains("toolchain fails") && ran.err.contains("cannot load");
            assert!(ran.code == 2 && ran.out.is_empty() && is_told, "{file}: {ran:?}");
        }
    }

    #[test]
    #[ignore = "exhaustive"]
    fn exhaustively_an_interpreter_is_looked_for_once_and_most_runs_share_a_process() {
        let folder = tempfile::tempdir().unwrap();
        let note =
            "import os\nopen(os.environ['HERE'] + '/runs', 'a').write(f'{os.getpid()}\\n')\n";
        let source = folder.path().join("a.py");
        fs::write(&source, format!("{note}{RIGHT_PY}")).unwrap();
        let manager = "echo >> \"$HERE/asked\"; PATH=$REAL_PATH exec python3 \"$@\"";
        let ran = check_with(
            folder.path(),
            &[("python3", manager)],
            &format!("--quick -j 2 {}", source.display()),
        );
        if !may_use("python3") {
            return;
        }
        let lines = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let runs = lines("runs");
        let processes: std::collections::HashSet<&str> = runs.lines().collect();
        assert_eq!((ran.code, lines("asked").len()), (0, 1), "{ran:?}");
        assert!(9 * processes.len() < runs.lines().count(), "{} processes", processes.len());
    }
}
