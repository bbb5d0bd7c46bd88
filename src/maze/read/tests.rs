//! The kinds of input, each with its right reading. `tests/binary/inputs.rs` has whole files.

mod pages;
mod problems;

use proptest::prelude::*;

use super::error::ReadError;
use crate::maze::case::{Case, Field, Stated};
use crate::rules::Problem;
use crate::search::tests::{mazes, seeded};
use crate::source::{self, bounded, inline};
use crate::text::printable;

fn cases(bytes: &[u8], asked: Option<&'static Problem>) -> Result<Vec<Case>, ReadError> {
    source::cases(None, bytes, asked)
}

/// A maze as `rows K stated`.
fn describe(case: &Case) -> String {
    let stated = case.stated.map(|stated| format!(" ={}", stated.answer)).unwrap_or_default();
    format!("{} k{}{stated}", inline(&case.maze).unwrap(), case.maze.k())
}

/// Each maze, or the cause and its line and column.
fn read(text: impl AsRef<[u8]>) -> String {
    match cases(text.as_ref(), None) {
        Ok(cases) => cases.iter().map(describe).collect::<Vec<_>>().join("; "),
        Err(ReadError { cause, place: Some(place), .. }) => {
            format!("{cause:?} at {}:{}", place.line, place.column)
        }
        Err(ReadError { cause, .. }) => format!("{cause:?}"),
    }
}

fn assert_reads(table: &[(&str, &str)]) {
    let wrong: Vec<String> = table
        .iter()
        .filter(|(text, expected)| read(text) != *expected)
        .map(|(text, expected)| format!("{text:?}: {}, not {expected}", read(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_maze_in_many_forms() {
    let forms = [
        "2 4\r0110\r0010\r",
        "２　４\n０１１０\n００１０",
        "> > 2 4\n> > 0110\n> > 0010",
        "/*\n * 2 4\n * 0110\n * 0010\n */",
        "-- 2 4\n-- 0110\n-- 0010",
        "N = 2, M = 4\n0110\n0010",
        "2x4\n0110\n0010",
        "2\n4\n0110\n0010",
        "1\n2 4\n0110\n0010",
        "2,4\n0;1;1;0\n0;0;1;0",
        "0\t1\t1\t0\n0\t0\t1\t0\n\t\t\t\n",
        "\"0\",\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\",\"0\"",
        "a,b,c,d\n0,1,1,0\n0,0,1,0",
        "0.0,1.0,1.0,0.0\n0.0,0.0,1.0,0.0",
        "0.000e+00 1.000e+00 1.000e+00 0.000e+00\n0.0 0.0 1.0 0.0",
        "array([[0., 1., 1., 0.],\n       [0., 0., 1., 0.]])",
        "[[0 1 1 0]\n [0 0 1 0]]",
        "| 0 | 1 | 1 | 0 |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |",
        "0110/0010",
        "2 4\n0110\n0010\n\n예제 3개까지는 맞아요",
        "2 4\n0110\n0010\n\ndist[0][0][k] = 0\nleft = k - 2",
        "0e0,1E+00,1e+0,0e0\n0,0,1,0",
        "입력: 0110\n0010",
        "s = \"\"\"0110\n0010\"\"\"",
        "Input: 0 1 1 0\n       0 0 1 0",
        "/*\n2 4\n0110\n0010\n*/\nint ans = 0, k = 0;\nfor (int k = 0; k < 4; k++) {\nreturn -1;",
        "[[0,1,1,0],[0,0,1,0]]\nConstraints:\n1 <= m, n <= 40\n1 <= k <= m * n",
        "Solution 1\n2 4\n0110\n0010\nIncorrect output: -1\n현재 출력: -1",
        "2 4 0110 0010",
        "2 4 0 1 1 0 0 0 1 0",
        "2 4<br>0110<br>0010",
        "input = \"\"\"2 4\n0110\n0010\"\"\"",
        "[\"0110\", \"0010\"]",
        "int map[2][4] = {{0,1,1,0},{0,0,1,0}};",
        "int[][] map = new int[][] {\n {0, 1, 1, 0}, // top\n {0, 0, 1, 0},\n};",
        "vec![vec![0,1,1,0], vec![0,0,1,0]]",
        "[0, 1, 1, 0]\n[0, 0, 1, 0]",
        ".##.\n..#.",
        "⬜⬛⬛⬜\n⬜⬜⬛⬜",
        "2206번 반례입니다.\n\n2 4\n0110\n0010\n\n도움이 되면 좋겠네요",
        "Posted 2021-03-04 10:01\nCase 1:\n2 4\n0110\n0010",
        "\u{1b}[32m2 4\u{1b}[0m\n0110\n0010\u{1a}",
    ];
    assert_reads(&forms.map(|text| (text, "0110/0010 k1")));
}

#[test]
fn answers_and_breaks_however_they_are_stated() {
    assert_reads(&[
        ("2 2\n01\n00\n답 : 3", "01/00 k1 =3"),
        ("2 2\n01\n00\n정답은 3입니다", "01/00 k1 =3"),
        ("2 2\n01\n00\n-> 3", "01/00 k1 =3"),
        ("Answer: 3\n2 2\n01\n00", "01/00 k1 =3"),
        ("2 2\n01\n00\nmy output: -1\nexpected: 3", "01/00 k1 =3"),
        ("입력\n2 2\n01\n00\n출력\n3", "01/00 k1 =3"),
        ("2 2\n01\n00\nk = 2", "01/00 k2"),
        ("2 2\n01\n00\nans: 3\nbreaks: 2", "01/00 k2 =3"),
        ("k 2\n2 2\n01\n00", "01/00 k2"),
        ("K가 2일 때\n2 2\n01\n00", "01/00 k2"),
        ("벽 2개까지 부술 수 있음\n2 2\n01\n00", "01/00 k2"),
        ("2 2\n2\n01\n00", "01/00 k2"),
        ("grid = {{0,1},{0,0}};\nint k = 2;", "01/00 k2"),
        ("2 2\n01\n00\n답: 3\n(14442번에서 K = 0 이면 3)", "01/00 k1 =3"),
        ("2 2\n01\n00\n[정답] 3", "01/00 k1 =3"),
        ("2 2\n01\n00\n3 (정답)", "01/00 k1 =3"),
        ("2 2\n01\n00\n3이 나와야 합니다", "01/00 k1 =3"),
        ("2 2\n01\n00\nMy output is -1 but the answer is 3", "01/00 k1 =3"),
        ("1)\n1 1\n0\n2)\n1 2\n00", "0 k1; 00 k1"),
        ("2 2 0\n01\n00", "01/00 k0"),
        ("2 2 99999999999999999999\n01\n00", "01/00 k4294967295"),
        ("{\"grid\": [[0,1],[0,0]], \"k\": 3}", "01/00 k3"),
        ("{\"k\": 3, \"grid\": [[0,1],[0,0]]}", "01/00 k3"),
        ("assert f([[0,1],[0,0]], 2) == 2", "01/00 k2 =2"),
        ("1 1\n0\n1\n1 2\n00\n2", "0 k1 =1; 00 k1 =2"),
        ("ans: 1\n1 1\n0\n\nans: 2\n1 2\n00", "0 k1 =1; 00 k1 =2"),
        ("01\n00\n\n000\n110", "01/00 k1; 000/110 k1"),
    ]);
}

#[test]
fn damage_is_never_read_as_another_maze() {
    assert_reads(&[
        ("NaN,1,0,0\n0,1,0,1\n0,0,0,0", "BadCell('N') at 1:1"),
        ("#DIV/0!,1,0,0,1,0\n0,1,0,1,1,0\n0,0,0,1,1,0", "BadCell('D') at 1:2"),
        ("about 0,1,0,0\n0,1,0,1\n0,0,0,0", "BadCell('a') at 1:1"),
        (",1,0,0,1,0\n0,1,0,1,1,0\n0,0,0,1,1,0", "RowLength { found: 6, expected: 5 } at 2:11"),
        ("0,1,0,0\n0,1,0,0\nnone,0,0,0", "BadCell('n') at 3:1"),
        ("0,1,0,0\n0,,0,0\n0,0,0,0", "EmptyCell at 2:3"),
        ("0,0.5,0\n0,0,0", "BadCell('.') at 1:4"),
        ("O110\n0010\n0000", "BadCell('O') at 1:1"),
        ("0110\n0020\n0000", "BadCell('2') at 2:3"),
        ("0100\n// here\n0110\n0000", "UnclearRows at 2:4"),
        ("k, grid = 2, [[0,1],[0,0]]", "UnclearNumber at 1:11"),
        ("3 2\n00\n7\n00\n00", "BadCell('7') at 3:1"),
        ("2 2\n11\n00", "WallOn(Start) at 2:1"),
        ("0 0", "SideTooSmall at 1:1"),
        ("2 2 -1\n01\n00", "Negative(2) at 1:5"),
        ("2 2 1\n01\n00\nk = 2", "TwoKs(1, 2) at 4:5"),
        ("[[0,1],[0,0]", "Unclosed at 1:1"),
        ("[[0,1],[0]]", "RowLength { found: 1, expected: 2 } at 1:10"),
        ("[[0,10],[0,0]]", "BadCell('0') at 1:6"),
        ("1 1\n0\n\n2 2\n", "RowCount { found: 0, promised: 2 } at 4:1"),
    ]);
}

#[test]
fn input_past_the_limits_is_refused() {
    assert_eq!(read(bounded(std::io::repeat(b'0')).unwrap()), "FileTooBig");
    assert_eq!(read("[".repeat(1 << 20)), "NoMaze");
    assert_eq!(read("[[0,[0]]]"), "TooDeep at 1:5");
    assert!(read("1 2 00 ".repeat(100_000)).starts_with("CrowdedLine at 1:"));
    assert_eq!(read("0".repeat(4001)), "SideTooBig at 1:4001");
    assert_eq!(read("00\n".repeat(4001)), "SideTooBig at 4001:1");
}

/// What a released version has saved must open in every later one.
#[test]
fn a_saved_file_opens_whole() {
    let saved = "2 5 2\n00110\n10010\nans: 6\nstrategy: dfs\ntitle: A # [[0]] \"trap\"\ntitle.ko: 반례\nhint: you may break 3 walls\nsource: f(grid, 3) in k1 = 4\nnote: k = 3, answer: 9\nnote: more\n";
    let case = cases(saved.as_bytes(), None).unwrap().remove(0);
    assert_eq!((case.maze.k(), case.field("note")), (2, Some("k = 3, answer: 9 more".to_owned())));
    assert_eq!(case.to_string(), saved);
}

const SCRAPS: &str = "0~1~01~2 2~1 1~3~-1~ ~\n~\n~\r~,~[~[[~]~]]~{~(~)~#~.~//~\\n~\\[~\"~k=~ans:~title:~답~\u{200b}~\u{1b}[~０~x~×~/~1.0~grid=~f(grid, 2)~벽 2개까지~Output\n~:~;";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn writing_then_reading_gives_the_same_case(maze in mazes(12, 12), answer in -1..200_i64, title in "\\PC{0,30}") {
        let title = Some(printable(&title).trim().to_owned()).filter(|title| !title.is_empty());
        let fields = title.map(|value| Field { key: "title".to_owned(), value }).into_iter().collect();
        let case = Case { maze: maze.clone(), stated: Some(Stated { answer, may_count_otherwise: false }), fields, caveats: Vec::new() };
        prop_assert_eq!(maze.to_string().parse(), Ok(maze));
        prop_assert_eq!(cases(case.to_string().repeat(2).as_bytes(), None), Ok(vec![case.clone(), case]));
    }

    #[test]
    fn any_bytes_give_mazes_or_a_safe_error(bytes in prop::collection::vec(any::<u8>(), 0..80), scraps in prop::collection::vec(prop::sample::select(SCRAPS.split('~').collect::<Vec<_>>()), 0..40)) {
        for input in [bytes, scraps.concat().into_bytes()] {
            let said = cases(&input[..], None).map_or_else(|error| error.to_string(), |cases| cases.iter().map(Case::to_string).collect());
            prop_assert!(!said.is_empty() && said.lines().all(|line| printable(line) == line));
        }
    }
}
