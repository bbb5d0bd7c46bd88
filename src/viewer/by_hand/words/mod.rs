//! What is said to a learner who plays the computer.

pub(super) mod search;
pub(super) mod walk;

use crate::search::Strategy;
use crate::text::{Phrase, Voice};

pub(crate) const BY_HAND: Phrase = Phrase("by hand", "손으로 탐색");
pub(crate) const LAYERS: Phrase = Phrase("layers", "층을 나눈 배열");
pub(crate) const WALKING: Phrase = Phrase("on foot", "직접 걷기");
pub(crate) const ONLY_MARKS: Phrase = Phrase(
    "These are the layers. To run one array by hand, choose it with s.",
    "지금은 층을 나눈 배열입니다. 2차원 배열로 해 보려면 s 키로 고르세요.",
);

/// Why `--by-hand` does not go with a strategy.
pub(crate) fn no_mark(voice: Voice, strategy: Strategy) -> String {
    say!(
        voice,
        "--by-hand runs layered, single or a mark of the problem, and {strategy} is another kind of search.",
        "--by-hand 옵션은 layered, single, 문제 파일의 방문 처리 기준에만 쓸 수 있습니다. {strategy} 방식은 탐색 방법 자체가 다릅니다."
    )
}
