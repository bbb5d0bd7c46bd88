//! The words for keys and doors. In Korean, the names of a to f all end in a vowel.

use super::{About, Code, SubtleWords, Words, capitalised, walls};
use crate::maze::Feat;
use crate::text::{Phrase, Voice};

pub(super) static WORDS: Words = Words {
    name: Phrase("Keys and doors", "열쇠와 문"),
    rule: |voice, _| say!(voice, "a door needs its key", "문은 열쇠가 있어야 통과"),
    task: |voice, _| {
        say!(
            voice,
            "Get to a G in the fewest moves. Door A opens only with key a.",
            "G까지의 최소 이동 횟수를 구합니다. A 문은 열쇠 a가 있어야 열립니다."
        )
    },
    marks: Phrase(
        "Searchers mark their moves so far. Each keeps the keys that it has walked over.",
        "탐색자는 칸에 이동 횟수를 적고, 지나가며 주운 열쇠는 저마다 따로 가집니다.",
    ),
    allowance: Phrase("K", "K"),
    spelling: Phrase(
        "Write . for an open cell, # for a wall, a to f for keys, A to F for doors, 0 for the start and 1 for an exit.",
        "빈칸은 ., 벽은 #, 열쇠는 a~f, 문은 A~F, 시작 칸은 0, 출구는 1로 쓰세요.",
    ),
    example: "2 4\na0A1\n.#..",
    tip: Phrase(
        "Try a door before the exit, and its key at a dead end.",
        "출구 앞에 문을 두고, 그 열쇠는 막다른 길에 놓아 보세요.",
    ),

    carried: holding,
    having,
    left: |voice, keys, _| named(voice, keys),
    caption: |voice, keys, _| capitalised(holding(voice, keys)),
    better: Phrase("with the same keys and more", "같은 열쇠에 다른 열쇠까지 가진"),
    forgotten: Phrase("keys", "가진 열쇠"),
    index: |_| "keys",

    tag: |keys| letters(keys).concat(),
    is_starred: |keys| keys != 0,
    star: Phrase("holds a key", "열쇠 있음"),
    footnote: |keys| (keys != 0).then(|| letters(keys).concat()),
    footnote_example: ("ab", Phrase("keys held", "가진 열쇠")),
    feat: Feat::Door,
    plain_route: Phrase("The route takes no key.", "최단 경로는 열쇠를 줍지 않습니다."),

    layered: About {
        gist: Phrase("one mark per cell and set of keys", "칸과 가진 열쇠별로 방문 처리"),
        summary: Phrase(
            "The layers keep one visited array for each set of keys.",
            "3차원 배열은 가진 열쇠의 조합마다 층을 하나씩 두고 따로 방문 처리합니다.",
        ),
    },
    single: About {
        gist: walls::WORDS.single.gist,
        summary: Phrase(
            "One array marks a cell once, whatever keys the searcher holds.",
            "2차원 배열은 어떤 열쇠를 가졌는지 구분하지 않고 칸마다 한 번만 방문 처리합니다.",
        ),
    },
    subtle: Some(SubtleWords {
        about: About {
            gist: Phrase("mark only how many keys", "열쇠 개수만 기록"),
            summary: Phrase(
                "key-count keeps one mark per cell and number of keys held, whichever keys those are.",
                "key-count 방식은 어떤 열쇠인지는 보지 않고, 칸과 열쇠 개수별로 방문 처리합니다.",
            ),
        },
        caption: Phrase("By number of keys", "열쇠 개수만 구분"),
        alike: |voice, keys| {
            let count = voice.count(keys.count_ones() as usize, Phrase("key", "개"));
            say!(voice, "both hold {count}", "둘 다 열쇠가 {count}라서")
        },
        moral: Phrase(
            "A door asks which key, not how many.",
            "문을 여는 데 필요한 것은 열쇠의 개수가 아니라 종류입니다.",
        ),
        index: "ones(nk)",
    }),
    code: Code {
        at_first: "0",
        before: "k",
        after: "nk",
        moves: "y, x in open_cells(r, c, k)",
        carry: "nk = k | key[y][x]",
        condition: "",
    },
};

fn letters(keys: u16) -> Vec<String> {
    let held = ('a'..='z').zip(0..u16::BITS).filter(|(_, bit)| keys & 1 << bit != 0);
    held.map(|(letter, _)| letter.to_string()).collect()
}

/// `a`, `a and c` or `a, b and c`.
fn listed(voice: Voice, keys: u16) -> String {
    let mut letters = letters(keys);
    let last = letters.pop().unwrap_or_default();
    let others = letters.join(", ");
    if letters.is_empty() { last } else { say!(voice, "{others} and {last}", "{others}, {last}") }
}

fn holding(voice: Voice, keys: u16) -> String {
    let list = listed(voice, keys);
    match keys {
        0 => say!(voice, "holding no key", "열쇠 없음"),
        _ => say!(voice, "holding {list}", "열쇠 {list}"),
    }
}

fn named(voice: Voice, keys: u16) -> String {
    let list = listed(voice, keys);
    match keys.count_ones() {
        0 => say!(voice, "no key", "열쇠 없음"),
        1 => say!(voice, "key {list}", "열쇠 {list}"),
        _ => say!(voice, "keys {list}", "열쇠 {list}"),
    }
}

fn having(voice: Voice, keys: u16, _: u32) -> String {
    let named = named(voice, keys);
    match keys {
        0 => say!(voice, "with {named}", "열쇠가 없는"),
        _ => say!(voice, "with {named}", "{named}를 가진"),
    }
}
