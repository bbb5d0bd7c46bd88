//! The words of the lesson. Every number in them comes from the page's own search.

mod exhibit;
mod feedback;
mod prose;

pub(crate) use exhibit::{Exhibit, exhibit};
pub(crate) use feedback::{feedback, offer, question};
pub(crate) use prose::prose;

use super::{Phrase, Voice};
use crate::lesson::CHAPTERS;

pub(crate) const LESSON: Phrase = Phrase("Lesson", "수업");
pub(crate) const WHOLE: Phrase = Phrase("The whole lesson", "수업 전체");
pub(crate) const SHORT: Phrase = Phrase("The ten-minute path (*)", "10분 과정 (*)");
pub(crate) const END: Phrase = Phrase(
    "That was the last page. Press l for the viewer, or q to quit.",
    "마지막 쪽입니다. 뷰어로 가려면 l, 끝내려면 q 키를 누르세요.",
);

const TITLES: [Phrase; CHAPTERS] = [
    Phrase("The problem, and a wave", "문제와 퍼져 나가는 탐색"),
    Phrase("Why marks exist", "방문 처리는 왜 할까"),
    Phrase("Trying every wall", "모든 벽을 부숴 보기"),
    Phrase("One flag for everyone", "플래그 하나를 다 같이"),
    Phrase("The usual first attempt", "흔한 첫 풀이"),
    Phrase("What a mark means", "방문 처리의 뜻"),
    Phrase("One more dimension", "차원 하나 더하기"),
    Phrase("Beyond one wall", "더 나아가기"),
    Phrase("Your turn", "직접 해 보기"),
];

/// A chapter's number and title; nothing for the cover.
pub(crate) fn title(voice: Voice, chapter: usize) -> String {
    TITLES
        .get(chapter.wrapping_sub(1))
        .map(|&title| format!("{chapter}. {}", voice.say(title)))
        .unwrap_or_default()
}
