//! The input of the other problems: what is taken, and what each error points at.

use proptest::prelude::{prop_assert_eq, proptest};

use super::cases;
use crate::maze::case::{Case, Caveat};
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

/// Each maze as its input with `/` for a line end, its stated answer and its caveats.
fn told(asked: &str, text: &str) -> String {
    let one = |case: &Case| {
        let stated = case.stated.map(|stated| format!(" ={}", stated.answer)).unwrap_or_default();
        let caveats: String = case.caveats.iter().map(|caveat| format!(" {caveat:?}")).collect();
        case.maze.to_string().trim_end().replace('\n', "/") + &stated + &caveats
    };
    match cases(text.as_bytes(), Problem::built_in(asked)) {
        Ok(cases) => cases.iter().map(one).collect::<Vec<_>>().join("; "),
        Err(error) if matches!(error.cause, ReadCause::InDoubt { .. }) => {
            format!("InDoubt {:?}", error.likely)
        }
        Err(error) => format!("{:?} {:?}", error.cause, error.likely),
    }
}

fn assert_told(table: &[(&str, &str, &str)]) {
    let misread = |&(asked, text, expected): &(&str, &str, &str)| {
        let told = told(asked, text);
        (told != expected).then(|| format!("{asked} {text:?}: {told}, not {expected}"))
    };
    let wrong: Vec<String> = table.iter().filter_map(misread).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn cells_that_look_like_a_comment_or_a_number_stay_cells() {
    let forms = [
        "2 4\n#ba.\n1.0A",
        "# 2 4\n# #ba.\n# 1.0A",
        "#2 4\n##ba.\n#1.0A",
        "## Sample\n# #ba.\n# 1.0A",
        "2 4\n# b a .\n1 . 0 A",
        "// 2 4\n// # b a .\n// 1 . 0 A",
        "2 4\n#b a .\n1. 0A",
        "2 4 # rows, columns\n#ba. because a key lies here\n1.0A <- the exit",
        "2 4 #ba. 1.0A",
        "text = \"2 4\\n#ba.\\n1.0A\\n\"",
        "<pre class=\"sample\">2 4\n#ba.\n1.0A\n</pre>",
        "a bad face\n\n#ba.\n1.0A\n\nbe a cab",
        "2 4\n[\"#ba.\", \"1.0A\"]",
        "grid = [\n  \"#ba.\", # top\n  \"1.0A\",\n]",
        "[['#', 'b', 'a', '.'], ['1', '.', '0', 'A']]",
        "['#', 'b', 'a', '.']\n['1', '.', '0', 'A']",
        "['#ba.']\n['1.0A']",
    ];
    assert_told(&forms.map(|text| ("1194", text, "2 4/#ba./1.0A")));
}

#[test]
fn the_numbers_of_each_problem_are_read_in_many_forms() {
    let (knight, robot) = ("2/3 2/0 1 0/0 0 0", "2 3/1 0 0/0 0 0/1 2 1/2 3 4");
    assert_told(&[
        ("1600", "2 // jumps\n3 2 // width first\n010\n000", knight),
        ("1600", "K = 2\nW = 3, H = 2\n0 1 0\n0 0 0", knight),
        ("1600", "2 3 2 0 1 0 0 0 0", knight),
        ("1600", "Input: 2\n3 2\n0 1 0\n0 0 0", knight),
        ("1600", "StringIO(\"\"\"2\n3 2\n0 1 0\n0 0 0\"\"\")", knight),
        (
            "1600",
            "String s = \"2\\n\" +\n  \"3 2\\n\" +\n  \"0 1 0\\n\" +\n  \"0 0 0\\n\";",
            knight,
        ),
        ("1600", "const s = judge ? read() : `2\n3 2\n0 1 0\n0 0 0`;", knight),
        ("1600", "2\n3 2\n[\"0 1 0\", \"0 0 0\"]", knight),
        ("1600", "grid = [[0,1,0],[0,0,0]], k = 2", knight),
        ("1600", "0 1 0\n0 0 0", "1/3 2/0 1 0/0 0 0 KAssumed"),
        ("1600", "예제 입력 2\n2 2\n0 1\n0 0", "BadHeader [14442]"),
        ("1600", "0\n1 1\n0\n예제 출력 1\n0\n\n2 1\n0 0", "BadHeader []"),
        ("1600", "0\n1 1\n0\n0\n1\n1 2\n0\n0\n1", "0/1 1/0 =0; 1/1 2/0/0 =1"),
        ("1726", "2 3\n1 0 0\n0 0 0\n\n1 2 1 // start\n2 3 4 // goal", robot),
        ("1726", "2 3 1 0 0 0 0 0 1 2 1 2 3 4", robot),
        ("1726", "2 3\n[\"100\", \"000\"]\n1 2 1\n2 3 4", robot),
        ("1726", "2 3\n1 0 0\n0 0 0\n1 2\n2 3 4\n5", "BadFooter []"),
        ("1726", "3 3\n0 0 0\n0 0 0\n1 1 1\n2 3 4", "BadFooter []"),
        ("17836", "N = 1, M = 3, T = 9\n0 2 0\nOutput: Fail", "1 3 9/0 2 0 =-1"),
        ("17836", "1 3 1\n0 2 0\n\n<pre>Fail</pre>", "1 3 1/0 2 0 =-1"),
        ("17836", "<tr><td>1 3 9<br>0 2 0</td><td>2</td></tr>", "1 3 9/0 2 0 =2"),
        (
            "1194",
            "cases = [\n  (\"1 2\\n01\\n\", 1),\n  (\"1 3\\n0.1\\n\", 2),\n]",
            "1 2/01; 1 3/0.1",
        ),
        ("1194", "[1]\n1 2\n01\n정답 1\n===\n[2]\n1 3\n0.1", "1 2/01 =1; 1 3/0.1"),
        ("17836", "1 3\n0 2 0", "BadHeader []"),
        ("1194", "k = 3\n1 2\n01\n\n10", "1 2/01 =10"),
    ]);
}

#[test]
fn lists_of_strings_are_read_as_sites_and_programs_write_them() {
    assert_told(&[
        ("864", "Input: grid = [\"@.a\",\"#A.\"]\nOutput: 2", "2 3/@.a/#A. =2"),
        (
            "864",
            "<strong>Input:</strong> grid = [&quot;@Aa&quot;]\n<b>Output:</b> -1",
            "1 3/@Aa =-1",
        ),
        ("864", "grid = [\"@\",\"a\"]\n[\"#@\",\"Aa\"]", "2 1/@/a; 2 2/#@/Aa"),
        (
            "864",
            "assert go(['@.a', '#A.']) == 2\nq = [a, b]\nif (c in ['@', '#']): pass",
            "2 3/@.a/#A. =2",
        ),
        ("864", "vec![\"@.a\".to_string(), \"#A.\".to_string()]", "2 3/@.a/#A."),
        ("864", "grid = [\n\"@.a\",\n\"#z.\",\n\"A..\"]", "BadCell('z') []"),
        ("864", "grid = [\"..a\",\"#A.\"]", "NoEnd(Start) []"),
        (
            "159993",
            "maps\tresult\n[\"SL\",\"XE\"]\t2\n[\"SX\",\"LE\"]\t2",
            "2 2/SL/XE =2; 2 2/SX/LE =2",
        ),
        ("159993", "| maps | result |\n|---|---|\n| [\"SL\",\"XE\"] | 2 |", "2 2/SL/XE =2"),
        ("159993", "입력값 〉\t[\"SL\", \"XE\"]\n기댓값 〉\t2", "2 2/SL/XE =2"),
        ("159993", "solution(new String[]{\"SL\", \"XE\"});", "2 2/SL/XE"),
        ("", "grid = [\"0 1 0\", \"0 0 0\"], k = 2", "2 3 2/010/000"),
        ("", "grid = [\"010\"], k = 2", "1 3 2/010"),
        ("", "['010']\n['000']", "2 3/010/000"),
    ]);
}

#[test]
fn a_text_that_proves_its_problem_is_read_as_that_and_one_with_only_signs_is_refused() {
    assert_told(&[
        ("", "1 7\nf0.F..1", "1 7/f0.F..1 ReadAs(1194)"),
        ("", "steps = [[0,1,0],[0,0,0]]\ngrid = [\"@.a\",\"#A.\"]", "InDoubt [864]"),
        ("", "[\"SL\",\"XE\"]", "2 2/SL/XE ReadAs(159993)"),
        (
            "",
            "import sys\n# BOJ 1600\n\"\"\"\n1\n2 2\n0 0\n0 0\n\"\"\"",
            "1/2 2/0 0/0 0 ReadAs(1600)",
        ),
        ("", "1\n2 2\n0 0\n0 0\nans: 2", "1/2 2/0 0/0 0 =2 ReadAs(1600)"),
        ("", "16933번\n1 4 1\n0010", "1 4 1/0010 ReadAs(16933)"),
        ("", "14442, 16933\n1 4 1\n0010\n답: 5", "1 4 1/0010 =5 ReadAs(16933)"),
        ("", "벽 부수고 이동하기 3 반례\n1 4 1\n0010", "1 4 1/0010 ReadAs(16933)"),
        ("", "16933\n1 4 11\n0010", "InDoubt [16933]"),
        ("", "My notes\non 16933\n1 4 1\n0010", "InDoubt [16933]"),
        ("", "1\n2 2\n0 0\n0 0", "InDoubt [1600]"),
        ("", "s = \"1\\n2 2\\n0 0\\n0 0\"", "InDoubt [1600]"),
        ("", "2\n3 2\n0 0 0\n0 0 0", "InDoubt [1600]"),
        ("", "2 2\n0 0\n0 0\n1 1 1\n2 2 3", "InDoubt [1726]"),
        ("", "1 3 9\n0 2 0", "InDoubt [17836]"),
        ("", "2 3\n1.0\n###", "InDoubt [1194]"),
        ("", "1 3\nS.G", "InDoubt [abc420d]"),
        // These are wrong for every problem.
        ("", "2\n2 3\n0 0 0\n0 0 0", "UnknownForm [1600]"),
        ("", "2\n3 2\n0 0 0\n0 0 1", "UnknownForm [1600]"),
        ("", "2 4\n0 0 0 0\n0 0 0 0\n2 1 1 1 2 4\n답: 3", "UnknownForm []"),
        ("", "2 3\nb0.\nz.1", "BadCell('b') [1194]"),
        ("", "2 3\n0 0 0\n0 0 0\n1 2\n2 1", "UnknownForm []"),
        ("", "2 3\n1 2\n2 3\n010\n000", "UnknownForm []"),
        ("", "3 1\n0 0 0\n1 1 0\n0 0 0", "Misfit { rows: 3, cols: 3, are_swapped: false } []"),
        ("", "2 3\nS.#\n..E", "BadCell('S') []"),
        ("1600", "2 2 1\n00\n00", "BadHeader [14442, 16933]"),
        ("1194", "1 4 1\na0A1", "1 4/a0A1 NotRead { line: 1 }"),
        ("1600", "1 4\na0A1", "OtherProblem(1194) []"),
    ]);
}

#[test]
fn a_wall_maze_stays_one_beside_other_problems_and_harmless_numbers() {
    assert_told(&[
        ("", "1\n2 2\n00\n00", "2 2/00/00"),
        ("", "1\n2 3\n0 0 0\n0 0 0", "2 3/000/000"),
        ("", "2\n1 1\n0\n1 1\n0\n\n0 0", "1 1/0; 1 1/0"),
        ("", "k = 2\n2 2\n0 0\n0 0", "2 2 2/00/00"),
        ("", "1. A small one\n2 2\n0 0\n0 0", "2 2/00/00"),
        ("", "1\n2 2\n0 0\n0 0\nans: 3", "2 2/00/00 =3"),
        ("", "# 1600, 1194, 16933\n1 4\n0010", "1 4/0010"),
        ("", "# 1600\n2 2 2\n0 0\n0 0", "2 2 2/00/00"),
        ("", "# 14442\n1 4 1\n0010\nThen try 16933.", "1 4/0010 NotFor(16933)"),
        ("", "1 4 1\n0010\n\nProblem 16933 adds day and night.", "1 4/0010 NotFor(16933)"),
        ("", "# 14442\nNext: 16933\n1 4 1\n0010\n답: 5", "1 4/0010 =5 NotFor(16933)"),
        ("", "제출 번호 16933\n1 4 1\n0010", "1 4/0010 NotFor(16933)"),
        ("", "See also 16933\n1 4 1\n0100", "1 4/0100"),
        ("", "16933을 풀자\n1 4 1\n0010\n답: 4", "1 4/0010 =4"),
        ("", "1 4 1\n0010\ntitle: 16933", "1 4/0010"),
        ("", "1 2\n00\n\n864: [\"@.a\",\"#A.\"]", "1 2/00"),
        ("14442", "2\n2 2\n0 0\n0 0", "2 2/00/00 NotRead { line: 1 }"),
    ]);
}

#[test]
fn a_line_that_sets_a_rule_is_said_not_to_be_followed() {
    assert_told(&[
        (
            "",
            "1 2\n00\nstart: 1 2\nGoal: top left\ncost: 3",
            r#"1 2/00 NotFollowed(["start", "Goal", "cost"])"#,
        ),
        (
            "",
            "도착: (1, 1)\n1 2\n00\nwall cost = 3",
            r#"1 2/00 NotFollowed(["도착", "wall cost"])"#,
        ),
        ("", "{\"grid\": [[0,1,0]], \"k\": 1, \"end\": [0, 1]}", r#"1 3/010 NotFollowed(["end"])"#),
        ("", "start = (1, 2)\nThe maze is below.\n\n1 2\n00", r#"1 2/00 NotFollowed(["start"])"#),
        ("1194", "1 2\n01\ndiagonal: yes", r#"1 2/01 NotFollowed(["diagonal"])"#),
        ("", "Goal: find the shortest route\n1 2\n00\nnote: start: 1 2", "1 2/00"),
        ("", "import sys\nstart = 0\n\"\"\"\n1 2\n00\n\"\"\"", "1 2/00"),
    ]);
}

#[test]
fn any_character_may_be_a_tile_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (index, tile) in
        ('!'..='~').chain("■·１벽".chars()).filter(|c| !".#".contains(*c)).enumerate()
    {
        let path = folder.path().join(format!("{index}.toml"));
        let spelt = serde_json::to_string(&tile).unwrap();
        let rules =
            format!("tiles = {{ floor = {spelt}, wall = \"#\" }}\n[[move]]\nonto = \"floor\"\n");
        std::fs::write(&path, rules).unwrap();
        let input = "3 3\n___\n#_#\n#__\n".replace('_', &tile.to_string());
        let text = format!("Example 1\n\n{input}\nAnswer: 4\n");
        let read = cases(text.as_bytes(), Some(Problem::of_file(&path).unwrap())).unwrap();
        let told: Vec<_> = read
            .iter()
            .map(|case| (case.maze.to_string(), case.stated.map(|stated| stated.answer)))
            .collect();
        assert_eq!(told, [(input, Some(4))]);
    }
}

#[test]
fn each_error_names_its_cause_and_place() {
    let knight = problem("1600");
    for (number, lines, cause, line, column) in [
        ("1600", "3 2/0 1 0/0 1 0", ReadCause::BadHeader, 1, 1),
        (
            "1600",
            "1/2 3/0 1 0/0 1 0",
            ReadCause::Misfit { rows: 2, cols: 3, are_swapped: true },
            2,
            1,
        ),
        ("1600", "31/1 1/0", ReadCause::PastLimit(Limit::K), 1, 1),
        ("1600", "1/3 201/0", ReadCause::PastLimit(Limit::Side), 2, 3),
        ("1600", "1/3 2/0 1 0/0 2 0", ReadCause::BadCell('2'), 4, 3),
        ("1600", "1/3 2/0 1 0/0 1 1", ReadCause::WallOn(End::Goal), 4, 5),
        ("1600", "1/3 2/0 1 0/0 1 0/0 0 0", ReadCause::RowCount { found: 3, promised: 2 }, 5, 1),
        ("1600", "1/3 2/0 1 0/0 1 0/1 1 1", ReadCause::RowCount { found: 3, promised: 2 }, 5, 1),
        ("1194", "1 4/a0G1", ReadCause::BadCell('G'), 2, 3),
        ("1194", "1 4/a.A1", ReadCause::NoEnd(End::Start), 2, 1),
        ("1194", "2 2/0./01", ReadCause::SecondEnd(End::Start), 3, 1),
        ("1194", "1 3/0aA", ReadCause::NoEnd(End::Goal), 2, 1),
        ("1194", "1 1/0", ReadCause::PastLimit(Limit::Area), 1, 1),
        ("1194", "2 3/0../..1.", ReadCause::RowLength { found: 4, expected: 3 }, 3, 4),
        ("1194", "3 3/0../..1/title: short", ReadCause::RowCount { found: 2, promised: 3 }, 1, 1),
        ("16933", "2 3/010/000", ReadCause::BadHeader, 1, 1),
        ("16933", "0 3 1", ReadCause::SideTooSmall, 1, 1),
        ("16933", "1 2 11/00", ReadCause::PastLimit(Limit::K), 1, 5),
        ("16933", "1 2 1/10", ReadCause::WallOn(End::Start), 2, 1),
        ("16933", "1 3 1/010/100", ReadCause::RowCount { found: 2, promised: 1 }, 3, 1),
        ("16933", "1 2 1/00/problem: 1600", ReadCause::OtherProblem(knight), 3, 1),
        ("1194", " ", ReadCause::Empty, 0, 0),
        ("", "2 2/00/00/and so on/problem: 1600", ReadCause::BadHeader, 1, 1),
    ] {
        assert_eq!(read(number, lines).err(), Some((cause, line, column)), "{lines}");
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
                let rows = source::inline(&read[0].maze).unwrap();
                assert!(rows.split('/').all(|row| cells(&text).contains(row)), "{text}");
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}
