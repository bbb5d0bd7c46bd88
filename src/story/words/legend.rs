//! What the signs on a board mean.

use super::feat;
use crate::maze::Maze;
use crate::story::route::{Role, Route, stairs};
use crate::text::{Phrase, Voice};

pub(crate) const WALL: Phrase = Phrase("wall", "벽");
pub(crate) const DISTANCE: Phrase = Phrase("distance", "거리");
pub(crate) const MARKED: Phrase = Phrase("marked", "방문함");
pub(crate) const WAVE: Phrase = Phrase("marked, in rings by distance", "방문함(거리별 띠)");
pub(crate) const NEWEST: Phrase = Phrase("newest", "방금 방문");
pub(crate) const MARK_ON_WALL: Phrase = Phrase("a route's break", "경로가 부순 벽");
pub(crate) const KEY: Phrase = Phrase("key", "열쇠");
pub(crate) const PASSED_BEFORE: Phrase = Phrase("passed before", "전에도 지나감");
pub(crate) const REFUSED: Phrase = Phrase("refused", "막힘");
pub(crate) const ILLEGAL: Phrase = Phrase("against the rules", "규칙 위반");
pub(crate) const DEQUEUED: Phrase = Phrase("dequeued", "방금 꺼냄");
pub(crate) const TIMES_QUEUED: Phrase = Phrase("queued 3 times", "큐에 3번 들어감");
pub(crate) const SKIPPED: Phrase = Phrase("never broken", "부수지 않는 벽");
pub(crate) const REMOVED: Phrase = Phrase("wall taken out", "없앤 벽");

/// The one number that matters about a route: what it carries in the end, how often it needs its
/// state, or its moves.
pub(crate) fn figure(route: &Route, maze: &Maze) -> usize {
    let states = &route.states[..];
    let feat = maze.puzzle().rules().limited_feat;
    match route.role {
        Role::CameFirst | Role::TurnedAway => {
            route.wanted.or(states.last().copied()).map_or(0, |state| state.carried.into())
        }
        Role::Lost if feat.is_stair() => stairs(maze, states).len(),
        Role::Lost => states
            .array_windows()
            .filter(|&&[from, into]| maze.feat(from, into) == Some(feat))
            .count(),
        _ => states.len().saturating_sub(1),
    }
}

/// What a route is, given its [`figure`].
pub(crate) fn route(voice: Voice, maze: &Maze, role: Role, figure: usize) -> String {
    let words = maze.words();
    let left = (words.left)(voice, figure as u16, maze.k());
    let ahead = feat::count(voice, maze.puzzle().rules().limited_feat, figure);
    let length = voice.length(maze, maze.distance_after(figure));
    match role {
        Role::CameFirst => say!(voice, "first: {left}", "먼저 옴: {left}"),
        Role::TurnedAway => say!(voice, "refused: {left}", "막힘: {left}"),
        Role::Lost => say!(voice, "ahead: {ahead}", "남은 길: {ahead}"),
        Role::Missed => say!(voice, "missed: {length}", "놓친 경로 {length}"),
        Role::TooLong => say!(voice, "too long: {length}", "찾은 경로 {length}"),
        Role::Trace => say!(voice, "its route", "지나온 길"),
        Role::Own => say!(voice, "your route: {length}", "내 경로 {length}"),
        Role::SpentBreaks => say!(voice, "another route", "다른 경로"),
        Role::Inspected => say!(voice, "marked it", "방문한 경로"),
        Role::LetIn | Role::Found => say!(voice, "shortest route", "최단 경로"),
    }
}

pub(crate) const CHANGE_OF_STATE: Phrase = Phrase("change of state", "상태가 바뀜");
