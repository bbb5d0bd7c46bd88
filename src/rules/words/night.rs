//! The words for day and night.

use super::table::{
    About, Advice, Code, LessonWords, MistakeWords, SubtleWords, Words, capitalised, stars,
};
use super::walls;
use crate::rules::night::Traveller;
use crate::text::{Phrase, Voice, WALLS};

pub(super) static WORDS: Words = Words {
    name: Phrase("Day and night", "낮과 밤"),
    rule: |voice, allowed| {
        let walls = voice.count(allowed as usize, WALLS);
        say!(voice, "{walls} may be broken by day", "낮에만 벽 {walls}까지")
    },
    task: |voice, allowed| {
        let walls = voice.count(allowed as usize, WALLS);
        say!(
            voice,
            "Find the shortest route to G, breaking at most {walls}, by day only.",
            "벽을 {walls}까지, 낮에만 부술 수 있을 때 G까지의 최단 경로를 찾습니다."
        )
    },
    rules: Phrase(
        "A move goes to a neighbouring cell, or waits in place, which counts as a cell. The first is by day, and each turns day into night or back. Moving into a wall breaks it, and each route counts its own breaks.",
        "상하좌우로 한 칸 이동하거나 제자리에서 기다리며, 기다려도 한 칸으로 셉니다. 첫 이동은 낮이고 매번 낮과 밤이 바뀝니다. 벽이 있는 칸에 들어가면 그 벽을 부순 것이고, 부순 횟수는 경로마다 따로 셉니다.",
    ),
    marks: Phrase(
        "It is day at first. Each move turns day into night and back, and so does a wait, which counts as a cell.",
        "처음은 낮이고, 움직일 때마다 낮과 밤이 바뀝니다. 제자리에서 기다려도 바뀌며 한 칸으로 셉니다.",
    ),
    k: walls::WORDS.k,
    spelling: walls::WORDS.spelling,
    example: "2 3 1\n010\n000",
    tip: Phrase(
        "Try a wall that must be broken, and that a searcher comes to at night.",
        "꼭 부숴야 하는 벽 앞에 탐색자가 밤에 도착하도록 만들어 보세요.",
    ),

    carried,
    having,
    arriving: having,
    left: |voice, carried, allowed| {
        let left = walls::left(voice, Traveller::of(carried).breaks, allowed);
        format!("{}, {left}", time(voice, carried))
    },
    caption: |voice, layer, _| capitalised(carried(voice, layer)),
    better: walls::WORDS.better,
    forgotten: Phrase("breaks and no time of day", "낮밤과 부순 횟수"),
    index: |_| "breaks,night",

    tag: |carried| {
        let Traveller { breaks, is_night } = Traveller::of(carried);
        stars(breaks) + if is_night { "n" } else { "" }
    },
    is_starred: |carried| Traveller::of(carried).breaks > 0,
    star: walls::WORDS.star,
    footnote: |carried| (walls::WORDS.footnote)(Traveller::of(carried).breaks),
    footnote_example: ("b2", Phrase("2 breaks used", "2번 부숨")),
    plain_route: walls::WORDS.plain_route,

    layered: About {
        gist: Phrase(
            "one mark per cell, number of breaks and time of day",
            "칸, 부순 횟수, 낮밤별로 방문 처리",
        ),
        summary: Phrase(
            "The layers keep a visited array for the day and one for the night, for each number of breaks used.",
            "3차원 배열은 벽을 부순 횟수마다 낮과 밤의 층을 하나씩 두고 따로 방문 처리합니다.",
        ),
    },
    single: About {
        gist: walls::WORDS.single.gist,
        summary: Phrase(
            "One array marks a cell once, whatever the searcher has broken and whether it is day or night.",
            "2차원 배열은 부순 횟수도 낮밤도 구분하지 않고 칸마다 한 번만 방문 처리합니다.",
        ),
    },
    subtle: Some(SubtleWords {
        about: About {
            gist: Phrase("mark the breaks, not the time", "낮밤 없이 부순 횟수만 기록"),
            summary: Phrase(
                "no-clock keeps one mark per cell and number of breaks, as if there were no day and night.",
                "no-clock 방식은 낮과 밤은 구분하지 않고, 칸과 부순 횟수별로만 방문 처리합니다.",
            ),
        },
        caption: Phrase("Day and night alike", "낮밤 구분 없음"),
        alike: |voice, _| say!(voice, "both have used as many breaks", "부순 횟수가 같아서"),
        moral: Phrase(
            "A wait leads to a new state on the same cell. This mark is enough only if waits skip the visited check.",
            "기다리면 칸은 같아도 상태가 달라집니다. 이 방식은 기다릴 때 방문 확인을 건너뛰어야만 맞습니다.",
        ),
        index: "nb",
    }),
    code: Code {
        at_first: "DAY",
        before: "(b,night)",
        after: "s",
        moves: "y, x, hit in tries(r, c, night)",
        carry: "nb = b + hit; s = (nb, not night)",
        condition: "nb<=K",
    },

    mistakes: MistakeWords {
        single: Advice {
            what: Phrase(
                "keeps one visited array for all searchers, whatever they have broken",
                "벽을 몇 번 부쉈는지 구분하지 않는 2차원 visited 배열을 씁니다",
            ),
            fix: Phrase(
                "check and mark visited[r][c][breaks][night].",
                "visited[r][c][부순 횟수][낮밤]을 확인하고 방문 처리하세요.",
            ),
        },
        subtle: Some(Advice {
            what: Phrase(
                "never waits: its marks leave out the time of day and refuse the wait, or it has no such move",
                "낮밤 구분 없이 방문 처리해서 기다리기가 막히거나, 아예 기다리지 않습니다",
            ),
            fix: Phrase(
                "mark visited[r][c][breaks][night], or queue a wait at night without the visited check.",
                "visited[r][c][부순 횟수][낮밤]에 방문 처리하거나, 밤에 기다릴 때는 방문 확인 없이 큐에 넣으세요.",
            ),
        }),
        ..walls::WORDS.mistakes
    },

    lesson: Some(LessonWords {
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
    }),
};

/// The mistakes that take a clock to make.
pub(crate) const SHARED_CLOCK: Advice = Advice {
    what: Phrase(
        "keeps one day flag for the whole search, and flips it for each searcher",
        "낮밤 변수 하나를 탐색 전체가 함께 쓰면서 탐색자마다 뒤집습니다",
    ),
    fix: Phrase(
        "put the time of day in the queue with each searcher, or tell it from the distance: odd is day.",
        "낮밤을 탐색자마다 큐에 함께 넣거나, 거리로 판단하세요. 거리가 홀수이면 낮입니다.",
    ),
};
pub(crate) const IGNORES_CLOCK: Advice = Advice {
    what: Phrase("breaks walls at night too", "밤에도 벽을 부숩니다"),
    fix: Phrase(
        "let each move turn day into night and back; at night, wait a move before breaking.",
        "이동할 때마다 낮과 밤을 바꾸고, 밤에는 한 번 기다린 뒤에 벽을 부수게 하세요.",
    ),
};
pub(crate) const DOUBLE_STEP: Advice = Advice {
    what: Phrase(
        "waits and breaks in one step of 2, so that its queue is no longer in order of distance",
        "기다리기와 부수기를 한 번에 처리하며 거리를 2 늘려서, 큐의 거리 순서가 깨집니다",
    ),
    fix: Phrase(
        "queue the wait as a move of its own, on the same cell and 1 further.",
        "기다리기도 한 번의 이동으로 보고, 같은 칸을 거리만 1 늘려 큐에 넣으세요.",
    ),
};

fn time(voice: Voice, carried: u16) -> &'static str {
    voice.say(if Traveller::of(carried).is_night {
        Phrase("night", "밤")
    } else {
        Phrase("day", "낮")
    })
}

fn carried(voice: Voice, carried: u16) -> String {
    format!("{}, {}", time(voice, carried), walls::used(voice, Traveller::of(carried).breaks))
}

fn having(voice: Voice, carried: u16, _: u32) -> String {
    let Traveller { breaks, is_night } = Traveller::of(carried);
    let used = walls::used(voice, breaks);
    let times = if breaks == 0 { "안".to_owned() } else { format!("{breaks}번") };
    if is_night {
        say!(voice, "at night with {used}", "벽을 {times} 부수고 밤을 맞은")
    } else {
        say!(voice, "by day with {used}", "벽을 {times} 부수고 낮을 맞은")
    }
}
