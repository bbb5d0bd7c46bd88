//! What one board shows. Characters and shapes are two painters of it.

use super::marks::{BoardMarks, CellMark};
use super::overlay::{Cross, Overlay};
use super::scene::{Board, Scene};
use crate::maze::{Cell, Maze, State};

/// All that one board shows.
pub(crate) struct Picture<'a> {
    pub maze: &'a Maze,
    pub marks: Option<BoardMarks<'a>>,
    pub overlay: Overlay<'a>,
    /// The one layer that it shows, unless it shows them all.
    pub layer: Option<u16>,
    /// The cell that the user's cursor is on.
    pub cursor: Option<Cell>,
    /// Shades every other open cell, so that cells can be counted.
    pub is_chequered: bool,
}

impl<'a> Picture<'a> {
    /// A maze with routes on it, and no marks.
    pub fn of_maze(maze: &'a Maze, overlay: Overlay<'a>) -> Self {
        Self { maze, marks: None, overlay, layer: None, cursor: None, is_chequered: false }
    }

    /// One board of a scene.
    pub fn of_scene(scene: &Scene<'a>, board: Board, overlay: Overlay<'a>) -> Self {
        let marks = Some(BoardMarks::new(scene, board, &overlay.crosses));
        Self { marks, ..Self::of_maze(&scene.replay.maze, overlay) }.in_layer(board)
    }

    /// The same picture, showing only what belongs on one board.
    pub fn in_layer(self, board: Board) -> Self {
        Self { layer: board.layer(), ..self }
    }

    /// Whether a state belongs on this board.
    pub fn shows(&self, state: State) -> bool {
        self.layer.is_none_or(|layer| layer == state.carried)
    }

    /// Whether the start is on this board. Nobody begins in any layer but one.
    pub fn has_start(&self) -> bool {
        self.layer.is_none_or(|layer| layer == self.maze.rules().at_first())
    }

    /// Whether a route may end on this board's goal.
    pub fn may_finish(&self, cell: Cell) -> bool {
        self.layer.is_none_or(|carried| self.maze.is_goal(State { cell, carried }))
    }

    pub fn mark(&self, cell: Cell) -> Option<CellMark> {
        let is_shown = self.overlay.only_mark.is_none_or(|only| only == cell);
        self.marks.as_ref().filter(|_| is_shown)?.at(cell)
    }

    /// Whether a route's move is drawn here. A stair ends on the board that it leaves. But time passes
    /// with every step, so a route may be in two layers by turns without one, and then both show it.
    pub fn has_line(&self, from: State, into: State) -> bool {
        self.shows(from) || self.shows(into) && !self.maze.is_stair(from, into)
    }

    /// Whether a number of this layer has a star: only where layers share a board.
    pub fn is_starred(&self, layer: u16) -> bool {
        self.layer.is_none() && self.maze.rules().is_starred(layer)
    }

    pub fn crosses(&self) -> impl Iterator<Item = &Cross> {
        self.overlay.crosses.iter().filter(|cross| self.shows(cross.into))
    }
}
