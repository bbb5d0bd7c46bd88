//! Programs that invite a false verdict or a false explanation, and what `check` must say of them.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::json;

use crate::common::{
    NO_HURRY, Ran, assert_fields, assert_reports, check_text, command, finish, folder_with,
    has_every_tool, installed, may_use, run, run_in, run_on_text,
};

const RIGHT_PY: &str = include_str!("../../programs/right.py");
const SINGLE_PY: &str = include_str!("../../programs/single.py");
const RIGHT_CPP: &str = include_str!("../../programs/right.cpp");

/// What a command prints for one of `programs/verdicts`, in one line.
fn told(line: &str) -> Option<String> {
    let (name, rest) = line.split_once(' ').unwrap();
    let ran = installed(run(&format!("{name} {NO_HURRY} tests/programs/verdicts/{rest}")))?;
    Some(ran.out.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn time_spent_waiting_is_not_held_against_a_program() {
    // It waits as it would for its turn on a busy machine, three times as long as its limit.
    let waits = format!("import time\ntime.sleep(3)\n{RIGHT_PY}");
    let ran = run_on_text("a.py", &waits, "check --json --time-limit 1 --only classic a.py");
    assert_fields(ran, &json!({"verdict": "accepted", "warning": null}), "check");
    let Some(ran) = installed(run_on_text("a.py", &waits, "watch --json a.py classic")) else {
        return;
    };
    let report = &ran.json()[0];
    assert!(report["verdict"] == "accepted" && report["followed"] == true, "{report}");
}

#[test]
fn a_program_that_was_cut_off_is_not_said_to_have_no_queue() {
    let spins = format!("while True: pass\n{RIGHT_PY}");
    let line = "watch --json --time-limit 0.3 a.py classic";
    let Some(ran) = installed(run_on_text("a.py", &spins, line)) else { return };
    let report = &ran.json()[0];
    assert!(report["verdict"] == "time-limit" && report["reason"] == "cut-off", "{report}");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_slow_program_gets_the_most_telling_mazes_and_is_told_how_many() {
    let slow = |search| format!("import time\ntime.sleep(0.2)\n{search}");
    let Some(ran) = installed(check_text("a.py", &slow(RIGHT_PY), "--json --quick --budget 1"))
    else {
        return;
    };
    let report = &ran.json()[0];
    let [runs, untried] = ["runs", "untried"].map(|name| report[name].as_u64().unwrap());
    assert!(ran.code == 0 && runs >= 12 && untried > 1000, "{report}");

    // The first maze that a check would try cannot show this mistake.
    let never_up = slow(&RIGHT_PY.replace("(r - 1, c), ", ""));
    let ran = check_text("a.py", &never_up, "--json --quick --budget 1");
    assert_fields(ran, &json!({"verdict": "wrong-answer", "untried": 0}), "never up");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_long_check_shows_its_progress_through_a_pipe() {
    let slow = format!("import time\ntime.sleep(1)\n{RIGHT_PY}");
    let Some(ran) = installed(check_text("a.py", &slow, "--quick -j 1 --budget 1")) else { return };
    assert!(ran.err.contains("The most telling mazes: "), "{ran:?}");
    assert!(ran.out.contains("There was time for only"), "{ran:?}");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_worker_hides_no_fault() {
    assert_reports(&[
        ("verdicts/undeclared.js", json!({"verdict": "runtime-error", "maze": "1 1\n0\n"})),
        ("verdicts/unflushed.java", json!({"verdict": "wrong-answer", "maze": "1 1\n0\n"})),
    ]);
    // In a worker `sys` outlives the run, so only a fresh process shows this.
    let leans = format!("import sys\n{RIGHT_PY}if n * m > 1: sys.kept = 1\nassert sys.kept\n");
    let ran = check_text("a.py", &leans, "--json --quick");
    assert_fields(ran, &json!({"verdict": "runtime-error", "maze": "1 1\n0\n"}), "leans");
}

#[test]
fn white_space_is_ascii() {
    for (around, got) in [
        (r"\xa0", "21\u{a0}"),
        (r"\0", "21\0"),
        (r"\ufeff", "21\u{feff}"),
        (r"\u3000", "21\u{3000}"),
    ] {
        let ran = check_text("a.py", &format!("print('21{around}')"), "--json --only classic");
        assert_fields(ran, &json!({"verdict": "wrong-answer", "got": got}), around);
    }
    let ran = check_text("a.py", r"print('\ufeff21')", "--only classic");
    assert!(installed(ran).is_none_or(|ran| ran.out.contains(r"\u{feff}21")));
    let ran = check_text("a.py", r"print(' \t\v\f21\r\n')", "--json --only classic");
    assert_fields(ran, &json!({"verdict": "accepted"}), "ASCII");
}

#[test]
fn korean_survives_a_long_stderr() {
    for padding in 0..3 {
        let text = format!(
            "import sys\nsys.stderr.write('a' * {padding} + '가나다' * 40000 + '\\n')\nraise ValueError('범위 밖' + 'a' * {padding})"
        );
        let Some(ran) = installed(check_text("a.py", &text, "--json --only classic")) else {
            return;
        };
        let stderr = ran.json()[0]["stderr"].to_string();
        assert!(stderr.contains("ValueError: 범위 밖") && stderr.contains("가나다"), "{stderr}");
        assert!(!stderr.contains('\u{fffd}'), "{stderr}");
    }
}

#[test]
fn a_command_that_reads_a_file_in_this_folder_is_told_so() {
    let text = include_str!("../../programs/verdicts/input-if-there.py");
    let folder = folder_with(&[("a.py", text), ("input.txt", "1 3\n000\n")]);
    let check =
        |what| run_in(folder.path(), &format!("check --json {NO_HURRY} --only classic {what}"));
    if may_use("python3") {
        assert_fields(check("-- python3 a.py"), &json!({"hint": "reads-a-file"}), "command");
    }
    assert_fields(check("a.py"), &json!({"verdict": "accepted"}), "source");
}

#[test]
fn a_stated_answer_that_disagrees_gets_a_warning() {
    for flag in ["--only", "--cases"] {
        let ran = run(&format!("check {flag} tests/inputs/stated-answer-wrong.txt -- unused"));
        let warning = run("solve tests/inputs/stated-answer-wrong.txt").err;
        assert!(warning.starts_with("warning") && ran.err.starts_with(&warning), "{ran:?}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_leetcodes_form_runs_as_on_that_site() {
    assert_reports(&[
        ("verdicts/leetcode-random.py --quick", json!({"verdict": "accepted"})),
        ("verdicts/leetcode-leak.py", json!({"verdict": "wrong-answer", "hint": "keeps-state"})),
    ]);
    // Other systems' compilers may have neither.
    if cfg!(target_os = "linux") {
        assert_reports(&[("verdicts/leetcode-23.cpp --quick", json!({"verdict": "accepted"}))]);
        let told = told("check leetcode-outside.cpp").unwrap();
        assert!(told.starts_with("Runtime error") && told.contains("outside.cpp:16"), "{told}");
    }
    let right = include_str!("../../programs/leetcode/right.cpp");
    let ran = check_text("a.cpp", &format!("bool open[41][41], wait;\n{right}"), "--json --quick");
    assert_fields(ran, &json!({"verdict": "accepted"}), "names of the system");
    let deque = "var shortestPath = () => new Deque([1, 20]).pushFront(3).popBack();";
    let ran = check_text("a.js", deque, "--json --only classic");
    assert_fields(ran, &json!({"verdict": "accepted"}), "Deque");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_state_lasts_from_case_to_case_in_each_language() {
    // Each is right on the first of two mazes, and would be on the second if it came first.
    for (name, text) in [
        (
            "a.py",
            "class Solution:\n    n = []\n    def shortestPath(s, g, k):\n        s.n += [0]\n        return len(s.n)",
        ),
        ("a.js", "let n = 0;\nvar shortestPath = () => ++n;"),
        ("a.go", "var n int\nfunc shortestPath(g [][]int, k int) int { n++; return n }"),
        (
            "A.java",
            "class Solution { static int n; int shortestPath(int[][] g, int k) { return ++n; } }",
        ),
        (
            "a.cpp",
            "int n; struct Solution { int shortestPath(vector<vector<int>>&, int) { return ++n; } };",
        ),
    ] {
        let folder = folder_with(&[(name, text), ("two.txt", "1 2 1\n00\n2 1 1\n0\n0\n")]);
        let ran = run_in(folder.path(), &format!("check --json {NO_HURRY} --only two.txt {name}"));
        let cases = "[[0,0]]\n1\n[[0],[0]]\n1\n";
        assert_fields(ran, &json!({"hint": "keeps-state", "got": "2", "testcase": cases}), name);
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_compile_error_in_a_function_names_and_quotes_its_own_line() {
    let typo = include_str!("../../programs/verdicts/leetcode-typo.cpp");
    let unclosed_cpp =
        "class Solution {\nint shortestPath(vector<vector<int>>&, int) {\nreturn 1;\n};";
    let unclosed_java = "class Solution {\nint shortestPath(int[][] g, int k) {\nreturn 1;\n}";
    for (name, text, line, quoted) in [
        ("a.cpp", typo, "a.cpp:19", "return nothing;"),
        ("a.cpp", unclosed_cpp, "a.cpp:4", "};"),
        ("Solution.java", unclosed_java, "Solution.java:4", "}"),
        ("a.js", "var shortestPath = function () {\nreturn 1;", "a.js:2", "return 1;"),
    ] {
        let Some(Ran { err, .. }) = installed(check_text(name, text, "")) else { continue };
        let is_right = err.contains("compile error") && err.contains(line) && err.contains(quoted);
        assert!(is_right && !err.to_lowercase().contains("wallbreak_"), "{err}");
    }
}

/// `.ci/run` names a JDK of 25 or later in `WALLBREAK_NEW_JAVA`.
#[test]
#[ignore = "exhaustive"]
fn exhaustively_new_java_keeps_its_worker_and_is_followed() {
    let Some(tools) = std::env::var_os("WALLBREAK_NEW_JAVA") else {
        return assert!(!has_every_tool());
    };
    let folder = tempfile::tempdir().unwrap();
    let (source, runs) = (folder.path().join("a.java"), folder.path().join("runs"));
    let note = format!(
        "void main() throws Exception {{ try (var out = new FileWriter({runs:?}, true)) {{ out.write(ProcessHandle.current().pid() + \"\\n\"); }}"
    );
    let text = include_str!("../../programs/verdicts/compact.java").replace("void main() {", &note);
    let check = |text: &str| {
        fs::write(&source, text).unwrap();
        let words = format!("check --json --quick --budget 1000 {NO_HURRY}");
        finish(command().env("PATH", Path::new(&tools)).args(words.split(' ')).arg(&source))
    };
    assert_fields(check(&text), &json!({"verdict": "accepted"}), "right");
    let runs = fs::read_to_string(runs).unwrap();
    assert!(5 * runs.lines().collect::<HashSet<_>>().len() < runs.lines().count());
    let fields = json!({"diagnosis": "single", "finding/kind": "lost-route", "line": 25});
    assert_fields(check(&text.replace("[x][b]", "[x][0]")), &fields, "wrong");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_mistake_is_named_alone_only_once_it_is_parted_from_the_others() {
    for seed in 1..=8 {
        let line = format!("verdicts/old-layer.cpp --problem 1600 --seed {seed}");
        let Some(ran) = installed(run(&format!("check --json {NO_HURRY} tests/programs/{line}")))
        else {
            return;
        };
        let report = &ran.json()[0];
        let is_alone = report["diagnosis"] == "wrong-layer" && report["alike"] == json!([]);
        assert!(is_alone || seed > 2 && report["alike"] == json!(["wrong-layer"]), "{report}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_bound_is_tested_on_both_of_its_sides() {
    // Every maze with a side over 37 has an answer over 37 too, but not the other way round.
    let text = RIGHT_CPP
        .replace("queue<tuple", "if (n > 37 || m > 37) return puts(\"-1\"), 0; queue<tuple");
    let ran = check_text("a.cpp", &text, "--json --quick --problem 14442");
    assert_fields(ran, &json!({"pattern/only_on": "side-over-37"}), "side");
    let ten_layers = RIGHT_CPP.replace("nb > k", "nb > k || nb > 9");
    let ran = check_text("a.cpp", &ten_layers, "--json --quick --problem 14442");
    assert_fields(ran, &json!({"pattern/only_on": "k-over-9"}), "K");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_a_diagnosis_does_not_contradict_the_trace() {
    let line = "check --json --time-limit 1 tests/programs/verdicts/requeues-walls.py";
    let Some(ran) = installed(run(line)) else { return };
    let report = &ran.json()[0];
    assert!(report["finding"]["kind"] == "repeats" && report["diagnosis"].is_null(), "{report}");
    assert_ne!(report["growth"], "quadratic");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_nothing_is_said_that_the_program_did_not_do() {
    for (line, true_words, false_words) in [
        ("check queues-another-state.py --problem 16933", "Wrong answer", "at night"),
        ("check short-queue.py", "Wrong answer", "still in its queue"),
        ("check debug-on-arrival.py", "the program prints more", "-1 The output"),
    ] {
        let Some(told) = told(line) else { return };
        assert!(told.contains(true_words) && !told.contains(false_words), "{told}");
    }
    // One array is still named as that, and alone.
    let ran = check_text("a.py", SINGLE_PY, "--json");
    assert_fields(ran, &json!({"diagnosis": "single", "alike": []}), "single");
    // This one answers as one array does, wherever it comes to an end.
    let checks_layer_one = RIGHT_PY.replace("not dist[y][x][nb]", "not dist[y][x][1]");
    let ran = run_on_text("a.py", &checks_layer_one, "check --json --time-limit 1 a.py");
    assert!(
        installed(ran).is_none_or(|ran| ran.code == 1 && ran.json()[0]["diagnosis"] != "single")
    );
}
