//! The text and the tables of the second part: three new problems, and what to ask of any other.

use super::{candidate, new_problems};
use crate::lesson::page::{Idea, Page};

use crate::story::{Mood, Narration};
use crate::text::{Phrase, Voice};

/// The text at the top of a page, if that is of the second part.
pub(super) fn prose(voice: Voice, page: &Page) -> Option<Narration> {
    Some(match page.idea {
        Idea::NewRules => {
            let example = &page.illustration.as_ref()?.replay;
            let words = new_problems::of(example.maze.problem())?;
            let answer = voice.answer(&example.maze, example.truth.into());
            paragraph(voice.say(words.headline).to_owned(), (words.rules)(voice, &answer))
        }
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
            voice.say(new_problems::of(first.problem)?.what_decides).to_owned(),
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
