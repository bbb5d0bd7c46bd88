//! What a terminal would make of one character: its colours, and its shape if it is no letter.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The pixels of one character, and of the margin around a picture.
pub(super) const WIDTH: usize = 9;
pub(super) const HEIGHT: usize = 18;
pub(super) const MARGIN: usize = 12;

/// A character, with colours of the 256 that terminals have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Paint {
    pub ink: u8,
    pub paper: u8,
    pub is_bold: bool,
}

impl Paint {
    pub fn plain(is_dark: bool) -> Self {
        let (ink, paper) = if is_dark { (253, 234) } else { (235, 231) };
        Self { ink, paper, is_bold: false }
    }

    pub fn of(cell: &Cell, is_dark: bool) -> Self {
        let index =
            |colour, default| if let Color::Indexed(index) = colour { index } else { default };
        let plain = Self::plain(is_dark);
        let (ink, paper) = (index(cell.fg, plain.ink), index(cell.bg, plain.paper));
        let (ink, paper) =
            if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) };
        Self { ink, paper, is_bold: cell.modifier.contains(Modifier::BOLD) }
    }
}

/// The top and the height of the bar that a rule or a block is, in pixels.
pub(super) fn bar(symbol: &str) -> Option<(usize, usize)> {
    match symbol {
        "─" => Some((HEIGHT / 2, 1)),
        "━" => Some((HEIGHT / 2 - 1, 3)),
        "▀" => Some((0, HEIGHT / 2)),
        _ => None,
    }
}

/// The colour cube and the grey ramp of xterm. The theme uses nothing below 16.
pub(super) fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        ..16 => [0; 3],
        16..232 => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    }
}
