//! Mazes as people paste them: each file in `tests/inputs`, `tests/pages` and `tests/family-pages`
//! against its `expected.tsv`.

use crate::common::{Ran, run, run_with};

#[test]
fn every_file_gives_its_expected_result() {
    let rows: Vec<Vec<&str>> = include_str!("../inputs/expected.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 39);
    for row in rows {
        let (file, expected, ran) =
            (row[0], row[1], run(&format!("solve tests/inputs/{}", row[0])));
        if expected == "error" {
            assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(file), "{ran:?}");
        } else {
            assert_eq!(
                (ran.code, ran.out.trim().replace('\n', " ").as_str()),
                (0, expected),
                "{file}"
            );
            let has_a_word = ["stated-answer-wrong", "leetcode", "json", "braces", "call"];
            assert_eq!(
                ran.err.is_empty(),
                !has_a_word.contains(&file.trim_end_matches(".txt")),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn every_page_gives_its_result_and_no_warning() {
    let rows: Vec<&str> = include_str!("../pages/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 19);
    for row in rows {
        let columns: Vec<&str> = row.split('\t').collect();
        let ran = run(&format!("solve tests/pages/{}", columns[0]));
        assert_eq!(
            (ran.code, ran.out.trim().replace('\n', " ").as_str()),
            (0, columns[1]),
            "{row}"
        );
        assert!(!ran.err.contains("warning"), "{ran:?}");
    }
}

#[test]
fn a_page_of_any_problem_gives_its_answers_and_never_those_of_another() {
    let rows: Vec<&str> = include_str!("../family-pages/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 14);
    for row in rows {
        let [file, problem, answers] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let solve = |flags: &str| run(&format!("solve tests/family-pages/{file} {flags}"));
        let is_right = |ran: &Ran| {
            ran.code == 0
                && ran.out.split_whitespace().eq(answers.split(' '))
                && !ran.err.contains("warning:")
        };
        let unasked = solve("");
        if answers == "error" {
            assert!(
                unasked.code == 2 && unasked.err.contains("form of input is not known"),
                "{unasked:?}"
            );
        } else if problem.is_empty() {
            assert!(is_right(&unasked), "{unasked:?}");
        } else {
            let asked = solve(&format!("--problem {problem}"));
            assert!(is_right(&asked) && asked.err.is_empty(), "{asked:?}");
            let is_refused = unasked.code == 2
                && unasked.out.is_empty()
                && !unasked.err.contains("look swapped");
            assert!(
                (is_right(&unasked) || is_refused)
                    && unasked.err.contains(&format!("problem {problem}")),
                "{unasked:?}"
            );
        }
    }
    assert!(run("solve tests/family-pages/html-answer-unread.txt").err.contains("stated answer 3"));
    let variant = run_with("solve", "2 2\n00\n00\nstart: 1 2\ncost: 3\n");
    assert!(
        variant.err.contains("`start`, `cost`") && variant.err.contains("problem file"),
        "{variant:?}"
    );
}

#[test]
fn a_k_that_is_not_sure_gets_one_line_until_it_is_set() {
    for (file, words) in [
        ("pages/k-typed", "K = 2 is used, as read from the text"),
        ("pages/k-in-korean-prose", "K = 2 is used, as read from the text"),
        ("inputs/json", "K = 1 is assumed"),
    ] {
        for command in ["solve", "explain", "trace", "compare"] {
            let said = run(&format!("{command} tests/{file}.txt")).err;
            assert!(
                said.contains(words) && said.contains("-k") && said.lines().count() == 1,
                "{said}"
            );
            assert_eq!(run(&format!("{command} tests/{file}.txt -k 2")).err, "");
        }
    }
    assert_eq!(run("solve tests/pages/loop-counter-k.txt").err, "");
}

#[test]
fn messages_name_the_place_and_the_cause() {
    for (file, words) in [
        ("bad-empty", "the input is empty"),
        ("bad-prose", "no maze was found"),
        ("bad-short-row", "line 3, column 4: this row has 3 cells, not 4"),
        ("bad-missing-row", "3 rows promised, 2 found"),
        ("bad-extra-row", "2 rows promised, 3 found"),
        ("bad-swapped-header", "look swapped"),
        (
            "bad-letter-o",
            "line 2, column 2: the letter O is not a cell\n  2 | 0O110\n    |  ^\nA cell is one of: 0",
        ),
        ("bad-wall-on-goal", "the goal must be open"),
        ("bad-huge-header", "past the size limit"),
        ("bad-second-case", "line 8"),
        ("stated-answer-wrong", "the file says the answer is 13, but it is 12"),
        ("leetcode", "counts moves, and agrees"),
    ] {
        let ran = run(&format!("solve tests/inputs/{file}.txt"));
        assert!(ran.err.contains(words), "{ran:?}");
    }
    assert!(
        run("solve tests/inputs/bad-letter-o.txt --lang ko").err.contains("2번째 줄 2번째 글자")
    );
    assert!(run("solve clasic").err.contains("Did you mean `classic`?"));
}

#[test]
fn moves_are_one_less_than_cells_unless_there_is_no_route() {
    assert_eq!(run("solve tests/inputs/leetcode.txt --count moves").out, "4\n");
    assert_eq!(run("solve tests/inputs/several.txt --count moves").out, "11\n-1\n8\n");
}

#[test]
fn escape_sequences_in_a_file_never_reach_the_terminal() {
    for input in ["1 2\n00\ntitle: \u{1b}]0;x\u{7}\u{9b}2J\u{202e}hi\n", "1 2\n0\u{1b}]0;x\u{7}\n"]
    {
        let ran = run_with("explain", input);
        assert!(!(ran.out + &ran.err).contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']));
    }
}
