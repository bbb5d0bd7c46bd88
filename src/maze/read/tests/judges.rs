//! The input of the three other problems: what is taken, and what each error points at.

use proptest::prelude::{prop_assert_eq, proptest};

use crate::maze::case::{Case, Caveat};
use crate::maze::grid::Maze;
use crate::maze::read::cases;
use crate::maze::read::error::{End, ReadCause};
use crate::rules::{Limit, Problem};
use crate::search::tests::problems::{input, other_mazes};
use crate::search::tests::seeded;
use crate::source;

const SAMPLES: [(&str, &str); 3] =
    [("1600", "1/3 2/0 1 0/0 1 0"), ("1194", "2 4/#0a./A#.1"), ("16933", "2 3 1/010/000")];

fn problem(number: &str) -> &'static Problem {
    Problem::built_in(number).unwrap()
}

fn read(asked: &str, lines: &str) -> Result<Vec<Case>, (ReadCause, usize, usize)> {
    cases(lines.replace('/', "\n").as_bytes(), Problem::built_in(asked)).map_err(|error| {
        let (line, column) = error.place.map_or((0, 0), |place| (place.line, place.column));
        (error.cause, line, column)
    })
}

#[test]
fn encodings_line_ends_and_spaces_do_not_matter() {
    for (number, lines) in SAMPLES {
        let with = |end: &str| lines.replace('/', end);
        let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let korean = with("\r\n") + "\r\ntitle: 미로";
        let forms: [Vec<u8>; 8] = [
            with("\r\n").into(),
            with("\r").into(),
            with(" \t\n\n  ").into(),
            format!("\u{feff}\n\n{}\u{200b}\n\n\u{1a}", with("\u{a0}\n")).into(),
            with("\n").replace(' ', "\u{3000}").replace('1', "１").into(),
            utf16(format!("\u{feff}{}", with("\r\n"))),
            utf16(with("\n")),
            encoding_rs::EUC_KR.encode(&korean).0.into(),
        ];
        for bytes in forms {
            let read = cases(&bytes[..], Problem::built_in(number)).unwrap();
            assert_eq!(read.len(), 1);
            assert_eq!(read[0].maze, input(number, lines), "{bytes:?}");
        }
    }
}

#[test]
fn a_problem_line_counts_in_any_spelling_that_a_field_may_have() {
    for line in [
        "\u{1b}[31mproblem: 16933\u{1b}[0m",
        "PROBLEM\u{a0}:16933",
        "problem： １６９３３\u{200b}",
        "// Problem: 16933",
    ] {
        let read = cases(format!("1 4 1\n0010\n{line}").as_bytes(), None).unwrap();
        assert_eq!(read, [Case::from(input("16933", "1 4 1/0010"))], "{line}");
    }
}

#[test]
fn a_sample_may_keep_its_titles_and_a_field_may_stand_above_it() {
    for (number, lines) in SAMPLES {
        for (asked, text) in [
            (number, format!("예제 입력 1 복사/{lines}/예제 출력 1 복사/4")),
            (number, format!("Sample Input:/{lines}/Output: 4")),
            ("", format!("problem: {number}/{lines}/답: 4")),
        ] {
            assert_eq!(
                read(asked, &text),
                Ok(vec![Case::from(input(number, lines)).stating(Some(4))]),
                "{text}"
            );
        }
    }
}

#[test]
fn each_error_names_its_cause_and_place() {
    let [knight, keys, night] = SAMPLES.map(|(number, _)| problem(number));
    for (number, lines, cause, line, column) in [
        ("1600", "3 2/0 1 0/0 1 0", ReadCause::BadHeader(knight), 1, 1),
        (
            "1600",
            "1/2 3/0 1 0/0 1 0",
            ReadCause::SwappedFor { problem: knight, rows: 2, cols: 3 },
            2,
            1,
        ),
        ("1600", "31/1 1/0", ReadCause::PastLimit(knight, Limit::K), 1, 1),
        ("1600", "1/3 201/0", ReadCause::PastLimit(knight, Limit::Side), 2, 3),
        ("1600", "1/3 2/0 1 0/0 2 0", ReadCause::BadTile(knight, '2'), 4, 3),
        ("1600", "1/3 2/0 1 0/0 1 1", ReadCause::WallOnGoal, 4, 5),
        ("1600", "1/3 2/0 1 0/0 1 0/0 0 0", ReadCause::RowCount { found: 3, promised: 2 }, 5, 1),
        ("1600", "1/3 2/0 1 0/0 1 0/1 1 1", ReadCause::RowCount { found: 3, promised: 2 }, 5, 1),
        ("1194", "1 4/a0G1", ReadCause::BadTile(keys, 'G'), 2, 3),
        ("1194", "1 4/a.A1", ReadCause::NoEnd(keys, End::Start), 2, 1),
        ("1194", "2 2/0./01", ReadCause::SecondEnd(keys, End::Start), 3, 1),
        ("1194", "1 3/0aA", ReadCause::NoEnd(keys, End::Goal), 2, 3),
        ("1194", "1 1/0", ReadCause::PastLimit(keys, Limit::Area), 1, 1),
        ("1194", "2 3/0../..1.", ReadCause::RowLength { found: 4, expected: 3 }, 3, 4),
        ("1194", "3 3/0../..1/title: short", ReadCause::RowCount { found: 2, promised: 3 }, 1, 1),
        ("16933", "2 3/010/000", ReadCause::BadHeader(night), 1, 1),
        ("16933", "0 3 1", ReadCause::BadHeader(night), 1, 1),
        ("16933", "1 2 11/00", ReadCause::PastLimit(night, Limit::K), 1, 5),
        ("16933", "1 2 1/10", ReadCause::WallOnStart, 2, 1),
        ("16933", "1 3 1/010/100", ReadCause::RowCount { found: 2, promised: 1 }, 3, 1),
        ("16933", "1 2 1/00/that is all", ReadCause::StrayLine, 3, 1),
        (
            "16933",
            "1 2 1/00/problem: 1600",
            ReadCause::OtherProblem { declared: knight, asked: night },
            3,
            1,
        ),
        ("", "1 2 1/00/that is all/problem: 16933", ReadCause::StrayLine, 3, 1),
        ("1194", " ", ReadCause::EmptyFor(keys), 0, 0),
        ("", "1 4/a0A1/problem: 1600", ReadCause::BadHeader(knight), 1, 1),
    ] {
        assert_eq!(read(number, lines).err(), Some((cause, line, column)), "{lines}");
    }
}

#[test]
fn another_problems_input_is_recognised_where_that_can_be_told() {
    let looks_like = |number| Some((ReadCause::LooksLike(problem(number)), 0, 0));
    assert_eq!(read("", "1/4 4/0 0 0 0/1 0 0 0/0 0 1 0/0 1 0 0").err(), looks_like("1600"));
    assert_eq!(read("", "2/5 2/0 0 1 1 0/0 0 1 1 0").err(), looks_like("1600"));
    assert_eq!(read("", "1 7/f0.F..1").err(), looks_like("1194"));
    assert_eq!(read("", "3 4/1..0/###./1...").err(), looks_like("1194"));
    assert_eq!(
        read("", "title: One/예제 입력 1/1/2 2/0 0/0 0/예제 출력 1/2").err(),
        looks_like("1600")
    );
    let for_keys = ReadCause::OtherProblem { declared: problem("1194"), asked: problem("1600") };
    assert_eq!(read("1600", "1 4/a0A1").err(), Some((for_keys, 0, 0)));
    // These are wall mazes, or errors in one.
    assert_eq!(read("", "1 2/01").err(), Some((ReadCause::WallOnGoal, 2, 2)));
    for (asked, lines) in [("", "1/2 2/00/00"), ("", "2 2 1/0 0/0 0"), ("14442", "1/2 2/0 0/0 0")] {
        assert_eq!(read(asked, lines).unwrap()[0].maze, "2 2\n00\n00".parse::<Maze>().unwrap());
    }
}

#[test]
fn a_wall_maze_with_a_problem_line_of_its_own_stays_one_and_keeps_the_line() {
    for value in ["2206", "14442", "homework 3", "9999", "1600", "1194", "16933", "16933 # night"] {
        let file = format!("2 3\n010\n000\nans: 4\nproblem: {value}\ntitle: Old\n");
        let case = read("", &file).unwrap().remove(0);
        assert_eq!((case.maze.problem(), case.to_string()), (Problem::walls(), file));
        let is_told = matches!(case.caveats[..], [Caveat::NotFor(_)]);
        assert_eq!(is_told, ["1600", "1194", "16933", "16933 # night"].contains(&value));
    }
}

#[test]
fn leetcodes_problem_is_a_wall_maze_that_counts_moves() {
    let file = "2 3 1\n010\n000\nproblem: 1293\nans: 3\n";
    for case in
        [read("", file), read("1293", file), read("1293", "[[0,1,0],[0,0,0]], k = 1/Output: 3")]
    {
        assert_eq!(case.unwrap()[0].to_string(), file);
    }
}

#[test]
fn an_answer_may_stand_bare_between_mazes() {
    for (number, lines) in SAMPLES {
        let read = read(number, &format!("{lines}/4/{lines}/{lines}/-1")).unwrap();
        let stated: Vec<_> =
            read.iter().map(|case| case.stated.map(|stated| stated.answer)).collect();
        assert_eq!(stated, [Some(4), None, Some(-1)], "{number}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_saved_is_read_back(maze in other_mazes(5), answer in 0..30_u32, copies in 1..3_usize) {
        let mut case = Case::from(maze.clone()).stating(Some(answer));
        case.set_field("title.ko", "열쇠: a0#");
        let file = case.to_string().repeat(copies);
        prop_assert_eq!(cases(file.as_bytes(), None), Ok(vec![case; copies]));
        let bare = maze.to_string().repeat(copies);
        prop_assert_eq!(cases(bare.as_bytes(), Some(maze.problem())), Ok(vec![Case::from(maze); copies]));
    }

    #[test]
    fn a_damaged_input_is_a_maze_within_the_limits_or_an_error(
        maze in other_mazes(3),
        at in 0..40_usize,
        noise in "[0-9aA#. :\r\n가-]{0,3}",
        cut in 0..3_usize,
    ) {
        let mut text = maze.to_string();
        let at = at.min(text.len());
        text.replace_range(at..text.len().min(at + cut), &noise);
        match cases(text.as_bytes(), Some(maze.problem())) {
            Ok(read) => {
                let cells = |text: &str| text.split_whitespace().collect::<String>();
                let rows = source::inline(&read[0].maze).unwrap().replace('/', "");
                assert!(cells(&text).contains(&rows), "{text}");
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}
