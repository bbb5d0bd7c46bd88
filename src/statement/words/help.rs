//! The help of `wallbreak problem`, and the words around its list.

use crate::console::CommandHelp;
use crate::text::Phrase;

pub(crate) const PROBLEM: CommandHelp = CommandHelp {
    name: "problem",
    about: Phrase(
        "List the problems, or print the statement of one",
        "문제 목록이나 한 문제의 지문을 출력합니다",
    ),
    examples: &[
        ("wallbreak problem 2206", Phrase("the statement and samples", "지문과 예제")),
        ("wallbreak problem 2206 > homework.md", Phrase("as Markdown", "마크다운으로 저장")),
        ("wallbreak problem 17836 --rules > mine.toml", Phrase("start your own", "내 문제 만들기")),
    ],
    arguments: &[&[
        ("problem", Phrase("A name from the list, or a .toml file", "목록의 이름이나 .toml 파일")),
        ("rules", Phrase("Print the problem's file", "문제 파일을 그대로 출력합니다")),
    ]],
};

pub(crate) const COLUMNS: [Phrase; 3] =
    [Phrase("problem", "문제"), Phrase("title", "제목"), Phrase("rules from", "출처")];
pub(crate) const IN_THIS_ORDER: Phrase = Phrase(
    "Take them from the top. To read the first: wallbreak problem 2206",
    "위에서부터 차례로 풀어 보세요. 첫 문제 읽기: wallbreak problem 2206",
);
