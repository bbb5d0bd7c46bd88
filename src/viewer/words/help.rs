//! The text of `wallbreak --help`.

use crate::console::CommandHelp;
use crate::text::Phrase;

pub(crate) const VIEWER: CommandHelp = CommandHelp {
    name: "wallbreak",
    about: Phrase(
        "See why a search that may break a wall needs one more dimension",
        "벽을 부술 수 있는 탐색에 차원이 하나 더 필요한 이유를 눈으로 확인합니다",
    ),
    examples: &[
        (
            "wallbreak",
            Phrase("step, see the failure, see the fix", "틀리는 순간과 해결법을 한 단계씩"),
        ),
        ("wallbreak lesson --short", Phrase("learn it in ten minutes", "10분 만에 배우기")),
        (
            "wallbreak practice 2206 solution.py",
            Phrase("solve it, with hints", "힌트를 받으며 직접 풀기"),
        ),
        ("wallbreak --present", Phrase("show it to a class", "수업에서 보여 주기")),
        (
            "wallbreak --problem 1194",
            Phrase("the same idea, with keys and doors", "열쇠와 문으로 보는 같은 원리"),
        ),
    ],
    arguments: &[&[
        (
            "mazes",
            Phrase(
                "Files, folders or library names; several make a playlist",
                "파일, 폴더, 내장 미로 이름. 여러 개면 재생 목록이 됩니다",
            ),
        ),
        (
            "strategy",
            Phrase("The strategy to show beside the layers", "올바른 탐색 옆에 보여 줄 방식"),
        ),
        (
            "present",
            Phrase(
                "For a projector and a clicker: only boards and narration",
                "발표 모드: 그림과 설명만 보여 줍니다",
            ),
        ),
        (
            "by_hand",
            Phrase(
                "Make the search's decisions yourself, or walk the maze",
                "탐색을 손으로 직접 해 보거나 미로를 걸어 봅니다",
            ),
        ),
        ("zero_based", Phrase("Count rows and columns from 0", "행과 열을 0부터 셉니다")),
        ("man", Phrase("Print the man page", "man 페이지를 출력합니다")),
        ("version", Phrase("Print the version", "버전을 출력합니다")),
    ]],
};
