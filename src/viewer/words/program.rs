//! What the viewer says while a program is the rival.

use crate::story::words::strategy::About;
use crate::story::{Replay, Show};
use crate::text::{Phrase, Voice};

pub(crate) const TAKEN: Phrase = Phrase("took", "꺼낸 값");

pub(crate) const RUNNING: Phrase = Phrase("Building and running", "빌드하고 실행하는 중");

pub(crate) const OWN_ORDER: Phrase = Phrase(
    "The order is your program's own, and the layers keep to it.",
    "방향 순서는 내 프로그램이 정하고, 올바른 탐색도 그 순서를 따릅니다.",
);

pub(crate) fn ran_again(voice: Voice, replay: &Replay) -> String {
    let headline = replay.narrator.result(voice, replay, Show::Both).headline;
    say!(voice, "Run again. {headline}", "다시 실행했습니다. {headline}")
}

/// Its line in the menu of rivals.
pub(crate) const NAME: &str = "program";

pub(crate) fn about(voice: Voice) -> About {
    About {
        gist: say!(voice, "your program's own search", "내 프로그램의 실제 탐색"),
        summary: say!(
            voice,
            "Your program is run on this maze, and its queue is followed.",
            "이 미로로 내 프로그램을 실행하고 그 큐를 따라갑니다."
        ),
    }
}
