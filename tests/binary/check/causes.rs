//! Why a program fails, the line that decided, and the report that says so.

use std::fs;

use serde_json::{Value, json};

use crate::common::{
    NO_HURRY, Ran, assert_fields, assert_reports, check_text, folder_with, installed, may_use, run,
    run_in, run_on_text,
};

const LAYERS_PY: &str = include_str!("../../programs/watch/layers.py");
const SINGLE_PY: &str = include_str!("../../programs/single.py");
/// The lines that a report on a small maze may have.
const SCREENFUL: usize = 22;

fn cause(kind: &str, line: u32) -> Value {
    json!({"kind": kind, "line": line})
}

/// What was printed, as one line.
fn said(ran: &Ran) -> String {
    ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `watch` on a right program with one part replaced, and the number of the line that is changed.
fn watch_slip(name: &str, text: &str, [right, wrong]: [&str; 2], rest: &str) -> Option<(Ran, u32)> {
    let line = text[..text.find(right).unwrap()].matches('\n').count() as u32 + 1;
    let command = format!("watch {name} {rest} {NO_HURRY}");
    Some((installed(run_on_text(name, &text.replacen(right, wrong, 1), &command))?, line))
}

/// Each row is a slip, a maze, the kind of its cause, and what is said of the values.
fn assert_the_changed_line_is_named(
    name: &str,
    text: &str,
    slips: &[([&str; 2], &str, &str, &str)],
) {
    for &(slip, maze, kind, values) in slips {
        let Some((ran, line)) = watch_slip(name, text, slip, &format!("{maze} --json")) else {
            return;
        };
        assert_eq!(ran.json()[0]["cause"], cause(kind, line), "{slip:?}");
        if !values.is_empty() {
            let (ran, _) = watch_slip(name, text, slip, maze).unwrap();
            assert!(said(&ran).contains(values), "{slip:?}: {}", ran.out);
        }
    }
}

#[test]
fn the_line_that_is_named_in_python_is_the_one_that_was_changed() {
    assert_the_changed_line_is_named(
        "a.py",
        LAYERS_PY,
        &[
            (["0 <= y <", "0 < y <"], "00", "refused", "`y` was 0"),
            // Either branch would queue the cell, if its test were turned.
            (["[x] == 0 and", "[x] != 0 and"], "00", "refused", ""),
            (["and not broken", "and broken"], "010", "refused", "`broken` was 0"),
            (["[x][broken] == 0", "[x][1] == 0"], "0110/0010", "refused", "`dist[1][1][1]` was 3"),
            (["popleft()", "pop()"], "010/000", "out-of-order", "(distance 3) leave the queue"),
            (
                ["append([y, x, broken])", "appendleft([y, x, broken])"],
                "0100/0010",
                "out-of-order",
                "",
            ),
            (["while queue:", "while queue and len(queue) < 2:"], "00/00", "stopped-early", ""),
            (["[x] == 0 and", "[x] == '0' and"], "00", "misread-input", "`grid[0][1]` was 0"),
            (
                ["map(int, input()))", "map(int, input().split()))"],
                "00",
                "misread-input",
                "row `00`",
            ),
            (["list(map(int, input()))", "int(input())"], "00", "misread-input", ""),
        ],
    );
}

#[test]
fn the_line_that_is_named_in_cpp_is_the_one_that_was_changed() {
    let text = include_str!("../../programs/right.cpp");
    let slips = [(["y < 0 ||", "y <= 0 ||"], "00", "refused", "")];
    assert_the_changed_line_is_named("a.cpp", text, &slips);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_java_names_a_test_and_a_break_with_their_values() {
    let text = String::from_utf8_lossy(include_bytes!("../../programs/boj-2206.java"));
    assert_the_changed_line_is_named(
        "Main.java",
        &text,
        &[
            (["visited[y][x][b])", "visited[y][x][1])"], "classic", "refused", "[1]` was true"),
            (["x >= m) continue", "x >= m) break"], "00", "refused", ""),
        ],
    );
}

#[test]
fn no_line_is_named_where_no_test_has_decided() {
    let Some((ran, _)) = watch_slip("a.py", LAYERS_PY, ["(r, c + 1), ", ""], "00 --json") else {
        return;
    };
    let report = &ran.json()[0];
    assert!(report["finding"]["kind"] == "lost-route" && report["cause"].is_null(), "{report}");
    let (ran, _) = watch_slip("a.py", LAYERS_PY, ["(r, c + 1), ", ""], "00").unwrap();
    assert!(!ran.out.contains("Line") && said(&ran).contains("never seen to go right"), "{ran:?}");
}

#[test]
fn what_has_no_kind_is_told_all_the_same() {
    for (slip, maze, words) in [
        (
            ["n - 1 and c == m - 1", "n and c == m"],
            "00",
            "Line 11 did not take that for the answer",
        ),
        (["<= y < n", "<= y <= n"], "00", "there is no `grid[1]`, as that list has the length 1"),
        (
            ["append([y, x, broken])", "append([y, x, 0])"],
            "010100",
            "Earlier, `[0,1,1]` had led to",
        ),
    ] {
        let Some((ran, _)) = watch_slip("a.py", LAYERS_PY, slip, maze) else { return };
        assert!(said(&ran).contains(words), "{slip:?}: {}", ran.out);
    }
}

#[test]
fn recursion_a_read_index_and_a_tiny_maze_are_followed_with_no_edit() {
    for (line, kind) in [
        ("watch/depth-first.py 000/000", "lost-route"),
        ("recursion.py 01/10/00/01/00", "lost-route"),
        ("causes/index-queue.py 00 --problem 1600", "misread-answer"),
        ("causes/tiny-maze.py 10 --problem 1194", "misread-answer"),
    ] {
        let Some(ran) = installed(run(&format!("watch --json {NO_HURRY} tests/programs/{line}")))
        else {
            return;
        };
        assert_eq!(ran.json()[0]["finding"]["kind"], kind, "{line}: {ran:?}");
    }
}

#[test]
fn rows_and_columns_count_as_the_program_does_unless_a_flag_says_otherwise() {
    let from_1 = SINGLE_PY
        .replace("deque([(0, 0,", "deque([(1, 1,")
        .replace(
            "r, c, broken, steps = queue.popleft()",
            "r, c, broken, steps = queue.popleft(); r -= 1; c -= 1",
        )
        .replace("append((y, x,", "append((y + 1, x + 1,");
    for (text, flag, cell) in [
        (SINGLE_PY, "", "(1,0)"),
        (SINGLE_PY, "--one-based", "(2,1)"),
        (&from_1, "", "(2,1)"),
        (&from_1, "--zero-based", "(1,0)"),
    ] {
        let command = format!("watch a.py 0110/0010 {flag} {NO_HURRY}");
        let Some(ran) = installed(run_on_text("a.py", text, &command)) else { return };
        assert!(said(&ran).contains(&format!("got to {cell} ")), "{flag}: {}", ran.out);
    }
}

#[test]
fn an_empty_program_is_told_what_to_read_and_print() {
    for name in ["a.py", "a.cpp"] {
        let Some(ran) = installed(check_text(name, "", "--quick")) else { continue };
        let words = said(&ran) + &ran.err;
        assert!(
            words.contains("`height width`, then the rows") && words.contains("or -1"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_group_has_one_named_mistake_and_a_maze_that_all_of_it_fail() {
    let order = "((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))";
    let turned = SINGLE_PY.replace(order, "((r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1))");
    let [no_top, no_left] =
        ["0 <= y", "0 <= x"].map(|it| LAYERS_PY.replace(it, &it.replace("<=", "<")));
    let folder = folder_with(&[
        ("a.py", SINGLE_PY),
        ("b.py", &turned),
        ("c.py", &no_top),
        ("d.py", &no_left),
    ]);
    let check = |words: &str| run_in(folder.path(), &format!("check --quick {NO_HURRY} {words}"));
    if !may_use("python3") {
        return;
    }
    let ran = check(".");
    assert_eq!(said(&ran).matches("each of which").count(), 1, "{}", ran.out);
    assert_eq!(ran.out.matches("turns a needed move down (line 15)").count(), 2, "{}", ran.out);
    let command = ran.out.lines().find_map(|line| line.strip_prefix("  wallbreak ")).unwrap();
    let maze = command.split(' ').next().unwrap();
    for name in ["a.py", "b.py"] {
        assert_fields(
            check(&format!("{name} --json --only {maze}")),
            &json!({"verdict": "wrong-answer"}),
            name,
        );
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_each_kind_of_cause_is_found() {
    let named = |diagnosis: &str| json!({"diagnosis": diagnosis});
    let caused = |kind, line| json!({"cause": cause(kind, line)});
    assert_reports(&[
        ("causes/heap-order.py", caused("out-of-order", 14)),
        ("causes/wrong-start-mark.py", caused("refused", 15)),
        ("causes/drops-a-waiter.py --problem 16933", caused("dropped", 13)),
        ("causes/early-return.py", caused("stopped-early", 7)),
        ("causes/wrong-goal-test.py", caused("stopped-early", 15)),
        ("causes/chars-and-numbers.py", caused("misread-input", 16)),
        ("causes/row-as-number.cpp", caused("misread-input", 8)),
        ("causes/one-clock.py --problem 16933", named("global-clock")),
        ("causes/key-spreads.py --problem 1194", named("flag-spreads")),
        ("causes/ignores-k.py --problem 14442", named("k-is-one")),
        ("causes/adds-a-key-twice.py --problem 1194", named("key-added-twice")),
        ("causes/both-ends.py", json!({"followed": true, "finding": null, "cause": null})),
    ]);
}

#[test]
fn programs_of_other_shapes_are_read_as_they_are_meant() {
    for (line, told, untold) in [
        // A second search goes on from the lever.
        ("first/159993-restart.py LSEOO --problem 159993", "Line 27 ended it too soon", "searches"),
        // It adds up the way on from the sword, and has lost no move.
        ("second/17836-manhattan.py 020/111/000 --problem 17836", "works out its answer", "Line"),
        // It presses a switch as it leaves that, which is no fault.
        ("first/abc420d-two-boards.py Sxo/?#G --problem abc420d", "it is shut", "Earlier"),
        // It minds no wall, so only the edges tell its rows from its columns.
        ("second/1293-seen-set.py 0110", "no break left", "off the grid"),
        ("second/864-per-mask-grid.py @a/A#/bB", "`new` was 3 and `full` was 2", "turned"),
    ] {
        let line = format!("watch {NO_HURRY} tests/programs/blind/{line}");
        let Some(ran) = installed(run(&line)) else { return };
        assert!(said(&ran).contains(told) && !ran.out.contains(untold), "{line}: {ran:?}");
    }
}

#[test]
fn a_list_of_candidates_and_a_sample_call_are_no_search() {
    let gathers = include_str!("../../programs/causes/gathers-its-moves.py");
    let function = include_str!("../../programs/leetcode/single.py");
    let tries_a_sample =
        format!("{function}\nprint(Solution().shortestPath([[0, 0], [0, 0]], 1))\n");
    for (text, line) in [(gathers, 17), (tries_a_sample.as_str(), 10)] {
        let command = format!("watch a.py 00110/10010 --json {NO_HURRY}");
        let Some(ran) = installed(run_on_text("a.py", text, &command)) else { return };
        assert_eq!(ran.json()[0]["cause"], cause("refused", line), "{text}");
    }
}

#[test]
fn the_same_line_is_named_whatever_ends_the_lines() {
    let single_cpp = include_str!("../../programs/single.cpp");
    for (name, text) in [("a.py", SINGLE_PY), ("a.cpp", single_cpp)] {
        let cause_with = |line_end| {
            let command = format!("watch {name} classic --json {NO_HURRY}");
            let ran = installed(run_on_text(name, &text.replace('\n', line_end), &command))?;
            Some(ran.json()[0]["cause"].clone())
        };
        let Some(clean) = cause_with("\n") else { continue };
        assert!(clean["line"].is_u64(), "{clean}");
        for line_end in ["\r\n", "\r"] {
            assert_eq!(cause_with(line_end).unwrap(), clean, "{name} {line_end:?}");
        }
    }
}

#[test]
#[ignore = "by request"]
fn by_request_each_blind_program_is_told_in_a_screenful() {
    for set in ["first", "second"] {
        let folder = format!("tests/programs/blind/{set}");
        for row in fs::read_to_string(format!("{folder}/labels.tsv")).unwrap().lines().skip(1) {
            let [file, problem, .., phrases] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let line = format!("check --quick {NO_HURRY} --problem {problem} {folder}/{file}");
            let Some(ran) = installed(run(&line)) else { continue };
            assert!(phrases.split("; ").all(|it| said(&ran).contains(it)), "{row}\n{}", ran.out);
            assert!(ran.out.lines().count() <= SCREENFUL, "{file}\n{}", ran.out);
        }
    }
}

#[test]
fn a_cell_of_text_that_is_compared_outside_any_test_is_a_misread_input() {
    let right =
        include_str!("../../programs/right.py").replace("b + grid[y][x]", "b + (grid[y][x] == 1)");
    let as_text = right.replace("list(map(int, input()))", "input()");
    let fields = json!({"cause": cause("misread-input", 18), "diagnosis": null});
    assert_fields(check_text("a.py", &as_text, "--json --quick"), &fields, "rows as text");
    // These have numbers by then, and another fault.
    for mended in [
        right,
        as_text.replace("dist = ", "grid = [[int(c) for c in row] for row in grid]; dist = "),
    ] {
        let fields = json!({"diagnosis": "unlimited-breaks", "cause": null});
        let wrong = mended.replace("nb = b + (grid[y][x] == 1)", "nb = b or (grid[y][x] == 1)");
        assert_fields(check_text("a.py", &wrong, "--json --quick"), &fields, &wrong);
    }
}

#[test]
fn a_function_beside_lines_that_read_is_told_that_there_is_no_input() {
    let text = "n, m = map(int, input().split())\ndef shortestPathAllKeys(grid):\n    return 1\n";
    let Some(ran) = installed(check_text("a.py", text, "--quick")) else { return };
    assert!(
        said(&ran).contains("no input to read. Remove the lines that read: 1 | n, m"),
        "{ran:?}"
    );
}
