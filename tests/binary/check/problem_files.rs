//! `check` and `watch` on the problems that have no Rust of their own, and on the manual's example.

use std::fs;

use serde_json::{Value, json};

use crate::common::{NO_HURRY, Ran, assert_fields, folder_with, installed, run_in};
use crate::problems::file_of_the_manual;

/// Runs a command on one of `programs/files`, with a change to its text. Its name is its problem.
fn changed(command: &str, name: &str, (right, wrong): (&str, &str), flags: &str) -> Ran {
    let text = fs::read_to_string(format!("tests/programs/files/{name}")).unwrap();
    assert!(text.contains(right), "{right}");
    let (text, rules) = (text.replacen(right, wrong, 1), file_of_the_manual());
    let folder = folder_with(&[(name, &text), ("dive.toml", &rules)]);
    let problem = name.split('.').next().unwrap().replace("dive", "dive.toml");
    run_in(
        folder.path(),
        &format!("{command} {name} --problem {problem} --json {NO_HURRY} {flags}"),
    )
}

fn assert_found(mistakes: &[(&str, (&str, &str), Value)]) {
    for (name, change, fields) in mistakes {
        assert_fields(changed("check", name, *change, "--quick"), fields, change.1);
    }
}

fn named(diagnosis: &str) -> Value {
    json!({"verdict": "wrong-answer", "diagnosis": diagnosis})
}

#[test]
fn a_mistake_is_named_from_the_file_of_its_problem() {
    assert_found(&[
        (
            "17836.py",
            ("\"Fail\"", "-1"),
            json!({"diagnosis": "no-route-value", "expected": -1, "got": "-1"}),
        ),
        ("1726.py", ("break  # in the way", "continue"), named("passes-obstacles")),
        ("dive.py", ("\"~\" else 0", "\"~\" else used"), named("never-refills-breaths")),
    ]);
}

#[test]
fn a_turn_on_the_spot_is_followed() {
    let stops_at_a_mark = ("continue  # marked", "break");
    let Some(ran) = installed(changed("watch", "1726.py", stops_at_a_mark, "--quick")) else {
        return;
    };
    let report = &ran.json()[0];
    assert!(report["finding"]["kind"] == "lost-route" && report["line"] == 22, "{report}");

    // The moves that such entries go on to make show that it has turned right round.
    let turns_round = ("(2, 3) if facing < 2 else (0, 1)", "range(4)");
    let report = &changed("watch", "1726.py", turns_round, "about-face").json()[0];
    assert!(report["finding"]["kind"] == "illegal-move" && report["line"] == 26, "{report}");
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_right_programs_pass_and_a_function_is_called_in_each_language() {
    for entry in fs::read_dir("tests/programs/files").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert_fields(
            changed("check", &name, ("", ""), "--quick"),
            &json!({"verdict": "accepted"}),
            &name,
        );
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_the_usual_mistakes_of_each_problem_are_caught() {
    let counts_keys = ("mark = (y, x, after)", "mark = (y, x, bin(after).count(\"1\"))");
    let unnamed = || json!({"verdict": "wrong-answer", "diagnosis": null});
    assert_found(&[
        ("17836.py", ("answer <= t", "answer < t"), named("deadline-minus-one")),
        ("17836.py", (" and answer <= t", ""), named("ignores-deadline")),
        ("17836.py", ("dist[y][x][has] < 0", "max(dist[y][x]) < 0"), named("single")),
        ("17836.py", ("sword | (grid", "int(grid"), named("flag-resets")),
        ("1726.py", ("(r, c, facing) == goal", "(r, c) == goal[:2]"), named("goal-ignores-facing")),
        ("1726.py", ("continue  # marked", "break"), unnamed()),
        ("864.py", counts_keys, named("key-count")),
        ("864.py", ("tile.isupper() and", "False and"), named("ignores-doors")),
        ("159993.py", (" and pulled:", ":"), named("goal-ignores-lever")),
        ("159993.py", ("!= \"X\":", "!= \"X\" and (pulled or maps[y][x] != \"E\"):"), unnamed()),
        ("abc420d.py", ("swapped ^ (grid[y][x] == \"?\")", "0"), named("always-as-drawn")),
        ("abc420d.py", ("swapped ^ (", "swapped | ("), unnamed()),
        ("dive.py", ("after <= k", "after < k"), named("k-minus-one")),
    ]);
}

#[test]
fn a_function_tells_its_problem_by_its_name() {
    let text = include_str!("../../programs/files/864.py").replace("(y, x, after)\n", "(y, x)\n");
    let folder = folder_with(&[("a.py", &text)]);
    let ran = run_in(folder.path(), "check a.py --json --only both-sides");
    assert_fields(ran, &json!({"problem": "864", "expected": 3}), "no flag");
    let ran = run_in(folder.path(), "check a.py --problem 1194");
    assert!(ran.code == 2 && ran.err.contains("a function for problem 864"), "{ran:?}");
}

#[test]
fn nothing_is_accepted_on_no_mazes() {
    let rules = "tiles = { floor = '.' }\n[input]\nlines = ['N M', 'grid']\nlimits = { N = [2, 5] }\nalways_solvable = true\n[[move]]\nby = [[0, 1]]";
    let folder = folder_with(&[("a.toml", rules)]);
    for line in ["check --problem a.toml -- echo 1", "generate --problem a.toml --suite data"] {
        let ran = run_in(folder.path(), line);
        assert!(ran.code == 2 && ran.err.contains("no maze was found"), "{ran:?}");
    }
}
