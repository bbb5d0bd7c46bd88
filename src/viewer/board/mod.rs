//! Draws one board: the maze, the marks of a search, and the routes over them.
//!
//! Every board of the program comes from here, on a screen or as plain text. [`cells`] draws one
//! whose cells take a character or more, and [`overview`] one that is zoomed out further.

pub(crate) mod axes;
mod cells;
mod crosses;
mod lines;
mod overview;
mod path;
mod surface;
mod viewport;
mod waypoints;
mod zoom;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::draw::Theme;
use super::screen::Signs;
use crate::maze::{Cell, Maze, State};
use crate::story::{Board, BoardMarks, Cross, Overlay, Scene};
pub(crate) use axes::Axes;
use path::Path;
use surface::Surface;
pub(crate) use viewport::{Camera, Scale, Viewport};
pub(crate) use zoom::Room;
use zoom::Zoom;

/// All that one board shows.
pub(crate) struct Drawing<'a> {
    maze: &'a Maze,
    marks: Option<BoardMarks<'a>>,
    overlay: Overlay<'a>,
    /// The one layer that it shows, unless it shows them all.
    layer: Option<u16>,
    /// The cell that the user's cursor is on.
    pub cursor: Option<Cell>,
    /// Shades every other open cell, so that cells can be counted.
    pub is_chequered: bool,
}

/// The part of a drawing that a viewport holds. It adds the signs that it draws to its state.
pub(crate) struct BoardWidget<'a> {
    pub drawing: &'a Drawing<'a>,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl StatefulWidget for BoardWidget<'_> {
    type State = Signs;

    fn render(self, grid: Rect, buffer: &mut Buffer, signs: &mut Signs) {
        let Self { drawing, viewport, theme } = self;
        let mut surface = Surface { buffer, grid, theme, viewport, signs };
        match viewport.zoom {
            Zoom::Cells(size) => cells::draw(&mut surface, drawing, size),
            Zoom::Overview(ratio) => overview::draw(&mut surface, drawing, ratio),
        }
    }
}

impl<'a> Drawing<'a> {
    /// A maze with routes on it, and no marks.
    pub fn of_maze(maze: &'a Maze, overlay: Overlay<'a>) -> Self {
        Self { maze, marks: None, overlay, layer: None, cursor: None, is_chequered: false }
    }

    /// One board of a scene.
    pub fn of_scene(scene: &Scene<'a>, board: Board, overlay: Overlay<'a>) -> Self {
        let marks = Some(BoardMarks::new(scene, board));
        Self { marks, ..Self::of_maze(&scene.replay.maze, overlay) }.in_layer(board)
    }

    /// The same drawing, showing only what belongs on one board.
    pub fn in_layer(self, board: Board) -> Self {
        Self { layer: board.layer(), ..self }
    }

    /// Whether a state belongs on this board.
    fn shows(&self, state: State) -> bool {
        self.layer.is_none_or(|layer| layer == state.carried)
    }

    /// The routes as a viewport holds them, the one that matters most last.
    fn paths(&self, viewport: &Viewport) -> Vec<Path<'_>> {
        let routes = self.overlay.routes_in_order();
        routes.into_iter().map(|route| Path::new(route, self, viewport)).collect()
    }

    /// Whether a number of this layer has a star: only where layers share a board.
    fn is_starred(&self, layer: u16) -> bool {
        self.layer.is_none() && (self.maze.words().is_starred)(layer)
    }

    fn crosses(&self) -> impl Iterator<Item = &Cross> {
        self.overlay.crosses.iter().filter(|cross| self.shows(cross.into))
    }
}
