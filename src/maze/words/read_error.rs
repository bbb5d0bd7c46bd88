//! Why a text is no maze: the place, the cause and a remedy.

use std::fmt;

use crate::maze::cell::Cell;
use crate::maze::generate::keep_promises;
use crate::maze::grid::Maze;
use crate::maze::read::{End, MAX_BYTES, MAX_CASES, ReadCause, ReadError};
use crate::rules::{MAX_SIDE, Problem, Tile, problem_error};
use crate::text::{Phrase, Voice, thousands};

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&read_error(Voice::default(), self))
    }
}

impl std::error::Error for ReadError {}

pub(crate) fn read_error(voice: Voice, ReadError { cause, place }: &ReadError) -> String {
    let (what, remedy) = explain(voice, *cause);
    let told = place.as_ref().map_or_else(|| what.clone(), |place| place.told(voice, &what));
    format!("{told}\n{remedy}")
}

/// What is wrong, and what to do.
fn explain(voice: Voice, cause: ReadCause) -> (String, String) {
    let format = || {
        let example = example(Problem::walls());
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
    let open_it = || say!(voice, "Make that cell open.", "그 칸을 빈칸으로 바꾸세요.");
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
            say!(
                voice,
                "Write the digit 0 for an open cell and 1 for a wall.",
                "빈칸은 숫자 0, 벽은 숫자 1로 쓰세요."
            ),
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
            let (number, called, name) =
                (&problem.name, problem.called(voice), problem.title(voice));
            (
                say!(
                    voice,
                    "this looks like input for {called} ({name}), and not a wall maze",
                    "벽 부수기 미로가 아니라 {called}({name})의 입력 같습니다"
                ),
                say!(
                    voice,
                    "Add `--problem {number}`, or a line `problem: {number}` after the rows. For a wall maze, add `--problem 14442`.",
                    "`--problem {number}` 옵션을 붙이거나, 행 아래에 `problem: {number}` 줄을 적으세요. 벽 부수기 미로가 맞다면 `--problem 14442` 옵션을 붙이세요."
                ),
            )
        }
        ReadCause::OtherProblem { declared, asked } => other_problem(voice, declared, asked),
        ReadCause::BadProblem(error) => (
            say!(voice, "this problem cannot be used", "이 문제 파일을 쓸 수 없습니다"),
            problem_error(voice, error),
        ),
        ReadCause::BadFooter(problem) => (
            say!(
                voice,
                "the numbers after the rows are missing here",
                "미로 뒤에 와야 할 수가 없습니다"
            ),
            format_of(voice, problem),
        ),
        ReadCause::EmptyFor(problem) => {
            (say!(voice, "the input is empty", "입력이 비어 있습니다"), format_of(voice, problem))
        }
        ReadCause::BadHeader(problem) => {
            let called = problem.called(voice);
            (
                say!(
                    voice,
                    "this is no header for {called}",
                    "{called}의 입력은 이렇게 시작하지 않습니다"
                ),
                format_of(voice, problem),
            )
        }
        ReadCause::BadTile(problem, found) => {
            let found = found.escape_debug();
            (
                say!(voice, "`{found}` is not a cell", "`{found}` 문자는 미로에 쓸 수 없습니다"),
                problem.how_to_spell(voice),
            )
        }
        ReadCause::PastLimit(problem, passed) => (
            say!(voice, "this is past the problem's limits", "문제의 제한을 벗어납니다"),
            problem.limit_told(voice, passed),
        ),
        ReadCause::SwappedFor { problem, rows, cols } => {
            let header = problem.line_names(voice, &problem.input.above);
            let places = problem.input.above.concat().into_iter();
            let sides: Vec<String> =
                places.filter_map(|place| Some([rows, cols].get(place)?.to_string())).collect();
            let sides = sides.join(" ");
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
        ReadCause::NoEnd(problem, end) => {
            let (name, tile) = end_of(voice, problem, end);
            (
                say!(voice, "this maze has no {name}", "{name}이 없습니다"),
                say!(voice, "Write `{tile}` on one cell.", "칸 하나에 `{tile}` 문자를 쓰세요."),
            )
        }
        ReadCause::SecondEnd(problem, end) => {
            let ((name, tile), open) = (end_of(voice, problem, end), problem.spell(Tile::OPEN));
            (
                say!(voice, "this is a second {name}", "{name}이 또 있습니다"),
                say!(
                    voice,
                    "Keep one `{tile}`. An open cell is `{open}`.",
                    "`{tile}` 문자는 하나만 두세요. 빈칸은 `{open}`입니다."
                ),
            )
        }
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

fn other_problem(voice: Voice, declared: &Problem, asked: &Problem) -> (String, String) {
    let (own, wanted, name) = (declared.called(voice), asked.called(voice), &declared.name);
    let (what, mut remedy) = if declared.is_walls() {
        (
            say!(
                voice,
                "this is a wall maze, not one for {wanted}",
                "{wanted}가 아니라 벽 부수기의 미로입니다"
            ),
            say!(voice, "Leave out `--problem` for it.", "이 미로에는 `--problem` 옵션을 빼세요."),
        )
    } else {
        (
            say!(
                voice,
                "this maze is for {own}, not {wanted}",
                "{wanted}가 아니라 {own}의 미로입니다"
            ),
            say!(
                voice,
                "Use `--problem {name}` for it.",
                "이 미로에는 `--problem {name}` 옵션을 쓰세요."
            ),
        )
    };
    let (command, name) = (if asked.path.is_none() { "list" } else { "generate" }, &asked.name);
    remedy += &say!(
        voice,
        " `wallbreak {command} --problem {name}` has mazes for the other.",
        " {wanted}의 미로는 `wallbreak {command} --problem {name}` 명령으로 볼 수 있습니다."
    );
    (what, remedy)
}

/// What an end is called, and how it is spelt.
fn end_of(voice: Voice, problem: &Problem, end: End) -> (&'static str, char) {
    let name = if end == End::Start {
        Phrase("start", "시작 칸")
    } else {
        Phrase("goal", "도착 칸")
    };
    (voice.say(name), problem.spell(end.site(problem).tiles().first().unwrap_or(Tile::OPEN)))
}

/// A whole input, indented.
fn example(problem: &'static Problem) -> String {
    let walls = Maze::from_fn(2, 3, |cell| cell == Cell::new(0, 1));
    keep_promises(walls.for_problem(problem)).to_string().trim_end().replace('\n', "\n  ")
}

/// What a problem's input looks like.
fn format_of(voice: Voice, problem: &'static Problem) -> String {
    let (form, example) = (problem.input_form(voice), example(problem));
    say!(
        voice,
        "Give the judge's input with no other text: {form}.\n  {example}",
        "다른 글 없이 문제의 입력만 넣으세요({form}).\n  {example}"
    )
}
