//! What the inspector says about a cell.

use super::strategy;
use crate::maze::{Cell, Maze, State};
use crate::rules::{Direction, Tile};

use crate::story::inspect::{Inspection, Refusal};
use crate::story::scene::{Board, Scene};
use crate::text::{Voice, thousands};

/// One line: which search it is about, and what happened.
pub(crate) struct InspectorLine {
    pub who: String,
    pub what: String,
    /// The layer of the searcher that it speaks of, for its colour.
    pub layer: Option<u16>,
}

impl InspectorLine {
    fn plain(what: String) -> Self {
        Self { who: String::new(), what, layer: None }
    }
}

pub(crate) fn title(voice: Voice, scene: &Scene, cell: Cell) -> String {
    let place = voice.cell(cell);
    let maze = &scene.replay.maze;
    let (problem, tile) = (maze.problem(), maze.tile(cell).unwrap_or(Tile::OPEN));
    let mut what = problem.tile_name(voice, tile);
    if problem.kind_of(tile).tiles.iter().count() > 1 {
        what += &format!(" {}", problem.spell(tile));
    }
    say!(voice, "Cell {place}, {what}", "{place} 칸: {what}")
}

/// What each search has done on the cell.
pub(crate) fn lines(voice: Voice, scene: &Scene, inspections: &[Inspection]) -> Vec<InspectorLine> {
    let mut all = Vec::new();
    for inspection in inspections {
        let mut lines = marks(voice, &scene.replay.maze, inspection);
        lines.extend(refusals(voice, &scene.replay.maze, inspection));
        let who = match inspection.board {
            Board::End(end) => voice.say(super::label::ENDS[end.min(1)]),
            Board::Layer(_) | Board::AllLayers => {
                strategy::layers_label(voice, scene.replay.maze.problem())
            }
            Board::Rival | Board::RivalLayer(_) => scene.replay.narrator.name(voice),
        };
        lines[0].who = who.to_owned();
        all.extend(lines);
    }
    all
}

/// A line for each mark, or one that says that there is none.
fn marks(voice: Voice, maze: &Maze, inspection: &Inspection) -> Vec<InspectorLine> {
    let mark = |route: &Vec<State>| {
        let state = route.last().copied().unwrap_or_default();
        let distance = maze.distance_after(route.len().saturating_sub(1));
        let having = maze.rules().arriving(voice, state.carried);
        let (used, route) = (voice.carried(maze, state), moves(voice, maze, route));
        let what = say!(
            voice,
            "marked at {distance} {having}; {route}",
            "거리 {distance}에 방문({used}), {route}"
        );
        InspectorLine { who: String::new(), what, layer: Some(state.carried) }
    };
    let mut lines: Vec<InspectorLine> = inspection.marks.iter().map(mark).collect();
    let queued = thousands(inspection.queued);
    match lines.last_mut() {
        None => lines.push(InspectorLine::plain(say!(voice, "not reached", "방문하지 않음"))),
        Some(last) if inspection.queued > inspection.marks.len() => {
            last.what.insert_str(0, &say!(voice, "({queued} in all) ", "(총 {queued}번) "));
        }
        Some(_) => {}
    }
    lines
}

fn refusals(voice: Voice, maze: &Maze, inspection: &Inspection) -> Option<InspectorLine> {
    let one = |refusal: &Refusal| {
        let (state, distance) =
            (voice.state(maze, refusal.from), maze.distance_after(refusal.route.len()));
        say!(voice, "{state} at {distance}", "{state}에서(거리 {distance})")
    };
    let mut list: Vec<String> = inspection.refusals.iter().map(one).collect();
    if inspection.refused > list.len() {
        list.push(format!("+{}", inspection.refused - list.len()));
    }
    let list = list.join(", ");
    let what = say!(voice, "refused (x): from {list}", "막힌 이동(x): {list}");
    (inspection.refused > 0).then(|| InspectorLine::plain(what))
}

/// A route as runs of moves, such as `D5 R2 U1`, with a star on a step that takes a stair. A move
/// that is no step has the first letter of its name, such as `J` for a jump.
fn moves(voice: Voice, maze: &Maze, route: &[State]) -> String {
    const MOST_RUNS: usize = 12;
    // The end of a route says most about its last cell.
    let recent = &route[route.len().saturating_sub(20_000)..];
    let spell = |&[from, into]: &[State; 2]| {
        let (rule, step) = (maze.rule_between(from, into), from.cell.direction_to(into.cell));
        let initial = || maze.problem().move_name(rule?.name).chars().next().filter(char::is_ascii);
        match step.map(Direction::letter) {
            Some(letter) => (letter, if maze.is_stair(from, into) { "*" } else { "" }),
            None => (initial().map_or('?', |initial| initial.to_ascii_uppercase()), ""),
        }
    };
    let steps: Vec<(char, &str)> = recent.array_windows().map(spell).collect();
    let runs = steps.chunk_by(|a, b| a == b).rev().take(MOST_RUNS + 1).map(|run| {
        let (letter, star) = run[0];
        format!("{letter}{}{star}", run.len())
    });
    let mut runs: Vec<String> = runs.collect();
    if let Some(earliest) = runs.get_mut(MOST_RUNS) {
        *earliest = "...".to_owned();
    }
    runs.reverse();
    let runs = runs.join(" ");
    if runs.is_empty() {
        say!(voice, "the search starts here", "탐색을 시작한 칸")
    } else {
        say!(voice, "route {runs}", "경로 {runs}")
    }
}
