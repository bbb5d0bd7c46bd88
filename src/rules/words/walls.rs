//! The words for breaking walls.

use super::table::{About, Advice, Code, MistakeWords, Words, capitalised, stars};
use crate::text::{BREAKS, Phrase, Voice, WALLS};

pub(super) static WORDS: Words = Words {
    name: Phrase("Breaking walls", "벽 부수기"),
    rule,
    task,
    rules: Phrase(
        "A move goes to a neighbouring cell. Moving into a wall breaks it, and each route counts its own breaks.",
        "상하좌우로 한 칸씩 이동합니다. 벽이 있는 칸에 들어가면 그 벽을 부순 것이고, 부순 횟수는 경로마다 따로 셉니다.",
    ),
    marks: Phrase(
        "As in plain BFS, searchers mark distances. Each mark belongs to another possible route, with its own breaks.",
        "보통의 BFS처럼 탐색자가 칸에 거리를 적습니다. 탐색자마다 지나온 경로가 다르고, 부순 횟수도 따로 셉니다.",
    ),
    k: Phrase("Walls that may be broken (K)", "부술 수 있는 벽의 수 (K)"),
    spelling: Phrase(
        "Write the digit 0 for an open cell and 1 for a wall.",
        "빈칸은 숫자 0, 벽은 숫자 1로 쓰세요.",
    ),
    example: "2 3\n010\n000",
    tip: Phrase(
        "Try a wall that is a shortcut near the start, and another that must be broken near the goal.",
        "시작 칸 근처에는 부수면 지름길이 되는 벽을, 도착 칸 근처에는 꼭 부숴야 하는 벽을 놓아 보세요.",
    ),

    carried: used,
    having,
    arriving,
    left,
    caption,
    better: Phrase("with fewer breaks used", "벽을 덜 부순"),
    forgotten: Phrase("breaks", "부순 횟수"),
    index: |layers| if layers == 2 { "broken" } else { "breaks" },

    tag: stars,
    is_starred: |breaks| breaks > 0,
    star: Phrase("break used", "부순 후"),
    footnote: |breaks| (breaks > 1).then(|| format!("b{breaks}")),
    footnote_example: ("b1", Phrase("1 break used", "1번 부숨")),
    plain_route: Phrase("The route breaks no wall.", "최단 경로는 벽을 부수지 않습니다."),

    layered: About {
        gist: Phrase("one mark per cell and number of breaks", "칸과 부순 횟수별로 방문 처리"),
        summary: Phrase(
            "The layers keep one visited array for each number of breaks used.",
            "3차원 배열은 벽을 부순 횟수마다 층을 하나씩 두고 따로 방문 처리합니다.",
        ),
    },
    single: About {
        gist: Phrase("one mark per cell", "칸마다 한 번만 방문 처리"),
        summary: Phrase(
            "One array marks a cell once, whether or not the searcher has broken a wall.",
            "2차원 배열은 벽을 부쉈는지 구분하지 않고 칸마다 한 번만 방문 처리합니다.",
        ),
    },
    subtle: None,
    code: Code {
        at_first: "0",
        before: "b",
        after: "nb",
        moves: "y, x in neighbours(r, c)",
        carry: "nb = b + wall[y][x]",
        condition: "nb<=K",
    },

    mistakes: MistakeWords {
        single: Advice {
            what: Phrase(
                "keeps one visited array for all searchers, whatever they have broken",
                "벽을 부쉈는지 구분하지 않는 2차원 visited 배열을 씁니다",
            ),
            fix: Phrase(
                "add a dimension, and check and mark visited[r][c][breaks].",
                "3차원 visited 배열을 만들어 visited[r][c][부순 횟수]를 확인하고 방문 처리하세요.",
            ),
        },
        subtle: None,
        shared: Advice {
            what: Phrase(
                "counts breaks once for the whole search",
                "벽을 부순 횟수를 전역 변수 하나로 셉니다",
            ),
            fix: Phrase(
                "put the breaks used in the queue with each searcher, and mark visited[r][c][breaks].",
                "부순 횟수를 탐색자마다 큐에 함께 넣고, visited[r][c][부순 횟수]에 방문 처리하세요.",
            ),
        },
        never: Advice {
            what: Phrase(
                "never breaks a wall, or ignores the routes that do",
                "벽을 부수지 않거나, 벽을 부순 경로를 답에서 빠뜨립니다",
            ),
            fix: Phrase(
                "let a searcher with a break left enter a wall, and accept the goal in any layer.",
                "기회가 남은 탐색자는 벽에 들어가게 하고, 어느 상태로 도착하든 답으로 인정하세요.",
            ),
        },
        unlimited: Advice {
            what: Phrase("breaks walls without limit", "벽을 제한 없이 부숩니다"),
            fix: Phrase(
                "add 1 to a searcher's breaks when it enters a wall, and stop it at the limit.",
                "벽에 들어갈 때 부순 횟수를 1 늘리고, 한도에 이르면 더 부수지 못하게 하세요.",
            ),
        },
        swapped_sides: Advice {
            what: Phrase("swaps N and M", "N과 M을 뒤바꿔 씁니다"),
            fix: Phrase(
                "N, the first number, counts the rows; check the input, the bounds and the goal.",
                "먼저 나오는 N이 행의 수입니다. 입력, 범위 검사, 도착 칸을 확인하세요.",
            ),
        },
        layer_to_use: Phrase(
            "use the breaks after the move for the check, the mark and the queue alike.",
            "확인할 때, 방문 처리할 때, 큐에 넣을 때 모두 이동한 뒤의 부순 횟수를 쓰세요.",
        ),
        arrival_to_accept: Phrase(
            "accept the first arrival with any number of breaks used, 0 included.",
            "부순 횟수가 몇이든(0 포함) 처음 도착한 거리를 답으로 하세요.",
        ),
    },

    lesson: None,
};

fn rule(voice: Voice, allowed: u32) -> String {
    match allowed {
        0 => say!(voice, "no wall may be broken", "벽 부수기 불가"),
        1 => say!(voice, "one wall may be broken", "벽 1개까지 부수기"),
        _ => say!(voice, "{allowed} walls may be broken", "벽 {allowed}개까지 부수기"),
    }
}

fn task(voice: Voice, allowed: u32) -> String {
    let walls = voice.count(allowed as usize, WALLS);
    match allowed {
        0 => say!(
            voice,
            "Find the shortest route to G without breaking a wall.",
            "벽을 부수지 않고 G까지 가는 최단 경로를 찾습니다."
        ),
        _ => say!(
            voice,
            "Find the shortest route to G, breaking at most {walls}.",
            "벽을 {walls}까지 부술 수 있을 때 G까지의 최단 경로를 찾습니다."
        ),
    }
}

pub(super) fn used(voice: Voice, breaks: u16) -> String {
    match breaks {
        0 => say!(voice, "no break used", "부수기 전"),
        1 => say!(voice, "1 break used", "1번 부순 후"),
        _ => say!(voice, "{breaks} breaks used", "{breaks}번 부순 후"),
    }
}

fn having(voice: Voice, breaks: u16, allowed: u32) -> String {
    let used = used(voice, breaks);
    match (breaks, allowed) {
        (0, 1) => say!(voice, "that still has its break", "벽을 안 부순"),
        (_, 1) => say!(voice, "that has used its break", "벽을 부순"),
        (0, _) => say!(voice, "with {used}", "벽을 안 부순"),
        _ => say!(voice, "with {used}", "벽을 {breaks}번 부순"),
    }
}

fn arriving(voice: Voice, breaks: u16, allowed: u32) -> String {
    match (breaks, allowed) {
        (0, 1) => say!(voice, "with its break unused", "벽을 안 부순"),
        (1, 1) => say!(voice, "with the break used", "벽을 부순"),
        _ => having(voice, breaks, u32::MAX),
    }
}

pub(super) fn left(voice: Voice, breaks: u16, allowed: u32) -> String {
    let left = voice.count(allowed.saturating_sub(breaks.into()) as usize, BREAKS);
    say!(voice, "{left} left", "기회 {left}")
}

fn caption(voice: Voice, breaks: u16, allowed: u32) -> String {
    match (breaks, allowed) {
        (0, 1) => say!(voice, "Break unused", "부수기 전"),
        (_, 1) => say!(voice, "Break used", "부순 후"),
        _ => capitalised(used(voice, breaks)),
    }
}
