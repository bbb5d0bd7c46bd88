//! What a diagnosis says.

use super::advice::{Advice, advice};
use crate::check::judge::{Diagnosis, Mistake};
use crate::maze::Order;
use crate::rules::Problem;
use crate::text::{MAZES, Phrase, Voice};

/// What a diagnosis says.
pub(crate) fn explain(voice: Voice, problem: &'static Problem, diagnosis: &Diagnosis) -> String {
    let mazes = voice.count(diagnosis.mazes, MAZES);
    let mut text = if diagnosis.mistake == Mistake::SearchPerWall {
        say!(
            voice,
            "Those are the times of a program that",
            "실행 시간이 다음 실수를 한 코드와 비슷하게 늘어납니다."
        )
    } else {
        say!(
            voice,
            "On all {mazes} compared, it answers like a program that",
            "미로 {mazes}로 비교해 보니, 다음 실수를 한 코드와 출력이 모두 같습니다."
        )
    };
    let told = |mistake: Mistake| {
        let Advice { what, fix } = advice(voice, problem, mistake);
        (mistake.label(problem), what, fix)
    };
    let (name, what, fix) = told(diagnosis.mistake);
    text += &say!(voice, " {what} ({name}).\nFix: {fix}", "\n원인: {what}({name}).\n해결: {fix}");
    for (name, what, fix) in diagnosis.alike.iter().copied().map(told) {
        text += &say!(
            voice,
            "\n\nOr it {what} ({name}): no maze was found on which that answers otherwise.\nFix: {fix}",
            "\n\n또는: {what}({name}). 출력만으로는 앞의 원인과 구별되지 않습니다.\n해결: {fix}"
        );
    }
    for (name, what, fix) in diagnosis.also.iter().copied().map(told) {
        text += &say!(
            voice,
            "\n\nIt also {what} ({name}).\nFix: {fix}",
            "\n\n또 다른 원인: {what}({name}).\n해결: {fix}"
        );
    }
    text
}

/// The name of its mistake, and of each that may stand in the place of that.
pub(crate) fn label(voice: Voice, problem: &Problem, diagnosis: &Diagnosis) -> String {
    let labels: Vec<String> =
        diagnosis.candidates().map(|mistake| mistake.label(problem)).collect();
    labels.join(voice.say(Phrase(" or ", " 또는 ")))
}

/// What a program with any of those does.
pub(crate) fn what(voice: Voice, problem: &'static Problem, diagnosis: &Diagnosis) -> String {
    let what = |mistake| advice(voice, problem, mistake).what;
    let whats: Vec<String> = diagnosis.candidates().map(what).collect();
    whats.join(voice.say(Phrase(", or ", ". 또는 ")))
}

/// For a program whose own order was not seen.
pub(crate) fn fitting_order(voice: Voice, order: Order) -> String {
    say!(
        voice,
        "The neighbour order {order} fits its answers; its own may differ.",
        "출력으로 추정한 방향 순서는 {order}입니다. 실제 코드의 순서와는 다를 수 있습니다."
    )
}
