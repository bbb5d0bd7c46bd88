//! What the signs on a board mean.

use super::voice::{BREAKS, WALLS};
use super::{Phrase, Voice, thousands};
use crate::maze::{Maze, State};
use crate::replay::{Role, Route};

pub(crate) const WALL: Phrase = Phrase("wall", "벽");
pub(crate) const DISTANCE: Phrase = Phrase("distance", "거리");
pub(crate) const MARKED: Phrase = Phrase("marked", "방문함");
pub(crate) const WAVE: Phrase = Phrase("marked, in rings by distance", "방문함(거리별 띠)");
pub(crate) const NEWEST: Phrase = Phrase("newest", "방금 방문");
pub(crate) const STAR: Phrase = Phrase("break used", "부순 후");
pub(crate) const MARK_ON_WALL: Phrase = Phrase("a route's break", "경로가 부순 벽");
pub(crate) const BREAK: Phrase = Phrase("break", "벽 부수기");
pub(crate) const REFUSED: Phrase = Phrase("refused", "막힘");
pub(crate) const DEQUEUED: Phrase = Phrase("dequeued", "방금 꺼냄");
pub(crate) const TIMES_QUEUED: Phrase = Phrase("queued 3 times", "큐에 3번 들어감");
pub(crate) const BREAKS_USED: Phrase = Phrase("1 break used", "1번 부숨");
pub(crate) const SKIPPED: Phrase = Phrase("never broken", "부수지 않는 벽");
pub(crate) const REMOVED: Phrase = Phrase("wall taken out", "없앤 벽");

/// The one number that matters about a route: the breaks that it has left or needs, or its cells.
pub(crate) fn figure(route: &Route, maze: &Maze) -> usize {
    let used = |state: Option<&State>| state.map_or(0, |state| state.breaks() as usize);
    let (at_first, at_last) = (used(route.states.first()), used(route.states.last()));
    match route.role {
        Role::CameFirst | Role::TurnedAway => maze.breaks() as usize - at_last,
        Role::Lost => at_last - at_first,
        _ => route.states.len(),
    }
}

/// What a route is, given its [`figure`].
pub(crate) fn route(voice: Voice, role: Role, figure: usize) -> String {
    let (number, breaks) = (thousands(figure), voice.count(figure, BREAKS));
    let walls = voice.count(figure, WALLS);
    match role {
        Role::CameFirst => say!(voice, "first: {breaks} left", "먼저 옴: 기회 {breaks}"),
        Role::TurnedAway => say!(voice, "refused: {breaks} left", "막힘: 기회 {breaks}"),
        Role::Lost => say!(voice, "ahead: {walls}", "남은 길: 벽 {walls}"),
        Role::Missed => say!(voice, "missed: {number} cells", "놓친 경로 {number}칸"),
        Role::TooLong => say!(voice, "too long: {number} cells", "찾은 경로 {number}칸"),
        Role::Trace => say!(voice, "its route", "지나온 길"),
        Role::SpentBreaks => say!(voice, "another route", "다른 경로"),
        Role::Inspected => say!(voice, "marked it", "방문한 경로"),
        Role::LetIn | Role::Found => say!(voice, "shortest route", "최단 경로"),
    }
}
