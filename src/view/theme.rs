//! Every colour and every glyph beyond ASCII.
//!
//! Colours are indexed (16 to 255), so they look the same in every terminal. A cell sets both its
//! foreground and its background, and text uses mid tones, so both read on light and on dark.

use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

use super::look::Tone;
use crate::text::Mood;

/// How the screen may be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    /// No colour at all, for `NO_COLOR`.
    pub mono: bool,
    /// No glyph of ambiguous width.
    pub ascii: bool,
}

/// The colours of one layer.
struct Hues {
    old: u8,
    new: u8,
    on_new: u8,
    text: u8,
    wall: u8,
}

/// Blue before any break and orange after one. Further layers take turns with the last four.
const LAYERS: [Hues; 5] = [
    Hues { old: 153, new: 26, on_new: WHITE, text: 32, wall: 24 },
    Hues { old: 223, new: 208, on_new: BLACK, text: 166, wall: 94 },
    Hues { old: 183, new: 92, on_new: WHITE, text: 134, wall: 60 },
    Hues { old: 151, new: 28, on_new: WHITE, text: 29, wall: 22 },
    Hues { old: 187, new: 142, on_new: BLACK, text: 100, wall: 58 },
];
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const WALL: u8 = 239;
const FLOOR: u8 = 253;
const ALARM: u8 = 162;
const SELECTED: u8 = 226;
const MUTED: u8 = 244;

fn hues(layer: u16) -> &'static Hues {
    &LAYERS[usize::from(layer.checked_sub(1).map_or(0, |later| 1 + later % 4))]
}

fn on(foreground: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

impl Theme {
    /// The theme that the environment asks for.
    pub fn detect(ascii: bool) -> Self {
        Self { mono: std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()), ascii }
    }

    /// The style of a cell. `is_odd` shades every other floor cell, so that cells can be counted.
    pub(super) fn cell(self, tone: Tone, is_odd: bool) -> Style {
        let style = match tone {
            Tone::Marked { is_lit: true, .. } | Tone::Refused | Tone::Selected if self.mono => {
                Style::new().reversed()
            }
            _ if self.mono => Style::new(),
            Tone::Floor => on(236, FLOOR + u8::from(is_odd)),
            Tone::Wall => on(WALL, WALL),
            Tone::NotedWall => on(252, WALL),
            Tone::Marked { layer, is_lit: true, .. } => on(hues(layer).on_new, hues(layer).new),
            Tone::Marked { layer, is_wall: true, .. } => on(hues(layer).old, hues(layer).wall),
            Tone::Marked { layer, .. } => on(236, hues(layer).old),
            Tone::Refused => on(WHITE, ALARM),
            Tone::Selected => on(BLACK, SELECTED),
        };
        match tone {
            Tone::Marked { is_lit: true, .. } | Tone::Refused | Tone::Selected => {
                style.add_modifier(Modifier::BOLD)
            }
            _ => style,
        }
    }

    /// What is left of a broken wall keeps the colour of walls.
    pub(super) fn rubble(self, cell: Style) -> Style {
        if self.mono { cell } else { cell.fg(Color::Indexed(WALL - 2)) }
    }

    /// The shade of an unvisited patch in which `walls` of `cells` are walls.
    pub(super) fn patch(self, walls: usize, cells: usize) -> Color {
        Color::Indexed(FLOOR - (usize::from(FLOOR - WALL) * walls / cells.max(1)) as u8)
    }

    fn text(self, colour: u8) -> Style {
        if self.mono { Style::new() } else { Style::new().fg(Color::Indexed(colour)) }
    }

    /// Text about one layer.
    pub fn layer(self, layer: u16) -> Style {
        self.text(hues(layer).text)
    }

    pub fn muted(self) -> Style {
        self.text(MUTED)
    }

    pub fn strong(self) -> Style {
        Style::new().bold()
    }

    pub fn accent(self) -> Style {
        self.layer(0).bold()
    }

    pub fn mood(self, mood: Mood) -> Style {
        match mood {
            Mood::Calm => self.strong(),
            Mood::Alarm => self.text(ALARM).bold(),
            Mood::Success => self.accent(),
        }
    }

    /// A line that stands out from a list: the chosen item, or a verdict.
    pub fn badge(self, mood: Mood) -> Style {
        let lit = Tone::Marked { layer: 0, is_lit: true, is_wall: false };
        self.cell(if mood == Mood::Alarm { Tone::Refused } else { lit }, false)
    }

    pub fn rule(self) -> &'static str {
        if self.ascii { "-" } else { "─" }
    }

    pub fn heavy_rule(self) -> &'static str {
        if self.ascii { "=" } else { "━" }
    }

    /// The glyph whose foreground is the upper half of a character, if it can be used.
    pub(super) fn half_block(self) -> Option<&'static str> {
        (!self.ascii && !self.mono).then_some("▀")
    }

    pub(super) fn border(self) -> border::Set<'static> {
        let ascii = border::Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        if self.ascii { ascii } else { border::ROUNDED }
    }
}
