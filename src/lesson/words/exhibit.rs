//! What a page shows in place of boards: a table, or code.

use super::{candidate, second_part};
use crate::lesson::page::{CodeLanguage, Idea};
use crate::text::{Phrase, Voice};

/// A table has a heading row; code is a diff, whose lines start with `-`, `+` or a space.
pub(crate) enum Exhibit {
    Table(Vec<Vec<String>>),
    Code(&'static str),
}

const RULES: [&[Phrase]; 5] = [
    &[
        Phrase("Searcher", "탐색자"),
        Phrase("Next cell", "다음 칸"),
        Phrase("Move", "이동"),
        Phrase("Check and mark", "방문 처리할 곳"),
    ],
    &[
        Phrase("not broken yet", "부수기 전"),
        Phrase("open", "빈칸"),
        Phrase("walk in", "그냥 이동"),
        Phrase("visited[r][c][0]", "visited[r][c][0]"),
    ],
    &[
        Phrase("not broken yet", "부수기 전"),
        Phrase("wall", "벽"),
        Phrase("break it", "부수고 이동"),
        Phrase("visited[r][c][1]", "visited[r][c][1]"),
    ],
    &[
        Phrase("already broken", "부순 후"),
        Phrase("open", "빈칸"),
        Phrase("walk in", "그냥 이동"),
        Phrase("visited[r][c][1]", "visited[r][c][1]"),
    ],
    &[
        Phrase("already broken", "부순 후"),
        Phrase("wall", "벽"),
        Phrase("not allowed", "이동 불가"),
        Phrase("-", "-"),
    ],
];

const ELSEWHERE: [&[Phrase]; 4] = [
    &[
        Phrase("If a problem has", "문제에 이런 조건이 있다면"),
        Phrase("the mark is", "방문 처리 기준"),
        Phrase("Find out in", "확인할 곳"),
    ],
    &[
        Phrase("a few knight jumps", "횟수가 정해진 점프"),
        Phrase("cell + ?", "칸 + ?"),
        Phrase("chapter 10", "10장"),
    ],
    &[
        Phrase("keys and locked doors", "열쇠와 잠긴 문"),
        Phrase("cell + ?", "칸 + ?"),
        Phrase("chapter 11", "11장"),
    ],
    &[
        Phrase("day and night", "낮과 밤"),
        Phrase("cell + ?", "칸 + ?"),
        Phrase("chapter 12", "12장"),
    ],
];

const PYTHON: &str = "\
-visited = [[False] * m for _ in range(n)]
+visited = [[[False] * 2 for _ in range(m)] for _ in range(n)]
-visited[0][0] = True
+visited[0][0][0] = True
 ...
 nb = b + wall[nr][nc]
-if nb <= 1 and not visited[nr][nc]:
-    visited[nr][nc] = True
+if nb <= 1 and not visited[nr][nc][nb]:
+    visited[nr][nc][nb] = True
     queue.append((nr, nc, nb, distance + 1))";

const CPP: &str = "\
-bool visited[MAX_N][MAX_M];
+bool visited[MAX_N][MAX_M][2];
-visited[0][0] = true;
+visited[0][0][0] = true;
 ...
 int nb = b + wall[nr][nc];
-if (nb > 1 || visited[nr][nc]) continue;
-visited[nr][nc] = true;
+if (nb > 1 || visited[nr][nc][nb]) continue;
+visited[nr][nc][nb] = true;
 queue.push({nr, nc, nb, distance + 1});";

const JAVA: &str = "\
-boolean[][] visited = new boolean[n][m];
+boolean[][][] visited = new boolean[n][m][2];
-visited[0][0] = true;
+visited[0][0][0] = true;
 ...
 int nb = b + wall[nr][nc];
-if (nb > 1 || visited[nr][nc]) continue;
-visited[nr][nc] = true;
+if (nb > 1 || visited[nr][nc][nb]) continue;
+visited[nr][nc][nb] = true;
 queue.add(new int[] {nr, nc, nb, distance + 1});";

const COMMANDS: &str = " wallbreak check solution.py\n\n wallbreak check Main.java\n\n wallbreak check solution.cpp --problem 14442";

pub(crate) fn exhibit_of(voice: Voice, idea: Idea) -> Option<Exhibit> {
    let table = |rows: &[&[Phrase]]| {
        Exhibit::Table(
            rows.iter()
                .map(|row| row.iter().map(|&cell| voice.say(cell).to_owned()).collect())
                .collect(),
        )
    };
    Some(match idea {
        Idea::Rules => table(&RULES),
        Idea::Elsewhere => table(&ELSEWHERE),
        Idea::Code(CodeLanguage::Python) => Exhibit::Code(PYTHON),
        Idea::Code(CodeLanguage::Cpp) => Exhibit::Code(CPP),
        Idea::Code(CodeLanguage::Java) => Exhibit::Code(JAVA),
        Idea::Check => Exhibit::Code(COMMANDS),
        Idea::Comparison(candidates) => Exhibit::Table(candidate::comparison(voice, &candidates)),
        Idea::WhatToAsk => table(&second_part::HOW_MUCH),
        Idea::PractiseKnown => table(&second_part::KNOWN_PROBLEMS),
        Idea::PractiseNew => table(&second_part::NEW_PROBLEMS),
        _ => return None,
    })
}
