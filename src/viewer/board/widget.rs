//! A board as a widget.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::surface::Surface;
use super::viewport::Viewport;
use super::zoom::Zoom;
use super::{cells, overview};
use crate::story::{Picture, Signs};
use crate::viewer::draw::Theme;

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
