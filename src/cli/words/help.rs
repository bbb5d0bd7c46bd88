//! The text of `--help`.

use crate::text::{Phrase, Voice};

/// A command line, and what it does.
type Example = (&'static str, Phrase);

pub(crate) const USAGE: Phrase = Phrase("Usage:", "사용법:");
pub(crate) const ARGUMENTS: Phrase = Phrase("Arguments:", "인자:");
pub(crate) const OPTIONS: Phrase = Phrase("Options:", "옵션:");
pub(crate) const EXAMPLES: Phrase = Phrase("Examples:", "예:");

/// What people come for, and the commands that serve it.
pub(crate) const PATHS: [(Phrase, &[&str]); 4] = [
    (Phrase("Learn it:", "배우기:"), &["lesson", "explain", "trace", "compare", "solve", "list"]),
    (Phrase("Debug my program:", "내 코드 고치기:"), &["check", "watch"]),
    (Phrase("Teach it:", "가르치기:"), &["export", "generate"]),
    (Phrase("Set up:", "설정:"), &["completions"]),
];

const MAIN: &[Example] = &[
    ("wallbreak", Phrase("step, see the failure, see the fix", "틀리는 순간과 해결법을 한 단계씩")),
    ("wallbreak lesson --short", Phrase("learn it in ten minutes", "10분 만에 배우기")),
    (
        "wallbreak check solution.py",
        Phrase("find a maze that breaks your code", "내 코드의 반례 찾기"),
    ),
    ("wallbreak --present", Phrase("show it to a class", "수업에서 보여 주기")),
    (
        "wallbreak --problem 1194",
        Phrase("the same idea, with keys and doors", "열쇠와 문으로 보는 같은 원리"),
    ),
];
const LESSON: &[Example] = &[
    ("wallbreak lesson --short", Phrase("the ten-minute path", "10분 과정")),
    ("wallbreak lesson 5", Phrase("start at chapter 5", "5장부터 시작")),
    ("wallbreak lesson 10", Phrase("part two: new problems", "2부: 새로운 문제")),
];
const CHECK: &[Example] = &[
    ("wallbreak check Main.java", Phrase("build it and judge it", "빌드해서 검사")),
    (
        "wallbreak check a.cpp --problem 14442",
        Phrase("with K in the input", "입력에 K가 있는 문제"),
    ),
    ("wallbreak check class/ --csv marks.csv", Phrase("a whole class", "반 전체를 한 번에 검사")),
    (
        "wallbreak check --quick -- ruby a.rb",
        Phrase("any command, small mazes only", "실행 명령을 직접 지정, 작은 미로만"),
    ),
];
const WATCH: &[Example] = &[
    ("wallbreak watch solution.py", Phrase("on a maze that it fails", "틀리는 미로를 찾아서")),
    ("wallbreak watch Main.java classic", Phrase("on a maze that you name", "지정한 미로에서")),
    (
        "wallbreak watch maze.txt -- ruby a.rb",
        Phrase("any command that prints its states", "상태를 출력하는 실행 명령으로"),
    ),
];
const SOLVE: &[Example] = &[
    ("wallbreak solve maze.txt", Phrase("the answer", "답 구하기")),
    ("wallbreak solve in.txt --problem 1600", Phrase("another judge's input", "다른 문제의 입력")),
    (
        "wallbreak solve sample-1 -k 2 --json",
        Phrase("with two breaks, and the route", "벽 두 개까지, 경로도 함께"),
    ),
];
const EXPLAIN: &[Example] = &[
    ("wallbreak explain classic", Phrase("why one array fails", "2차원 배열이 틀리는 이유")),
    ("wallbreak explain too-long --order RLDU", Phrase("in another order", "다른 방향 순서로")),
];
const TRACE: &[Example] = &[(
    "wallbreak trace smallest --strategy single",
    Phrase("what one array queues", "2차원 배열이 큐에 넣는 상태"),
)];
const COMPARE: &[Example] = &[
    ("wallbreak compare classic", Phrase("all ten strategies", "열 가지 방식 비교")),
    (
        "wallbreak compare --storage",
        Phrase("five ways to store marks", "방문 기록 방법 다섯 가지 비교"),
    ),
];
const GENERATE: &[Example] = &[
    (
        "wallbreak generate --size 21x31 --style corridors",
        Phrase("a winding maze", "구불구불한 미로"),
    ),
    (
        "wallbreak generate --defeat single --smallest",
        Phrase("the smallest there is", "가장 작은 반례"),
    ),
    (
        "wallbreak generate --problem 14442 --suite data",
        Phrase("test data for a judge", "채점용 테스트 데이터"),
    ),
];
const EXPORT: &[Example] = &[
    (
        "wallbreak export classic -o failure.png",
        Phrase("the failure, for a slide", "틀리는 순간을 슬라이드용으로"),
    ),
    (
        "wallbreak export classic -o floors.svg --floors",
        Phrase("the layers, stacked", "층을 위아래로 쌓아서"),
    ),
    ("wallbreak export classic -o search.gif", Phrase("the whole search", "탐색 전체")),
    (
        "wallbreak export classic garden -o class.html",
        Phrase("a page for students", "학생용 웹 페이지"),
    ),
    (
        "wallbreak export classic --worksheet -o sheet.html",
        Phrase("a sheet to print", "인쇄용 학습지"),
    ),
];

/// What a command is for, and its examples.
pub(crate) fn command(voice: Voice, name: &str) -> (&'static str, String) {
    let (about, examples) = match name {
        "lesson" => (Phrase("Take the guided lesson", "원리를 단계별 수업으로 배웁니다"), LESSON),
        "check" => (
            Phrase(
                "Find a small maze that breaks your program, and say why",
                "내 프로그램이 틀리는 작은 반례와 그 이유를 찾습니다",
            ),
            CHECK,
        ),
        "watch" => (
            Phrase(
                "See your own search, and the move on which it goes wrong",
                "내 프로그램의 탐색을 따라가며 틀리는 이동을 봅니다",
            ),
            WATCH,
        ),
        "solve" => {
            (Phrase("Print the answer, a line per maze", "미로마다 한 줄씩 답을 출력합니다"), SOLVE)
        }
        "explain" => (
            Phrase(
                "Print where and why a strategy fails, as plain text",
                "어디서 왜 틀리는지 텍스트로 설명합니다",
            ),
            EXPLAIN,
        ),
        "trace" => (Phrase("Print each frontier", "거리별로 큐에 든 상태를 출력합니다"), TRACE),
        "compare" => (
            Phrase("Compare all strategies on one maze", "한 미로에서 모든 방식을 비교합니다"),
            COMPARE,
        ),
        "generate" => (
            Phrase(
                "Make a random maze, a counterexample or data for a judge",
                "무작위 미로, 반례, 채점 데이터를 만듭니다",
            ),
            GENERATE,
        ),
        "export" => (
            Phrase(
                "Write a figure, a page for students or a worksheet",
                "그림, 학생용 웹 페이지, 학습지를 만듭니다",
            ),
            EXPORT,
        ),
        "list" => (Phrase("List the built-in mazes", "내장 미로 목록을 출력합니다"), &[][..]),
        "completions" => (
            Phrase("Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다"),
            &[][..],
        ),
        _ => (
            Phrase(
                "See why a search that may break a wall needs one more dimension",
                "벽을 부술 수 있는 탐색에 차원이 하나 더 필요한 이유를 눈으로 확인합니다",
            ),
            MAIN,
        ),
    };
    let width = examples.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let line = |&(line, does): &Example| format!("  {line:width$}  {}", voice.say(does));
    (voice.say(about), examples.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// What an argument means, with the values that it may have and the one that it has by default.
pub(crate) fn with_values(
    voice: Voice,
    meaning: &str,
    values: &[&str],
    default: Option<&str>,
) -> String {
    let mut text = meaning.to_owned();
    if !values.is_empty() {
        text += &format!(": {}", values.join(", "));
    }
    match default {
        Some(value) => say!(voice, "{text} (default: {value})", "{text}(기본값: {value})"),
        None => text,
    }
}

/// What an argument of a command means.
pub(crate) fn argument(voice: Voice, command: &str, id: &str) -> &'static str {
    voice.say(match (command, id) {
        ("export", "mazes") => Phrase(
            "Files, folders, library names, or piped input (the default). Only .html takes several",
            "파일, 폴더, 내장 미로 이름, 파이프 입력(기본값). 여러 개는 .html에만 담을 수 있습니다",
        ),
        (_, "mazes") => Phrase(
            "Files, folders or library names; several make a playlist",
            "파일, 폴더, 내장 미로 이름. 여러 개면 재생 목록이 됩니다",
        ),
        ("watch", "maze") => Phrase(
            "A file, a library name, or piped input (default: the maze that check finds)",
            "파일, 내장 미로 이름, 파이프 입력(기본값: check가 찾은 미로)",
        ),
        (_, "source") => Phrase(
            "A source file or a built program. Python, C++ and Java need no edit. It runs with your rights",
            "소스 파일이나 실행 파일. Python, C++, Java는 고치지 않아도 됩니다. 사용자 권한으로 실행됩니다",
        ),
        (_, "maze") => Phrase(
            "A file, a library name, or - for piped input (the default)",
            "파일, 내장 미로 이름, 또는 파이프 입력을 뜻하는 -(기본값)",
        ),
        ("wallbreak" | "export", "strategy") => {
            Phrase("The strategy to show beside the layers", "3차원 배열 옆에 보여 줄 방식")
        }
        (_, "strategy") => Phrase("How to search", "탐색 방식"),
        (_, "order") => Phrase("The order in which neighbours are tried", "방향 순서"),
        ("generate", "allowance") => Phrase(
            "How many walls may be broken, or jumps made",
            "부술 수 있는 벽의 수, 또는 점프 횟수",
        ),
        (_, "allowance") => Phrase(
            "How many walls may be broken, or jumps made; overrides the file",
            "부술 수 있는 벽의 수, 또는 점프 횟수. 파일에 적힌 값보다 우선합니다",
        ),
        (_, "view") => Phrase(
            "Show all boards, the layers alone, or the single array or other strategy alone",
            "보여 줄 그림. all은 양쪽 모두, layers는 3차원 배열만, single은 비교할 방식만",
        ),
        ("export", "at") => Phrase(
            "The step to draw, or several with commas (default: the failure)",
            "그릴 거리. 쉼표로 여러 개도 됩니다(기본값: 틀리는 순간)",
        ),
        (_, "at") => Phrase("Open at this distance", "이 거리에서 시작합니다"),
        (_, "present") => Phrase(
            "For a projector and a clicker: only boards and narration",
            "발표 모드: 그림과 설명만 보여 줍니다",
        ),
        (_, "lang") => Phrase("The language, en or ko (default: the system's)", "언어. en 또는 ko(기본값: 시스템 언어)"),
        ("wallbreak" | "lesson" | "export", "zero_based") => {
            Phrase("Count rows and columns from 0", "행과 열을 0부터 셉니다")
        }
        (_, "zero_based") => Phrase(
            "Count rows and columns from 0, except in JSON",
            "행과 열을 0부터 셉니다(JSON 제외)",
        ),
        ("check", "ascii") => Phrase(
            "With --open, draw lines and arrows in ASCII",
            "--open 화면의 선과 화살표를 ASCII 문자로 그립니다",
        ),
        (_, "ascii") => {
            Phrase("Draw lines and arrows in ASCII", "선과 화살표를 ASCII 문자로 그립니다")
        }
        (_, "json") => {
            Phrase("Print JSON, one line per item", "항목마다 한 줄씩 JSON으로 출력합니다")
        }
        (_, "count") => Phrase(
            "Count the cells of the route, or its moves (default: as the problem does)",
            "칸 수(cells)를 셀지, 이동 횟수(moves)를 셀지 고릅니다(기본값: 문제의 방식)",
        ),
        (_, "chapter") => Phrase("The chapter to start at, from 1 to 13", "시작할 장(1부터 13)"),
        (_, "short") => Phrase(
            "Only the ten-minute path: chapters 1, 5, 6 and 7",
            "10분 과정(1, 5, 6, 7장)만 봅니다",
        ),
        (_, "storage") => Phrase(
            "Time five ways to store the marks (default: a 1000x1000 maze)",
            "방문 기록 방법 다섯 가지의 시간을 잽니다(기본값: 1000x1000 미로)",
        ),
        (_, "size") => Phrase("Rows and columns", "행과 열의 수"),
        (_, "seed") => {
            Phrase("The same seed gives the same mazes", "시드가 같으면 미로도 같습니다")
        }
        (_, "style") => Phrase("What the maze looks like", "미로의 모양"),
        (_, "walls") => {
            Phrase("The share of walls in a scattered maze", "scattered 미로에서 벽의 비율")
        }
        (_, "defeat") => {
            Phrase("Make a counterexample to this strategy", "이 방식의 반례를 만듭니다")
        }
        (_, "smallest") => Phrase(
            "Try every maze, for a counterexample with the fewest cells",
            "모든 미로를 확인해 칸이 가장 적은 반례를 찾습니다",
        ),
        (_, "every_order") => Phrase(
            "The counterexample must work in all 24 orders",
            "방향 순서 24가지에서 모두 틀리게 하는 반례를 찾습니다",
        ),
        (_, "suite") => Phrase(
            "Write up to 60 pairs of NAME.in and NAME.out, for --problem (default 2206)",
            "--problem(기본값 2206)의 채점 데이터를 이름.in, 이름.out으로 60쌍까지 저장합니다",
        ),
        (_, "output") => {
            Phrase("The file to write, ending in .svg, .png, .gif or .html", "저장할 파일(.svg, .png, .gif, .html)")
        }
        (_, "strip") => Phrase(
            "Several steps in one SVG or PNG, for a handout",
            "유인물용으로 여러 단계를 SVG나 PNG 한 장에 담습니다",
        ),
        (_, "frames") => Phrase(
            "The most steps to draw (default: 60 in a GIF or a page, 6 in a strip)",
            "그릴 단계의 최대 개수(기본값: GIF와 웹 페이지 60, --strip 6)",
        ),
        (_, "floors") => Phrase(
            "Stack the layers, with a stair for each change of state",
            "층을 위아래로 쌓고, 상태가 바뀌는 이동을 계단으로 그립니다",
        ),
        (_, "width") => Phrase(
            "The width of a picture (default: 1920 for a PNG, or else 1280)",
            "그림의 가로 픽셀 수(기본값: PNG 1920, 그 밖에는 1280)",
        ),
        (_, "worksheet") => Phrase(
            "A sheet for each maze, to fill in by hand, and then the key",
            "미로마다 손으로 푸는 학습지를 한 장씩 만들고, 끝에 정답지를 붙입니다",
        ),
        (_, "dark") => Phrase("A dark background", "어두운 배경"),
        ("generate", "force") => Phrase(
            "With --suite, replace files that exist",
            "--suite로 저장할 파일이 이미 있으면 덮어씁니다",
        ),
        (_, "force") => Phrase("Replace a file that exists", "파일이 있으면 덮어씁니다"),
        (_, "sources") => Phrase(
            "Files in C, C++, Go, Java, JavaScript, Kotlin, Python or Rust, a folder of them, or built programs. They run with your rights",
            "C, C++, Go, Java, JavaScript, Kotlin, Python, Rust 파일, 그 파일들이 든 폴더, 또는 실행 파일. 사용자 권한으로 실행됩니다",
        ),
        (_, "csv") => Phrase("Write a row per program, for a spreadsheet", "프로그램마다 한 줄씩 엑셀용 CSV로 저장합니다"),
        (_, "command") => Phrase(
            "Any command that reads a maze and prints its answer",
            "미로를 읽고 답을 출력하는 실행 명령",
        ),
        (_, "problem") => Phrase(
            "The judge's problem: walls (2206, 14442 with K, LeetCode 1293), knight jumps (1600), keys (1194), day and night (16933)",
            "문제 번호: 벽 부수기(2206, K가 있는 14442, LeetCode 1293), 말처럼 점프(1600), 열쇠와 문(1194), 낮과 밤(16933)",
        ),
        (_, "quick") => Phrase("Leave out the full-size mazes", "최대 크기 미로는 건너뜁니다"),
        (_, "budget") => Phrase(
            "For all the mazes of a program; a slow one gets the most telling first (default: 60)",
            "프로그램 하나를 검사하는 전체 시간. 느리면 중요한 미로부터 검사합니다(기본값: 60)",
        ),
        (_, "cases") => Phrase("Try these mazes too, first", "지정한 미로를 먼저 검사합니다"),
        (_, "only") => Phrase("Try only these mazes", "지정한 미로만 검사합니다"),
        (_, "save") => {
            Phrase("Keep the failing maze as bare input", "틀린 미로를 입력 형식 그대로 저장합니다")
        }
        (_, "open") => Phrase("Open the failing maze in the viewer", "틀린 미로를 뷰어로 엽니다"),
        (_, "time_limit") => Phrase(
            "Processor time per run (default: the problem's, more for slower languages)",
            "실행 한 번의 CPU 시간 제한(기본값: 문제의 제한, 느린 언어는 추가)",
        ),
        (_, "memory_limit") => Phrase(
            "Per run (default: what the judge gives the language)",
            "실행 한 번의 메모리 제한(기본값: 채점 서버의 언어별 제한)",
        ),
        (_, "pypy") => Phrase("Run a Python file with PyPy", "Python 파일을 PyPy로 실행합니다"),
        (_, "jobs") => Phrase(
            "How many runs at once (default: one per core, up to 8)",
            "동시에 실행할 개수(기본값: 코어 수, 최대 8)",
        ),
        (_, "man") => Phrase("Print the man page", "man 페이지를 출력합니다"),
        (_, "help") => Phrase("Print this help", "이 도움말을 출력합니다"),
        (_, "version") => Phrase("Print the version", "버전을 출력합니다"),
        (_, "shell") => Phrase("The shell", "셸 이름"),
        _ => Phrase("", ""),
    })
}
