//! The words of the page for students, besides the narration.

use super::by_hand;
use crate::story::words::{strategy, why};
use crate::story::{Prediction, Replay, Side, TwoSearchers};
use crate::text::{Phrase, Voice};

pub(crate) const BACK: Phrase = Phrase("Back", "이전");
pub(crate) const NEXT: Phrase = Phrase("Next", "다음");
pub(crate) const STEP: Phrase = Phrase("Step", "단계");
pub(crate) const MAZE: Phrase = Phrase("Maze", "미로");
pub(crate) const PREDICT: Phrase = Phrase("predict", "예상하기");
pub(crate) const KEYS: Phrase = Phrase(
    "Keys 1 to 4 answer the marked question, and ↑ ↓ mark another. → ← step, and f goes to the failure, if there is one.",
    "1~4 키로 표시된 질문에 답하고, ↑ ↓ 키로 질문을 바꿉니다. → ← 키로 넘기고, 틀리는 순간이 있다면 f 키로 바로 갑니다.",
);

/// What a browser calls a playlist of mazes with these titles.
pub(crate) fn title(voice: Voice, titles: &[String]) -> String {
    let first = titles.first().map_or("", String::as_str);
    match titles.len().saturating_sub(1) {
        0 => first.to_owned(),
        others => say!(voice, "{first}, and {others} more", "{first} 외 {others}개"),
    }
}

pub(crate) fn question(voice: Voice, replay: &Replay, side: Side) -> String {
    let (name, subject) = (replay.narrator.name(voice), replay.narrator.subject(voice));
    match side {
        Side::Layers => say!(voice, "What is the true answer?", "정답은 얼마일까요?"),
        Side::Rival => say!(voice, "What will {name} print?", "{subject}은 무엇을 출력할까요?"),
    }
}

/// What must be known of a search to predict its answer.
pub(crate) fn introduction(voice: Voice, replay: &Replay, side: Side) -> Option<String> {
    let problem = replay.maze.problem();
    let summary = strategy::about(voice, problem, replay.rival.strategy?).summary;
    let order = by_hand::order(voice, problem, &replay.moves);
    (side == Side::Rival).then(|| format!("{summary} {order}"))
}

/// The words in the picture of the two searchers, for someone who cannot see it.
pub(crate) fn two_searchers(voice: Voice, two: &TwoSearchers) -> String {
    let journeys = two.journeys();
    let mut parts = Vec::new();
    for (name, journey) in why::NAMES.into_iter().zip(&journeys) {
        parts.push(format!("{}: {}.", voice.say(name), two.caption(voice, journey)));
        parts.extend(two.fate(voice, journey));
    }
    let own = journeys.map(|journey| two.own_mark(voice, &journey)).join(", ");
    parts.push(format!("{}. {} {own}.", two.shared_mark(voice), voice.say(why::OWN_MARKS)));
    parts.join(" ")
}

/// What is said at the end to someone who has chosen a number.
pub(crate) fn feedback(
    voice: Voice,
    replay: &Replay,
    prediction: &Prediction,
    chosen: i64,
) -> String {
    let name = replay.narrator.name(voice);
    let [chosen, right] =
        [chosen, prediction.right].map(|answer| replay.maze.problem().printed(answer));
    let yours = match prediction.side {
        Side::Layers => {
            say!(voice, "You predicted {chosen} for the true answer", "정답 예상: {chosen}")
        }
        Side::Rival => {
            say!(voice, "You predicted {chosen} for {name}", "{name}의 출력 예상: {chosen}")
        }
    };
    if chosen == right {
        say!(voice, "{yours}: right.", "{yours}. 맞혔습니다.")
    } else {
        say!(voice, "{yours}, but it is {right}.", "{yours}. 실제로는 {right}입니다.")
    }
}
