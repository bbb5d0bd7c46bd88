//! The words for knight jumps.

use super::{About, Code, SubtleWords, Words, capitalised, stars, walls};
use crate::maze::Feat;
use crate::text::voice::JUMPS;
use crate::text::{Phrase, Voice};

pub(super) static WORDS: Words = Words {
    name: Phrase("Knight jumps", "말처럼 점프하기"),
    rule,
    task,
    marks: Phrase(
        "A jump goes two cells one way and one the other, over any wall. Searchers mark their moves so far, and each counts its own jumps.",
        "점프는 체스의 나이트처럼 벽을 넘어갑니다. 탐색자는 칸에 이동 횟수를 적고, 점프 횟수는 저마다 따로 셉니다.",
    ),
    allowance: Phrase("Jumps that may be made (K)", "점프할 수 있는 횟수 (K)"),
    spelling: walls::WORDS.spelling,
    example: "1\n3 2\n0 1 0\n0 1 0",
    tip: Phrase(
        "Try a jump that is a shortcut near the start, and a wall that must be jumped near the goal.",
        "시작 칸 근처에는 점프로 질러갈 수 있는 길을, 도착 칸 근처에는 점프해야만 넘는 벽을 놓아 보세요.",
    ),

    carried: used,
    having,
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
    feat: Feat::Jump,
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
