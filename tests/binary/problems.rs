//! The commands on the problems that are not about walls alone, and on a problem file.

use serde_json::json;

use crate::common::{folder_with, run, run_in, run_with};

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
        ("explain", "1 4\n.0.1", "--problem 1194"),
        ("solve --problem 1600", "1\n2 3\n0 0 0\n0 0 0", "write `3 2`"),
        ("solve classic --problem 1600", "", "list --problem 1600"),
        ("solve two-breaks --problem 2206", "", "--problem 14442"),
        ("solve way-back --strategy pruned", "", "layered, single, key-count"),
        ("trace classic --strategy no-clock", "", "is for problem 16933"),
        ("solve way-back -k 1", "", "no K"),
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

/// The example that the manual gives.
pub fn file_of_the_manual() -> String {
    let page = include_str!("../../docs/problem-files.md").replace('\r', "");
    page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn the_file_of_the_manual_goes_through_every_command() {
    let folder = folder_with(&[("class/dive.toml", &file_of_the_manual())]);
    let class = folder.path().join("class");
    let trap = run_in(&class, "generate --problem dive.toml --defeat single --smallest").out;
    std::fs::write(class.join("trap.txt"), &trap).unwrap();
    // The maze names its problem by a path from its own folder.
    let out = |line: &str| {
        let ran = run_in(folder.path(), &line.replace("MAZE", "class/trap.txt"));
        assert!(ran.code == 0 && !ran.err.contains("error"), "{line}: {ran:?}");
        ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(trap.contains(&format!("ans: {}\n", out("solve MAZE"))), "{trap}");
    assert!(out("explain MAZE").contains("A searcher with 2 breaths used"));
    assert!(out("compare MAZE").contains("single WRONG"));
    assert!(out("trace MAZE").contains("(2,2)*2"));
    for file in ["a.svg", "a.png", "a.html"] {
        out(&format!("export MAZE -o {file}"));
    }
    assert_eq!(run_in(&class, "problem dive.toml --rules").out, file_of_the_manual());
}

#[test]
fn a_file_may_be_copied_from_a_page() {
    let clean = file_of_the_manual();
    for rules in [
        format!("```toml\n{clean}```\n"),
        clean.replace(" =", "\u{a0}="),
        clean.replace('\n', "\r"),
    ] {
        let folder = folder_with(&[("dive.toml", &rules)]);
        assert_eq!(run_in(folder.path(), "solve ..#./~~~. -k 2 --problem dive.toml").out, "4\n");
    }
}

#[test]
fn a_copy_of_a_built_in_file_has_its_answers_without_its_solver() {
    for name in ["14442", "1600", "1194", "16933"] {
        let rules = run(&format!("problem {name} --rules")).out;
        let folder = folder_with(&[("copy.toml", &rules)]);
        for seed in 0..5 {
            let maze = run(&format!("generate --problem {name} --size 12x15 --seed {seed}")).out;
            let input = maze.split("problem:").next().unwrap().split("ans:").next().unwrap();
            let input =
                input.replacen("12 15\n", if name == "14442" { "12 15 1\n" } else { "12 15\n" }, 1);
            std::fs::write(folder.path().join("maze.txt"), input).unwrap();
            let answer = run_in(folder.path(), "solve maze.txt --problem copy.toml");
            assert!(
                maze.contains(&format!("ans: {}", answer.out)) && answer.code == 0,
                "{maze}{answer:?}"
            );
        }
    }
}

#[test]
fn the_text_of_a_file_stays_text_in_a_page_and_a_figure() {
    let rules =
        file_of_the_manual().replace("The cave", "</script><b>&").replace("swim to", "<i>' to");
    let folder = folder_with(&[
        ("dive.toml", &*rules),
        ("maze.txt", "2 4 2\n..#.\n~~~.\nproblem: dive.toml\n"),
    ]);
    for file in ["a.html", "a.svg"] {
        assert_eq!(run_in(folder.path(), &format!("export maze.txt -o {file}")).code, 0);
        let text = std::fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(
            !text.contains("<b>&") && !text.contains("<i>'") && text.contains("&lt;i"),
            "{file}"
        );
    }
}

#[test]
fn a_statement_is_markdown_through_a_pipe_and_its_samples_have_their_answers() {
    let folder = folder_with(&[("dive.toml", &file_of_the_manual())]);
    for name in ["2206", "17836", "1726", "dive.toml"] {
        let page = run_in(folder.path(), &format!("problem {name}")).out;
        let problem = run_in(folder.path(), &format!("problem {name} --json")).json().remove(0);
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        assert_eq!(problem["problem"], name);
        assert!(page.starts_with("# ") && page.contains(&text(&problem["title"])), "{page}");
        assert!(page.contains(&text(&problem["statement"])) && page.contains("\n## Input\n\n"));
        let samples = problem["samples"].as_array().unwrap();
        assert!((2..=3).contains(&samples.len()));
        for sample in samples {
            let (input, output) = (text(&sample["input"]), text(&sample["output"]));
            assert!([&input, &output].iter().all(|it| page.contains(&format!("```\n{it}```\n"))));
            std::fs::write(folder.path().join("in.txt"), input).unwrap();
            assert_eq!(
                run_in(folder.path(), &format!("solve in.txt --problem {name}")).out,
                output
            );
        }
    }
}
