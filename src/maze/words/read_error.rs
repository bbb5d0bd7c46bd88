//! Why a text is no maze: the place, the cause and a remedy.

use std::fmt;

use crate::maze::cell::Cell;
use crate::maze::generate::keep_promises;
use crate::maze::grid::Maze;
use crate::maze::read::{End, MAX_BYTES, MAX_CASES, ReadCause, ReadError};
use crate::rules::{Problem, Tile, problem_error};
use crate::text::{Phrase, Voice, either, thousands};

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&read_error(Voice::default(), self))
    }
}

impl std::error::Error for ReadError {}

pub(crate) fn read_error(voice: Voice, error: &ReadError) -> String {
    let what = fault(voice, error.cause, error.problem);
    let told = error.place.as_ref().map_or_else(|| what.clone(), |place| place.told(voice, &what));
    let mut lines = vec![told, remedy(voice, error.cause, error.problem)];
    if !error.likely.is_empty() {
        let each =
            |problem: &&Problem| format!("`--problem {}` ({})", problem.name, problem.title(voice));
        let flags = either(voice, error.likely.iter().map(each));
        let place = if matches!(error.cause, ReadCause::InDoubt { .. }) { 1 } else { 2 };
        lines.insert(
            place,
            say!(voice, "It may need {flags}.", "{flags} 옵션이 필요한 입력일 수 있습니다."),
        );
    }
    lines.join("\n").trim_end().to_owned()
}

/// What is wrong.
fn fault(voice: Voice, cause: ReadCause, problem: &'static Problem) -> String {
    let called = problem.called(voice);
    let end_name = |end| match end {
        End::Start => voice.say(Phrase("start", "시작 칸")),
        End::Goal => voice.say(Phrase("goal", "도착 칸")),
    };
    match cause {
        ReadCause::Empty => say!(voice, "the input is empty", "입력이 비어 있습니다"),
        ReadCause::NoMaze => {
            say!(voice, "no maze was found in this text", "입력에서 미로를 찾지 못했습니다")
        }
        ReadCause::FileTooBig => {
            let limit = MAX_BYTES >> 20;
            say!(
                voice,
                "the input is past the limit of {limit} MiB",
                "입력이 한도인 {limit} MiB를 넘습니다"
            )
        }
        ReadCause::TooManyCases => {
            let limit = thousands(MAX_CASES);
            say!(
                voice,
                "the input is past the limit of {limit} mazes",
                "미로가 한도인 {limit}개를 넘습니다"
            )
        }
        ReadCause::CrowdedLine => {
            say!(voice, "too many mazes stand on this one line", "한 줄에 미로가 너무 많습니다")
        }
        ReadCause::Several(count) => say!(
            voice,
            "this holds {count} mazes, and one is needed here",
            "미로가 {count}개 들어 있는데, 여기서는 하나만 쓸 수 있습니다"
        ),
        ReadCause::SideTooBig => {
            say!(voice, "the maze is past the size limit", "미로가 크기 한도를 넘습니다")
        }
        ReadCause::SideTooSmall => say!(
            voice,
            "a maze needs at least one row and one column",
            "행과 열은 각각 1개 이상이어야 합니다"
        ),
        ReadCause::PastLimit(_) => {
            say!(voice, "this is past the problem's limits", "문제의 제한을 벗어납니다")
        }
        ReadCause::BadCell(found @ ('O' | 'o' | 'I' | 'l')) if problem.has_digits() => {
            say!(voice, "the letter {found} is not a cell", "숫자가 아니라 알파벳 {found}입니다")
        }
        ReadCause::BadCell(found) => {
            let found = found.escape_debug();
            say!(voice, "`{found}` is not a cell", "`{found}` 문자는 미로에 쓸 수 없습니다")
        }
        ReadCause::EmptyCell => say!(voice, "a cell is missing here", "여기에 칸이 빠져 있습니다"),
        ReadCause::RowLength { found, expected } => {
            let cells = voice.count(found, Phrase("cell", "칸"));
            say!(
                voice,
                "this row has {cells}, not {expected}",
                "이 행은 {expected}칸이어야 하는데 {cells}입니다"
            )
        }
        ReadCause::RowCount { found: 0, .. } => say!(
            voice,
            "no rows stand right under this size",
            "이 크기 바로 아래에 미로의 행이 없습니다"
        ),
        ReadCause::RowCount { found, promised } => {
            let rows = voice.count(promised, Phrase("row", "개"));
            say!(
                voice,
                "{rows} promised, {found} found",
                "행이 {rows}라고 적혀 있는데 실제로는 {found}개입니다"
            )
        }
        ReadCause::Misfit { are_swapped: true, .. } => say!(
            voice,
            "the height and the width look swapped in the header",
            "미로의 가로와 세로가 뒤바뀐 것 같습니다"
        ),
        ReadCause::Misfit { rows, cols, .. } => say!(
            voice,
            "this is not the size of the maze below, which is {rows} high and {cols} wide",
            "아래의 미로는 세로 {rows}칸, 가로 {cols}칸으로 이 크기와 다릅니다"
        ),
        ReadCause::UnclearRows => say!(
            voice,
            "it is unclear whether a row, or the maze, ends here",
            "여기서 행이나 미로가 끝나는지 알 수 없습니다"
        ),
        ReadCause::WallOn(end) => {
            let end = end_name(end);
            say!(
                voice,
                "the {end} must be open, but it is a wall",
                "{end}은 빈칸이어야 하는데 벽입니다"
            )
        }
        ReadCause::NoEnd(end) => {
            let end = end_name(end);
            say!(voice, "this maze has no {end}", "{end}이 없습니다")
        }
        ReadCause::SecondEnd(end) => {
            let end = end_name(end);
            say!(voice, "this is a second {end}", "{end}이 또 있습니다")
        }
        ReadCause::Unclosed => {
            say!(voice, "this bracket is never closed", "이 괄호가 닫히지 않았습니다")
        }
        ReadCause::TooDeep => {
            say!(voice, "the brackets are nested too deeply", "괄호가 너무 깊게 겹쳐 있습니다")
        }
        ReadCause::BadHeader => say!(
            voice,
            "the input of {called} does not start like this",
            "{called}의 입력은 이렇게 시작하지 않습니다"
        ),
        ReadCause::BadFooter => say!(
            voice,
            "the numbers after the rows are missing here",
            "미로 뒤에 와야 할 수가 없습니다"
        ),
        ReadCause::Negative(place) => {
            let name = &problem.family().input.numbers[place].name;
            say!(voice, "{name} cannot be negative", "{name} 값은 음수일 수 없습니다")
        }
        ReadCause::TwoKs(first, second) => say!(
            voice,
            "K is given as {first} and as {second}",
            "K가 {first}, {second} 두 가지로 적혀 있습니다"
        ),
        ReadCause::UnclearNumber => say!(
            voice,
            "this number could be K or an answer",
            "이 수가 K인지 답인지 알 수 없습니다"
        ),
        ReadCause::UnknownForm => say!(
            voice,
            "this form of input is not known: it has more numbers than the size of a maze",
            "알 수 없는 입력 형식입니다. 미로의 크기 말고도 수가 더 적혀 있습니다"
        ),
        ReadCause::InDoubt { .. } => say!(
            voice,
            "this looks like input for another problem, and not a wall maze",
            "벽 부수기 미로가 아니라 다른 문제의 입력 같습니다"
        ),
        ReadCause::OtherProblem(own) if own.is_walls() => say!(
            voice,
            "this is a wall maze, not one for {called}",
            "{called}가 아니라 벽 부수기의 미로입니다"
        ),
        ReadCause::OtherProblem(own) => {
            let own = own.called(voice);
            say!(
                voice,
                "this maze is for {own}, not {called}",
                "{called}가 아니라 {own}의 미로입니다"
            )
        }
        ReadCause::BadProblem(_) => {
            say!(voice, "this problem cannot be used", "이 문제 파일을 쓸 수 없습니다")
        }
    }
}

/// What to do about it.
fn remedy(voice: Voice, cause: ReadCause, problem: &'static Problem) -> String {
    let tile_of = |end: End| problem.spell(end.site(problem).tiles().first().unwrap_or(Tile::OPEN));
    match cause {
        ReadCause::Empty
        | ReadCause::NoMaze
        | ReadCause::SideTooSmall
        | ReadCause::BadHeader
        | ReadCause::BadFooter => input_form(voice, problem),
        ReadCause::FileTooBig | ReadCause::TooManyCases => {
            say!(voice, "Split it into smaller files.", "더 작은 파일로 나누세요.")
        }
        ReadCause::CrowdedLine => {
            say!(voice, "Start each maze on a line of its own.", "미로마다 줄을 바꿔서 쓰세요.")
        }
        ReadCause::Several(_) => say!(
            voice,
            "Put the one you mean in a file of its own.",
            "원하는 미로만 따로 파일에 담으세요."
        ),
        ReadCause::SideTooBig => {
            let side = problem.most_side();
            say!(
                voice,
                "A maze has at most {side} rows and {side} columns.",
                "행과 열은 각각 {side}개까지입니다."
            )
        }
        ReadCause::PastLimit(limit) => problem.limit_told(voice, limit),
        ReadCause::BadCell(_) | ReadCause::EmptyCell => problem.how_to_spell(voice),
        ReadCause::RowCount { found: 0, .. } => {
            format!("{}\n{}", input_form(voice, problem), voice.say(OWN_FORM))
        }
        ReadCause::RowLength { .. } | ReadCause::RowCount { .. } => say!(
            voice,
            "Fix the rows, or the size above them.",
            "행을 고치거나, 그 위에 적힌 크기를 고치세요."
        ),
        ReadCause::Misfit { rows, cols, are_swapped } => {
            let problem = problem.family();
            let places = problem.input.above.concat().into_iter();
            let sides: Vec<String> =
                places.filter_map(|place| Some([rows, cols].get(place)?.to_string())).collect();
            let sides = sides.join(" ");
            let fix = say!(
                voice,
                "For that size, write `{sides}`.",
                "크기를 뜻한다면 `{sides}` 순서로 쓰세요."
            );
            if are_swapped { fix } else { format!("{fix}\n{}", voice.say(OWN_FORM)) }
        }
        ReadCause::UnclearRows => say!(
            voice,
            "Add a header with the numbers of rows and columns.",
            "첫 줄에 행과 열의 수를 적어 주세요."
        ),
        ReadCause::WallOn(_) => say!(voice, "Make that cell open.", "그 칸을 빈칸으로 바꾸세요."),
        ReadCause::NoEnd(end) | ReadCause::SecondEnd(end) => {
            let (tile, open) = (tile_of(end), problem.spell(Tile::OPEN));
            say!(
                voice,
                "Write `{tile}` on one cell. An open cell is `{open}`.",
                "칸 하나에 `{tile}` 문자를 쓰세요. 빈칸은 `{open}`입니다."
            )
        }
        ReadCause::Unclosed | ReadCause::TooDeep => {
            let rows: Vec<String> = example(problem).spelt_rows().collect();
            say!(voice, "A list of rows looks like {rows:?}.", "리스트는 {rows:?}처럼 씁니다.")
        }
        ReadCause::Negative(_) => say!(voice, "Give 0 or more.", "0 이상의 수를 쓰세요."),
        ReadCause::TwoKs(..) => {
            say!(voice, "State K once, as in `k = 2`.", "K는 `k = 2`처럼 한 번만 적으세요.")
        }
        ReadCause::UnclearNumber => say!(
            voice,
            "Label it, as in `k = 2` or `ans: 5`.",
            "`k = 2`나 `ans: 5`처럼 무엇인지 적어 주세요."
        ),
        ReadCause::UnknownForm => voice.say(OWN_FORM).to_owned(),
        ReadCause::InDoubt { may_be_walls: false } => String::new(),
        ReadCause::InDoubt { .. } => say!(
            voice,
            "If it is a wall maze, add `--problem 14442`.",
            "벽 부수기 미로가 맞다면 `--problem 14442` 옵션을 붙이세요."
        ),
        ReadCause::OtherProblem(own) => {
            let (own, name) = (&own.name, &problem.name);
            let command = if problem.path.is_none() { "list" } else { "generate" };
            say!(
                voice,
                "Use `--problem {own}` for it. `wallbreak {command} --problem {name}` has mazes for the other.",
                "이 미로에는 `--problem {own}` 옵션을 쓰세요. 원래 문제의 미로는 `wallbreak {command} --problem {name}` 명령으로 볼 수 있습니다."
            )
        }
        ReadCause::BadProblem(error) => problem_error(voice, error),
    }
}

const OWN_FORM: Phrase = Phrase(
    "`wallbreak problem` lists the known forms of input.\nAny other needs a problem file, like that of `wallbreak problem 2206 --rules`.",
    "읽을 수 있는 문제는 `wallbreak problem` 명령으로 볼 수 있습니다.\n다른 형식에는 문제 파일이 필요합니다(예: `wallbreak problem 2206 --rules`).",
);

fn example(problem: &'static Problem) -> Maze {
    keep_promises(Maze::from_fn(2, 3, |cell| cell == Cell::new(0, 1)).for_problem(problem))
}

/// What a problem's input looks like.
fn input_form(voice: Voice, problem: &'static Problem) -> String {
    let maze = example(problem);
    let (form, cells) = (maze.simplest_problem().input_form(voice), problem.spellings(voice));
    let example = maze.to_string().trim_end().replace('\n', "\n  ");
    say!(
        voice,
        "A maze is {form} ({cells}):\n  {example}",
        "{form} 순서로 씁니다({cells}):\n  {example}"
    )
}
