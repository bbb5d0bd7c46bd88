//! The numbers of a board's rows and columns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::viewport::Viewport;
use super::zoom::Zoom;
use crate::maze::{Cell, Maze};
use crate::viewer::draw::{Appearance, digits, put};

/// The columns that the row numbers of a maze take, with a space after them.
pub(crate) fn gutter(maze: &Maze) -> u16 {
    digits(maze.rows()) + 1
}

/// The edges of one board.
pub(crate) struct Axes<'a> {
    pub maze: &'a Maze,
    pub grid: Rect,
    pub viewport: &'a Viewport,
}

impl Axes<'_> {
    /// Writes column numbers on the line above the board, and `>` if the maze goes on.
    pub fn columns(&self, buffer: &mut Buffer, appearance: Appearance) {
        let Self { maze, grid, viewport } = *self;
        let (top, left) = (viewport.origin.row(), viewport.origin.col());
        let gap = digits(left + viewport.cols) + 1;
        let mut text = String::new();
        for col in numbered(appearance, left..left + viewport.cols, grid.width, gap) {
            let number = appearance.voice.number(col).to_string();
            let x = usize::from(viewport.column_of(Cell::new(top, col)));
            if (text.is_empty() || x > text.len()) && x + number.len() <= grid.width.into() {
                text = format!("{text:x$}{number}");
            }
        }
        if left + viewport.cols < maze.cols() {
            text = format!("{text:width$}>", width = grid.width.into());
        }
        let above = Rect { y: grid.y.saturating_sub(1), height: 1, width: grid.width + 1, ..grid };
        put(buffer, above, 0, Line::styled(text, appearance.theme.muted()));
    }

    /// Writes row numbers in a gutter left of the board, and `v` at its foot if the maze goes on.
    pub fn rows(&self, buffer: &mut Buffer, appearance: Appearance, gutter: u16) {
        let Self { maze, grid, viewport } = *self;
        let area =
            Rect { x: grid.x.saturating_sub(gutter), width: gutter.saturating_sub(1), ..grid };
        let mut write = |y: usize, text: &str| {
            let text = format!("{text:>width$}", width = area.width.into());
            put(buffer, area, y, Line::styled(text, appearance.theme.muted()));
        };
        let (top, left) = (viewport.origin.row(), viewport.origin.col());
        let gap = if matches!(viewport.zoom, Zoom::Cells(_)) { 1 } else { 2 };
        for row in numbered(appearance, top..top + viewport.rows, grid.height, gap) {
            let y = viewport.anchor(Cell::new(row, left)).y;
            write(y as usize, &appearance.voice.number(row).to_string());
        }
        if top + viewport.rows < maze.rows() {
            write(usize::from(grid.height).saturating_sub(1), "v");
        }
    }
}

/// The rows or columns that get a number: all, or every round one that leaves `gap` characters
/// from number to number when all of them take `length`.
fn numbered(
    appearance: Appearance,
    all: std::ops::Range<usize>,
    length: u16,
    gap: u16,
) -> impl Iterator<Item = usize> {
    let leaves_room = |stride: &usize| stride * usize::from(length) >= usize::from(gap) * all.len();
    let stride =
        [1, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(leaves_room).unwrap_or(2000);
    let first = all.start;
    all.filter(move |&index| {
        index == first || appearance.voice.number(index).is_multiple_of(stride)
    })
}
