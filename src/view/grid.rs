//! Draws the cells of one board, and the numbers of its rows and columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use super::canvas::{Ink, put};
use super::look::{Look, Tone, arrow};
use super::viewport::{Viewport, Zoom};
use crate::maze::{Cell, Maze};

/// Draws each cell in the viewport at this size.
pub(super) fn cells(
    buffer: &mut Buffer,
    ink: Ink,
    grid: Rect,
    viewport: &Viewport,
    size: Size,
    look: impl Fn(Cell) -> Look,
) {
    for (row, col) in
        (0..viewport.rows).flat_map(|row| (0..viewport.cols).map(move |col| (row, col)))
    {
        let cell = Cell::new(viewport.origin.row() + row, viewport.origin.col() + col);
        let look = look(cell);
        let style = ink.theme.cell(look.tone, (cell.row() + cell.col()) % 2 == 1);
        for y in 0..size.height {
            let text = line(&look, size, y, viewport.shows_numbers(), ink.theme.mono);
            for (x, c) in (0..size.width).zip(text.chars()) {
                let position = Position::new(
                    grid.x + col as u16 * size.width + x,
                    grid.y + row as u16 * size.height + y,
                );
                if let Some(target) = buffer.cell_mut(position) {
                    target.set_char(c).set_style(match (c, look.tone, look.under) {
                        ('#', Tone::Marked { .. }, _) => ink.theme.rubble(style),
                        ('*', _, Some(under)) => ink.theme.cell(under, false),
                        _ => style,
                    });
                }
            }
        }
    }
}

/// One line of a cell. Walls are made of `#` even where colour hides it, for readers without.
pub(super) fn line(look: &Look, size: Size, y: u16, shows_numbers: bool, mono: bool) -> String {
    let width = usize::from(size.width);
    let middle = (size.height - 1) / 2;
    let arrow = look.arrow.map(|direction| arrow(direction).to_string());
    let text = match y.wrapping_sub(middle) {
        0 if !shows_numbers => match (look.sign, look.distance) {
            (None | Some('*'), Some(_)) => {
                arrow.unwrap_or_else(|| look.sign.unwrap_or('o').to_string())
            }
            (sign, _) => sign.map(String::from).unwrap_or_default(),
        },
        0 if size.height == 1 && look.label().len() < width => {
            look.label() + &arrow.unwrap_or_default()
        }
        0 => look.label(),
        1 => arrow
            .or_else(|| look.aside.clone())
            .filter(|text| text.len() <= width)
            .unwrap_or_default(),
        _ => String::new(),
    };
    match look.tone {
        Tone::Wall => "#".repeat(width),
        Tone::Floor if mono && y == middle && text.is_empty() => format!("{:^width$}", "."),
        Tone::NotedWall | Tone::Selected
            if look.is_wall && look.distance.is_none() && (mono || look.tone == Tone::Selected) =>
        {
            format!("{text:#^width$}")
        }
        // What is left of a broken wall stands at its sides.
        Tone::Marked { .. } | Tone::Selected
            if look.is_wall && y != middle && text.len() + 2 <= width =>
        {
            format!("#{text:^inner$}#", inner = width - 2)
        }
        _ if look.distance.is_some()
            && look.sign.is_none()
            && y == middle
            && text.len() < width =>
        {
            // Leave the place of the sign empty, so that digits line up with their neighbours'.
            centre(&format!("{text} "), width)
        }
        _ => centre(&text, width),
    }
}

/// Centres a text; a spare space goes before it.
fn centre(text: &str, width: usize) -> String {
    let before = width.saturating_sub(text.len()).div_ceil(2)
        - usize::from(text.len() == 1 && width.is_multiple_of(2));
    format!("{:before$}{text:<rest$}", "", rest = width - before)
}

/// Writes column numbers on the line above a grid, as many as fit, and `>` if the maze goes on.
pub(super) fn column_numbers(
    buffer: &mut Buffer,
    ink: Ink,
    grid: Rect,
    viewport: &Viewport,
    maze: &Maze,
) {
    let mut text = String::new();
    let (width, stride) = match viewport.zoom {
        Zoom::Cells(cell) => (usize::from(cell.width), 1),
        Zoom::Overview(scale) => (10, 10 * scale),
    };
    for (index, col) in (0..viewport.cols).step_by(stride).enumerate() {
        let number = ink.voice.number(viewport.origin.col() + col).to_string();
        let indent = if stride == 1 { width.saturating_sub(number.len()) / 2 } else { 0 };
        let x = index * width + indent;
        if (text.is_empty() || x > text.len()) && x + number.len() <= grid.width.into() {
            text = format!("{text:x$}{number}");
        }
    }
    if viewport.origin.col() + viewport.cols < maze.cols() {
        text = format!("{text:width$}>", width = grid.width.into());
    }
    let above = Rect { y: grid.y.saturating_sub(1), height: 1, width: grid.width + 1, ..grid };
    put(buffer, above, 0, Line::styled(text, ink.theme.muted()));
}

/// Writes row numbers in a gutter left of a grid, and `v` at its foot if the maze goes on.
pub(super) fn row_numbers(
    buffer: &mut Buffer,
    ink: Ink,
    grid: Rect,
    gutter: u16,
    viewport: &Viewport,
    maze: &Maze,
) {
    let area = Rect { x: grid.x.saturating_sub(gutter), width: gutter.saturating_sub(1), ..grid };
    let (height, stride, indent) = match viewport.zoom {
        Zoom::Cells(cell) => (usize::from(cell.height), 1, usize::from(cell.height - 1) / 2),
        Zoom::Overview(scale) => (5, 10 * scale, 0),
    };
    let mut write = |y, text: String| {
        put(
            buffer,
            area,
            y,
            Line::styled(format!("{text:>width$}", width = area.width.into()), ink.theme.muted()),
        );
    };
    for (index, row) in (0..viewport.rows).step_by(stride).enumerate() {
        write(index * height + indent, ink.voice.number(viewport.origin.row() + row).to_string());
    }
    if viewport.origin.row() + viewport.rows < maze.rows() {
        write(usize::from(grid.height).saturating_sub(1), "v".to_owned());
    }
}
