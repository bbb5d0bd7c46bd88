//! The text of `--help` for `check`, `watch` and `practice`.

use crate::console::{Argument, CommandHelp};
use crate::text::Phrase;

pub(crate) const CHECK: CommandHelp = CommandHelp {
    name: "check",
    about: Phrase(
        "Find a small maze that breaks your program, and say why",
        "내 프로그램이 틀리는 작은 반례와 그 이유를 찾습니다",
    ),
    examples: &[
        ("wallbreak check Main.java", Phrase("build it and judge it", "빌드해서 검사")),
        (
            "wallbreak check a.cpp --problem 14442",
            Phrase("with K in the input", "입력에 K가 있는 문제"),
        ),
        (
            "wallbreak check class/ --csv marks.csv",
            Phrase("a whole class", "반 전체를 한 번에 검사"),
        ),
        (
            "wallbreak check --quick -- ruby a.rb",
            Phrase("any command, small mazes only", "실행 명령을 직접 지정, 작은 미로만"),
        ),
    ],
    arguments: &[
        &[
            (
                "ascii",
                Phrase(
                    "With --open, draw lines and arrows in ASCII",
                    "--open 화면의 선과 화살표를 ASCII 문자로 그립니다",
                ),
            ),
            (
                "sources",
                Phrase(
                    "Files in C, C++, Go, Java, JavaScript, Kotlin, Python or Rust, a folder of them, or built programs. They run with your rights",
                    "C, C++, Go, Java, JavaScript, Kotlin, Python, Rust 파일, 그 파일들이 든 폴더, 또는 실행 파일. 사용자 권한으로 실행됩니다",
                ),
            ),
            (
                "csv",
                Phrase(
                    "Write a row per program, for a spreadsheet",
                    "프로그램마다 한 줄씩 엑셀용 CSV로 저장합니다",
                ),
            ),
            BUDGET,
            ("cases", Phrase("Try these mazes too, first", "지정한 미로를 먼저 검사합니다")),
            ("only", Phrase("Try only these mazes", "지정한 미로만 검사합니다")),
            (
                "save",
                Phrase(
                    "Keep the failing maze as bare input",
                    "틀린 미로를 입력 형식 그대로 저장합니다",
                ),
            ),
            ("open", Phrase("Open the failing maze in the viewer", "틀린 미로를 뷰어로 엽니다")),
            (
                "jobs",
                Phrase(
                    "How many runs at once (default: one per core, up to 8)",
                    "동시에 실행할 개수(기본값: 코어 수, 최대 8)",
                ),
            ),
        ],
        RUNNING,
    ],
};

pub(crate) const WATCH: CommandHelp = CommandHelp {
    name: "watch",
    about: Phrase(
        "See your own search, and the move on which it goes wrong",
        "내 프로그램의 탐색을 따라가며 틀리는 이동을 봅니다",
    ),
    examples: &[
        ("wallbreak watch solution.py", Phrase("on a maze that it fails", "틀리는 미로를 찾아서")),
        ("wallbreak watch Main.java classic", Phrase("on a maze that you name", "지정한 미로에서")),
        (
            "wallbreak watch maze.txt -- ruby a.rb",
            Phrase("any command that prints its states", "상태를 출력하는 실행 명령으로"),
        ),
    ],
    arguments: &[
        &[
            (
                "maze",
                Phrase(
                    "A file, a library name, or piped input (default: the maze that check finds)",
                    "파일, 내장 미로 이름, 파이프 입력(기본값: check가 찾은 미로)",
                ),
            ),
            (
                "source",
                Phrase(
                    "A source file or a built program. Python, C++ and Java need no edit. It runs with your rights",
                    "소스 파일이나 실행 파일. Python, C++, Java는 고치지 않아도 됩니다. 사용자 권한으로 실행됩니다",
                ),
            ),
        ],
        RUNNING,
    ],
};

pub(crate) const PRACTICE: CommandHelp = CommandHelp {
    name: "practice",
    about: Phrase(
        "Solve a problem: its statement, a check at each save, and hints",
        "지문을 보며 문제를 풉니다. 저장할 때마다 채점하고 힌트를 줍니다",
    ),
    examples: &[
        ("wallbreak practice 2206 solution.py", Phrase("the first problem", "첫 문제")),
        (
            "wallbreak practice mine.toml Main.java",
            Phrase("a teacher's problem", "선생님이 만든 문제"),
        ),
    ],
    arguments: &[
        &[
            (
                "problem",
                Phrase(
                    "A name from `wallbreak problem`, or a .toml file",
                    "`wallbreak problem` 목록의 이름이나 .toml 파일",
                ),
            ),
            (
                "file",
                Phrase(
                    "Your source, which runs with your rights. If it is missing, a .py, .cpp or .java starter is written",
                    "내 소스 파일. 사용자 권한으로 실행됩니다. 없으면 .py, .cpp, .java 시작 코드를 만듭니다",
                ),
            ),
            BUDGET,
        ],
        RUNNING,
    ],
};

const BUDGET: Argument = (
    "budget",
    Phrase(
        "For all the mazes of a program; a slow one gets the most telling first (default: 60)",
        "프로그램 하나를 검사하는 전체 시간. 느리면 중요한 미로부터 검사합니다(기본값: 60)",
    ),
);

const RUNNING: &[Argument] = &[
    (
        "command",
        Phrase(
            "Any command that reads a maze and prints its answer",
            "미로를 읽고 답을 출력하는 실행 명령",
        ),
    ),
    ("quick", Phrase("Leave out the full-size mazes", "최대 크기 미로는 건너뜁니다")),
    (
        "time_limit",
        Phrase(
            "Processor time per run (default: the problem's, more for slower languages)",
            "실행 한 번의 CPU 시간 제한(기본값: 문제의 제한, 느린 언어는 추가)",
        ),
    ),
    (
        "memory_limit",
        Phrase(
            "Per run (default: what the judge gives the language)",
            "실행 한 번의 메모리 제한(기본값: 채점 서버의 언어별 제한)",
        ),
    ),
    (
        "one_based",
        Phrase(
            "Count rows and columns from 1 (default: as the program does)",
            "행과 열을 1부터 셉니다(기본값: 프로그램과 같게)",
        ),
    ),
    ("pypy", Phrase("Run a Python file with PyPy", "Python 파일을 PyPy로 실행합니다")),
];
