//! What a terminal would make of one character: its colours, and its shape if it is no letter.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::maze::Direction;
use crate::view::glyphs::{self, Arms, Stroke};

/// The pixels of one character, and of the margin around a picture.
pub(super) const WIDTH: usize = 9;
pub(super) const HEIGHT: usize = 18;
pub(super) const MARGIN: usize = 12;

/// A character, with colours of the 256 that terminals have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Paint {
    pub appearance: u8,
    pub paper: u8,
    pub is_bold: bool,
}

impl Paint {
    pub fn plain(is_dark: bool) -> Self {
        let (appearance, paper) = if is_dark { (253, 234) } else { (235, 231) };
        Self { appearance, paper, is_bold: false }
    }

    pub fn of(cell: &Cell, is_dark: bool) -> Self {
        let index =
            |colour, default| if let Color::Indexed(index) = colour { index } else { default };
        let plain = Self::plain(is_dark);
        let appearance = index(cell.fg, plain.appearance);
        let paper = index(cell.bg, plain.paper);
        let (appearance, paper) = if cell.modifier.contains(Modifier::REVERSED) {
            (paper, appearance)
        } else {
            (appearance, paper)
        };
        Self { appearance, paper, is_bold: cell.modifier.contains(Modifier::BOLD) }
    }
}

/// A rectangle inside a character, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Bar {
    fn between((left, right): (usize, usize), (top, bottom): (usize, usize)) -> Self {
        Self { x: left, y: top, width: right - left, height: bottom - top }
    }
}

/// The rectangles that a line, a block or a sign is made of; none if it is left to a font.
pub(super) fn bars(symbol: &str) -> Vec<Bar> {
    match symbol.chars().next().unwrap_or(' ') {
        glyphs::UPPER_HALF => vec![Bar::between((0, WIDTH), (0, HEIGHT / 2))],
        glyphs::DOT => vec![Bar::between((2, 7), (8, 11)), Bar::between((3, 6), (7, 12))],
        glyphs::BREAK => {
            (0..4).map(|n| Bar::between((1 + n, WIDTH - 1 - n), (5 + 2 * n, 7 + 2 * n))).collect()
        }
        glyph => {
            glyphs::line_of(glyph).map(|(stroke, arms)| line(stroke, arms)).unwrap_or_default()
        }
    }
}

fn line(stroke: Stroke, arms: Arms) -> Vec<Bar> {
    // Each rail of the line: how far from the middle it starts, and how thick it is.
    let rails: &[(isize, usize)] = match stroke {
        Stroke::Heavy => &[(-1, 3)],
        Stroke::Double => &[(-2, 2), (1, 2)],
        Stroke::Thin | Stroke::Dotted => &[(0, 1)],
    };
    let mut bars = Vec::new();
    for &(offset, thickness) in rails {
        let (x, y) =
            ((WIDTH / 2).saturating_add_signed(offset), (HEIGHT / 2).saturating_add_signed(offset));
        let (columns, rows) = ((x, x + thickness), (y, y + thickness));
        let reach = |side, edge, middle| if arms.has(side) { edge } else { middle };
        let across =
            (reach(Direction::Left, 0, columns.0), reach(Direction::Right, WIDTH, columns.1));
        let down = (reach(Direction::Up, 0, rows.0), reach(Direction::Down, HEIGHT, rows.1));
        if across != columns {
            bars.push(Bar::between(across, rows));
        }
        if down != rows {
            bars.push(Bar::between(columns, down));
        }
    }
    bars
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
