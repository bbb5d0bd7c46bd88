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
use crate::story::{Picture, Signs};
pub(crate) use axes::Axes;
use surface::Surface;
pub(crate) use viewport::{Camera, Scale, Viewport};
pub(crate) use zoom::Room;
use zoom::Zoom;

/// The part of a picture that a viewport holds. It adds the signs that it draws to its state.
pub(crate) struct BoardWidget<'a> {
    pub picture: &'a Picture<'a>,
    pub viewport: &'a Viewport,
    pub theme: Theme,
}

impl StatefulWidget for BoardWidget<'_> {
    type State = Signs;

    fn render(self, grid: Rect, buffer: &mut Buffer, signs: &mut Signs) {
        let Self { picture, viewport, theme } = self;
        let mut surface = Surface { buffer, grid, theme, viewport, signs };
        match viewport.zoom {
            Zoom::Cells(size) => cells::draw(&mut surface, picture, size),
            Zoom::Overview(ratio) => overview::draw(&mut surface, picture, ratio),
        }
    }
}
