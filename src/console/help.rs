//! What a command's `--help` is made of.

use crate::text::Phrase;

/// The name of an argument in its struct, and what it means.
pub(crate) type Argument = (&'static str, Phrase);

/// The words of one command.
pub(crate) struct CommandHelp {
    pub name: &'static str,
    pub about: Phrase,
    /// Command lines, and what they do.
    pub examples: &'static [(&'static str, Phrase)],
    /// The arguments that mean more here than [`SHARED_ARGUMENTS`] says.
    pub arguments: &'static [&'static [Argument]],
}

const SHARED_ARGUMENTS: &[Argument] = &[
    (
        "maze",
        Phrase(
            "A file, a library name, or - for piped input (the default)",
            "파일, 내장 미로 이름, 또는 파이프 입력을 뜻하는 -(기본값)",
        ),
    ),
    ("strategy", Phrase("How to search", "탐색 방식")),
    ("order", Phrase("The order in which neighbours are tried", "방향 순서")),
    (
        "k",
        Phrase(
            "How many walls may be broken, or jumps made; overrides the file",
            "부술 수 있는 벽의 수, 또는 점프 횟수. 파일에 적힌 값보다 우선합니다",
        ),
    ),
    (
        "view",
        Phrase(
            "Show all boards, the layers alone, or the single array or other strategy alone",
            "보여 줄 그림. all은 양쪽 모두, layers는 올바른 탐색만, single은 비교할 방식만",
        ),
    ),
    ("at", Phrase("Open at this distance", "이 거리에서 시작합니다")),
    (
        "lang",
        Phrase(
            "The language, en or ko (default: the system's)",
            "언어. en 또는 ko(기본값: 시스템 언어)",
        ),
    ),
    (
        "zero_based",
        Phrase(
            "Count rows and columns from 0, except in JSON",
            "행과 열을 0부터 셉니다(JSON 제외)",
        ),
    ),
    ("ascii", Phrase("Draw lines and arrows in ASCII", "선과 화살표를 ASCII 문자로 그립니다")),
    ("json", Phrase("Print JSON, one line per item", "항목마다 한 줄씩 JSON으로 출력합니다")),
    ("seed", Phrase("The same seed gives the same mazes", "시드가 같으면 미로도 같습니다")),
    (
        "problem",
        Phrase(
            "A built-in problem (see `wallbreak problem`), or a .toml file of your own",
            "내장 문제(`wallbreak problem` 참고), 또는 직접 만든 .toml 파일",
        ),
    ),
    ("help", Phrase("Print this help", "이 도움말을 출력합니다")),
];

impl CommandHelp {
    pub fn argument(&self, id: &str) -> Option<Phrase> {
        let mut all = self.arguments.iter().copied().flatten().chain(SHARED_ARGUMENTS);
        all.find(|(name, _)| *name == id).map(|&(_, meaning)| meaning)
    }
}
