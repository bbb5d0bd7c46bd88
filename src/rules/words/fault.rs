//! Why a file is no problem: the place, the cause and a remedy.

use std::{fmt, io};

use crate::rules::file::{Expected, Fault, Noun, Plenty, ProblemError};
use crate::rules::limits::*;
use crate::rules::problem::Problem;
use crate::text::{Phrase, Voice, io_error, nearest, thousands};

/// More names than these are not listed.
const MOST_LISTED: usize = 20;

impl fmt::Display for ProblemError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&problem_error(Voice::default(), self))
    }
}

impl std::error::Error for ProblemError {}

pub(crate) fn problem_error(
    voice: Voice,
    ProblemError { name, fault, place }: &ProblemError,
) -> String {
    let (what, remedy) = explain(voice, fault);
    let told = place.as_ref().map_or_else(|| what.clone(), |place| place.told(voice, &what));
    format!("{name}: {told}\n{remedy}").trim_end().to_owned()
}

/// What is wrong, and what to do.
fn explain(voice: Voice, fault: &Fault) -> (String, String) {
    let see_one = say!(
        voice,
        "`wallbreak problem 17836 --rules` prints a file to start from.",
        "`wallbreak problem 17836 --rules` 명령으로 본보기 파일을 볼 수 있습니다."
    );
    match fault {
        Fault::NoSuchProblem => {
            let names = Problem::built_in_names().collect::<Vec<_>>().join(", ");
            (
                say!(voice, "no such problem or file", "그런 문제나 파일이 없습니다"),
                say!(
                    voice,
                    "Name a .toml file, or one of: {names}.",
                    ".toml 파일이나 다음 중 하나를 지정하세요: {names}."
                ),
            )
        }
        Fault::Unreadable(kind) => {
            let why = io_error(voice, &io::Error::from(*kind));
            (say!(voice, "cannot be read: {why}", "읽을 수 없습니다: {why}"), String::new())
        }
        Fault::NoToml(said) => {
            (say!(voice, "this is not TOML: {said}", "TOML 문법에 맞지 않습니다({said})"), see_one)
        }
        Fault::Unknown { noun, name, known } => unknown(voice, *noun, name, known),
        Fault::Missing(key) => {
            (say!(voice, "`{key}` is missing", "`{key}` 항목이 없습니다"), see_one)
        }
        Fault::Expected(what) => {
            let what = expected(voice, *what);
            (say!(voice, "this must be {what}", "이 자리에 올 값: {what}"), String::new())
        }
        Fault::Twice(Noun::Tile, tile) => (
            say!(voice, "the tile `{tile}` is spelt twice", "`{tile}` 문자가 두 번 나옵니다"),
            say!(voice, "Give each character to one kind.", "문자 하나는 한 종류의 칸에만 쓰세요."),
        ),
        Fault::Twice(_, name) => (
            say!(voice, "`{name}` is named twice", "`{name}` 이름이 두 번 나옵니다"),
            String::new(),
        ),
        Fault::WrongSort { variable, sorts } => (
            say!(
                voice,
                "the variable `{variable}` cannot be used here",
                "`{variable}` 변수는 여기에 쓸 수 없습니다"
            ),
            say!(
                voice,
                "This key takes a variable of the sort: {sorts}.",
                "여기에 쓸 수 있는 변수의 종류: {sorts}."
            ),
        ),
        Fault::OnlyOneOf(keys) => (
            say!(voice, "this needs just one of: {keys}", "다음 중 하나만 있어야 합니다: {keys}"),
            String::new(),
        ),
        Fault::TwoRoles(name) => (
            say!(
                voice,
                "the number `{name}` means something else already",
                "`{name}` 값은 이미 다른 뜻으로 쓰였습니다"
            ),
            say!(voice, "Add another number to `lines`.", "`lines`에 수를 하나 더 넣으세요."),
        ),
        Fault::Taken(name) => (
            say!(
                voice,
                "`{name}` is the name of a strategy",
                "`{name}` 이름은 이미 탐색 방식에 쓰이고 있습니다"
            ),
            say!(voice, "Call the mark something else.", "다른 이름을 붙이세요."),
        ),
        Fault::TooMany(plenty) => too_many(voice, *plenty),
    }
}

fn unknown(voice: Voice, noun: Noun, name: &str, known: &[String]) -> (String, String) {
    let what = match noun {
        Noun::Key => {
            say!(voice, "`{name}` is an unknown key", "`{name}` 키는 여기에 쓸 수 없습니다")
        }
        Noun::Tile | Noun::Kind => {
            say!(voice, "`{name}` is not defined in `tiles`", "`{name}` 이름이 `tiles`에 없습니다")
        }
        Noun::Variable => {
            say!(voice, "`{name}` is not defined in `carry`", "`{name}` 변수가 `carry`에 없습니다")
        }
        Noun::Value => {
            say!(voice, "`{name}` is not one of the values", "`{name}` 값은 쓸 수 없습니다")
        }
        Noun::Number => say!(
            voice,
            "`{name}` is not defined in `input.lines`",
            "`{name}` 이름이 `input.lines`에 없습니다"
        ),
    };
    let list = known[..known.len().min(MOST_LISTED)].join(", ");
    let remedy = match nearest(name, known.iter().map(String::as_str)) {
        Some(near) => say!(voice, "Did you mean `{near}`?", "혹시 `{near}` 아닌가요?"),
        None if known.is_empty() => String::new(),
        None => say!(voice, "These may stand here: {list}.", "여기에 쓸 수 있는 것: {list}."),
    };
    (what, remedy)
}

fn expected(voice: Voice, what: Expected) -> String {
    match what {
        Expected::Table => {
            say!(voice, "a table, as in {{ key = value }}", "{{ 키 = 값 }} 꼴의 테이블")
        }
        Expected::Tables => {
            say!(voice, "a table under a line [[move]]", "[[move]] 줄로 시작하는 테이블")
        }
        Expected::Name => say!(
            voice,
            "a name in quotes, of 1 to {LONGEST_NAME} characters on one line",
            "따옴표로 감싼 1~{LONGEST_NAME}자의 한 줄짜리 이름"
        ),
        Expected::Text => say!(
            voice,
            "a text in quotes, or {{ en = \"...\", ko = \"...\" }}",
            "따옴표로 감싼 글이나 {{ en = \"...\", ko = \"...\" }}"
        ),
        Expected::Boolean => say!(voice, "true or false", "true 또는 false"),
        Expected::Whole(least, most) => {
            say!(voice, "a whole number from {least} to {most}", "{least}부터 {most}까지의 정수")
        }
        Expected::Pair(example) => {
            say!(voice, "a list of two, as in {example}", "{example} 꼴의 값 두 개")
        }
        Expected::Characters => say!(
            voice,
            "one or more characters in quotes, with no space",
            "따옴표로 감싼, 공백 없는 문자 하나 이상"
        ),
        Expected::NotEmpty => say!(voice, "something that is not empty", "비어 있지 않은 값"),
        Expected::Lines => say!(
            voice,
            "lines of names, with N and M above one line \"grid\", as in [\"N M K\", \"grid\"]",
            "[\"N M K\", \"grid\"]처럼, 수의 이름을 적은 줄들과 \"grid\" 한 줄(N과 M은 그 위에)"
        ),
        Expected::Call => say!(
            voice,
            "a call that passes the grid, as in \"solution(grid, K)\"",
            "\"solution(grid, K)\"처럼 grid를 넘기는 함수 호출"
        ),
    }
}

fn too_many(voice: Voice, plenty: Plenty) -> (String, String) {
    let (most, things) = match plenty {
        Plenty::Bytes => (MOST_BYTES, Phrase("bytes", "파일의 바이트 수")),
        Plenty::Tiles => (MOST_TILES, Phrase("tiles", "칸을 나타내는 문자의 수")),
        Plenty::Variables => (MOST_VARIABLES, Phrase("variables", "변수의 수")),
        Plenty::Numbers => (MOST_NUMBERS, Phrase("numbers", "입력에 들어가는 수의 개수")),
        Plenty::Layers => (MOST_LAYERS, Phrase("layers", "층의 수")),
        Plenty::States => (MOST_STATES, Phrase("states", "상태의 수")),
        Plenty::Rules => (MOST_RULES, Phrase("move entries", "이동 규칙의 수")),
        Plenty::Moves => {
            (MOST_MOVES, Phrase("moves from one cell", "한 칸에서 시도하는 이동의 수"))
        }
    };
    let remedy = match plenty {
        Plenty::Layers | Plenty::States => Phrase(
            "The variables multiply, at the greatest numbers in `input.limits`. Lower those, or carry less.",
            "`input.limits`의 최댓값에서 변수마다 값의 가짓수를 곱한 수입니다. 제한을 낮추거나 변수를 줄이세요.",
        ),
        _ => Phrase("", ""),
    };
    let (most, things) = (thousands(most), voice.say(things));
    (
        say!(
            voice,
            "this is past the limit of {most} {things}",
            "{things}가 한도({most})를 넘습니다"
        ),
        voice.say(remedy).to_owned(),
    )
}
