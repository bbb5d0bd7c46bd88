//! A board as a widget.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::labels::{self, Anchored};
use super::surface::Surface;
use super::viewport::Viewport;
use super::zoom::Zoom;
use super::{cells, journey, overview};
use crate::story::{Label, Picture, Signs, Tone};
use crate::viewer::draw::Appearance;

/// The part of a picture that a viewport holds. It adds the signs that it draws to its state.
pub(crate) struct BoardWidget<'a> {
    pub picture: &'a Picture<'a>,
    pub viewport: &'a Viewport,
    pub appearance: Appearance,
}

impl StatefulWidget for BoardWidget<'_> {
    type State = Signs;

    fn render(self, grid: Rect, buffer: &mut Buffer, signs: &mut Signs) {
        let Self { picture, viewport, appearance: Appearance { voice, theme } } = self;
        let maze = picture.maze;
        let mut surface = Surface { buffer, grid, theme, viewport, signs };
        let anchored = |&label: &Label| {
            // A refusal is about its cross, which stands between two cells.
            let cross = picture.crosses().find(|cross| cross.from == label.cell);
            let own = viewport.anchor(label.cell);
            let point = match cross.filter(|_| label.tone(maze) == Tone::Alarm) {
                Some(cross) => own.half_way_to(viewport.anchor(cross.into.cell)),
                None => own,
            };
            Anchored { label, point }
        };
        let on_cells = |labels: &[Label]| Vec::from_iter(labels.iter().map(anchored));
        let labels = match (&picture.overlay.journey, viewport.zoom) {
            (Some(own), Zoom::Cells(size)) => journey::draw(&mut surface, maze, own, size),
            (Some(own), Zoom::Overview(ratio)) => {
                overview::draw_journey(&mut surface, maze, own, ratio);
                on_cells(&own.fate_labels())
            }
            (None, Zoom::Cells(size)) => {
                cells::draw(&mut surface, picture, size);
                on_cells(&picture.overlay.labels)
            }
            (None, Zoom::Overview(ratio)) => {
                overview::draw(&mut surface, picture, ratio);
                on_cells(&picture.overlay.labels)
            }
        };
        labels::write(&mut surface, voice, maze, &labels);
    }
}
