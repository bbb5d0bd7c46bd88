//! The captions of the lesson's own pictures.

use crate::maze::{Maze, State};
use crate::story::Board;
use crate::text::{Phrase, Voice};

pub(crate) const BRIDGE: Phrase = Phrase("a break: one way", "벽 부수기: 일방통행");

/// A route, by whether it breaks a wall and by its length.
pub(crate) fn way(voice: Voice, route: &[State]) -> String {
    let cells = route.len();
    if route.last().is_some_and(|state| state.carried > 0) {
        say!(voice, "Through a wall: {cells} cells", "벽을 부수면 {cells}칸")
    } else {
        say!(voice, "The way round: {cells} cells", "돌아가면 {cells}칸")
    }
}

/// The rule that holds in a maze.
pub(crate) fn rule(voice: Voice, maze: &Maze) -> String {
    maze.rules().rule(voice)
}

pub(crate) fn copy(voice: Voice, board: Board) -> String {
    match board.layer() {
        Some(0) => say!(voice, "Copy 1: break unused", "사본 1: 부수기 전"),
        Some(_) => say!(voice, "Copy 2: break used", "사본 2: 부순 후"),
        None => say!(voice, "Pressed flat: one array", "겹치면 2차원 배열"),
    }
}
