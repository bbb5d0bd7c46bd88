//! The text and the tables of the second part: three new problems, and what to ask of any other.

use super::candidate;
use crate::lesson::{Idea, Page};
use crate::maze::Puzzle;
use crate::replay::Replay;
use crate::text::{Mood, Narration, Phrase, Voice};

/// The text at the top of a page, if that is of the second part.
pub(super) fn prose(voice: Voice, page: &Page) -> Option<Narration> {
    Some(match page.idea {
        Idea::NewRules => rules(voice, &page.illustration.as_ref()?.replay),
        Idea::ChooseMark => {
            let headline = say!(
                voice,
                "Now a harder maze. The search starts on the numbered cell.",
                "이번에는 더 까다로운 미로입니다. 숫자가 적힌 칸에서 출발합니다."
            );
            Narration::new(Mood::Success, headline, [])
        }
        Idea::Searching(chosen) | Idea::Graded(chosen) => candidate::heading(voice, chosen),
        Idea::Comparison([first, ..]) => paragraph(
            say!(
                voice,
                "All four marks, on that same maze.",
                "같은 미로에서 네 가지 기준을 비교해 봅시다."
            ),
            what_decides(voice, first.puzzle),
        ),
        Idea::WhatToAsk => paragraph(
            say!(
                voice,
                "Can two searchers on one cell have different futures?",
                "같은 칸에 있는 두 탐색자가 앞으로 할 수 있는 일이 다른가요?"
            ),
            say!(
                voice,
                "Ask this of any new problem. If they can, find the least that tells them apart. Add that to the cell: this is the state, and the index of visited.",
                "새 문제를 만나면 이것부터 따져 보세요. 다르다면 둘을 구분하는 최소한의 정보를 찾습니다. 칸에 그 정보를 더한 것이 상태이고, 상태가 곧 visited 배열의 인덱스입니다."
            ),
        ),
        Idea::PractiseKnown => paragraph(
            say!(
                voice,
                "Practise on the problems that you have seen.",
                "오늘 본 문제부터 직접 풀어 보세요."
            ),
            say!(
                voice,
                "Before you submit, try: wallbreak check solution.py --problem 1600",
                "제출하기 전에 검사해 보세요: wallbreak check solution.py --problem 1600"
            ),
        ),
        Idea::PractiseNew => paragraph(
            say!(
                voice,
                "Then take the question to new ones.",
                "그다음에는 처음 보는 문제에 도전해 보세요."
            ),
            say!(
                voice,
                "Read the problem and name its state yourself, before you look at the right column.",
                "문제를 읽고 상태를 먼저 정해 본 다음, 표의 오른쪽과 맞춰 보세요."
            ),
        ),
        _ => return None,
    })
}

fn paragraph(headline: String, body: String) -> Narration {
    Narration::new(Mood::Success, headline, [Some(body)])
}

/// A puzzle's rules, told on the route of an example. They say nothing of marks.
fn rules(voice: Voice, example: &Replay) -> Narration {
    let puzzle = example.maze.puzzle();
    let (number, answer) = (puzzle.problem().number, voice.answer(example.truth.into()));
    match puzzle {
        Puzzle::Walls => Narration::default(),
        Puzzle::Knight => paragraph(
            say!(
                voice,
                "Baekjoon {number}: no wall breaks, but a searcher may jump.",
                "백준 {number}번: 벽을 부수는 대신 점프할 수 있습니다."
            ),
            say!(
                voice,
                "Up to K times it may move like a chess knight: two cells one way and one the other. A jump passes over walls, but cannot land on one. A step and a jump are one move each, and this route takes {answer}.",
                "체스의 나이트처럼 한쪽으로 두 칸, 옆으로 한 칸 뛰는 점프를 K번까지 할 수 있습니다. 벽을 넘을 수는 있지만 벽 위에 내릴 수는 없습니다. 걷기도 점프도 이동 한 번이고, 그림의 경로는 {answer}번 만에 도착합니다."
            ),
        ),
        Puzzle::Keys => paragraph(
            say!(
                voice,
                "Baekjoon {number}: a door opens only with its key.",
                "백준 {number}번: 문은 맞는 열쇠가 있어야 열립니다."
            ),
            say!(
                voice,
                "Keys are a to f, and their doors A to F. A searcher picks a key up by stepping on it, and never loses it. No wall breaks. This route takes key a, opens door A, and gets to G in {answer} moves.",
                "열쇠는 a~f, 문은 A~F입니다. 열쇠가 있는 칸에 들어가면 열쇠를 줍고, 한번 주운 열쇠는 계속 쓸 수 있습니다. 벽은 부술 수 없습니다. 그림의 경로는 열쇠 a로 A 문을 열고 {answer}번 만에 도착합니다."
            ),
        ),
        Puzzle::Night => paragraph(
            say!(
                voice,
                "Baekjoon {number}: up to K walls may break, but only by day.",
                "백준 {number}번: 벽을 K개까지, 낮에만 부술 수 있습니다."
            ),
            say!(
                voice,
                "The first move is by day, and every move turns day into night or back. A searcher may also wait where it is, which counts as one more cell. This one meets the wall at night and waits for the day, so its route has {answer} cells.",
                "첫 이동은 낮이고, 이동할 때마다 낮과 밤이 바뀝니다. 제자리에서 기다릴 수도 있는데, 이것도 한 칸으로 셉니다. 그림의 탐색자는 밤에 벽 앞에 도착해 낮까지 기다리므로 경로가 {answer}칸입니다."
            ),
        ),
    }
}

/// Why the right mark is right.
fn what_decides(voice: Voice, puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Walls => String::new(),
        Puzzle::Knight => say!(
            voice,
            "Where a searcher can still go depends on how many jumps it has left. A yes or no was enough for one wall, but K jumps need K + 1 layers.",
            "앞으로 어디까지 갈 수 있는지는 남은 점프 횟수에 달려 있습니다. 벽 하나를 부술 때는 여부만 알면 됐지만, 점프가 K번이면 K + 1층이 필요합니다."
        ),
        Puzzle::Keys => say!(
            voice,
            "A door asks which key, not how many. With one bit for each of the six keys, a set of keys is a number below 64: visited[r][c][keys].",
            "문을 열 때 중요한 것은 열쇠의 개수가 아니라 종류입니다. 열쇠 여섯 개를 비트마스크로 나타내면 64가지이므로 visited[r][c][keys]로 충분합니다."
        ),
        Puzzle::Night => say!(
            voice,
            "A wait changes nothing but the time, so a mark without the time refuses it. Yet of the whole distance, only odd or even matters: that is day or night.",
            "기다리면 낮밤만 바뀌므로, 낮밤을 기록하지 않으면 기다리기가 재방문으로 막힙니다. 그렇다고 거리를 다 기록할 필요는 없습니다. 거리의 홀짝이 곧 낮밤입니다."
        ),
    }
}

pub(super) const HOW_MUCH: [&[Phrase]; 4] = [
    &[
        Phrase("The mark remembers", "기록하는 정보"),
        Phrase("Such as", "예"),
        Phrase("The search", "결과"),
    ],
    &[
        Phrase("too little", "부족하면"),
        Phrase("how many keys", "열쇠의 개수"),
        Phrase("can lose the route", "정답 경로를 놓칠 수 있음"),
    ],
    &[
        Phrase("just enough", "딱 맞으면"),
        Phrase("which keys", "열쇠의 종류"),
        Phrase("is plain BFS on states", "상태마다 한 번씩만 방문"),
    ],
    &[
        Phrase("too much", "지나치면"),
        Phrase("the distance too", "거리까지"),
        Phrase("wastes time and memory", "시간과 메모리 낭비"),
    ],
];

const PRACTICE_HEADING: &[Phrase] = &[
    Phrase("Problem", "문제"),
    Phrase("It has", "조건"),
    Phrase("The state is the cell and", "상태에 추가할 정보"),
];

pub(super) const KNOWN_PROBLEMS: [&[Phrase]; 6] = [
    PRACTICE_HEADING,
    &[
        Phrase("Baekjoon 14442", "백준 14442"),
        Phrase("K walls to break", "벽 K개 부수기"),
        Phrase("breaks used", "부순 횟수"),
    ],
    &[
        Phrase("LeetCode 1293", "LeetCode 1293"),
        Phrase("K walls to break", "벽 K개 부수기"),
        Phrase("breaks used", "부순 횟수"),
    ],
    &[
        Phrase("Baekjoon 1600", "백준 1600"),
        Phrase("K knight jumps", "점프 K번"),
        Phrase("jumps used", "점프 횟수"),
    ],
    &[
        Phrase("Baekjoon 1194", "백준 1194"),
        Phrase("keys and doors", "열쇠와 문"),
        Phrase("the set of keys held", "가진 열쇠의 집합"),
    ],
    &[
        Phrase("Baekjoon 16933", "백준 16933"),
        Phrase("day and night", "낮과 밤"),
        Phrase("breaks used, day or night", "부순 횟수, 낮밤"),
    ],
];

pub(super) const NEW_PROBLEMS: [&[Phrase]; 6] = [
    PRACTICE_HEADING,
    &[
        Phrase("Baekjoon 17836", "백준 17836"),
        Phrase("a sword that breaks walls", "벽을 부수는 검"),
        Phrase("whether it has the sword", "검을 얻었는지 여부"),
    ],
    &[
        Phrase("Baekjoon 1726", "백준 1726"),
        Phrase("turns that take time", "방향 전환에 드는 시간"),
        Phrase("the direction faced", "바라보는 방향"),
    ],
    &[
        Phrase("Baekjoon 2151", "백준 2151"),
        Phrase("mirrors that turn light", "빛을 꺾는 거울"),
        Phrase("the light's direction", "빛의 진행 방향"),
    ],
    &[
        Phrase("Baekjoon 4991", "백준 4991"),
        Phrase("dirty cells to clean", "청소해야 할 칸들"),
        Phrase("the set of cells cleaned", "청소한 칸의 집합"),
    ],
    &[
        Phrase("LeetCode 864", "LeetCode 864"),
        Phrase("keys to collect", "열쇠 모두 모으기"),
        Phrase("the set of keys held", "가진 열쇠의 집합"),
    ],
];
