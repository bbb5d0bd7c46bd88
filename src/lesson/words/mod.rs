//! The words of the lesson that no chapter's file has. Every number comes from the page's own search.

pub(super) mod feedback;
pub(crate) mod help;
pub(super) mod mark;

use super::activities::SetExample;
use super::book::{CHAPTERS, Chapter, PageText};
use crate::story::{Mood, Narration, Replay};
use crate::text::{Phrase, Voice, listed, thousands};

pub(super) const LESSON: Phrase = Phrase("Lesson", "수업");
pub(super) const WHOLE: Phrase = Phrase("The whole lesson", "수업 전체");
pub(super) const SHORT: Phrase = Phrase("The ten-minute path (*)", "10분 과정 (*)");
pub(super) const SECOND: Phrase =
    Phrase("Part two: new problems (10-13)", "2부: 새로운 문제 (10~13장)");
pub(super) const END: Phrase = Phrase(
    "That was the last page. Press l for the viewer, or q to quit.",
    "마지막 페이지입니다. 뷰어로 가려면 l, 끝내려면 q 키를 누르세요.",
);
pub(super) const CUT: Phrase =
    Phrase("(A taller window shows the rest.)", "(창을 키우면 나머지가 보입니다.)");
pub(super) const WHICH_LANGUAGE: Phrase =
    Phrase("Which language do you write?", "어떤 언어를 쓰나요?");

// The rows of the table that shows a set as a number.
pub(super) const LETTER: Phrase = Phrase("letter", "글자");
pub(super) const WORTH: Phrase = Phrase("worth", "자릿값");
pub(super) const HELD: Phrase = Phrase("held?", "가졌는지");
pub(super) const TAKE: Phrase = Phrase("take letter i", "i번 글자 얻기");
pub(super) const TEST: Phrase = Phrase("is it held?", "가졌는지 확인");

/// The text above the contents.
pub(super) fn cover(voice: Voice) -> Narration {
    let text = say!(
        voice,
        "Play the computer, follow a rule that looks right, and be stopped by it. State is what a search must remember about each route.",
        "직접 컴퓨터가 되어, 맞는 것 같은 규칙이 어디서 틀리는지 겪어 봅니다. 상태란 탐색이 경로마다 기억해야 하는 정보를 말합니다."
    );
    Narration::new(
        Mood::Success,
        say!(voice, "Why a search needs state", "탐색에 상태가 필요한 이유"),
        [Some(text)],
    )
}

/// The exercise on a problem that the user has named has no number.
pub(super) fn title(voice: Voice, number: usize, chapter: &Chapter) -> String {
    let title = chapter.title.said(voice);
    if number <= CHAPTERS { format!("{number}. {title}") } else { title.to_owned() }
}

/// The text at the top of a page.
pub(super) fn prose(voice: Voice, page: &PageText, replay: Option<&Replay>) -> Narration {
    let [headline, text] =
        [&page.headline, &page.text].map(|text| filled(voice, text.said(voice), replay));
    with_colour_words(Narration::new(Mood::Success, headline, [Some(text)]))
}

/// A text with a figure in place of each `{name}`.
pub(super) fn filled(voice: Voice, text: &str, replay: Option<&Replay>) -> String {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part
            .split_once('}')
            .and_then(|(name, rest)| Some(figure(voice, name, replay?)? + rest));
        filled += &known.unwrap_or_else(|| format!("{{{part}"));
    }
    filled
}

fn figure(voice: Voice, name: &str, replay: &Replay) -> Option<String> {
    let (maze, set) = (&replay.maze, || SetExample::of(replay.maze.rules()));
    Some(match name {
        "task" => maze.rules().task(voice),
        "rules" => maze.problem().rules_told(voice),
        "k" => maze.k().to_string(),
        "answer" => voice.answer(maze, replay.truth.into()),
        "rival-answer" => voice.answer(maze, replay.rival.run.answer),
        "queued" => thousands(replay.layers.run.queued),
        "rival-queued" => thousands(replay.rival.run.queued),
        "passes" => thousands(replay.rival.planned_passes),
        "states" => thousands(maze.area() * maze.most_layers()),
        "sets" => thousands(1 << set()?.letters.len()),
        "held" => set().map(|set| listed(voice, set.letters_in(set.held)))?,
        "taken" => set().map(|set| listed(voice, set.letters_in(set.after - set.held)))?,
        _ => return None,
    })
}

/// The lesson calls the searchers of the first two layers by their colours.
fn with_colour_words(mut story: Narration) -> Narration {
    let names = [["blue", "Blue", "파란색"], ["orange", "Orange", "주황색"]];
    for (words, layer) in names.into_iter().zip(0..) {
        story.tints.extend(words.map(|word| (word.to_owned(), layer)));
    }
    story
}
