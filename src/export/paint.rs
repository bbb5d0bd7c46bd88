//! What a terminal would make of one character: its colours, and its shape if it is no letter.

use std::ops::Range;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::maze::Direction;
use crate::view::glyphs::{self, Arms, Stroke};

/// The pixels of one character, and of the margin around a picture.
pub(super) const WIDTH: usize = 9;
pub(super) const HEIGHT: usize = 18;
pub(super) const MARGIN: usize = 12;

/// The width and the height in pixels of a picture of these characters, with its margin.
pub(super) fn pixel_size(area: Rect) -> (usize, usize) {
    let width = usize::from(area.width) * WIDTH + 2 * MARGIN;
    let height = usize::from(area.height) * HEIGHT + 2 * MARGIN;
    (width, height)
}

/// A character, with colours of the 256 that terminals have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Paint {
    pub foreground: u8,
    pub background: u8,
    pub is_bold: bool,
}

impl Paint {
    pub fn plain(is_dark: bool) -> Self {
        let (foreground, background) = if is_dark { (253, 234) } else { (235, 231) };
        Self { foreground, background, is_bold: false }
    }

    pub fn of(cell: &Cell, is_dark: bool) -> Self {
        let index =
            |colour, default| if let Color::Indexed(index) = colour { index } else { default };
        let plain = Self::plain(is_dark);
        let mut foreground = index(cell.fg, plain.foreground);
        let mut background = index(cell.bg, plain.background);
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut foreground, &mut background);
        }
        Self { foreground, background, is_bold: cell.modifier.contains(Modifier::BOLD) }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Rectangle {
    /// All of one character.
    pub const CHARACTER: Self = Self { x: 0, y: 0, width: WIDTH, height: HEIGHT };

    fn new(columns: Range<usize>, rows: Range<usize>) -> Self {
        Self { x: columns.start, y: rows.start, width: columns.len(), height: rows.len() }
    }

    /// The same rectangle, further right and down.
    pub fn moved_by(self, x: usize, y: usize) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }
}

/// The rectangles that a line, a block or a sign is made of, counted from the top left of its
/// character; none if it is left to a font.
pub(super) fn rectangles(symbol: &str) -> Vec<Rectangle> {
    match symbol.chars().next().unwrap_or(' ') {
        glyphs::UPPER_HALF => vec![Rectangle::new(0..WIDTH, 0..HEIGHT / 2)],
        glyphs::DOT => vec![Rectangle::new(2..7, 8..11), Rectangle::new(3..6, 7..12)],
        glyphs::STAIR => {
            (0..4).map(|n| Rectangle::new(1 + n..WIDTH - 1 - n, 5 + 2 * n..7 + 2 * n)).collect()
        }
        glyph => {
            glyphs::line_of(glyph).map(|(stroke, arms)| line(stroke, arms)).unwrap_or_default()
        }
    }
}

/// One of the parallel strokes of a line.
struct Rail {
    /// How far from the middle of the character it starts.
    offset: isize,
    thickness: usize,
}

fn line(stroke: Stroke, arms: Arms) -> Vec<Rectangle> {
    let rails: &[Rail] = match stroke {
        Stroke::Heavy | Stroke::Dashed => &[Rail { offset: -1, thickness: 3 }],
        Stroke::Double => &[Rail { offset: -2, thickness: 2 }, Rail { offset: 1, thickness: 2 }],
        Stroke::Thin | Stroke::Dotted => &[Rail { offset: 0, thickness: 1 }],
    };
    let mut rectangles = Vec::new();
    for &Rail { offset, thickness } in rails {
        let x = (WIDTH / 2).saturating_add_signed(offset);
        let y = (HEIGHT / 2).saturating_add_signed(offset);
        if arms.has(Direction::Left) || arms.has(Direction::Right) {
            let left = if arms.has(Direction::Left) { 0 } else { x };
            let right = if arms.has(Direction::Right) { WIDTH } else { x + thickness };
            rectangles.push(Rectangle::new(left..right, y..y + thickness));
        }
        if arms.has(Direction::Up) || arms.has(Direction::Down) {
            let top = if arms.has(Direction::Up) { 0 } else { y };
            let bottom = if arms.has(Direction::Down) { HEIGHT } else { y + thickness };
            rectangles.push(Rectangle::new(x..x + thickness, top..bottom));
        }
    }
    if stroke == Stroke::Dashed
        && let [straight] = &mut rectangles[..]
    {
        straight.width = straight.width.min(WIDTH * 2 / 3);
        straight.height = straight.height.min(HEIGHT * 2 / 3);
    }
    rectangles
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
