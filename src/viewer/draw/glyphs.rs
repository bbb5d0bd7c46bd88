//! Every glyph beyond ASCII, and what stands for it under `--ascii`.

use ratatui::symbols::border;

use super::theme::{Theme, UPPER_HALF};
use crate::maze::Maze;
use crate::rules::{Direction, MoveName};
use crate::story::Stroke;

/// The sides of a character through which a line leaves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arms(u8);

/// The glyphs of each stroke, in the order of the bits of [`Arms`].
const LINES: [(Stroke, &str); 4] = [
    (Stroke::Thin, " │││─┘┐┤─└┌├─┴┬┼"),
    (Stroke::Double, " ║║║═╝╗╣═╚╔╠═╩╦╬"),
    (Stroke::Heavy, " ┃┃┃━┛┓┫━┗┏┣━┻┳╋"),
    (Stroke::Dashed, " ╏╏╏╍╯╮┤╍╰╭├╍┴┬┼"),
];
pub(super) const DOT: char = '•';
pub(super) const STAIR: char = '▼';
const HALVES: [char; 3] = [UPPER_HALF, '▄', '█'];

/// A move that stays on its cell, by the first letter of its name: `w` for a wait.
pub(crate) fn stay(maze: &Maze, name: MoveName) -> char {
    let first = maze.problem().move_name(name).chars().next();
    first.filter(char::is_ascii_alphabetic).unwrap_or('w')
}

impl Arms {
    pub const ACROSS: Self = Self(0b1100);

    fn bit(direction: Direction) -> u8 {
        match direction {
            Direction::Up => 0b0001,
            Direction::Down => 0b0010,
            Direction::Left => 0b0100,
            Direction::Right => 0b1000,
        }
    }

    pub fn with(self, direction: Direction) -> Self {
        Self(self.0 | Self::bit(direction))
    }

    pub fn has(self, direction: Direction) -> bool {
        self.0 & Self::bit(direction) != 0
    }
}

impl Theme {
    pub fn line_glyph(self, stroke: Stroke, arms: Arms) -> char {
        if !self.ascii {
            let glyphs = LINES.into_iter().find(|&(known, _)| known == stroke);
            return glyphs.and_then(|(_, glyphs)| glyphs.chars().nth(arms.0.into())).unwrap_or(DOT);
        }
        let is_across = arms.has(Direction::Left) || arms.has(Direction::Right);
        let is_upright = arms.has(Direction::Up) || arms.has(Direction::Down);
        match (stroke, is_across, is_upright) {
            (Stroke::Dotted, ..) => ':',
            (_, true, true) => '+',
            (Stroke::Dashed, true, false) => '~',
            (Stroke::Dashed, false, _) => '!',
            (Stroke::Double, true, false) => '=',
            (Stroke::Double, false, _) => 'H',
            (_, true, false) => '-',
            (_, false, _) => '|',
        }
    }

    /// A small dot.
    pub fn dot_glyph(self) -> char {
        if self.ascii { '.' } else { '·' }
    }

    /// A slanted line that passes the upper half of a character, the lower, or both. `slope` is
    /// positive if it falls to the right.
    pub fn slope_glyph(self, [is_upper, is_lower]: [bool; 2], slope: i32) -> char {
        match self.ascii {
            true if slope > 0 => '\\',
            true if slope < 0 => '/',
            true => '~',
            false => HALVES[usize::from(is_lower) + usize::from(is_lower && is_upper)],
        }
    }

    /// Whether it may be part of a route's line.
    pub fn is_line_glyph(self, glyph: char) -> bool {
        let is_drawn = LINES.iter().any(|(_, glyphs)| glyphs.contains(glyph));
        glyph != ' ' && (is_drawn || HALVES.contains(&glyph) || "•·.:+~!=H-|\\/".contains(glyph))
    }

    /// An arrow that is bold enough for a board.
    pub fn pointer_glyph(self, direction: Direction) -> char {
        match direction {
            _ if self.ascii => self.arrow_glyph(direction),
            Direction::Up => '▲',
            Direction::Down => '▼',
            Direction::Left => '◄',
            Direction::Right => '►',
        }
    }

    pub fn is_pointer_glyph(self, glyph: char) -> bool {
        Direction::ALL.iter().any(|&direction| self.pointer_glyph(direction) == glyph)
    }

    /// What shows a door where its colour cannot.
    pub fn door_glyph(self) -> char {
        if self.mono { '%' } else { ' ' }
    }

    /// A break, a jump or a key: the way down to another layer.
    pub fn stair_glyph(self) -> char {
        if self.ascii { 'V' } else { STAIR }
    }

    pub fn arrow_glyph(self, direction: Direction) -> char {
        let (arrow, ascii) = match direction {
            Direction::Up => ('↑', '^'),
            Direction::Down => ('↓', 'v'),
            Direction::Left => ('←', '<'),
            Direction::Right => ('→', '>'),
        };
        if self.ascii { ascii } else { arrow }
    }

    /// What shows a wall where its colour cannot.
    pub fn hatching(self) -> char {
        if self.ascii { '#' } else { '░' }
    }

    pub fn wall_glyph(self) -> char {
        if self.mono { self.hatching() } else { ' ' }
    }

    /// A whole character of wall, among others of which only half is.
    pub fn solid_wall_glyph(self) -> char {
        if self.mono && !self.ascii { '█' } else { self.wall_glyph() }
    }

    /// A character of which only one half is a wall.
    pub fn half_wall_glyph(self, is_upper: bool) -> char {
        match (self.ascii, is_upper) {
            (true, true) => '"',
            (true, false) => 'm',
            (false, true) => UPPER_HALF,
            (false, false) => '▄',
        }
    }

    pub fn rule(self) -> &'static str {
        if self.ascii { "-" } else { "─" }
    }

    pub fn heavy_rule(self) -> &'static str {
        if self.ascii { "=" } else { "━" }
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
