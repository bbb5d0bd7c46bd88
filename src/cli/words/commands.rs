//! What the commands that print have to say.

use std::time::Duration;

use crate::maze::{Maze, MazeSpec, Order};
use crate::search::{Answer, Missing, Strategy, most_cells};
use crate::story::words::strategy;
use crate::text::{MAZES, Phrase, Voice, thousands};

pub(crate) const RIGHT: Phrase = Phrase("right", "정답");

pub(crate) const WRONG: Phrase = Phrase("WRONG", "오답");

pub(crate) const GENERATED: Phrase = Phrase("scattered walls", "무작위 미로");

pub(crate) const PRESS_A_KEY: Phrase =
    Phrase("Press any key to close this window.", "아무 키나 누르면 창이 닫힙니다.");

pub(crate) const FLAGS_FIRST: Phrase = Phrase(
    "the command comes first, then its maze and flags, as in `wallbreak solve classic -k 2`.",
    "`wallbreak solve classic -k 2`처럼 명령을 먼저 쓰고, 미로와 옵션은 그 뒤에 쓰세요.",
);

pub(crate) const COMPARE_METHOD: Phrase = Phrase(
    "Memory is that of the searchers and marks, with every searcher kept for the route. Time is the best of up to five runs.",
    "메모리는 탐색자(경로를 위해 모두 보관)와 방문 배열의 크기입니다. 시간은 최대 다섯 번 실행한 것 중 가장 빠른 값입니다.",
);

const ANSWER: Phrase = Phrase("answer", "답");

const MEMORY: Phrase = Phrase("memory", "메모리");

const TIME: Phrase = Phrase("time", "시간");

pub(crate) const LIST_COLUMNS: [Phrase; 5] = [
    Phrase("name", "이름"),
    Phrase("size", "크기"),
    Phrase("K", "K"),
    ANSWER,
    Phrase("title", "제목"),
];

pub(crate) const COMPARE_COLUMNS: [Phrase; 7] = [
    Phrase("strategy", "방식"),
    Phrase("verdict", "결과"),
    ANSWER,
    Phrase("queued", "큐에 넣은 수"),
    Phrase("peak queue", "최대 큐 길이"),
    MEMORY,
    TIME,
];

pub(crate) const STORAGE_COLUMNS: [Phrase; 4] =
    [Phrase("marks kept in", "방문 기록 방법"), ANSWER, MEMORY, TIME];

pub(crate) fn storage_needs_walls(voice: Voice, name: &str) -> String {
    say!(
        voice,
        "{name}: --storage compares ways to store the marks of a wall maze only.",
        "{name}: --storage 옵션은 벽 부수기 미로에만 쓸 수 있습니다."
    )
}

/// Where the library's other mazes are.
pub(crate) const OTHER_PROBLEMS: Phrase = Phrase(
    "With --problem there are more. `wallbreak problem` lists the problems.",
    "--problem 옵션을 붙이면 다른 문제의 미로가 나옵니다. 문제 목록은 `wallbreak problem` 명령으로 봅니다.",
);
pub(crate) const NO_LIBRARY: Phrase = Phrase(
    "Only the built-in problems have mazes in the library. `wallbreak generate` makes one for any.",
    "내장 미로는 내장 문제에만 있습니다. 다른 문제의 미로는 `wallbreak generate` 명령으로 만드세요.",
);
pub(crate) fn frontier(voice: Voice, pass: Option<usize>, distance: u32) -> String {
    match pass {
        Some(pass) => {
            say!(voice, "pass {pass}, distance {distance}", "탐색 {pass}, 거리 {distance}")
        }
        None => say!(voice, "distance {distance}", "거리 {distance}"),
    }
}

/// Both answers, where there is no recording to say more.
pub(crate) fn verdict(
    voice: Voice,
    maze: &Maze,
    rival: Strategy,
    truth: Option<u32>,
    got: Answer,
) -> String {
    let (name, truth, got) = (
        strategy::subject(voice, rival),
        voice.answer(maze, truth.into()),
        voice.answer(maze, got),
    );
    say!(
        voice,
        "The answer is {truth}. {name} says: {got}.",
        "정답은 {truth}입니다. {name}의 출력: {got}."
    )
}

pub(crate) fn too_much_storage(voice: Voice, states: usize, most: usize) -> String {
    let (states, most) = (thousands(states), thousands(most));
    say!(
        voice,
        "cells times layers come to {states}, and the comparison takes at most {most}. Use a smaller maze or K.",
        "칸 수와 층수의 곱이 {states}인데, 비교는 {most}까지만 할 수 있습니다. 미로나 K를 줄이세요."
    )
}

/// What the measurement says about putting the layer first.
pub(crate) fn layer_first(voice: Voice, first: Duration, last: Duration) -> String {
    let ratio = first.as_secs_f64() / last.as_secs_f64().max(1e-9);
    let verdict = match ratio {
        _ if first.max(last) < Duration::from_millis(1) => say!(
            voice,
            "but this maze is too small to tell",
            "다만 미로가 너무 작아 판단할 수 없습니다"
        ),
        ..0.9 => say!(voice, "so here it is faster", "여기서는 앞에 두는 쪽이 빠릅니다"),
        1.1.. => say!(voice, "so here it is slower", "여기서는 앞에 두는 쪽이 느립니다"),
        _ => say!(voice, "which is too close to call", "차이가 거의 없습니다"),
    };
    say!(
        voice,
        "With the layer as the first index it takes {ratio:.2} times as long as with it last, {verdict}. Each time is the best of up to five runs on this machine.",
        "부순 횟수를 맨 앞 인덱스로 두면 맨 뒤에 둘 때의 {ratio:.2}배가 걸립니다. {verdict}. 시간은 이 컴퓨터에서 최대 다섯 번 실행한 것 중 가장 빠른 값입니다."
    )
}

/// `size` is `None` for the exhaustive search over all small sizes.
pub(crate) fn no_counterexample(
    voice: Voice,
    rival: Strategy,
    spec: MazeSpec,
    size: Option<(usize, usize)>,
    missing: Missing,
) -> String {
    let (breaks, most) = (spec.k, most_cells(spec.problem));
    match (missing, size) {
        (Missing::NeverWrong, _) if !spec.problem.of_mazes().is_k_a_count() => say!(
            voice,
            "no counterexample exists: under these rules, {rival} never gives a wrong answer.",
            "반례가 없습니다. 이 규칙에서 {rival} 방식은 틀린 답을 내지 않습니다."
        ),
        (Missing::NeverWrong, _) => say!(
            voice,
            "no counterexample exists: with K = {breaks}, {rival} never gives a wrong answer.",
            "반례가 없습니다. K = {breaks}일 때 {rival} 방식은 틀린 답을 내지 않습니다."
        ),
        (Missing::NoneExists, Some((rows, cols))) => say!(
            voice,
            "no counterexample exists at this size: every {rows}x{cols} maze was tried. Ask for a bigger one.",
            "이 크기에는 반례가 없습니다. {rows}x{cols} 미로를 모두 확인했습니다. 크기를 키워 보세요."
        ),
        (Missing::NoneExists, None) => say!(
            voice,
            "no counterexample exists with up to {most} cells: all were tried. Use --size in place of --smallest.",
            "{most}칸 이하에는 반례가 없습니다. 모두 확인했습니다. --smallest 대신 --size 옵션을 써 보세요."
        ),
        (Missing::NoneFound(_), None) => say!(
            voice,
            "none was found with up to {most} cells. Use --size in place of --smallest.",
            "{most}칸 이하에서는 반례를 찾지 못했습니다. --smallest 대신 --size 옵션을 써 보세요."
        ),
        (Missing::NoneFound(tries), _) => {
            let tries = voice.count(tries, MAZES);
            say!(
                voice,
                "none was found among {tries}, though one may exist. Try another --seed or --size.",
                "미로 {tries}를 확인했지만 반례를 찾지 못했습니다. 없다는 뜻은 아니니 --seed나 --size 값을 바꿔 보세요."
            )
        }
    }
}

pub(crate) fn orders_not_tried(voice: Voice) -> String {
    let others = Order::all().count() - 1;
    say!(
        voice,
        "The other {others} neighbour orders were not tried, as that would take long on this maze, so this may be luck. `--order` tries one.",
        "나머지 방향 순서 {others}가지는 시간이 오래 걸려 확인하지 않았으므로 운이 좋았을 수도 있습니다. `--order` 옵션으로 하나씩 확인할 수 있습니다."
    )
}
