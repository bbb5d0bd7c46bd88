//! Small helpers for putting text on a buffer without leaving it.

use std::io::IsTerminal;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::glyphs::Arms;
use super::theme::Theme;
use crate::console::Console;
use crate::os::supports_ansi;
use crate::rules::Direction;
use crate::story::{Failure, Replay, Stroke};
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

    /// That of printed boards, which have colours only on a terminal.
    pub fn of_output(console: &Console) -> Self {
        let has_colours = std::io::stdout().is_terminal() && supports_ansi();
        let theme = if has_colours { Theme::detect(true) } else { Theme::new(true, true) };
        Self { voice: console.voice, theme }
    }

    /// The same, with the colours of a replay's layers.
    pub fn for_replay(self, replay: &Replay) -> Self {
        let fatal = replay.failure.as_ref().and_then(Failure::fatal_move);
        self.around_layer(replay, fatal.map_or(0, |fatal| replay.place_of(fatal.into.carried)))
    }

    /// The same, where the layer at this place in the story is on screen.
    pub fn around_layer(self, replay: &Replay, place: usize) -> Self {
        Self { theme: self.theme.for_replay(replay, place), ..self }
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

/// Draws a line along the first row of an area, with both its ends turned up.
pub(crate) fn bracket(buffer: &mut Buffer, area: Rect, theme: Theme, style: Style) {
    let end = |inwards| Arms::default().with(Direction::Up).with(inwards);
    for position in area.rows().take(1).flat_map(Rect::positions) {
        let arms = match position.x {
            x if x == area.left() => end(Direction::Right),
            x if x + 1 == area.right() => end(Direction::Left),
            _ => Arms::ACROSS,
        };
        set(buffer, position, theme.line_glyph(Stroke::Heavy, arms), style);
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
#[cfg(test)]
pub(crate) fn dump(buffer: &Buffer) -> String {
    use unicode_width::UnicodeWidthStr;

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
