//! What the inspector says about a cell.

use super::{Voice, strategy, thousands};
use crate::maze::Cell;
use crate::replay::{Board, Inspection, Scene, inspect};
use crate::search::{Searcher, State};

/// One line: which search it is about, and what happened.
pub(crate) struct Line {
    pub who: String,
    pub what: String,
    /// The breaks of the searcher that it speaks of, for its colour.
    pub breaks: Option<u16>,
}

pub(crate) fn title(voice: Voice, scene: &Scene, cell: Cell) -> String {
    let place = voice.cell(cell);
    match scene.replay.maze.is_wall(cell) {
        true => say!(voice, "Cell {place}, a wall", "{place} 칸: 벽"),
        false => say!(voice, "Cell {place}, open", "{place} 칸: 빈 칸"),
    }
}

/// At most about `room` lines on a cell, shared between the searches on screen.
pub(crate) fn lines(voice: Voice, scene: &Scene, cell: Cell, room: usize) -> Vec<Line> {
    let rival = scene.replay.rival_boards().iter().filter(|_| scene.show.has_rival());
    let of_board = |board: Board, room| {
        let moment = scene.moment(board);
        let who = match board {
            Board::End(end) => voice.say(super::label::ENDS[end.min(1)]),
            _ => strategy::short(voice, moment.recording.strategy),
        };
        describe(voice, who, &inspect(scene.replay, &moment, cell), room)
    };
    let share = if scene.show.has_layers() { 2 } else { room / scene.replay.rival_boards().len() };
    let theirs: Vec<Line> = rival.flat_map(|&board| of_board(board, share)).collect();
    let ours = scene
        .show
        .has_layers()
        .then(|| of_board(Board::Layer(0), room.saturating_sub(theirs.len())));
    ours.into_iter().flatten().chain(theirs).collect()
}

fn describe(voice: Voice, who: &str, inspection: &Inspection, room: usize) -> Vec<Line> {
    let mark = |(searcher, route): &(Searcher, Vec<State>)| {
        let (distance, used, route) =
            (searcher.distance, voice.used(searcher.state.breaks), moves(voice, route));
        (
            say!(
                voice,
                "marked at {distance} with {used}; {route}",
                "거리 {distance}에서 {used}로 방문; {route}"
            ),
            Some(searcher.state.breaks),
        )
    };
    let mut parts: Vec<_> = inspection.marks.iter().map(mark).collect();
    parts.truncate(room.saturating_sub(usize::from(!inspection.refused.is_empty())).max(1));
    let (queued, shown) = (thousands(inspection.queued), parts.len());
    match parts.last_mut() {
        None => parts.push((say!(voice, "not reached", "방문하지 않음"), None)),
        Some((last, _)) if inspection.queued > shown => {
            last.insert_str(0, &say!(voice, "({queued} in all) ", "(총 {queued}번) "))
        }
        Some(_) => {}
    }
    if !inspection.refused.is_empty() {
        let one = |searcher: &Searcher| {
            let (state, distance) = (voice.state(searcher.state), searcher.distance + 1);
            say!(voice, "{state} at {distance}", "{state} 거리 {distance}")
        };
        let list = inspection.refused.iter().map(one).collect::<Vec<_>>().join(", ");
        parts.push((say!(voice, "refused: from {list}", "막힌 탐색자: {list}"), None));
    }
    let whos = [who].into_iter().chain(std::iter::repeat(""));
    parts
        .into_iter()
        .zip(whos)
        .map(|((what, breaks), who)| Line { who: who.to_owned(), what, breaks })
        .collect()
}

/// A route as runs of moves, such as `D5 R2 U1`, with a star on a move that breaks a wall.
pub(crate) fn moves(voice: Voice, route: &[State]) -> String {
    const MOST_RUNS: usize = 12;
    // The end of a route says most about its last cell.
    let recent = &route[route.len().saturating_sub(20_000)..];
    let steps: Vec<_> = recent
        .windows(2)
        .map(|pair| (pair[0].cell.direction_to(pair[1].cell), pair[0].breaks < pair[1].breaks))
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
