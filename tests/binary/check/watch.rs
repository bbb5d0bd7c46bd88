//! `wallbreak watch`, and what `check` makes of it, with the real toolchains.

use std::fs;

use serde_json::{Value, json};

use crate::common::{NO_HURRY, Ran, installed, run, run_on_text};

const SINGLE_PY: &str = include_str!("../../programs/single.py");
const OPEN_GRID: &str = "000000/000000/000000/000000/000000/000000";

fn source(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The JSON of `watch` on one of the programs. `None` without its toolchain.
fn watch(name: &str, maze: &str) -> Option<Value> {
    let ran = installed(run(&format!("watch --json {NO_HURRY} tests/programs/{name} {maze}")))?;
    assert_eq!(ran.code, 0, "{name}: {ran:?}");
    ran.json().pop()
}

fn watch_text(name: &str, text: &str, rest: &str) -> Ran {
    run_on_text(name, text, &format!("watch {name} {rest}"))
}

fn finding(kind: &str, from: [i32; 2], into: [i32; 2]) -> Value {
    json!({"kind": kind, "from": from, "into": into})
}

/// The engine's own fatal refusal, as a finding.
fn fatal_refusal(maze: &str, order: &str) -> Value {
    let fatal = &run(&format!("explain --json {maze} --order {order}")).json()[0]["fatal"];
    assert!(fatal.is_object(), "{maze}");
    json!({"kind": "lost-route", "from": fatal["from"], "into": fatal["into"]})
}

/// Each row is a program, a maze, its finding, and a part of the line that is named for it.
fn assert_faults(faults: &[(&str, &str, Value, Option<&str>)]) {
    for (name, maze, finding, code) in faults {
        let name = &format!("watch/{name}");
        let Some(report) = watch(name, maze) else { continue };
        if finding.is_string() {
            assert_eq!(&report["finding"]["kind"], finding, "{name}: {report}");
        } else {
            assert_eq!(&report["finding"], finding, "{name}: {report}");
        }
        let text = source(name);
        let line = report["line"].as_u64().and_then(|line| text.lines().nth(line as usize - 1));
        assert_eq!(line.is_some(), code.is_some(), "{name}: {report}");
        assert!(line.unwrap_or("").contains(code.unwrap_or("")), "{name}: {line:?}");
    }
}

#[test]
fn each_kind_of_fault_is_found_in_python() {
    let illegal = |from, into| finding("illegal-move", from, into);
    assert_faults(&[
        ("breaks-again.py", "01010", illegal([1, 3], [1, 4]), Some(".append(")),
        ("wraps-and-marks.py", "000", illegal([1, 1], [1, 0]), Some("q.append(")),
        ("wrong-jump.py", "000/000/000 --problem 1600", illegal([1, 1], [3, 3]), Some(".append(")),
        (
            "leetcode-two-directions.py",
            "010001/000110",
            finding("lost-route", [2, 3], [1, 3]),
            Some(".append("),
        ),
        (
            "marks-before-waiting.py",
            "0010 --problem 16933",
            finding("lost-route", [1, 2], [1, 3]),
            Some("k+1,d+1"),
        ),
        ("nested-entries.py", "classic", finding("lost-route", [6, 3], [5, 3]), Some("s.used),")),
        ("marks-on-pop.py", OPEN_GRID, json!("repeats"), Some(".put(")),
        ("least-of-layers.py", "00", finding("misread-answer", [1, 1], [1, 2]), None),
    ]);
}

/// The JSON of `watch` on the right program `layers.py`, with one part of it replaced.
fn watch_slip(right: &str, wrong: &str, maze: &str) -> Option<Value> {
    let text = source("watch/layers.py");
    assert!(text.contains(right), "{right}");
    let flags = format!("{maze} --json {NO_HURRY}");
    installed(watch_text("a.py", &text.replace(right, wrong), &flags))?.json().pop()
}

#[test]
fn small_slips_are_told_as_they_were_seen() {
    for (right, wrong, maze, (from, into), line) in [
        // Its trace fits this maze better with the rows and the columns swapped, but for its breaks.
        ("[0] * 2 for _ in range(m)]", "[0] * 2] * m", "classic", ([6, 1], [6, 2]), json!(18)),
        // The goal is queued by a shortest route, and taken out by a longer one. On the way the
        // stack holds two equal entries for (1,2).
        ("popleft()", "pop()", "010/000", ([2, 2], [2, 3]), json!(18)),
        // It queues nothing but the start, or that again.
        ("list(map(int, input()))", "input()", "0/0", ([1, 1], [2, 1]), Value::Null),
        ("append([y, x, broken])", "append([r, c, broken])", "0/0", ([1, 1], [2, 1]), Value::Null),
        // No line was seen to break a wall, so none is named.
        ("and not broken", "and broken", "010", ([1, 1], [1, 2]), Value::Null),
    ] {
        let Some(report) = watch_slip(right, wrong, maze) else { return };
        assert_eq!(report["finding"], finding("lost-route", from, into), "{wrong}");
        assert_eq!(report["line"], line, "{wrong}");
    }
}

#[test]
fn other_ways_to_use_a_python_queue_are_followed() {
    for (usual, other) in [
        ("queue.popleft()", "queue[0]; del queue[0]"),
        ("queue.append([y, x, broken])", "queue += ([y, x, broken] for _ in 'a')"),
        ("deque([[0, 0, 0]])", "[[0, 0, 0]]; queue = deque(queue)"),
    ] {
        let Some(report) = watch_slip(usual, other, "classic") else { return };
        let seen = ["got", "followed", "finding"].map(|field| report[field].clone());
        assert_eq!(seen, [json!("21"), json!(true), Value::Null], "{other}");
    }
}

#[test]
fn a_crash_on_the_input_points_to_the_problem() {
    let Some(report) = watch("watch/layers.py", "classic --problem 14442") else { return };
    assert_eq!(report["reason"], "crashed");
    assert!(report["message"].as_str().unwrap().contains("the input of problem 14442"));
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_each_kind_of_fault_is_found_in_cpp() {
    assert_faults(&[
        ("breaks-twice.cpp", "0110", finding("illegal-move", [1, 2], [1, 3]), Some(".push(")),
        ("overwrites-flag.cpp", "0110/0010", json!("lost-route"), Some("ny, nx, cur.cnt + 1")),
        ("equal-distances.cpp", OPEN_GRID, json!("repeats"), Some(".push")),
        ("broken-layer.cpp", "00", finding("misread-answer", [1, 1], [1, 2]), None),
    ]);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_each_kind_of_fault_is_found_in_java() {
    assert_faults(&[
        ("diagonals.java", "00/00", finding("illegal-move", [1, 1], [2, 2]), Some("{w, r, k}")),
        ("either-layer.java", "0110/0010", finding("lost-route", [2, 1], [2, 2]), Some("q.")),
        ("single-knight.java", "00000/00010 --problem 1600", json!("lost-route"), Some("new ")),
        ("no-hash-code.java", "0000/0000/0000", json!("repeats"), Some("queue.offer(next)")),
        ("counts-moves.java", "00", finding("misread-answer", [1, 1], [1, 2]), None),
    ]);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_right_programs_that_look_odd_are_followed_and_not_accused() {
    for name in [
        "two-ends.py",
        "every-wall.py",
        "a-star.py",
        "packed-backwards.cpp",
        "leetcode-checks-on-pop.cpp",
        "parallel-queues.java",
        "zero-one.java",
    ] {
        let Some(report) = watch(&format!("watch/{name}"), "classic") else { continue };
        let seen = ["verdict", "followed", "finding"].map(|field| report[field].clone());
        assert_eq!(seen, [json!("accepted"), json!(true), Value::Null], "{name}");
    }
}

#[test]
fn one_array_fails_on_the_engines_fatal_refusal_in_its_own_order() {
    for (name, maze, order) in [
        ("single.py", "classic", "URDL"),
        ("watch/list-queue.py", "classic", "UDLR"),
        ("single.cpp", "011000/000010", "RLDU"),
        ("watch/single.java", "classic", "DRUL"),
    ] {
        let Some(report) = watch(name, maze) else { continue };
        assert_eq!(report["finding"], fatal_refusal(maze, order), "{name}");
    }
}

#[test]
fn the_line_that_is_offered_makes_any_program_followed() {
    let refusal = fatal_refusal("classic", "UDLR");
    for name in ["ring.c", "array.js"] {
        let text = source(&format!("watch/{name}"));
        let flags = format!("classic {NO_HURRY}");
        let Some(refused) = installed(watch_text(name, &text, &flags)) else { continue };
        assert!(refused.code == 2 && refused.out.contains("cannot be followed"), "{refused:?}");
        let line = refused.out.lines().find(|line| line.starts_with("  ")).unwrap().trim();
        let edited = text.replace("/* HERE */", line);
        let report = &watch_text(name, &edited, &format!("{flags} --json")).json()[0];
        assert_eq!(report["followed"], true, "{name}: {report}");
        assert_eq!(report["finding"], refusal, "{name}: {report}");
    }
}

#[test]
fn the_trace_is_dropped_if_the_followed_run_answers_otherwise() {
    let knows = SINGLE_PY
        .replace("print(answer)", "import os\nprint(21 if os.path.exists('wallbreak.log') else 7)");
    let ran = watch_text("a.py", &knows, &format!("classic --json {NO_HURRY}"));
    let Some(ran) = installed(ran) else { return };
    let seen = ["got", "followed", "finding", "reason"].map(|field| ran.json()[0][field].clone());
    assert_eq!(seen, [json!("7"), json!(false), Value::Null, json!("other-answer")]);
}

#[test]
fn an_endless_loop_still_shows_its_first_steps() {
    let endless = SINGLE_PY.replace(" and (y, x) not in seen", "");
    let Some(ran) = installed(watch_text("a.py", &endless, "0110/0110 --time-limit 3")) else {
        return;
    };
    assert!(ran.out.contains("is still running after 3 s"), "{ran:?}");
    assert!(ran.out.contains("has now queued one state"), "{ran:?}");
}

#[test]
fn check_tells_the_finding_and_ends_with_the_command_that_shows_it() {
    let line = format!("check {NO_HURRY} tests/programs/single.py");
    let Some(ran) = installed(run(&line)) else { return };
    insta::assert_snapshot!(ran.out);
    let command = ran.out.lines().last().unwrap().strip_prefix("  wallbreak ").unwrap();
    let watched = &run(&format!("{command} --json {NO_HURRY}")).json()[0];
    let checked = &run(&format!("{line} --json")).json()[0];
    assert_eq!(checked["finding"], finding("lost-route", [2, 1], [2, 2]));
    assert_eq!(watched["finding"], checked["finding"]);
    let unaided = &run(&format!("watch {NO_HURRY} tests/programs/single.py --json")).json()[0];
    assert_eq!(unaided, watched);
}

#[cfg(unix)]
mod in_a_terminal {
    use std::path::Path;

    use crate::common::{BINARY, Terminal, folder_with};
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn start(folder: &Path, line: &str) -> Option<Terminal> {
        installed(run("watch tests/programs/right.py 0 --json"))?;
        let line = format!("--lang en {line} {NO_HURRY}");
        let words: Vec<&str> = [BINARY].into_iter().chain(line.split(' ')).collect();
        Some(Terminal::start(&words, folder, (80, 24)))
    }

    #[test]
    fn from_check_to_the_failure_and_on_to_the_fix() {
        let folder = tempfile::tempdir().unwrap();
        let save = |text: &str| fs::write(folder.path().join("mine.py"), text).unwrap();
        save(SINGLE_PY);
        let Some(mut terminal) = start(folder.path(), "check mine.py --open") else { return };
        terminal.wait_for("Your program: mine.py").wait_for("queue (0,0,False,1)");
        terminal.send("\u{1b}[B").wait_for("took (0,0,False,1)");
        terminal.send("f").wait_for("Your program got to (1,0)");
        terminal.wait_for("Line 13 turned it down").send("c").wait_for(">13 ");

        save(&SINGLE_PY.replace("while queue:", "while queue"));
        terminal.send("r").wait_for("SyntaxError");
        let fixed = SINGLE_PY
            .replace("(y, x) not in seen", "(y, x, broken) not in seen")
            .replace("seen.add((y, x))", "seen.add((y, x, broken))");
        save(&fixed);
        terminal
            .send("r")
            .wait_for("Run again. The answer is 5. Your program is right on this maze.");
        assert_eq!(terminal.send("q").wait_for_exit().exit_code(), 1);
        assert!(terminal.parser.screen().contents().contains("wallbreak watch mine.py 0110/0010"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_program_that_loses_a_route_to_a_mark_has_two_searchers() {
        let folder = folder_with(&[("mine.py", SINGLE_PY)]);
        let Some(mut terminal) = start(folder.path(), "watch mine.py classic") else { return };
        terminal.wait_for("queue (0,0,").send("f").wait_for("f why it fails").send("f");
        terminal.wait_for("stuck: no").wait_for("Your program acts as if both had one mark");
    }

    #[test]
    fn nothing_outlives_the_viewer_however_it_ends() {
        for ending in ["q", "Esc q", "signal"] {
            let folder = tempfile::tempdir().unwrap();
            let (program, ids) = (folder.path().join("mine.py"), folder.path().join("ids"));
            fs::write(&program, SINGLE_PY).unwrap();
            let Some(mut terminal) = start(folder.path(), "watch mine.py classic") else { return };
            terminal.wait_for("queue (0,0,");
            let stuck = format!(
                "import os, time\nif os.fork() == 0: os.setsid()\n\
                 with open({ids:?}, 'a') as ids: print(os.getpid(), os.getcwd(), file=ids)\n\
                 time.sleep(1000)\n"
            );
            fs::write(&program, stuck).unwrap();
            terminal.send("r");
            // The untouched program, and its copy on the maze and on the probe, each with a child.
            let started = || fs::read_to_string(&ids).unwrap_or_default();
            terminal.wait_until("six processes", |_| started().lines().count() == 6);
            match ending {
                "q" => _ = terminal.send("q"),
                "Esc q" => _ = terminal.send("\u{1b}").wait_for("Cancelled").send("q"),
                _ => {
                    let id = Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap();
                    kill_process(id, Signal::TERM).unwrap();
                }
            }
            terminal.wait_for_exit();
            for line in started().lines() {
                let (id, scratch) = line.split_once(' ').unwrap();
                let status = fs::read_to_string(format!("/proc/{id}/status"));
                assert!(!status.is_ok_and(|status| !status.contains("zombie")), "{ending}: {id}");
                assert!(!Path::new(scratch).exists(), "{ending}: {scratch}");
            }
        }
    }
}
