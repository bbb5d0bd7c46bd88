//! Why the terminal cannot be taken.

use crate::text::{Phrase, Voice};

pub(crate) const NO_TERMINAL: Phrase = Phrase(
    "the viewer needs a terminal. `wallbreak explain MAZE` prints the boards and the story as plain text.",
    "뷰어는 터미널에서만 열 수 있습니다. `wallbreak explain 미로` 명령은 탐색 그림과 설명을 텍스트로 출력합니다.",
);

pub(crate) fn terminal_failed(voice: Voice, why: &str) -> String {
    say!(
        voice,
        "the terminal cannot be used: {why}. `wallbreak explain MAZE` needs none.",
        "터미널을 쓸 수 없습니다: {why}. `wallbreak explain 미로` 명령은 터미널 없이도 됩니다."
    )
}
