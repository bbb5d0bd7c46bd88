//! What the inspector says about a cell.

use super::{Voice, strategy, thousands};
use crate::maze::{Cell, State};
use crate::replay::{Board, Inspection, Refusal, Scene};

/// One line: which search it is about, and what happened.
pub(crate) struct Line {
    pub who: String,
    pub what: String,
    /// The breaks of the searcher that it speaks of, for its colour.
    pub breaks: Option<u16>,
}

impl Line {
    fn plain(what: String) -> Self {
        Self { who: String::new(), what, breaks: None }
    }
}

pub(crate) fn title(voice: Voice, scene: &Scene, cell: Cell) -> String {
    let place = voice.cell(cell);
    match scene.replay.maze.is_wall(cell) {
        true => say!(voice, "Cell {place}, a wall", "{place} 칸: 벽"),
        false => say!(voice, "Cell {place}, open", "{place} 칸: 빈칸"),
    }
}

/// What each search has done on the cell.
pub(crate) fn lines(voice: Voice, scene: &Scene, inspections: &[Inspection]) -> Vec<Line> {
    let mut all = Vec::new();
    for inspection in inspections {
        let mut lines = marks(voice, inspection);
        lines.extend(refusals(voice, inspection));
        let who = match inspection.board {
            Board::End(end) => voice.say(super::label::ENDS[end.min(1)]),
            board => strategy::short(voice, scene.moment(board).recording.strategy),
        };
        lines[0].who = who.to_owned();
        all.extend(lines);
    }
    all
}

/// A line for each mark, or one that says that there is none.
fn marks(voice: Voice, inspection: &Inspection) -> Vec<Line> {
    let mark = |route: &Vec<State>| {
        let breaks = route.last().map_or(0, |state| state.carried);
        let (distance, used, route) = (route.len(), voice.used(breaks), moves(voice, route));
        let what = say!(
            voice,
            "marked at {distance} with {used}; {route}",
            "거리 {distance}에 방문({used}), {route}"
        );
        Line { who: String::new(), what, breaks: Some(breaks) }
    };
    let mut lines: Vec<Line> = inspection.marks.iter().map(mark).collect();
    let queued = thousands(inspection.queued);
    match lines.last_mut() {
        None => lines.push(Line::plain(say!(voice, "not reached", "방문하지 않음"))),
        Some(last) if inspection.queued > inspection.marks.len() => {
            last.what.insert_str(0, &say!(voice, "({queued} in all) ", "(총 {queued}번) "));
        }
        Some(_) => {}
    }
    lines
}

fn refusals(voice: Voice, inspection: &Inspection) -> Option<Line> {
    let one = |refusal: &Refusal| {
        let (state, distance) = (voice.state(refusal.from), refusal.route.len() + 1);
        say!(voice, "{state} at {distance}", "{state}에서(거리 {distance})")
    };
    let mut list: Vec<String> = inspection.refusals.iter().map(one).collect();
    if inspection.refused > list.len() {
        list.push(format!("+{}", inspection.refused - list.len()));
    }
    let list = list.join(", ");
    let what = say!(voice, "refused (x): from {list}", "막힌 이동(x): {list}");
    (inspection.refused > 0).then(|| Line::plain(what))
}

/// A route as runs of moves, such as `D5 R2 U1`, with a star on a move that breaks a wall.
pub(crate) fn moves(voice: Voice, route: &[State]) -> String {
    const MOST_RUNS: usize = 12;
    // The end of a route says most about its last cell.
    let recent = &route[route.len().saturating_sub(20_000)..];
    let steps: Vec<_> = recent
        .windows(2)
        .map(|pair| (pair[0].cell.direction_to(pair[1].cell), pair[0].carried < pair[1].carried))
        .collect();
    let runs = steps.chunk_by(|a, b| a == b).rev().take(MOST_RUNS + 1).map(|run| {
        let (direction, breaks) = run[0];
        format!(
            "{}{}{}",
            direction.map_or('?', |direction| direction.letter()),
            run.len(),
            if breaks { "*" } else { "" }
        )
    });
    let mut runs: Vec<String> = runs.collect();
    if let Some(earliest) = runs.get_mut(MOST_RUNS) {
        *earliest = "...".to_owned();
    }
    runs.reverse();
    let runs = runs.join(" ");
    match runs.is_empty() {
        true => say!(voice, "the search starts here", "탐색을 시작한 칸"),
        false => say!(voice, "route {runs}", "경로 {runs}"),
    }
}
