//! The text of `wallbreak lesson --help`.

use crate::console::CommandHelp;
use crate::text::Phrase;

pub(crate) const LESSON: CommandHelp = CommandHelp {
    name: "lesson",
    about: Phrase("Take the guided lesson", "원리를 단계별 수업으로 배웁니다"),
    examples: &[
        ("wallbreak lesson --short", Phrase("the ten-minute path", "10분 과정")),
        ("wallbreak lesson 5", Phrase("start at chapter 5", "5장부터 시작")),
        ("wallbreak lesson 10", Phrase("part two: new problems", "2부: 새로운 문제")),
        (
            "wallbreak lesson --problem 864",
            Phrase("build the mark for one problem", "한 문제의 방문 처리 기준 만들기"),
        ),
    ],
    arguments: &[&[
        ("zero_based", Phrase("Count rows and columns from 0", "행과 열을 0부터 셉니다")),
        ("chapter", Phrase("The chapter to start at, from 1 to 13", "시작할 장(1부터 13)")),
        (
            "problem",
            Phrase(
                "Only the exercise of part two, on this problem or problem file",
                "이 문제나 문제 파일로 2부의 연습만 합니다",
            ),
        ),
        (
            "short",
            Phrase(
                "Only the ten-minute path: chapters 1, 5, 6 and 7",
                "10분 과정(1, 5, 6, 7장)만 봅니다",
            ),
        ),
    ]],
};
