//! Small helpers for putting text on a buffer without leaving it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::console::Console;
use crate::story::Replay;
use crate::text::Voice;

/// What every widget needs beside its data: the language and the theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Appearance {
    pub voice: Voice,
    pub theme: Theme,
}

impl Appearance {
    pub fn of(console: &Console) -> Self {
        Self { voice: console.voice, theme: Theme::detect(console.ascii) }
    }

    /// The same, with the colours of a replay's layers.
    pub fn for_replay(self, replay: &Replay) -> Self {
        Self { theme: self.theme.for_replay(replay), ..self }
    }
}

/// Writes a line on row `y` of an area, if there is such a row.
pub(crate) fn put<'a>(buffer: &mut Buffer, area: Rect, y: usize, line: impl Into<Line<'a>>) {
    if y < area.height.into() {
        line.into().render(Rect { y: area.y + y as u16, height: 1, ..area }, buffer);
    }
}

pub(crate) fn put_all<'a>(
    buffer: &mut Buffer,
    area: Rect,
    lines: impl IntoIterator<Item = Line<'a>>,
) {
    for (y, line) in lines.into_iter().enumerate() {
        put(buffer, area, y, line);
    }
}

/// Writes one character, if there is such a place.
pub(crate) fn set(buffer: &mut Buffer, position: Position, glyph: char, style: Style) {
    if let Some(target) = buffer.cell_mut(position) {
        target.set_char(glyph).set_style(style);
    }
}

/// Takes rows off the top of an area.
pub(crate) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

/// Takes rows off the bottom of an area.
pub(crate) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// The middle of an area, at most this wide.
pub(crate) fn centred(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// An area of this size in the middle of another.
pub(crate) fn middle(area: Rect, size: Size) -> Rect {
    let height = size.height.min(area.height);
    Rect { y: area.y + (area.height - height) / 2, height, ..centred(area, size.width) }
}

/// Where prose goes: with a margin, and in lines short enough to read.
pub(crate) fn column(area: Rect) -> Rect {
    centred(area, if area.width < 30 { area.width } else { (area.width - 2).min(120) })
}

pub(crate) fn digits(number: usize) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

/// A buffer as the text that a terminal would show.
pub(crate) fn dump(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let mut line = String::new();
        while let Some(cell) = buffer.cell((line.width() as u16, y)) {
            line.push_str(cell.symbol());
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}
