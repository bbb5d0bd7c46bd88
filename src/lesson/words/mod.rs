//! The words of the lesson. Every number in them comes from the page's own search.

mod candidate;
mod exhibit;
mod feedback;
pub(crate) mod figure;
pub(crate) mod help;
mod new_problems;
mod prose;
mod second_part;

use super::chapters::CHAPTERS;
use crate::story::Narration;
use crate::text::{Phrase, Voice};
pub(crate) use candidate::{verdict, ways_on};
pub(crate) use exhibit::{Exhibit, exhibit_of};
pub(crate) use feedback::{feedback, offer, question};
pub(crate) use prose::prose;

pub(crate) const LESSON: Phrase = Phrase("Lesson", "수업");
pub(crate) const WHOLE: Phrase = Phrase("The whole lesson", "수업 전체");
pub(crate) const SHORT: Phrase = Phrase("The ten-minute path (*)", "10분 과정 (*)");
pub(crate) const SECOND: Phrase =
    Phrase("Part two: new problems (10-13)", "2부: 새로운 문제 (10~13장)");
pub(crate) const CHOOSE_FIRST: Phrase = Phrase(
    "Choose an answer first, with the arrows or its number.",
    "먼저 방향키나 숫자 키로 답을 고르세요.",
);
pub(crate) const END: Phrase = Phrase(
    "That was the last page. Press l for the viewer, or q to quit.",
    "마지막 페이지입니다. 뷰어로 가려면 l, 끝내려면 q 키를 누르세요.",
);

const TITLES: [Phrase; CHAPTERS] = [
    Phrase("The problem, and a wave", "문제와 BFS"),
    Phrase("Why marks exist", "방문 처리는 왜 할까"),
    Phrase("Trying every wall", "모든 벽을 부숴 보기"),
    Phrase("One flag for everyone", "전역 플래그 하나로 풀면"),
    Phrase("The usual first attempt", "가장 흔한 풀이"),
    Phrase("What a mark means", "방문 처리의 의미"),
    Phrase("One more dimension", "차원 하나 더하기"),
    Phrase("Beyond one wall", "여러 번 부순다면"),
    Phrase("Your turn", "직접 해 보기"),
    Phrase("Knight jumps", "말처럼 점프하기"),
    Phrase("Keys and doors", "열쇠와 문"),
    Phrase("Day and night", "낮과 밤"),
    Phrase("Any new problem", "새 문제를 만나면"),
];

/// The lesson calls the searchers of the first two layers by their colours.
fn with_colour_words(mut story: Narration) -> Narration {
    let names = [["blue", "Blue", "파란색"], ["orange", "Orange", "주황색"]];
    for (words, layer) in names.into_iter().zip(0..) {
        story.tints.extend(words.map(|word| (word.to_owned(), layer)));
    }
    story
}

/// A chapter's number and title; nothing for the cover.
pub(crate) fn title(voice: Voice, chapter: usize) -> String {
    TITLES
        .get(chapter.wrapping_sub(1))
        .map(|&title| format!("{chapter}. {}", voice.say(title)))
        .unwrap_or_default()
}
