//! The characters of one board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::viewport::{Point, Viewport};
use crate::view::Theme;
use crate::view::legend::Signs;

/// What a board is drawn on. Whatever falls outside is dropped.
pub(super) struct Surface<'a> {
    buffer: &'a mut Buffer,
    grid: Rect,
    pub theme: Theme,
    pub viewport: &'a Viewport,
    /// What has been drawn so far, for the legend.
    pub signs: Signs,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, grid: Rect, viewport: &'a Viewport) -> Self {
        Self { buffer, grid, theme, viewport, signs: Signs::new() }
    }

    /// Writes a character. What the style leaves open stays as it was.
    pub fn put(&mut self, point: Point, glyph: char, style: Style) {
        if (0..self.grid.width.into()).contains(&point.x) {
            self.put_in_margin(point, glyph, style);
        }
    }

    /// Writes a character that may stand right of the board.
    pub fn put_in_margin(&mut self, Point { x, y }: Point, glyph: char, style: Style) {
        let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else { return };
        let position = Position::new(self.grid.x.saturating_add(x), self.grid.y.saturating_add(y));
        if y < self.grid.height
            && let Some(target) = self.buffer.cell_mut(position)
        {
            target.set_char(glyph).set_style(style);
        }
    }

    pub fn write(&mut self, Point { x, y }: Point, text: &str, style: Style) {
        for (x, glyph) in (x..).zip(text.chars()) {
            self.put(Point { x, y }, glyph, style);
        }
    }

    /// Fills a rectangle with one character.
    pub fn fill(&mut self, corner: Point, (width, height): (u16, u16), glyph: char, style: Style) {
        for y in corner.y..corner.y + i32::from(height) {
            for x in corner.x..corner.x + i32::from(width) {
                self.put(Point { x, y }, glyph, style);
            }
        }
    }
}
