//! The text of `--help`.

use crate::console::CommandHelp;
use crate::lesson::words::help::LESSON;
use crate::statement::PROBLEM;
use crate::text::{Phrase, Voice};
use crate::viewer::VIEWER;

pub(crate) const USAGE: Phrase = Phrase("Usage:", "사용법:");
pub(crate) const ARGUMENTS: Phrase = Phrase("Arguments:", "인자:");
pub(crate) const OPTIONS: Phrase = Phrase("Options:", "옵션:");
pub(crate) const EXAMPLES: Phrase = Phrase("Examples:", "예:");

/// What people come for, and the commands that serve it.
pub(crate) const PATHS: &[(Phrase, &[CommandHelp])] = &[
    (Phrase("Learn it:", "배우기:"), &[LESSON, EXPLAIN, TRACE, COMPARE, SOLVE, LIST]),
    (
        Phrase("Practise it:", "연습하기:"),
        &[
            PROBLEM,
            #[cfg(feature = "check")]
            crate::check::PRACTICE,
            #[cfg(feature = "check")]
            crate::check::CHECK,
            #[cfg(feature = "check")]
            crate::check::WATCH,
        ],
    ),
    (
        Phrase("Teach it:", "가르치기:"),
        &[
            #[cfg(feature = "export")]
            crate::export::EXPORT,
            GENERATE,
        ],
    ),
    (Phrase("Set up:", "설정:"), &[COMPLETIONS]),
];

const EXPLAIN: CommandHelp = CommandHelp {
    name: "explain",
    about: Phrase(
        "Print where and why a strategy fails, as plain text",
        "어디서 왜 틀리는지 텍스트로 설명합니다",
    ),
    examples: &[
        ("wallbreak explain classic", Phrase("why one array fails", "2차원 배열이 틀리는 이유")),
        ("wallbreak explain too-long --order RLDU", Phrase("in another order", "다른 방향 순서로")),
    ],
    arguments: &[],
};

const TRACE: CommandHelp = CommandHelp {
    name: "trace",
    about: Phrase("Print each frontier", "거리별로 큐에 든 상태를 출력합니다"),
    examples: &[(
        "wallbreak trace smallest --strategy single",
        Phrase("what one array queues", "2차원 배열이 큐에 넣는 상태"),
    )],
    arguments: &[],
};

const COMPARE: CommandHelp = CommandHelp {
    name: "compare",
    about: Phrase("Compare all strategies on one maze", "한 미로에서 모든 방식을 비교합니다"),
    examples: &[
        ("wallbreak compare classic", Phrase("all ten strategies", "열 가지 방식 비교")),
        (
            "wallbreak compare --storage",
            Phrase("five ways to store marks", "방문 기록 방법 다섯 가지 비교"),
        ),
    ],
    arguments: &[&[(
        "storage",
        Phrase(
            "Time five ways to store the marks (default: a 1000x1000 maze)",
            "방문 기록 방법 다섯 가지의 시간을 잽니다(기본값: 1000x1000 미로)",
        ),
    )]],
};

const SOLVE: CommandHelp = CommandHelp {
    name: "solve",
    about: Phrase("Print the answer, a line per maze", "미로마다 한 줄씩 답을 출력합니다"),
    examples: &[
        ("wallbreak solve maze.txt", Phrase("the answer", "답 구하기")),
        (
            "wallbreak solve in.txt --problem 1600",
            Phrase("another judge's input", "다른 문제의 입력"),
        ),
        (
            "wallbreak solve sample-1 -k 2 --json",
            Phrase("with two breaks, and the route", "벽 두 개까지, 경로도 함께"),
        ),
    ],
    arguments: &[&[(
        "count",
        Phrase(
            "Count the cells of the route, or its moves (default: as the problem does)",
            "칸 수(cells)를 셀지, 이동 횟수(moves)를 셀지 고릅니다(기본값: 문제의 방식)",
        ),
    )]],
};

const LIST: CommandHelp = CommandHelp {
    name: "list",
    about: Phrase("List the built-in mazes", "내장 미로 목록을 출력합니다"),
    examples: &[],
    arguments: &[],
};

const GENERATE: CommandHelp = CommandHelp {
    name: "generate",
    about: Phrase(
        "Make a random maze, a counterexample or data for a judge",
        "무작위 미로, 반례, 채점 데이터를 만듭니다",
    ),
    examples: &[
        (
            "wallbreak generate --size 21x31 --style corridors",
            Phrase("a winding maze", "구불구불한 미로"),
        ),
        (
            "wallbreak generate --defeat single --smallest",
            Phrase("the smallest there is", "가장 작은 반례"),
        ),
        (
            "wallbreak generate --suite data --layout icpc",
            Phrase("a problem for DOMjudge", "DOMjudge에 올릴 문제"),
        ),
    ],
    arguments: &[&[
        (
            "k",
            Phrase(
                "How many walls may be broken, or jumps made",
                "부술 수 있는 벽의 수, 또는 점프 횟수",
            ),
        ),
        ("size", Phrase("Rows and columns", "행과 열의 수")),
        ("style", Phrase("What the maze looks like", "미로의 모양")),
        ("walls", Phrase("The share of walls in a scattered maze", "scattered 미로에서 벽의 비율")),
        ("defeat", Phrase("Make a counterexample to this strategy", "이 방식의 반례를 만듭니다")),
        (
            "smallest",
            Phrase(
                "Try every maze, for a counterexample with the fewest cells",
                "모든 미로를 확인해 칸이 가장 적은 반례를 찾습니다",
            ),
        ),
        (
            "every_order",
            Phrase(
                "The counterexample must work in all 24 orders",
                "방향 순서 24가지에서 모두 틀리게 하는 반례를 찾습니다",
            ),
        ),
        (
            "suite",
            Phrase(
                "Write up to 60 test cases for --problem (default 2206)",
                "--problem(기본값 2206)의 테스트 케이스를 60개까지 저장합니다",
            ),
        ),
        (
            "layout",
            Phrase(
                "With --suite: named for DMOJ and Hydro, numbered for QingdaoU, icpc for DOMjudge and Kattis",
                "--suite의 형식. DMOJ와 Hydro는 named, QingdaoU는 numbered, DOMjudge와 Kattis는 icpc",
            ),
        ),
        (
            "force",
            Phrase(
                "With --suite, replace files that exist",
                "--suite로 저장할 파일이 이미 있으면 덮어씁니다",
            ),
        ),
    ]],
};

const COMPLETIONS: CommandHelp = CommandHelp {
    name: "completions",
    about: Phrase("Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다"),
    examples: &[],
    arguments: &[&[("shell", Phrase("The shell", "셸 이름"))]],
};

/// The commands of this build.
pub(crate) fn commands() -> impl Iterator<Item = &'static CommandHelp> {
    PATHS.iter().flat_map(|&(_, commands)| commands)
}

/// The help of a command, or else that of the viewer.
pub(crate) fn command(name: &str) -> &'static CommandHelp {
    commands().find(|command| command.name == name).unwrap_or(&VIEWER)
}

/// A command's examples, in two columns.
pub(crate) fn examples(voice: Voice, command: &CommandHelp) -> String {
    let needs_check =
        |line: &str| line.starts_with("wallbreak practice") || line.contains("--suite");
    let examples =
        command.examples.iter().filter(|(line, _)| cfg!(feature = "check") || !needs_check(line));
    let width = examples.clone().map(|(line, _)| line.len()).max().unwrap_or(0);
    let lines: Vec<String> =
        examples.map(|&(line, does)| format!("  {line:width$}  {}", voice.say(does))).collect();
    lines.join("\n")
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
