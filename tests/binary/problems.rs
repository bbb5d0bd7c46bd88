//! The commands on knight jumps, keys and doors, and day and night.

use serde_json::json;

use crate::common::{run, run_with};

const KNIGHT: &str = "1\n4 4\n0 0 0 0\n1 0 0 0\n0 0 1 0\n0 1 0 0\n";
/// Each problem, and the name of its subtle mark.
const PROBLEMS: [(&str, &str); 3] =
    [("1600", "used-or-not"), ("1194", "key-count"), ("16933", "no-clock")];

#[test]
fn solve_prints_what_each_judge_expects() {
    assert_eq!(run_with("solve --problem 1600", KNIGHT).out, "4\n");
    assert_eq!(run_with("solve", &format!("{KNIGHT}problem: 1600\n")).out, "4\n");
    assert_eq!(run_with("solve --problem 1600 -k 0", KNIGHT).out, "6\n");
    assert_eq!(run_with("solve --problem 1600 --count cells", KNIGHT).out, "5\n");
    assert_eq!(run_with("solve --problem 1194", "1 7\nf0.F..1").out, "7\n");
    assert_eq!(run("solve a.0bA1 --problem 1194").out, "7\n");
    assert_eq!(run_with("solve --problem 16933", "1 4 1\n0010").out, "5\n");
    assert_eq!(run_with("solve", "1 4 1\n0010").out, "4\n");
    let in_moves = run("solve classic --problem 1293");
    assert_eq!((&*in_moves.out, &*in_moves.err), ("20\n", ""));
}

#[test]
fn a_route_lists_a_cell_again_for_a_wait_and_a_broken_wall_once() {
    let route = [[1, 1], [1, 2], [1, 2], [1, 3], [1, 3], [1, 4], [1, 5]];
    assert_eq!(
        run("solve 00110 --problem 16933 -k 2 --json").json(),
        [json!({"answer": 7, "route": route, "broken": [[1, 3], [1, 4]]})]
    );
}

#[test]
fn trace_and_explain_count_as_the_problem_does() {
    assert_eq!(
        run("trace way-back").out,
        "distance 0: (1,2)\ndistance 1: (1,1)a\ndistance 2: (1,2)a\ndistance 3: (1,3)a\ndistance 4: (1,4)a\nanswer 4\n"
    );
    assert_eq!(
        run("trace wait-for-dawn --json").json()[1],
        json!({"distance": 2, "states": [[1, 2, 1], [1, 1, 1]]})
    );
    let fatal = json!({"from": [1, 1], "into": [1, 2], "distance": 2, "marked_at": 0});
    assert_eq!(
        run("explain way-back --json").json(),
        [json!({"answer": 4, "strategy": "single", "got": -1, "fatal": fatal})]
    );
}

#[test]
fn each_problem_has_a_library_counterexamples_and_a_comparison() {
    for (number, subtle) in PROBLEMS {
        assert!(run(&format!("list --problem {number} --json")).json().len() >= 3);
        for strategy in ["single", subtle] {
            for size in ["--size 6x7", "--size 40x50", "--smallest"] {
                let maze =
                    run(&format!("generate --problem {number} --defeat {strategy} {size}")).out;
                let rows = run_with("compare --json", &maze).json();
                let names: Vec<_> = rows.iter().map(|row| &row["strategy"]).collect();
                assert_eq!(names, ["layered", "single", subtle]);
                let defeated = rows.iter().find(|row| row["strategy"] == strategy).unwrap();
                assert_eq!(
                    (&rows[0]["verdict"], &defeated["verdict"]),
                    (&json!("right"), &json!("wrong"))
                );
            }
        }
        for style in ["corridors", "snake"] {
            let maze =
                run(&format!("generate --problem {number} --size 21x21 --style {style}")).out;
            assert_ne!(run_with("solve", &maze).out, "-1\n", "{maze}");
        }
    }
}

#[test]
fn what_does_not_go_together_is_an_error_that_says_what_does() {
    for (command, input, remedy) in [
        ("solve", KNIGHT, "--problem 1600"),
        ("explain", "1 4\na0A1", "--problem 1194"),
        ("solve --problem 1600", "1\n2 3\n0 0 0\n0 0 0", "write `3 2`"),
        ("solve classic --problem 1600", "", "list --problem 1600"),
        ("solve two-breaks --problem 2206", "", "--problem 14442"),
        ("solve way-back --strategy pruned", "", "layered, single, key-count"),
        ("trace classic --strategy no-clock", "", "is for problem 16933"),
        ("solve way-back -k 1", "", "has no K"),
        ("solve early-jump -k 31", "", "at most 30"),
        ("generate --problem 1194 --size 51x5", "", "at most 50 rows"),
        ("generate --defeat used-or-not -k 1", "", "never gives a wrong answer"),
        ("compare way-back --storage", "", "wall maze only"),
    ] {
        let ran = run_with(command, input);
        assert_eq!((ran.code, &*ran.out), (2, ""), "{command}");
        assert!(ran.err.contains(remedy), "{command}: {}", ran.err);
    }
}
