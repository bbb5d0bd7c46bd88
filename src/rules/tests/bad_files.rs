//! What is said of a bad problem file.

use crate::maze::{Dice, Maze, Order};
use crate::rules::{Problem, file, problem_error};
use crate::search::{self, Strategy, solver};
use crate::text::{Lang, Voice};

const GOOD: &str = r#"title = "Diving"
tiles = { floor = ".", wall = "X", water = "~", pearl = "abc" }
[input]
lines = ["N M K", "grid"]
limits = { N = [1, 30], M = [1, 30], K = [1, 5] }
[carry]
breaths = { count = "K" }
[[move]]
onto = "floor"
refills = "breaths"
[[move]]
name = "swim"
onto = "water"
spends = "breaths"
"#;

#[test]
fn each_fault_is_told_with_its_place() {
    let offsets = format!("by = {:?}", (0..101).map(|n| [n / 10, n % 10]).collect::<Vec<_>>());
    let count = "breaths = { count = \"K\" }";
    let changes = [
        ("spends", "spend"),
        ("[input]", "[inputs]"),
        ("onto = \"water\"", "onto = \"watr\""),
        ("spends = \"breaths\"", "spends = \"air\""),
        ("spends = \"breaths\"", "flips = \"breaths\""),
        ("count = \"K\"", "count = \"L\""),
        ("count = \"K\"", "count = \"K\", flag = true"),
        ("\"abc\"", "\"a~c\""),
        ("\"abc\"", "\"a c\""),
        ("\"N M K\", \"grid\"", "\"N M K\""),
        ("K = [1, 5]", "K = [5, 1]"),
        ("K = [1, 5]", "K = [1, 70000]"),
        (count, "breaths = { count = 300 }\nmore = { count = 300 }"),
        ("name = \"swim\"", &offsets),
        ("name = \"swim\"", "by = [[0, 1000]]"),
        ("name = \"swim\"", "name = \"\\u001b[2J\""),
        ("name = \"swim\"", "cost = 2"),
        ("[input]", "[input]\ncall = \"system('ls');f(grid)\""),
        ("\"Diving\"", "\"Diving"),
        ("\"Diving\"", "{ en = \"Diving\", kr = \"잠수\" }"),
        ("[carry]", "[marks]\nsingle = { forgets = \"breaths\" }\n[carry]"),
        (GOOD, ""),
    ];
    assert!(file::parse("dive.toml", GOOD).is_ok());
    for lang in [Lang::English, Lang::Korean] {
        let told = changes.map(|(good, bad)| {
            let error = file::parse("dive.toml", &GOOD.replacen(good, bad, 1)).expect_err(bad);
            problem_error(Voice { lang, ..Voice::default() }, &error)
        });
        insta::assert_snapshot!(format!("bad_files_{lang:?}"), told.join("\n\n"));
    }
}

#[test]
fn no_mark_may_have_the_name_of_a_strategy() {
    for strategy in Strategy::FOR_WALLS {
        let text = format!("{GOOD}[marks]\n{strategy} = {{ forgets = \"breaths\" }}");
        assert!(file::parse("dive.toml", &text).is_err(), "{strategy}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_in_words() {
    const NOISE: [&str; 12] = [
        "",
        "0",
        "-1",
        "99999999999",
        "\"\"",
        "[]",
        "{}",
        "true",
        "\"K\"",
        "\"N\"",
        "\"floor\"",
        "[[0, 0]]",
    ];
    let dice = &mut Dice::new(1);
    for problem in Problem::all().cycle().take(3000) {
        let rules = problem.text.split("[words").next().unwrap();
        let places = values(rules);
        let (at, end) = places[dice.below(places.len())];
        let text = [&rules[..at], NOISE[dice.below(NOISE.len())], &rules[end..]].concat();
        match file::parse("damaged.toml", &text) {
            Ok(read) => {
                let maze = Maze::new(Box::leak(Box::new(read)), 3, 4, Vec::new());
                let layered = search::run(&maze, Order::default(), Strategy::Layered);
                assert_eq!(layered.answer, solver::answer(&maze).into(), "{text}");
            }
            Err(error) => {
                assert!(problem_error(Voice::default(), &error).starts_with("damaged.toml"))
            }
        }
    }
}

/// Where each string, each number and each innermost list of a text begins and ends.
fn values(text: &str) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for (at, first) in text.char_indices() {
        let last = match first {
            '"' if text[..at].matches('"').count().is_multiple_of(2) => '"',
            '[' => ']',
            '{' => '}',
            digit if digit.is_ascii_digit() => {
                places.push((at, at + 1));
                continue;
            }
            _ => continue,
        };
        places.extend(text[at + 1..].find(last).map(|length| (at, at + length + 2)));
    }
    places
}
