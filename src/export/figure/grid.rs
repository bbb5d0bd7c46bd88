//! Where the cells of a board lie, seen from above or as a floor.

use std::ops::Range;

use crate::export::drawing::{Anchor, Colour, Drawing, Pen, Point, Rect, Size, Text, TextStyle};
use crate::maze::{Cell, Maze};
use crate::text::Voice;

/// Cells that are smaller than this are drawn several to a patch.
const LEAST_PATCH: f32 = 3.0;
/// However long a maze is, its board is this thick.
const LEAST_SIDE: f32 = 12.0;
const AXIS_TEXT: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The top left corner of the rectangle around it.
    origin: Point,
    /// The top left cell that it shows, and how many rows and columns from there.
    first: Cell,
    rows: usize,
    cols: usize,
    cell: Size,
    /// How far each row lies to the right of the one below it.
    skew: f32,
}

impl Grid {
    /// The room that the numbers of the columns take.
    pub const AXIS_HEIGHT: f32 = 17.0;
    /// For a cell of width 1 on a floor: its height, and the skew.
    pub(super) const FLOOR_HEIGHT: f32 = 0.6;
    pub(super) const FLOOR_SKEW: f32 = 0.4;

    pub fn flat(maze: &Maze, cell: f32) -> Self {
        Self::new(maze, Size::square(cell), 0.0)
    }

    pub(super) fn floor(maze: &Maze, cell: f32) -> Self {
        Self::new(maze, Size::new(cell, cell * Self::FLOOR_HEIGHT), cell * Self::FLOOR_SKEW)
    }

    fn new(maze: &Maze, cell: Size, skew: f32) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let width = cell.width.max(LEAST_SIDE / cols as f32);
        let height = cell.height.max(LEAST_SIDE / rows as f32);
        let (origin, first) = (Point::default(), Cell::default());
        Self { origin, first, rows, cols, cell: Size::new(width, height), skew }
    }

    /// At most so many cells a side, around one of them.
    pub(super) fn window(maze: &Maze, middle: Cell, side: usize, cell: f32) -> Self {
        let (rows, cols) = (side.min(maze.rows()), side.min(maze.cols()));
        let row = middle.row().saturating_sub(side / 2).min(maze.rows() - rows);
        let col = middle.col().saturating_sub(side / 2).min(maze.cols() - cols);
        Self { first: Cell::new(row, col), rows, cols, ..Self::flat(maze, cell) }
    }

    /// The rows of the maze that it shows.
    pub(super) fn row_range(&self) -> Range<usize> {
        self.first.row()..self.first.row() + self.rows
    }

    pub(super) fn col_range(&self) -> Range<usize> {
        self.first.col()..self.first.col() + self.cols
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row()) && self.col_range().contains(&cell.col())
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.row_range().flat_map(|row| self.col_range().map(move |col| Cell::new(row, col)))
    }

    /// The room that the numbers of a maze's rows take.
    pub fn gutter(maze: &Maze) -> f32 {
        5.0 + 0.65 * AXIS_TEXT * maze.rows().to_string().len() as f32
    }

    pub fn at(self, origin: Point) -> Self {
        Self { origin, ..self }
    }

    pub fn size(&self) -> Size {
        let (rows, cols) = (self.rows as f32, self.cols as f32);
        Size::new(cols * self.cell.width + rows * self.skew, rows * self.cell.height)
    }

    /// The rectangle around it.
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(self.origin, self.size())
    }

    /// What stands upright on a cell is drawn for a square of this side.
    pub fn unit(&self) -> f32 {
        self.cell.width.min(self.cell.height * if self.is_floor() { 1.35 } else { 1.0 })
    }

    pub(super) fn is_floor(&self) -> bool {
        self.skew > 0.0
    }

    /// The place so many rows down and columns across from its own top left corner.
    fn point(&self, row: f32, col: f32) -> Point {
        let x = col * self.cell.width + (self.rows as f32 - row) * self.skew;
        self.origin + Point::new(x, row * self.cell.height)
    }

    /// The middle of a cell, or of the patch that holds it.
    pub fn centre(&self, cell: Cell) -> Point {
        let middle = |index: usize, patch: usize, all: usize| {
            let first = index - index % patch;
            (first + all.min(first + patch)) as f32 / 2.0
        };
        let (rows, cols) = self.patch();
        let row = middle(cell.row().saturating_sub(self.first.row()), rows, self.rows);
        self.point(row, middle(cell.col().saturating_sub(self.first.col()), cols, self.cols))
    }

    /// The rows and the columns that are drawn as one.
    pub(super) fn patch(&self) -> (usize, usize) {
        let cells = |side: f32| (LEAST_PATCH / side).ceil().max(1.0) as usize;
        (cells(self.cell.height), cells(self.cell.width))
    }

    pub fn outline(&self, rows: Range<usize>, cols: Range<usize>) -> Vec<Point> {
        let corners = [
            (rows.start, cols.start),
            (rows.start, cols.end),
            (rows.end, cols.end),
            (rows.end, cols.start),
        ];
        let (top, left) = (self.first.row(), self.first.col());
        corners.map(|(row, col)| self.point((row - top) as f32, (col - left) as f32)).to_vec()
    }

    pub fn outline_of(&self, cell: Cell) -> Vec<Point> {
        self.outline(cell.row()..cell.row() + 1, cell.col()..cell.col() + 1)
    }

    /// Draws the lines between the cells.
    pub fn rule(&self, drawing: &mut Drawing, pen: Pen) {
        let (rows, cols) = (self.rows as f32, self.cols as f32);
        let across = |row| vec![self.point(row as f32, 0.0), self.point(row as f32, cols)];
        let down = |col| vec![self.point(0.0, col as f32), self.point(rows, col as f32)];
        drawing.lines((1..self.rows).map(across).chain((1..self.cols).map(down)).collect(), pen);
    }

    /// Draws the line around them.
    pub fn frame(&self, drawing: &mut Drawing, pen: Pen) {
        drawing.border(self.outline(self.row_range(), self.col_range()), pen);
    }

    pub fn number_rows(&self, drawing: &mut Drawing, voice: Voice, colour: Colour) {
        for row in numbered(voice, self.rows, self.cell.height, 1.15 * AXIS_TEXT) {
            let at = self.point(row as f32 + 0.5, 0.0) - Point::new(4.0 + self.skew / 6.0, 0.0);
            drawing.text(Text { anchor: Anchor::End, ..axis_text(voice, row, at, colour) });
        }
    }

    pub fn number_columns(&self, drawing: &mut Drawing, voice: Voice, colour: Colour) {
        let room = 3.0 + 0.65 * AXIS_TEXT * self.cols.to_string().len() as f32;
        for col in numbered(voice, self.cols, self.cell.width, room) {
            let at = self.point(0.0, col as f32 + 0.5) - Point::new(0.0, Self::AXIS_HEIGHT / 2.0);
            drawing.text(axis_text(voice, col, at, colour));
        }
    }
}

fn axis_text(voice: Voice, index: usize, at: Point, colour: Colour) -> Text {
    Text::new(TextStyle::plain(colour).span(voice.number(index).to_string()), AXIS_TEXT, at)
}

/// The rows or columns that get a number, which needs some `room`: all, or else round ones.
fn numbered(voice: Voice, all: usize, side: f32, room: f32) -> impl Iterator<Item = usize> {
    let strides = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
    let is_airy = |&stride: &usize| stride as f32 * side >= 1.8 * room;
    let stride = if side >= room { 1 } else { strides.into_iter().find(is_airy).unwrap_or(all) };
    (0..all).filter(move |&index| voice.number(index).is_multiple_of(stride))
}
