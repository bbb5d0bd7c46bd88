//! Why a text is no maze: the place, the cause and a remedy.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::maze::read::{MAX_BYTES, MAX_CASES, ReadCause, ReadError, TextPlace};
use crate::rules::{Limit, MAX_SIDE, Problem, Puzzle, Term, words};
use crate::text::{Phrase, Voice, thousands};

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&read_error(Voice::default(), self))
    }
}

impl std::error::Error for ReadError {}

pub(super) fn read_error(voice: Voice, ReadError { cause, place }: &ReadError) -> String {
    let (what, remedy) = explain(voice, *cause);
    let Some(TextPlace { line, column, before, after }) = place else {
        return format!("{what}\n{remedy}");
    };
    let place = say!(voice, "line {line}, column {column}", "{line}번째 줄 {column}번째 글자");
    let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
    format!("{place}: {what}\n  {line} | {before}{after}\n  {gutter} | {indent}^\n{remedy}")
}

/// What is wrong, and what to do.
fn explain(voice: Voice, cause: ReadCause) -> (String, String) {
    let format = || {
        let example = example(Puzzle::Walls);
        say!(
            voice,
            "A maze is its numbers of rows and columns, then the rows (0 is open, 1 a wall):\n  {example}",
            "미로는 행과 열의 수를 쓴 다음 각 행을 씁니다(0은 빈칸, 1은 벽):\n  {example}"
        )
    };
    let fix_header = || {
        say!(
            voice,
            "Mend the rows, or the size in the header.",
            "행을 고치거나, 첫 줄의 크기를 고치세요."
        )
    };
    let open_it = || say!(voice, "Change that cell to 0.", "그 칸을 0으로 바꾸세요.");
    let split = || say!(voice, "Split it into smaller files.", "더 작은 파일로 나누세요.");
    let write_k =
        || say!(voice, "State K once, as in `k = 2`.", "K는 `k = 2`처럼 한 번만 적으세요.");
    let brackets = || {
        say!(
            voice,
            "A list of rows looks like [[0,1],[0,0]].",
            "리스트는 [[0,1],[0,0]]처럼 씁니다."
        )
    };
    match cause {
        ReadCause::Empty => (say!(voice, "the input is empty", "입력이 비어 있습니다"), format()),
        ReadCause::NoMaze => (
            say!(voice, "no maze was found in this text", "입력에서 미로를 찾지 못했습니다"),
            format(),
        ),
        ReadCause::FileTooBig => {
            let limit = MAX_BYTES >> 20;
            (
                say!(
                    voice,
                    "the input is past the limit of {limit} MiB",
                    "입력이 한도인 {limit} MiB를 넘습니다"
                ),
                split(),
            )
        }
        ReadCause::TooManyCases => {
            let limit = thousands(MAX_CASES);
            (
                say!(
                    voice,
                    "the input is past the limit of {limit} mazes",
                    "미로가 한도인 {limit}개를 넘습니다"
                ),
                split(),
            )
        }
        ReadCause::CrowdedLine => (
            say!(voice, "too many mazes stand on this one line", "한 줄에 미로가 너무 많습니다"),
            say!(voice, "Start each maze on a line of its own.", "미로마다 줄을 바꿔서 쓰세요."),
        ),
        ReadCause::Several(count) => (
            say!(
                voice,
                "this holds {count} mazes, and one is needed here",
                "미로가 {count}개 들어 있는데, 여기서는 하나만 쓸 수 있습니다"
            ),
            say!(
                voice,
                "Put the one you mean in a file of its own.",
                "원하는 미로만 따로 파일에 담으세요."
            ),
        ),
        ReadCause::SideTooBig => (
            say!(voice, "the maze is past the size limit", "미로가 크기 한도를 넘습니다"),
            say!(
                voice,
                "A maze has at most {MAX_SIDE} rows and {MAX_SIDE} columns.",
                "행과 열은 각각 {MAX_SIDE}개까지입니다."
            ),
        ),
        ReadCause::SideTooSmall => (
            say!(
                voice,
                "a maze needs at least one row and one column",
                "행과 열은 각각 1개 이상이어야 합니다"
            ),
            format(),
        ),
        ReadCause::BadCell(found) => (
            match found {
                'O' | 'o' | 'I' | 'l' => say!(
                    voice,
                    "the letter {found} is not a cell",
                    "숫자가 아니라 알파벳 {found}입니다"
                ),
                _ => {
                    let found = found.escape_debug();
                    say!(voice, "`{found}` is not a cell", "`{found}` 문자는 미로에 쓸 수 없습니다")
                }
            },
            voice.say(words::words(Puzzle::Walls).spelling).to_owned(),
        ),
        ReadCause::EmptyCell => (
            say!(voice, "a cell is missing here", "여기에 칸이 빠져 있습니다"),
            say!(voice, "Fill it with 0 or 1.", "0이나 1을 채워 넣으세요."),
        ),
        ReadCause::RowLength { found, expected } => {
            let cells = voice.count(found, Phrase("cell", "칸"));
            (
                say!(
                    voice,
                    "this row has {cells}, not {expected}",
                    "이 행은 {expected}칸이어야 하는데 {cells}입니다"
                ),
                say!(
                    voice,
                    "Make every row {expected} cells long.",
                    "모든 행을 {expected}칸으로 맞추세요."
                ),
            )
        }
        ReadCause::RowCount { found, promised } => {
            let rows = voice.count(promised, Phrase("row", "개"));
            (
                say!(
                    voice,
                    "{rows} promised, {found} found",
                    "첫 줄에는 행이 {rows}라고 적혀 있는데 실제로는 {found}개입니다"
                ),
                fix_header(),
            )
        }
        ReadCause::Swapped { rows, cols } => (
            say!(
                voice,
                "rows and columns look swapped in the header",
                "첫 줄의 행과 열이 뒤바뀐 것 같습니다"
            ),
            say!(
                voice,
                "The number of rows comes first: write `{cols} {rows}`.",
                "행의 수가 먼저입니다. `{cols} {rows}` 순서로 쓰세요."
            ),
        ),
        ReadCause::UnclearRows => (
            say!(
                voice,
                "it is unclear whether a row, or the maze, ends here",
                "여기서 행이나 미로가 끝나는지 알 수 없습니다"
            ),
            say!(
                voice,
                "Add a header with the numbers of rows and columns.",
                "첫 줄에 행과 열의 수를 적어 주세요."
            ),
        ),
        ReadCause::WallOnStart => (
            say!(
                voice,
                "the start must be open, but it is a wall",
                "시작 칸은 빈칸이어야 하는데 벽입니다"
            ),
            open_it(),
        ),
        ReadCause::WallOnGoal => (
            say!(
                voice,
                "the goal must be open, but it is a wall",
                "도착 칸은 빈칸이어야 하는데 벽입니다"
            ),
            open_it(),
        ),
        ReadCause::Unclosed => {
            (say!(voice, "this bracket is never closed", "이 괄호가 닫히지 않았습니다"), brackets())
        }
        ReadCause::TooDeep => (
            say!(voice, "the brackets are nested too deeply", "괄호가 너무 깊게 겹쳐 있습니다"),
            brackets(),
        ),
        ReadCause::BadBreaks => {
            (say!(voice, "K cannot be negative", "K는 음수일 수 없습니다"), write_k())
        }
        ReadCause::TwoBreaks(first, second) => (
            say!(
                voice,
                "K is given as {first} and as {second}",
                "K가 {first}, {second} 두 가지로 적혀 있습니다"
            ),
            write_k(),
        ),
        ReadCause::LooksLike(problem) => {
            let (number, name) = (problem.number, voice.say(words::words(problem.puzzle).name));
            (
                say!(
                    voice,
                    "this looks like input for problem {number} ({name}), and not a wall maze",
                    "벽 부수기 미로가 아니라 {number}번 문제({name})의 입력 같습니다"
                ),
                say!(
                    voice,
                    "Add `--problem {number}`, or a line `problem: {number}` after the rows. For a wall maze, add `--problem 14442`.",
                    "`--problem {number}` 옵션을 붙이거나, 행 아래에 `problem: {number}` 줄을 적으세요. 벽 부수기 미로가 맞다면 `--problem 14442` 옵션을 붙이세요."
                ),
            )
        }
        ReadCause::OtherProblem { declared, asked } if declared.puzzle == Puzzle::Walls => {
            let asked = asked.number;
            (
                say!(
                    voice,
                    "this is a wall maze, not one for problem {asked}",
                    "{asked}번 문제가 아니라 벽 부수기의 미로입니다"
                ),
                say!(
                    voice,
                    "Leave out `--problem` for it. `wallbreak list --problem {asked}` has mazes for the other.",
                    "이 미로에는 `--problem` 옵션을 빼세요. {asked}번 문제의 미로는 `wallbreak list --problem {asked}` 명령으로 볼 수 있습니다."
                ),
            )
        }
        ReadCause::OtherProblem { declared, asked } => {
            let (declared, asked) = (declared.number, asked.number);
            (
                say!(
                    voice,
                    "this maze is for problem {declared}, not {asked}",
                    "{asked}번이 아니라 {declared}번 문제의 미로입니다"
                ),
                say!(
                    voice,
                    "Use `--problem {declared}` for it. `wallbreak list --problem {asked}` has mazes for the other.",
                    "이 미로에는 `--problem {declared}` 옵션을 쓰세요. {asked}번 문제의 미로는 `wallbreak list --problem {asked}` 명령으로 볼 수 있습니다."
                ),
            )
        }
        ReadCause::EmptyFor(problem) => {
            (say!(voice, "the input is empty", "입력이 비어 있습니다"), format_of(voice, problem))
        }
        ReadCause::BadHeader(problem) => {
            let number = problem.number;
            (
                say!(
                    voice,
                    "this is no header for problem {number}",
                    "{number}번 문제의 입력은 이렇게 시작하지 않습니다"
                ),
                format_of(voice, problem),
            )
        }
        ReadCause::BadTile(problem, found) => {
            let found = found.escape_debug();
            (
                say!(voice, "`{found}` is not a cell", "`{found}` 문자는 미로에 쓸 수 없습니다"),
                voice.say(words::words(problem.puzzle).spelling).to_owned(),
            )
        }
        ReadCause::PastLimit(problem, passed) => (
            say!(voice, "this is past the problem's limits", "문제의 제한을 벗어납니다"),
            limit(voice, problem, passed),
        ),
        ReadCause::SwappedFor { problem, rows, cols } => {
            let header = header(voice, problem);
            let right = problem.header_of(rows, cols, 0);
            let sides = right.lines().last().unwrap_or_default().split(' ').take(2);
            let sides = sides.collect::<Vec<_>>().join(" ");
            (
                say!(
                    voice,
                    "the two sides look swapped in the header",
                    "미로의 가로와 세로가 뒤바뀐 것 같습니다"
                ),
                say!(
                    voice,
                    "The header is {header}: write `{sides}`.",
                    "순서는 {header}입니다. `{sides}` 순서로 쓰세요."
                ),
            )
        }
        ReadCause::NoStart => (
            say!(voice, "this maze has no start", "시작 칸이 없습니다"),
            say!(voice, "Write a 0 where the route begins.", "출발하는 칸에 숫자 0을 쓰세요."),
        ),
        ReadCause::SecondStart => (
            say!(voice, "this is a second start", "시작 칸이 또 있습니다"),
            say!(
                voice,
                "Keep one 0. An open cell is a dot.",
                "0은 하나만 두세요. 빈칸은 점(.)으로 씁니다."
            ),
        ),
        ReadCause::NoExit => (
            say!(voice, "this maze has no exit", "출구가 없습니다"),
            say!(voice, "Write a 1 where the route may end.", "출구가 될 칸에 숫자 1을 쓰세요."),
        ),
        ReadCause::StrayLine => (
            say!(voice, "this line does not belong to the input", "입력 형식에 없는 줄입니다"),
            say!(
                voice,
                "After the rows may come the answer, lines such as `title: …`, or another maze.",
                "행 아래에는 답, `title: …` 같은 줄, 다음 미로만 올 수 있습니다."
            ),
        ),
        ReadCause::UnclearNumber => (
            say!(
                voice,
                "this number could be K or an answer",
                "이 수가 K인지 답인지 알 수 없습니다"
            ),
            say!(
                voice,
                "Label it, as in `k = 2` or `ans: 5`.",
                "`k = 2`나 `ans: 5`처럼 무엇인지 적어 주세요."
            ),
        ),
    }
}

/// A whole input, indented.
fn example(puzzle: Puzzle) -> String {
    words::words(puzzle).example.replace('\n', "\n  ")
}

/// The numbers above the rows of a problem's input, line by line.
fn header(voice: Voice, problem: &Problem) -> String {
    let name = |term: &Term| {
        voice.say(match term {
            Term::Rows => Phrase("height", "세로"),
            Term::Cols => Phrase("width", "가로"),
            Term::K => Phrase("K", "K"),
        })
    };
    let line =
        |terms: &&[Term]| format!("`{}`", terms.iter().map(name).collect::<Vec<_>>().join(" "));
    let lines: Vec<String> = problem.header.iter().map(line).collect();
    lines.join(voice.say(Phrase(" above ", ", 다음 줄에 ")))
}

/// What a problem's input looks like.
fn format_of(voice: Voice, problem: &Problem) -> String {
    let (header, example) = (header(voice, problem), example(problem.puzzle));
    say!(
        voice,
        "Give the judge's input with no other text: {header}, then one row or more.\n  {example}",
        "다른 글 없이 문제의 입력만 넣으세요. 첫 줄에 {header}, 그 아래에 행을 하나 이상 씁니다.\n  {example}"
    )
}

/// One of a problem's limits.
pub(crate) fn limit(voice: Voice, problem: &Problem, limit: Limit) -> String {
    let (number, side, most) = (problem.number, problem.most_side(), problem.most_k());
    match limit {
        Limit::Side => say!(
            voice,
            "A maze of problem {number} has at most {side} rows and {side} columns.",
            "{number}번 문제의 미로는 행과 열이 각각 {side}개까지입니다."
        ),
        Limit::K if most == 0 => {
            say!(voice, "Problem {number} has no K.", "{number}번 문제에는 K가 없습니다.")
        }
        Limit::K => say!(
            voice,
            "In problem {number}, K is at most {most}.",
            "{number}번 문제에서 K는 {most} 이하입니다."
        ),
        Limit::Area => say!(
            voice,
            "A maze of problem {number} needs two cells, for a start and an exit.",
            "{number}번 문제의 미로는 시작 칸과 출구가 필요하므로 두 칸 이상이어야 합니다."
        ),
    }
}
