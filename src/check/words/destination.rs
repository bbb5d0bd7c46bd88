//! What is said of the file that `--csv` or `--save` writes.

use crate::text::{Phrase, Voice};

pub(crate) const NOT_A_MAZE: Phrase = Phrase(
    "this file holds something other than a bare maze, so --save will not replace it. Choose another name.",
    "미로 입력이 아닌 내용이 들어 있어 --save 옵션으로 덮어쓰지 않습니다. 다른 이름을 쓰세요.",
);
pub(crate) const NOT_A_SHEET: Phrase = Phrase(
    "this file holds something other than an earlier sheet, so --csv will not replace it. Choose another name.",
    "이전 검사 결과가 아닌 내용이 들어 있어 --csv 옵션으로 덮어쓰지 않습니다. 다른 이름을 쓰세요.",
);

pub(crate) fn kept(voice: Voice, name: &str, copy: &str) -> String {
    say!(
        voice,
        "what {name} held before is kept in {copy}",
        "{name} 파일의 이전 내용은 {copy} 파일에 보관했습니다."
    )
}

pub(crate) fn written_elsewhere(voice: Voice, why: &str, other: &str) -> String {
    say!(
        voice,
        "{why}\nWhat was meant for it is in {other}",
        "{why}\n이번 결과는 대신 {other} 파일에 저장했습니다."
    )
}

pub(crate) fn nothing_judged(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "nothing was judged, so {name} is not written.",
        "검사한 프로그램이 없어 {name} 파일은 쓰지 않았습니다."
    )
}
