//! Mazes inside pages and programs.

use proptest::prelude::*;
use proptest::sample::select;

use super::{cases, describe};
use crate::maze::Order;
use crate::maze::case::{Case, as_printed};
use crate::maze::grid::Maze;
use crate::rules::Problem;
use crate::search::tests::problems::{mazes_of, oracle_for};
use crate::search::tests::{mazes, seeded};

const BLOCK: &str = "2 4\n0110\n0010";
const LIST: &str = "[[0,1,1,0],[0,0,1,0]]";

/// What follows the rows of each maze in [`describe`], and its caveats. `@` and `$` in the text
/// stand for one maze, as a block and as a list.
fn read(text: &str) -> String {
    let text = text.replace('@', BLOCK).replace('$', LIST);
    let short = |case: &Case| {
        let caveats: String = case.caveats.iter().map(|caveat| format!(" {caveat:?}")).collect();
        describe(case).replace("0110/0010 ", "") + &caveats.replace(" K", " ")
    };
    match cases(text.as_bytes(), None) {
        Ok(cases) => cases.iter().map(short).collect::<Vec<_>>().join("; "),
        Err(error) => format!("{:?}", error.cause),
    }
}

fn assert_reads<'a>(table: impl IntoIterator<Item = (String, &'a str)>) {
    let misread = |(text, expected): (String, &str)| {
        (read(&text) != expected).then(|| format!("{text:?}: {}, not {expected}", read(&text)))
    };
    let wrong: Vec<String> = table.into_iter().filter_map(misread).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_table(table: &[(&str, &str)]) {
    assert_reads(table.iter().map(|&(text, expected)| (text.to_owned(), expected)));
}

/// Pieces of programs that hold no maze, no K and no answer.
const CODE: &[&str] = &[
    "for (int k = 0; k < 4; k++)\n    step(k);",
    "for(int k=1;k<=4;++k){\n}",
    "for k in range(4):\n    nx = x + dx[k]",
    "k = 0\nwhile todo:\n    k += 1",
    "k = 3\nwhile k:\n    k -= 1",
    "int k = 1;\nwhile (k < n) k++;",
    "def bfs(grid, k=0):\n    pass",
    "q.push({0, 0, 0});",
    "q.push({{0, 0}, 1});",
    "q.push({{0, 0}, {1, 0}});",
    "q.push(make_pair(make_pair(0, 0), 0));",
    "q.add(new int[]{0, 0, 1, 0});",
    "todo.append((0, 0, 0))",
    "todo.append([0, 0, 1])",
    "todo = [(0, 0)]",
    "todo = deque([(0, 0, 0, 1)])",
    "todo = deque([[0, 0, 0]])",
    "const queue = [[0, 0, k]];",
    "// k = 0: not broken yet",
    "ans = 0",
    "heappush(heap, (0, (0, 0)))",
    "seen = {(0, 0, 0)}",
    "seen = [[0] * w for _ in range(h)]",
    "grid = [[0 for _ in range(m)] for _ in range(n)]",
    "board = [[0]*m]*n",
    "seen = [[[0, 0] for _ in range(m)] for _ in range(n)]",
    "let mut seen = vec![vec![0; m]; n];",
    "int map[1001][1001] = {{0,},};",
    "int dist[9][9][2] = {{{0}}};",
    "SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "int way[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
    "int way[4][2] =\n{\n    {-1, 0},\n    {0, 1},\n    {1, 0},\n    {0, -1}\n};",
    "int d[2][4] = {{0,0,1,-1},{1,-1,0,0}};",
    "steps = [[0, 1], [1, 0]]",
    "for dx, dy in ((0, 1), (1, 0)):\n    pass",
    "int dx[] = {0, 0, 1, -1};",
    "if (best == 0)\n    best = far;",
    "if result == -1:\n    print(-1)",
    "import sys\nans = -1",
    "import sys\nresult = 10 ** 9",
    "int ans = 987654321;",
    "    }\n    return -1;\n}",
    "    return -1",
    "fn f() -> i32 {\n    -1\n}",
    "dist[0][0][k] = 0",
    "if cell in ['S', '.', '#'] or cell in [\"0\", \"1\"]:\n    pass",
    "legs = [('S', 'L'), ('L', 'E')]",
    "char ends[] = {'S', 'L', 'E'};",
    "keys = ['a', 'b', 'c', 'd', 'e', 'f']",
];

/// The same in prose.
const PROSE: &[&str] = &[
    "When there is no way, return -1.",
    "If it is not possible to find such walk return -1.",
    "If no route exists, the answer is -1.",
    "도달할 수 없으면 답은 -1",
    "첫째 줄에 최단 거리를 출력한다. 불가능할 때는 -1을 출력한다.",
    "2206번 벽 부수고 이동하기, 1번 만에 풀 수 있었다",
    "2-1. First, the easy part.",
    "1.2. Setup",
    "3 1. Then the rest.",
    "0 : open\n1 : wall",
    "0 = empty cell\n1 = obstacle",
    "0은 빈칸, 1은 벽",
    "Posted\n2024 12 25",
    "Posted\n2021-03-04 10:01",
    "Posted\n03/15/2024",
    "2023. 1. 10. 11:01",
    "##########\n##########",
    "..........",
    "The route:\n(0, 0)\n(0, 1)\n(1, 1)\nand so on.",
    "(0,0) -> (0,1) -> (0,2) -> (1,2)",
    "It goes [[0,0],[1,0],[2,0],[2,1]] and stops.",
    "Constraints:\n1 <= m, n <= 40\n1 <= k <= m * n\ngrid[0][0] == grid[m - 1][n - 1] == 0",
    "My output is -1 and I do not know why.",
];

#[test]
fn code_and_prose_are_no_maze_and_say_nothing_of_one() {
    let around = |noise: &&str| {
        [
            (noise.to_string(), "NoMaze"),
            (format!("{noise}\n\"\"\"\n@\n\"\"\""), "k1"),
            (format!("/*\n@\n*/\n{noise}"), "k1"),
            (format!("{noise}\n\ngrid = $, k = 2\n\n{noise}"), "k2"),
            (format!("{noise}\n\n0110\n0010\n\n{noise}"), "k1"),
        ]
    };
    // Where there is nothing else, a banner is taken for a maze that went wrong.
    let is_damaged_maze =
        |(text, expected): &(String, &str)| *expected == "NoMaze" && text.contains("###");
    assert_reads(CODE.iter().chain(PROSE).flat_map(around).filter(|row| !is_damaged_maze(row)));
}

#[test]
fn k_comes_from_next_to_the_maze_and_says_so_unless_it_is_plain() {
    assert_table(&[
        ("Input: grid = $, k = 2\nOutput: 4", "k2 =4"),
        ("grid =\n$\nk =\n2\nOutput\n-1\nExpected\n4", "k2 =4"),
        ("$\n0", "k0"),
        ("$\n2\n$\n3", "k2; k3"),
        ("grid = $\nk = 2\ngrid = $\nk = 3", "k2; k3"),
        ("k = 2\ngrid = $\nk = 3\ngrid = $", "k2; k3"),
        ("k = 2\n\n@\n\nk = 3\n\n@", "k2; k3"),
        ("@\nk = 2\n@\nk = 3", "k2; k3"),
        ("[{\"grid\": $, \"k\": 2}, {\"grid\": $, \"k\": 3}]", "k2; k3"),
        ("2 4 # k = 2\n0110\n0010", "k2"),
        ("2 4\nk = 2\n0110\n0010", "k2"),
        ("int k = 3;\n2 4 2\n0110\n0010", "k2"),
        ("{$, 2, 4},\n{$, 3, 4},", "k2 =4; k3 =4"),
        ("$", "k1 Assumed"),
        ("grid = \\[\\[0,1,1,0\\],\\[0,0,1,0\\]\\], k \\= 2", "k2"),
        ("int[][] grid = $;\nint k = 0;", "k0 Inferred"),
        ("let grid = $;\nlet k: i32 = 2;", "k2 Inferred"),
        ("const K: usize = 2;\nlet grid = $;", "k2 Inferred"),
        ("grid = $\nk: int = 2", "k2 Inferred"),
        ("grid := [][]int{{0,1,1,0},{0,0,1,0}}\nk := 2", "k2 Inferred"),
        ("int n = 2, m = 4, k = 2;\nint a[2][4] = $;", "k2 Inferred"),
        ("int[][] g1 = $;\nint k1 = 2;\nint[][] g2 = $;\nint k2 = 3;", "k2 Inferred; k3 Inferred"),
        ("grid = $\nsolver = Solution()\nk = 2\nprint(solver.go(grid, k))", "k2 Inferred"),
        ("grid = $\nprint(shortestPath(grid, 2))", "k2 Inferred"),
        ("grid = $\nprint(shortestPath(grid, k=2))", "k2 Inferred"),
        ("grid = $\nprint(shortestPath(other, 2))", "k1 Assumed"),
        ("a = $\nb = $\nf(a, 2)\nf(b, 3)", "k1 Assumed; k3 Inferred"),
        ("shortestPath(np.array($), 7)", "k7 Inferred"),
        ("shortestPath(to_grid($), 2)", "k2 Inferred"),
        ("shortestPath($,\n    2)", "k2 Inferred"),
        ("assertEqual(f($), 5)", "k1 =5 Assumed"),
        ("assertEqual(f($, 2), 4)", "k2 =4 Inferred"),
        ("벽을 2개 까지 부술 수 있다\n@", "k2 Inferred"),
        ("벽을 최대 두 번 부술 수 있습니다.\n@", "k2 Inferred"),
        ("You may break up to 3 walls.\n\n@", "k3 Inferred"),
        ("Here k is 2, so mind that.\n@", "k2 Inferred"),
        ("벽을 2개까지 부술 수 있다\n@\n\n@", "k2 Inferred; k1 Assumed"),
        ("@\nans: 5\nIf you can break two walls it is shorter.", "k1 =5 Assumed"),
        ("int k = 2;\n/*\n@\n*/", "k2 Inferred"),
        ("int k = 2;\nint n;\n/*\n@\n*/", "k1 Assumed"),
        ("@\n답: 5\nK가 2일 때도 같다", "k1 =5 Assumed"),
        ("벽을 2개까지 부술 수 있다\n가\n나\n다\n라\n마\n@", "k1 Assumed"),
        ("@\n\nWith K = 0:\n```\n@\n```", "k1; k0 Inferred"),
        ("grid = $\nn = np.size(grid, 0)", "k1 Assumed"),
        ("2 4 2\n0110\n0010\n```\nNo breaks (K = 0):\n```text\n@", "k2; k0"),
        (
            "vector<vector<int>> v$;\nshortest(v, 2);\nv = $;\nshortest(v, 0);",
            "k2 Inferred; k0 Inferred",
        ),
        ("grid := $\nvar k int = 2", "k2 Inferred"),
        ("You can't break two walls.\n@", "k1 Assumed"),
        ("@\nIf you can break 2 walls it is shorter.", "k1 Assumed"),
        ("벽을 2개 부술 수 있다면 다르다\n@", "k1 Assumed"),
        ("벽을 2개까지는 부술 수 없다\n@", "k1 Assumed"),
        ("grid = $, k = 2\nwhile k > 0:", "k2"),
        ("k = 2\n$, k = 3", "TwoKs(2, 3)"),
    ]);
}

#[test]
fn an_answer_belongs_to_the_maze_next_to_it() {
    assert_table(&[
        ("@\n-1\n\n1 1\n0\n1", "k1 =-1; 0 k1 =1"),
        ("@\n-1\n1 2\n00\n2", "k1 =-1; 00 k1 =2"),
        ("if (best == 0)\n/*\n@\n\nans: 5\n\n@\n\nans: 6\n*/", "k1 =5; k1 =6"),
        ("import sys\n\"\"\"\n@\nans = 5\n\"\"\"\nans = 7", "k1 =5"),
        ("The answer is 9 for the sample.\n@\nOutput: 5", "k1 =5"),
        ("@\n@\nOutput\n5\n6", "k1 =5; k1 =6"),
        ("@\n예제 출력 1: 5", "k1 =5"),
        ("@\n예제 출력 1\n[\n5\n]", "k1 =5"),
        ("@\nOutput 1\n(\n5\n)", "k1 =5"),
        ("@\nSample Output 2\nNone is given.", "k1"),
        ("@\n예제 출력 1\n복사\n5", "k1 =5"),
        (
            "<pre id=\"in\">@\n</pre><h2>예제 출력 1 <button>복사</button></h2><pre>5\n</pre>",
            "k1 =5",
        ),
        ("<td>@</td><td><b>Answer</b>: <code>5</code></td>", "k1 =5"),
        ("# 2 4\n# 0110\n# 0010\n#\n# 5", "k1 =5"),
        ("[1]\n@\nOutput: 5\n\n[2]\n@\n6 (정답)", "k1 =5; k1 =6"),
        ("@\nMy output\n-1\nExpected\n5", "k1 =5"),
        ("@\nOne.\nTwo.\nThree.\nFour.\nFive.\nans: 5", "k1"),
        ("1\n2\n3\n@\n\n1\n2\n3", "k1"),
        ("@\n정답\n10\n\n1 1\n0", "k1 =10; 0 k1"),
    ]);
}

#[test]
fn a_weaker_form_counts_only_if_it_is_a_case_or_there_is_nothing_stronger() {
    assert_table(&[
        ("seen = [[0,0,0],[0,0,0]]\n@\n\nThen:\n000\n000", "k1"),
        ("fn f() -> i32 {\n    go();\n    0\n}\nlet grid = $;\nlet k = 2;", "k2 Inferred"),
        ("use std::io;\nfn f() -> i32 {\n    go();\n    0\n}", "NoMaze"),
        ("@\n\nThen:\n1 2 0 5\n2 3 4 0 0\n1 1\n1 2\n2 2", "k1"),
        ("@\n\nThen:\n010\n000", "k1 LeftOut { line: 6 }"),
        ("other = $\n@", "k1 LeftOut { line: 1 }"),
        ("grid = $, k = 2\n@", "k2; k1"),
        ("@\n\nThen:\n010\n000\nans: 4", "k1; 010/000 k1 =4"),
        ("grid = $, k = 2\nAs a picture:\n.##.\n..#.", "k2 LeftOut { line: 3 }"),
        ("let q = [[0, 0, 0]], ans = -1;\n/*\n@\n*/", "k1"),
        ("grid = $, k = 2\nIt goes [[0,0],[0,1],[1,0]]", "k2 LeftOut { line: 2 }"),
        ("--[[\n@\n]]", "k1"),
        ("new int[][] { new int[] {0,1,1,0}, new int[] {0,0,1,0} }", "k1 Assumed"),
        ("a = [[0,0],[0,0]]", "00/00 k1 Assumed"),
        ("grid = [[0,1],[1,0]], k = 1", "01/10 k1"),
        ("grid = [[0]], k = 1\ngrid = $, k = 2", "0 k1; k2"),
        ("((0,1,1,0),(0,0,1,0))\n2", "k2"),
    ]);
}

#[test]
fn a_case_that_is_nearly_a_maze_is_an_error() {
    assert_table(&[
        ("@\n\n2 4\n0110", "RowCount { found: 1, promised: 2 }"),
        ("@\n\n2 4\n\n@", "RowCount { found: 0, promised: 2 }"),
        ("@\n\n2 2\nox\nxo", "BadCell('o')"),
        ("@\n\n2 2\n[0]1\n10", "RowLength { found: 1, expected: 2 }"),
        ("@\n\n2 4 2 1\n0110\n0010", "UnknownForm"),
        ("2 4\n0O10\n0000\n\n@", "BadCell('O')"),
        ("2 5\n0110\n0000\n\n@", "Misfit { rows: 2, cols: 4, are_swapped: false }"),
        ("2 4\n1110\n0000\n\n@", "WallOn(Start)"),
        ("9999 4\n0110\n0000\n\n@", "SideTooBig"),
        ("@\n\ngrid = [[0,1],[0]], k = 1", "RowLength { found: 1, expected: 2 }"),
        ("a = $\nb = [[0,1,0],[0,2,0]]", "BadCell('2')"),
        ("grid = $\ngrid = [[0,1,0],[0,0,0]\n", "Unclosed"),
    ]);
}

/// A maze as somebody might write it, with its numbers and perhaps an answer.
fn written(maze: &Maze, answer: Option<i64>, form: usize) -> String {
    let (problem, k) = (maze.problem(), maze.k());
    let said = |label: &str| {
        answer.map(|answer| format!("{label}{}\n", problem.printed(answer))).unwrap_or_default()
    };
    let behind =
        |prefix: &str, text: String| text.lines().map(|line| format!("{prefix}{line}\n")).collect();
    let strings = format!("{:?}", maze.spelt_rows().collect::<Vec<_>>());
    let cells = |row: String| row.chars().map(String::from).collect::<Vec<_>>().join(",");
    let list = format!("[[{}]]", maze.spelt_rows().map(cells).collect::<Vec<_>>().join("],["));
    let [above, below] =
        [&problem.input.above, &problem.input.below].map(|lines| maze.numbers().written(lines));
    // A list of single letters, or of digits alone, could be anything.
    let is_lettered = !problem.has_digits() && maze.cols() > 1 && maze.area() > 2;
    match form {
        0 => format!("/*\n{maze}{}*/", said("ans: ")),
        1 => format!("예제 입력 1\n{maze}{}", said("예제 출력 1\n")),
        2 => behind("# ", format!("{maze}{}", said("답: "))),
        3 if !problem.is_walls() => behind("// ", format!("{maze}{}", said(">> "))),
        4 => format!("---\n```\n{maze}```\n{}---", said("**Output:** ")),
        5 => format!("<pre>{maze}</pre>\n{}", said("<p><b>Expected</b>: ")),
        6 if maze.cols() > 1 => format!("{above}{strings}\n{below}{}", said("-> ")),
        7 if problem.is_walls() => {
            let block = Problem::one_break().input_of(maze);
            format!("\"\"\"\n{block}k = {k}\n{}\"\"\"", said("expected: "))
        }
        8 if problem.is_walls() => format!("Input: grid = {list}, k = {k}\n{}", said("Output: ")),
        9 if problem.is_walls() => format!("grid = {list}\nk = {k}\n{}", said("# Expected: ")),
        _ if problem.is_walls() => format!("assert f({list}, {k}){}", said(" == ")),
        7 | 8 if is_lettered => format!("Input: grid = {strings}\n{}", said("Output: ")),
        9 if is_lettered => format!("assert f({strings}){}", said(" == ")),
        _ => format!("\"\"\"\n{maze}{}\"\"\"", said("expected: ")),
    }
}

type Wanted = Vec<(Maze, Option<i64>)>;

/// A page with a few of these mazes among code and prose, and the mazes with their stated answers.
fn pages(
    cases: impl Strategy<Value = (Maze, Option<i64>)>,
) -> impl Strategy<Value = (String, Wanted)> {
    let noise = prop::collection::vec(select([CODE, PROSE].concat()), 0..4);
    let cases = prop::collection::vec((cases, 0..11_usize), 1..4);
    (cases, prop::collection::vec(noise, 4), select(vec!["\n", "\n\n"])).prop_map(
        |(cases, noise, between)| {
            let mut parts = vec![noise[3].join(between)];
            for (((maze, answer), form), noise) in cases.iter().zip(&noise) {
                parts.extend([written(maze, *answer, *form), noise.join(between)]);
            }
            (parts.join("\n\n"), cases.into_iter().map(|(case, _)| case).collect())
        },
    )
}

/// The same for a built-in problem that is not about walls. An answer that is stated is right.
fn pages_of_any_problem() -> impl Strategy<Value = (String, Wanted)> {
    let others: Vec<_> = Problem::families().filter(|problem| !problem.is_walls()).collect();
    select(others).prop_flat_map(|problem| {
        pages((mazes_of(vec![problem], 4), any::<bool>()).prop_map(|(maze, is_stated)| {
            let answer = as_printed(oracle_for(&maze, Order::default()).answer());
            (maze, is_stated.then_some(answer))
        }))
    })
}

fn found(text: &str, asked: Option<&'static Problem>) -> Result<Wanted, String> {
    let cases = cases(text.as_bytes(), asked).map_err(|error| error.to_string())?;
    Ok(cases.into_iter().map(|case| (case.maze, case.stated.map(|stated| stated.answer))).collect())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn mazes_among_code_and_prose_come_back_with_their_ks_and_answers(
        (text, wanted) in pages((mazes(6, 3), prop::option::of(-1..40_i64))),
    ) {
        for asked in [None, Some(Problem::walls())] {
            prop_assert!(found(&text, asked).as_ref() == Ok(&wanted), "{}\n{:?}", text, found(&text, asked).err());
        }
    }

    #[test]
    fn those_of_any_problem_come_back_too_and_never_as_another_problems(
        (text, wanted) in pages_of_any_problem(),
    ) {
        let problem = wanted[0].0.problem();
        let asked = found(&text, Some(problem));
        prop_assert!(asked.as_ref() == Ok(&wanted), "{:?}\n{}\n{:?}", problem, text, asked.err());
        let titled = format!("Problem {}\n\n{text}", problem.name);
        prop_assert!(found(&titled, None).as_ref() == Ok(&wanted), "{}", titled);
        // Nothing but its number tells 16933 from 14442, or 17836 where there is no room for a sword.
        let is_wall_input = |(maze, _): &(Maze, _)| problem.name == "16933" || problem.name == "17836" && maze.area() < 3;
        if !wanted.iter().all(is_wall_input) {
            prop_assert!(found(&text, None).is_err() || found(&text, None) == Ok(wanted), "{:?}\n{}", problem, text);
        }
    }
}
