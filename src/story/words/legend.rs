//! What the signs on a board mean.

use crate::maze::Maze;
use crate::rules::{Problem, Tile};
use crate::story::route::Role;
use crate::text::{Phrase, Voice};

pub(crate) const DISTANCE: Phrase = Phrase("distance", "거리");
pub(crate) const MARKED: Phrase = Phrase("marked", "방문함");
pub(crate) const WAVE: Phrase = Phrase("marked, in rings by distance", "방문함(거리별 띠)");
pub(crate) const NEWEST: Phrase = Phrase("newest", "방금 방문");
pub(crate) const PASSED_BEFORE: Phrase = Phrase("passed before", "전에도 지나감");
pub(crate) const REFUSED: Phrase = Phrase("refused", "막힘");
pub(crate) const ILLEGAL: Phrase = Phrase("against the rules", "규칙 위반");
pub(crate) const DEQUEUED: Phrase = Phrase("dequeued", "방금 꺼냄");
pub(crate) const TIMES_QUEUED: Phrase = Phrase("queued 3 times", "큐에 3번 들어감");
pub(crate) const SKIPPED: Phrase = Phrase("never broken", "부수지 않는 벽");
pub(crate) const REMOVED: Phrase = Phrase("wall taken out", "없앤 벽");

/// What a route of so many moves is.
pub(crate) fn route(voice: Voice, maze: &Maze, role: Role, moves: usize) -> String {
    let length = voice.length(maze, maze.distance_after(moves));
    match role {
        Role::Lost => say!(voice, "the way on, never walked", "못 가 본 길"),
        Role::Missed => say!(voice, "missed: {length}", "놓친 경로 {length}"),
        Role::TooLong => say!(voice, "too long: {length}", "찾은 경로 {length}"),
        Role::Trace | Role::CameFirst | Role::TurnedAway => say!(voice, "its route", "지나온 길"),
        Role::Own => say!(voice, "your route: {length}", "내 경로 {length}"),
        Role::SpentBreaks => say!(voice, "another route", "다른 경로"),
        Role::Inspected => say!(voice, "marked it", "방문한 경로"),
        Role::LetIn | Role::Found => say!(voice, "shortest route", "최단 경로"),
    }
}

pub(crate) const CHANGE_OF_STATE: Phrase = Phrase("change of state", "상태가 바뀜");

/// What a mark on a wall is.
pub(crate) fn mark_on_wall(voice: Voice, problem: &Problem) -> String {
    match problem.rules.iter().find(|rule| rule.enters(Tile::WALL)) {
        Some(rule) => {
            let noun = problem.noun(voice, rule.name);
            say!(voice, "a route's {noun}", "경로의 {noun}")
        }
        None => say!(voice, "against the rules", "규칙 위반"),
    }
}
