//! The characters of one board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::viewport::{CharPoint, Viewport};
use crate::story::Signs;
use crate::viewer::draw::{Theme, set};

/// What a board is drawn on. Whatever falls outside is dropped.
pub(super) struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub grid: Rect,
    pub theme: Theme,
    pub viewport: &'a Viewport,
    /// What has been drawn so far, for the legend.
    pub signs: &'a mut Signs,
}

impl Surface<'_> {
    fn position(&self, CharPoint { x, y }: CharPoint) -> Option<Position> {
        let is_inside =
            (0..self.grid.width.into()).contains(&x) && (0..self.grid.height.into()).contains(&y);
        is_inside.then(|| Position::new(self.grid.x + x as u16, self.grid.y + y as u16))
    }

    /// Whether a character has the ground of a wall or of a shut door.
    pub fn is_dark_at(&self, point: CharPoint) -> bool {
        let cell = self.position(point).and_then(|position| self.buffer.cell(position));
        cell.is_some_and(|cell| self.theme.is_dark(cell.bg))
    }

    /// Writes words that are known to fit. Their letters may be two columns wide.
    pub fn write_words(&mut self, point: CharPoint, words: &str, style: Style) {
        if let Some(Position { x, y }) = self.position(point) {
            self.buffer.set_string(x, y, words, style);
        }
    }

    /// Writes a character. What the style leaves open stays as it was.
    pub fn put(&mut self, point: CharPoint, glyph: char, style: Style) {
        if let Some(position) = self.position(point) {
            set(self.buffer, position, glyph, style);
        }
    }

    /// Writes a character right of the board's last row, and says whether the screen has room.
    pub fn put_at_corner(&mut self, glyph: char, style: Style) -> bool {
        let position = Position::new(self.grid.right(), self.grid.bottom().saturating_sub(1));
        set(self.buffer, position, glyph, style);
        self.buffer.area.contains(position)
    }

    pub fn write(&mut self, CharPoint { x, y }: CharPoint, text: &str, style: Style) {
        for (x, glyph) in (x..).zip(text.chars()) {
            self.put(CharPoint { x, y }, glyph, style);
        }
    }

    /// Fills a rectangle with one character.
    pub fn fill(&mut self, corner: CharPoint, size: Size, glyph: char, style: Style) {
        for y in corner.y..corner.y + i32::from(size.height) {
            for x in corner.x..corner.x + i32::from(size.width) {
                self.put(CharPoint { x, y }, glyph, style);
            }
        }
    }
}
