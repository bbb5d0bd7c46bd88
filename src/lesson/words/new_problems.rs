//! What the second part says of each of its three problems.

use crate::rules::Problem;
use crate::text::{Phrase, Voice};

/// What is said of a problem that has a chapter in the lesson's second part.
pub(super) struct ProblemWords {
    pub headline: Phrase,
    /// Its rules, told on an example with this answer. They say nothing of marks.
    pub rules: fn(Voice, &str) -> String,
    /// What the right mark and the subtle one remember, as the question offers them.
    pub all_carried: Phrase,
    pub part_carried: Phrase,
    /// Why the right mark is right.
    pub what_decides: Phrase,
}

pub(super) fn of(problem: &Problem) -> Option<&'static ProblemWords> {
    let all = [("1600", &KNIGHT), ("1194", &KEYS), ("16933", &NIGHT)];
    all.into_iter().find(|&(name, _)| name == problem.name).map(|(_, words)| words)
}

static KNIGHT: ProblemWords = ProblemWords {
    headline: Phrase(
        "Baekjoon 1600: no wall breaks, but a searcher may jump.",
        "백준 1600번: 벽을 부수는 대신 점프할 수 있습니다.",
    ),
    rules: |voice, answer| {
        say!(
            voice,
            "Up to K times it may move like a chess knight: two cells one way and one the other. A jump passes over walls, but cannot land on one. A step and a jump are one move each, and this route takes {answer}.",
            "체스의 나이트처럼 한쪽으로 두 칸, 옆으로 한 칸 뛰는 점프를 K번까지 할 수 있습니다. 벽을 넘을 수는 있지만 벽 위에 내릴 수는 없습니다. 걷기도 점프도 이동 한 번이고, 그림의 경로는 {answer}번 만에 도착합니다."
        )
    },
    all_carried: Phrase("number of jumps", "점프 횟수"),
    part_carried: Phrase("jumped or not", "점프 여부"),
    what_decides: Phrase(
        "Where a searcher can still go depends on how many jumps it has left. A yes or no was enough for one wall, but K jumps need K + 1 layers.",
        "앞으로 어디까지 갈 수 있는지는 남은 점프 횟수에 달려 있습니다. 벽 하나를 부술 때는 여부만 알면 됐지만, 점프가 K번이면 K + 1층이 필요합니다.",
    ),
};

static KEYS: ProblemWords = ProblemWords {
    headline: Phrase(
        "Baekjoon 1194: a door opens only with its key.",
        "백준 1194번: 문은 맞는 열쇠가 있어야 열립니다.",
    ),
    rules: |voice, answer| {
        say!(
            voice,
            "Keys are a to f, and their doors A to F. A searcher picks a key up by stepping on it, and never loses it. No wall breaks. This route takes key a, opens door A, and gets to G in {answer} moves.",
            "열쇠는 a~f, 문은 A~F입니다. 열쇠가 있는 칸에 들어가면 열쇠를 줍고, 한번 주운 열쇠는 계속 쓸 수 있습니다. 벽은 부술 수 없습니다. 그림의 경로는 열쇠 a로 A 문을 열고 {answer}번 만에 도착합니다."
        )
    },
    all_carried: Phrase("which keys", "가진 열쇠의 종류"),
    part_carried: Phrase("how many keys", "가진 열쇠의 개수"),
    what_decides: Phrase(
        "A door asks which key, not how many. With one bit for each of the six keys, a set of keys is a number below 64: visited[r][c][keys].",
        "문을 열 때 중요한 것은 열쇠의 개수가 아니라 종류입니다. 열쇠 여섯 개를 비트마스크로 나타내면 64가지이므로 visited[r][c][keys]로 충분합니다.",
    ),
};

static NIGHT: ProblemWords = ProblemWords {
    headline: Phrase(
        "Baekjoon 16933: up to K walls may break, but only by day.",
        "백준 16933번: 벽을 K개까지, 낮에만 부술 수 있습니다.",
    ),
    rules: |voice, answer| {
        say!(
            voice,
            "The first move is by day, and every move turns day into night or back. A searcher may also wait where it is, which counts as one more cell. This one meets the wall at night and waits for the day, so its route has {answer} cells.",
            "첫 이동은 낮이고, 이동할 때마다 낮과 밤이 바뀝니다. 제자리에서 기다릴 수도 있는데, 이것도 한 칸으로 셉니다. 그림의 탐색자는 밤에 벽 앞에 도착해 낮까지 기다리므로 경로가 {answer}칸입니다."
        )
    },
    all_carried: Phrase("breaks used + day or night", "부순 횟수 + 낮밤"),
    part_carried: Phrase("breaks used", "부순 횟수"),
    what_decides: Phrase(
        "A wait changes nothing but the time, so a mark without the time is right only if waits skip the visited check. Of the distance, only odd or even matters: that is day or night.",
        "기다리면 낮밤만 바뀌므로, 낮밤을 빼려면 기다릴 때 방문 확인을 건너뛰어야 합니다. 거리를 다 기록할 필요도 없습니다. 거리의 홀짝이 곧 낮밤입니다.",
    ),
};
