//! The words for keys and doors. In Korean, the names of a to f all end in a vowel.

use super::table::{
    About, Advice, Code, LessonWords, MistakeWords, SubtleWords, Words, capitalised,
};
use super::walls;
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
    rules: Phrase(
        "A move goes to a neighbouring cell, never into a wall. Small letters are keys, and capitals their doors. A route takes each key that it steps on, and keeps it.",
        "상하좌우로 한 칸씩 이동하고, 벽은 지나갈 수 없습니다. 소문자는 열쇠, 대문자는 그 열쇠로 여는 문입니다. 열쇠는 그 칸을 지나야 얻고, 여러 번 쓸 수 있습니다.",
    ),
    marks: Phrase(
        "Searchers mark their moves so far. Each keeps the keys that it has walked over.",
        "탐색자는 칸에 이동 횟수를 적고, 지나가며 주운 열쇠는 저마다 따로 가집니다.",
    ),
    k: Phrase("K", "K"),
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
    arriving: having,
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

    mistakes: MistakeWords {
        single: Advice {
            what: Phrase(
                "keeps one visited array for all searchers, whatever keys they hold",
                "가진 열쇠를 구분하지 않는 2차원 visited 배열을 씁니다",
            ),
            fix: Phrase(
                "keep the keys as a bit mask, and check and mark visited[r][c][keys], with 64 layers.",
                "가진 열쇠를 비트마스크로 나타내고, visited[r][c][열쇠]의 64개 층에 열쇠 조합마다 따로 방문 처리하세요.",
            ),
        },
        subtle: Some(Advice {
            what: Phrase(
                "marks how many keys a searcher holds, and not which",
                "어떤 열쇠인지는 보지 않고 열쇠 개수만 구분해서 방문 처리합니다",
            ),
            fix: Phrase(
                "index the visited array by the bit mask of the keys, with 64 layers.",
                "열쇠 개수 대신 열쇠의 비트마스크를 인덱스로 쓰세요. 층은 64개가 필요합니다.",
            ),
        }),
        shared: Advice {
            what: Phrase(
                "keeps one set of keys for the whole search",
                "열쇠 목록 하나를 모든 탐색자가 함께 씁니다",
            ),
            fix: Phrase(
                "put the keys in the queue with each searcher, as a bit mask, and mark visited[r][c][keys].",
                "가진 열쇠를 비트마스크로 탐색자마다 큐에 함께 넣고, visited[r][c][열쇠]에 방문 처리하세요.",
            ),
        },
        never: Advice {
            what: Phrase("never gets through a door", "열쇠가 있어도 문을 지나가지 못합니다"),
            fix: Phrase(
                "add a key to the searcher's own when it steps on one, and let door A open for key a.",
                "열쇠 칸에 들어가면 그 열쇠를 탐색자의 상태에 추가하고, 열쇠 a가 있으면 A 문을 지나가게 하세요.",
            ),
        },
        unlimited: Advice {
            what: Phrase("walks through doors without their keys", "열쇠가 없어도 문을 지나갑니다"),
            fix: Phrase(
                "enter a door only if the searcher holds the key with the same letter.",
                "같은 알파벳의 열쇠를 가진 탐색자만 문에 들어가게 하세요.",
            ),
        },
        swapped_sides: walls::WORDS.mistakes.swapped_sides,
        layer_to_use: Phrase(
            "use the keys after the move for the check, the mark and the queue alike.",
            "확인할 때, 방문 처리할 때, 큐에 넣을 때 모두 이동한 뒤에 가진 열쇠를 쓰세요.",
        ),
        arrival_to_accept: Phrase(
            "accept the first arrival at any exit, with any keys.",
            "어느 출구든, 어떤 열쇠를 가졌든 처음 도착한 거리를 답으로 하세요.",
        ),
    },

    lesson: Some(LessonWords {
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
    }),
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
