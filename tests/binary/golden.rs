//! What other programs rely on: the JSON, the exit code and the seeded mazes of every command.
//!
//! A snapshot here changes only with a line in `CHANGELOG.md`.

use std::fmt::Write;

use serde_json::Value;

use crate::common::{NO_HURRY, Ran, installed, run, run_in};

const PROBLEMS: [&str; 6] = ["2206", "14442", "1293", "1600", "1194", "16933"];

const WALL_STRATEGIES: [&str; 10] = [
    "layered",
    "single",
    "fewest-breaks",
    "pruned",
    "two-ends",
    "every-wall",
    "global-flag",
    "late-mark",
    "no-visited",
    "dfs",
];

/// A maze of each other problem, with the strategies that it has beside `layered` and `single`.
const OTHER_MAZES: [(&str, &str); 3] =
    [("last-jump", "used-or-not"), ("two-keys", "key-count"), ("wait-for-dawn", "no-clock")];

/// Holds these command lines to a snapshot.
fn pin(name: &str, lines: impl IntoIterator<Item = String>) {
    let mut all = String::new();
    for line in lines {
        let Some(ran) = installed(run(&line)) else { return };
        all += &transcript(&line, &ran);
    }
    insta::assert_snapshot!(name, all);
}

/// A command line, what it printed on stdout, and its exit code.
fn transcript(line: &str, ran: &Ran) -> String {
    let mut text = format!("$ wallbreak {line}\n");
    for printed in ran.out.lines() {
        writeln!(text, "{}", without_what_may_change(printed)).unwrap();
    }
    format!("{text}exit {}\n\n", ran.code)
}

/// Times and sentences are no promise, but their fields are.
fn without_what_may_change(line: &str) -> String {
    let Ok(Value::Object(mut fields)) = serde_json::from_str(line) else { return line.to_owned() };
    for name in ["seconds", "message", "stderr"] {
        if let Some(value) = fields.get_mut(name).filter(|value| !value.is_null()) {
            *value = "...".into();
        }
    }
    Value::Object(fields).to_string()
}

/// A command with each strategy of each problem.
fn with_each_strategy(command: &str, wall_maze: &str) -> Vec<String> {
    let mut pairs = WALL_STRATEGIES.map(|strategy| (wall_maze, strategy)).to_vec();
    for (maze, own) in OTHER_MAZES {
        pairs.extend(["layered", "single", own].map(|strategy| (maze, strategy)));
    }
    let line = |(maze, strategy)| format!("{command} {maze} --strategy {strategy} --json");
    pairs.into_iter().map(line).collect()
}

fn lines(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

/// FNV-1a, which stands for a file that is too long to pin whole.
fn digest(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[test]
fn list() {
    pin("list", PROBLEMS.map(|problem| format!("list --problem {problem} --json")));
}

#[test]
fn solve() {
    let others = lines(&[
        "solve classic",
        "solve classic --count moves",
        "solve classic --problem 1293",
        "solve classic -k 0 --json",
        "solve classic --breaks 2 --order RLDU --json",
        "solve 00110/10010",
        "solve tests/inputs/several.txt",
        "solve tests/inputs/stated-answer-wrong.txt",
        "solve two-breaks --strategy two-ends",
    ]);
    pin("solve", [with_each_strategy("solve", "classic"), others].concat());
}

#[test]
fn trace() {
    let others = lines(&["trace smallest --order RLDU --zero-based --json"]);
    pin("trace", [with_each_strategy("trace", "0110/0010"), others].concat());
}

#[test]
fn explain() {
    let others = lines(&["explain too-long --order RLDU --json", "explain two-breaks --json"]);
    pin("explain", [with_each_strategy("explain", "classic"), others].concat());
}

#[test]
fn compare() {
    let mazes = ["smallest", "thick-wall", "last-jump", "two-keys", "wait-for-dawn"];
    let all = mazes.map(|maze| format!("compare {maze} --json"));
    pin("compare", all.into_iter().chain(lines(&["compare classic --storage --json"])));
}

#[test]
fn generate() {
    let mut all = lines(&[
        "generate",
        "generate --walls 55 --seed 3 -k 4",
        "generate --smallest",
        "generate --every-order --size 3x6",
        "generate --defeat layered",
    ]);
    for problem in PROBLEMS {
        for style in ["scattered", "corridors", "snake"] {
            all.push(format!("generate --problem {problem} --style {style} --size 5x9 --seed 7"));
        }
        all.push(format!("generate --problem {problem} --defeat single --size 5x6 --seed 7"));
    }
    let wrong = ["global-flag", "late-mark", "dfs", "pruned"];
    for strategy in wrong.into_iter().chain(OTHER_MAZES.map(|(_, strategy)| strategy)) {
        all.push(format!("generate --defeat {strategy} --size 5x6 --seed 7"));
    }
    pin("generate", all);
}

#[test]
fn usage_and_bad_input() {
    let all = lines(&[
        "classic",
        "lesson",
        "lesson 14",
        "--view sideways",
        "solve no-such-maze",
        "solve tests/inputs/bad-short-row.txt",
        "solve classic --order UDL",
        "solve classic --problem 1600",
        "solve two-keys --strategy dfs",
        "solve two-breaks --problem 2206",
        "-k 2 solve classic",
        "generate --size 0x5",
        "completions no-such-shell",
    ]);
    pin("usage", all);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_judge_data() {
    let mut all = String::new();
    for problem in ["2206", "1194"] {
        let folder = tempfile::tempdir().unwrap();
        let line = format!("generate --problem {problem} --suite . --seed 7");
        all += &transcript(&line, &run_in(folder.path(), &line));
        let items = std::fs::read_dir(folder.path()).unwrap();
        let mut files: Vec<_> = items.map(|item| item.unwrap().path()).collect();
        files.sort();
        for file in files {
            let name = file.file_name().unwrap().to_string_lossy();
            writeln!(all, "{name} {}", digest(&std::fs::read(&file).unwrap())).unwrap();
        }
    }
    insta::assert_snapshot!("judge_data", all);
}

#[test]
fn check() {
    let all = [
        "single.py --quick",
        "single.py --only smallest",
        "right.py --only classic",
        "wraps.py --quick",
        "recursion.py --only open-field",
        "reads_a_file.py --only smallest",
        "leetcode/single.py --quick",
        "watch/single-knight.java --problem 1600 --only early-jump",
        "right.py tests/programs/single.py --only smallest",
        "no-such-file.py",
    ];
    pin("check", all.map(|line| format!("check --json -j 1 {NO_HURRY} tests/programs/{line}")));
}

#[test]
fn watch() {
    let all = [
        "single.py classic",
        "right.py classic",
        "watch/breaks-again.py 0100/1111/1110",
        "watch/marks-on-pop.py open-field",
        "watch/array.js classic",
        "no-such-file.py classic",
    ];
    pin("watch", all.map(|line| format!("watch --json {NO_HURRY} tests/programs/{line}")));
}

#[test]
fn export() {
    let folder = tempfile::tempdir().unwrap();
    let all = [
        "export classic -o a.svg",
        "export classic -o a.svg",
        "export classic -o a.svg --force",
        "export classic garden -o b.svg",
        "export classic --at 99 -o c.svg",
        "export classic -o d.txt",
        "export classic garden -o e.html",
    ];
    let all = all.map(|line| transcript(line, &run_in(folder.path(), line)));
    insta::assert_snapshot!("export", all.concat());
}
