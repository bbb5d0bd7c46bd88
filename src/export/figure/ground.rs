//! The cells of a board. A wall or a door looks like one whatever has happened to it, and an open
//! cell takes its mark's colour.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::board::FigureBoard;
use super::canvas::Canvas;
use super::grid::Grid;
use crate::export::drawing::{Colour, Drawing, Pen, Point, colour};
use crate::maze::{Cell, State};
use crate::rules::Look;
use crate::story::{Sign, Subject};

/// Smaller cells have no lines between them.
const LEAST_RULED: f32 = 7.0;

pub(super) fn draw(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid) {
    let has_numbers = board.number_size(grid).is_some();
    let has_wave = !has_numbers && board.picture.overlay.subject != Subject::Failure;
    canvas.drawing.areas(vec![grid.outline(grid.row_range(), grid.col_range())], colour::FLOOR);
    // A patch shows some of its cells, so the cost follows the picture and not the maze.
    fill(&mut canvas.drawing, grid, |patch| {
        let is_open = |&cell: &Cell| dark_ground(board, cell).is_none();
        let mark = patch.spread().filter(is_open).find_map(|cell| board.picture.mark(cell))?;
        let (hues, ring) = (board.hues(mark.layer), ring(board));
        canvas.signs.extend(has_wave.then_some(Sign::Wave(mark.layer)));
        Some(if has_wave && mark.distance / ring % 2 == 1 { hues.deep } else { hues.pale })
    });
    fill(&mut canvas.drawing, grid, |patch| {
        let ground = dark_ground(board, patch.sample())?;
        canvas.signs.extend((ground == colour::WALL).then_some(Sign::Wall));
        Some(ground)
    });
    if !has_numbers && board.picture.overlay.subject == Subject::Frontier {
        frontier(canvas, board, grid);
    }
    if grid.unit() >= LEAST_RULED {
        let width = (grid.unit() / 36.0).clamp(0.5, 1.6);
        grid.rule(&mut canvas.drawing, Pen::solid(colour::WHITE, width));
    }
    grid.frame(&mut canvas.drawing, Pen::solid(colour::SILVER, 1.0));
}

/// The colour of a cell that keeps its own, whatever has happened to it.
pub(super) fn dark_ground(board: &FigureBoard, cell: Cell) -> Option<Colour> {
    match board.maze().look(cell) {
        Look::Wall => Some(colour::WALL),
        Look::Gate(_) => Some(colour::DOOR),
        Look::Floor | Look::Item(_) => None,
    }
}

/// The distances that one ring of a wave spans.
fn ring(board: &FigureBoard) -> u32 {
    board.picture.marks.as_ref().map_or(1, |marks| marks.ring())
}

/// Cells that are drawn as one. On all but the biggest mazes it is a single cell.
struct Patch {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Patch {
    /// A few of its cells, from all over it.
    fn spread(&self) -> impl Iterator<Item = Cell> {
        let some = |range: &Range<usize>| range.clone().step_by(range.len().div_ceil(3) | 1);
        some(&self.rows).flat_map(move |row| some(&self.cols).map(move |col| Cell::new(row, col)))
    }

    /// One of its cells, so that walls keep their share of the picture. Its place keeps changing,
    /// so that a maze with a regular pattern does not come out blank.
    fn sample(&self) -> Cell {
        let one = |range: &Range<usize>| {
            let number = range.start / range.len();
            range.start + number * (number + 1) / 2 % range.len()
        };
        Cell::new(one(&self.rows), one(&self.cols))
    }
}

/// Gives each patch a colour, or leaves it. Neighbours in a row that are alike make one outline.
fn fill(drawing: &mut Drawing, grid: &Grid, mut colour_of: impl FnMut(&Patch) -> Option<Colour>) {
    let parts = |all: Range<usize>, part| {
        all.clone().step_by(part).map(move |first| first..all.end.min(first + part))
    };
    let (patch_rows, patch_cols) = grid.patch();
    let mut areas: BTreeMap<Colour, Vec<Vec<Point>>> = BTreeMap::new();
    for rows in parts(grid.row_range(), patch_rows) {
        let mut runs: Vec<(Colour, Range<usize>)> = Vec::new();
        for cols in parts(grid.col_range(), patch_cols) {
            let patch = Patch { rows: rows.clone(), cols };
            let Some(colour) = colour_of(&patch) else { continue };
            match runs.last_mut() {
                Some((last, run)) if *last == colour && run.end == patch.cols.start => {
                    run.end = patch.cols.end
                }
                _ => runs.push((colour, patch.cols)),
            }
        }
        for (colour, cols) in runs {
            areas.entry(colour).or_default().push(grid.outline(rows.clone(), cols));
        }
    }
    for (colour, outlines) in areas {
        drawing.areas(outlines, colour);
    }
}

/// The newest marks, where cells are too small for numbers. They are thin, so none is passed over.
fn frontier(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid) {
    let Some(marks) = &board.picture.marks else { return };
    let (rows, cols) = grid.patch();
    let mut colours: HashMap<(usize, usize), Colour> = HashMap::new();
    let states = marks.frontier().iter().map(|searcher| searcher.state);
    for State { cell, carried } in states.filter(|&state| board.picture.shows(state)) {
        let hues = board.hues(carried);
        colours.insert((cell.row() / rows, cell.col() / cols), hues.strong);
        canvas.uses(Sign::NewestPatch(carried));
    }
    fill(&mut canvas.drawing, grid, |patch| {
        colours.get(&(patch.rows.start / rows, patch.cols.start / cols)).copied()
    });
}
