//! The words for knight jumps.

use super::table::{
    About, Advice, Code, LessonWords, MistakeWords, SubtleWords, Words, capitalised, stars,
};
use super::walls;
use crate::text::{JUMPS, Phrase, Voice};

pub(super) static WORDS: Words = Words {
    name: Phrase("Knight jumps", "말처럼 점프하기"),
    rule,
    task,
    rules: Phrase(
        "A move is a step to a neighbouring cell, or a jump: two cells one way and one the other. A jump passes over walls, but no move ends on one. Each route counts its own jumps.",
        "상하좌우로 한 칸 걷거나, 한쪽으로 두 칸, 옆으로 한 칸 점프합니다. 점프로 벽을 넘을 수는 있지만 벽 위에 설 수는 없습니다. 점프 횟수는 경로마다 따로 셉니다.",
    ),
    marks: Phrase(
        "A jump goes two cells one way and one the other, over any wall. Searchers mark their moves so far, and each counts its own jumps.",
        "점프는 체스의 나이트처럼 벽을 넘어갑니다. 탐색자는 칸에 이동 횟수를 적고, 점프 횟수는 저마다 따로 셉니다.",
    ),
    k: Phrase("Jumps that may be made (K)", "점프할 수 있는 횟수 (K)"),
    spelling: walls::WORDS.spelling,
    example: "1\n3 2\n0 1 0\n0 1 0",
    tip: Phrase(
        "Try a jump that is a shortcut near the start, and a wall that must be jumped near the goal.",
        "시작 칸 근처에는 점프로 질러갈 수 있는 길을, 도착 칸 근처에는 점프해야만 넘는 벽을 놓아 보세요.",
    ),

    carried: used,
    having,
    arriving: |voice, jumps, _| having(voice, jumps, u32::MAX),
    left,
    caption,
    better: Phrase("with fewer jumps used", "점프를 덜 한"),
    forgotten: Phrase("jumps", "점프 횟수"),
    index: |_| "jumps",

    tag: stars,
    is_starred: |jumps| jumps > 0,
    star: Phrase("jump used", "점프 후"),
    footnote: |jumps| (jumps > 1).then(|| format!("j{jumps}")),
    footnote_example: ("j2", Phrase("2 jumps used", "2번 점프")),
    plain_route: Phrase("The route makes no jump.", "최단 경로는 점프하지 않습니다."),

    layered: About {
        gist: Phrase("one mark per cell and number of jumps", "칸과 점프 횟수별로 방문 처리"),
        summary: Phrase(
            "The layers keep one visited array for each number of jumps used.",
            "3차원 배열은 점프한 횟수마다 층을 하나씩 두고 따로 방문 처리합니다.",
        ),
    },
    single: About {
        gist: walls::WORDS.single.gist,
        summary: Phrase(
            "One array marks a cell once, whether or not the searcher has jumped.",
            "2차원 배열은 점프했는지 구분하지 않고 칸마다 한 번만 방문 처리합니다.",
        ),
    },
    subtle: Some(SubtleWords {
        about: About {
            gist: Phrase("mark only whether it has jumped", "점프 여부만 기록"),
            summary: Phrase(
                "used-or-not keeps two marks per cell: one for those who have jumped, and one for those who have not.",
                "used-or-not 방식은 점프를 했는지 안 했는지만 구분해서 칸마다 두 번까지 방문 처리합니다.",
            ),
        },
        caption: Phrase("Jumped or not", "점프 여부만 구분"),
        alike: |voice, _| say!(voice, "both have jumped", "둘 다 점프한 적이 있어서"),
        moral: Phrase(
            "Two layers are enough for one jump. With more, it matters how many are left.",
            "점프가 한 번뿐이면 두 층으로 충분하지만, 여러 번이면 몇 번 남았는지도 알아야 합니다.",
        ),
        index: "nj>0",
    }),
    code: Code {
        at_first: "0",
        before: "j",
        after: "nj",
        moves: "y, x, jump in moves(r, c, j<K)",
        carry: "nj = j + jump",
        condition: "",
    },

    mistakes: MistakeWords {
        single: Advice {
            what: Phrase(
                "keeps one visited array for all searchers, however often they have jumped",
                "점프 횟수를 구분하지 않는 2차원 visited 배열을 씁니다",
            ),
            fix: Phrase(
                "add a dimension, and check and mark visited[r][c][jumps].",
                "3차원 visited 배열을 만들어 visited[r][c][점프 횟수]를 확인하고 방문 처리하세요.",
            ),
        },
        subtle: Some(Advice {
            what: Phrase(
                "marks only whether a searcher has jumped, and not how often",
                "점프를 몇 번 했는지가 아니라 했는지 여부만 구분해서 방문 처리합니다",
            ),
            fix: Phrase(
                "make K + 1 layers, and check and mark visited[r][c][jumps].",
                "층을 K + 1개 만들어 visited[r][c][점프 횟수]를 확인하고 방문 처리하세요.",
            ),
        }),
        shared: Advice {
            what: Phrase(
                "counts jumps once for the whole search",
                "점프 횟수를 전역 변수 하나로 셉니다",
            ),
            fix: Phrase(
                "leave K as it is, put the jumps used in the queue with each searcher, and mark visited[r][c][jumps].",
                "K는 그대로 두고, 점프 횟수를 탐색자마다 큐에 함께 넣어 visited[r][c][점프 횟수]에 방문 처리하세요.",
            ),
        },
        never: Advice {
            what: Phrase(
                "never jumps, or ignores the routes that do",
                "점프를 하지 않거나, 점프한 경로를 답에서 빠뜨립니다",
            ),
            fix: Phrase(
                "let a searcher with a jump left try all eight, and accept the goal in any layer.",
                "기회가 남은 탐색자는 여덟 방향 점프를 모두 시도하게 하고, 몇 번 점프해서 도착하든 답으로 인정하세요.",
            ),
        },
        unlimited: Advice {
            what: Phrase("jumps without limit", "점프를 제한 없이 합니다"),
            fix: Phrase(
                "add 1 to a searcher's jumps when it jumps, and let it jump only while that is less than K.",
                "점프할 때마다 점프 횟수를 1 늘리고, 그 횟수가 K보다 작을 때만 점프하게 하세요.",
            ),
        },
        swapped_sides: Advice {
            what: Phrase("swaps W and H", "W와 H를 뒤바꿔 씁니다"),
            fix: Phrase(
                "W, the width, comes first, and H rows follow; check the input, the bounds and the goal.",
                "먼저 나오는 W가 가로 길이(열의 수)이고, H가 행의 수입니다. 입력, 범위 검사, 도착 칸을 확인하세요.",
            ),
        },
        layer_to_use: Phrase(
            "use the jumps after the move for the check, the mark and the queue alike.",
            "확인할 때, 방문 처리할 때, 큐에 넣을 때 모두 이동한 뒤의 점프 횟수를 쓰세요.",
        ),
        arrival_to_accept: Phrase(
            "accept the first arrival with any number of jumps used, 0 included.",
            "점프 횟수가 몇이든(0 포함) 처음 도착한 거리를 답으로 하세요.",
        ),
    },

    lesson: Some(LessonWords {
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
    }),
};

fn rule(voice: Voice, allowed: u32) -> String {
    match allowed {
        0 => say!(voice, "no knight jump", "점프 불가"),
        1 => say!(voice, "one knight jump", "점프 1번까지"),
        _ => say!(voice, "{allowed} knight jumps", "점프 {allowed}번까지"),
    }
}

fn task(voice: Voice, allowed: u32) -> String {
    let jumps = voice.count(allowed as usize, Phrase("knight jump", "번"));
    match allowed {
        0 => say!(
            voice,
            "Get to G in the fewest moves, without a jump.",
            "점프 없이 G까지 가는 최소 이동 횟수를 구합니다."
        ),
        _ => say!(
            voice,
            "Get to G in the fewest moves, with at most {jumps}.",
            "점프를 {jumps}까지 할 수 있을 때 G까지의 최소 이동 횟수를 구합니다."
        ),
    }
}

fn used(voice: Voice, jumps: u16) -> String {
    let count = voice.count(jumps.into(), JUMPS);
    match jumps {
        0 => say!(voice, "no jump used", "점프 전"),
        _ => say!(voice, "{count} used", "{count} 점프 후"),
    }
}

fn having(voice: Voice, jumps: u16, allowed: u32) -> String {
    let used = used(voice, jumps);
    match (jumps, allowed) {
        (0, 1) => say!(voice, "that still has its jump", "점프를 안 한"),
        (_, 1) => say!(voice, "that has used its jump", "점프를 한"),
        (0, _) => say!(voice, "with {used}", "점프를 안 한"),
        _ => say!(voice, "with {used}", "점프를 {jumps}번 한"),
    }
}

fn left(voice: Voice, jumps: u16, allowed: u32) -> String {
    let left = voice.count(allowed.saturating_sub(jumps.into()) as usize, JUMPS);
    say!(voice, "{left} left", "기회 {left}")
}

fn caption(voice: Voice, jumps: u16, allowed: u32) -> String {
    match (jumps, allowed) {
        (0, 1) => say!(voice, "Jump unused", "점프 전"),
        (_, 1) => say!(voice, "Jump used", "점프 후"),
        _ => capitalised(used(voice, jumps)),
    }
}
