//! What a panel is made of: a board under its caption, or a stack of floors.

use std::ops::Range;

use super::board::FigureBoard;
use super::canvas::Canvas;
use super::grid::Grid;
use super::journey::JourneyPainter;
use super::labels::{self, Anchored};
use super::room::Room;
use super::{ground, lines, stops};
use crate::export::drawing::{Anchor, Drawing, Pen, Point, Rect, Shape, Size, Span, Text, colour};
use crate::maze::{Cell, Maze};
use crate::story::{Cross, Journey, Sign};

const CAPTION_TEXT: f32 = 17.0;
const CAPTION_HEIGHT: f32 = 24.0;
const FLOOR_GAP: f32 = 20.0;
/// The captions of floors stand beside them.
const FLOOR_CAPTION_WIDTH: f32 = 124.0;
const LARGEST_CELL: f32 = 88.0;
/// The cells of a journey hold lanes and words.
const LARGEST_JOURNEY_CELL: f32 = 132.0;
/// How far a label may reach out of the slot of its board.
const OVERHANG: f32 = 6.0;
/// The cells a side that a lens shows, and the sizes that they may have.
const LENS_SIDE: usize = 5;
const LENS_CELLS: Range<f32> = 22.0..31.0;

pub(crate) enum Block<'a> {
    Flat(Box<FigureBoard<'a>>),
    /// At least one, top to bottom.
    Floors(Vec<FigureBoard<'a>>),
}

impl<'a> Block<'a> {
    pub fn flat(board: FigureBoard<'a>) -> Self {
        Self::Flat(Box::new(board))
    }

    pub(super) fn boards(&self) -> &[FigureBoard<'a>] {
        match self {
            Self::Flat(board) => std::slice::from_ref(board),
            Self::Floors(boards) => boards,
        }
    }

    fn maze(&self) -> &Maze {
        self.boards()[0].maze()
    }

    /// Takes the captions off its boards, to be written elsewhere.
    pub(super) fn take_captions(&mut self) -> Vec<Span> {
        match self {
            Self::Flat(board) => Vec::from_iter(board.caption.take()),
            Self::Floors(boards) => {
                boards.iter_mut().filter_map(|board| board.caption.take()).collect()
            }
        }
    }

    /// The room that is not for cells.
    fn trim(&self) -> Size {
        let boards = self.boards();
        let captions = match self {
            _ if boards[0].caption.is_none() => Size::default(),
            Self::Flat(_) => Size::new(0.0, CAPTION_HEIGHT),
            Self::Floors(_) => Size::new(FLOOR_CAPTION_WIDTH, 0.0),
        };
        let gaps = FLOOR_GAP * (boards.len() - 1) as f32;
        let width = captions.width + Grid::gutter(self.maze());
        Size::new(width, captions.height + Grid::AXIS_HEIGHT + gaps)
    }

    /// The width of the largest cell with which it fits.
    pub fn cell_for(&self, room: Size) -> f32 {
        let (rows, cols) = (self.maze().rows() as f32, self.maze().cols() as f32);
        let (across, down) = match self {
            Self::Flat(_) => (cols, rows),
            Self::Floors(boards) => {
                (cols + rows * Grid::FLOOR_SKEW, rows * Grid::FLOOR_HEIGHT * boards.len() as f32)
            }
        };
        let trim = self.trim();
        let cell = ((room.width - trim.width) / across).min((room.height - trim.height) / down);
        let has_journey = self.boards()[0].picture.overlay.journey.is_some();
        cell.clamp(0.001, if has_journey { LARGEST_JOURNEY_CELL } else { LARGEST_CELL })
    }

    pub fn size(&self, cell: f32) -> Size {
        let (grid, count) = match self {
            Self::Flat(_) => (Grid::flat(self.maze(), cell).size(), 1),
            Self::Floors(boards) => (Grid::floor(self.maze(), cell).size(), boards.len()),
        };
        let trim = self.trim();
        Size::new(trim.width + grid.width, trim.height + grid.height * count as f32)
    }

    /// Draws it at the top of a slot, in the middle.
    pub fn draw(&self, canvas: &mut Canvas, slot: Rect, cell: f32) {
        let size = self.size(cell);
        let area = Rect::new(Point::new(slot.centre().x - size.width / 2.0, slot.y), size);
        match self {
            Self::Flat(board) => flat(canvas, board, area, cell, slot),
            Self::Floors(boards) => floors(canvas, boards, area, cell),
        }
    }
}

fn flat(canvas: &mut Canvas, board: &FigureBoard, mut area: Rect, cell: f32, slot: Rect) {
    let gutter = area.take_left(Grid::gutter(board.maze())).width;
    if let Some(caption) = &board.caption {
        let room = Size::new(slot.width - gutter / 2.0, CAPTION_HEIGHT);
        let line = Rect::around(area.take_top(CAPTION_HEIGHT).centre(), room);
        canvas.drawing.text(Text::within(
            vec![caption.clone()],
            CAPTION_TEXT,
            line,
            Anchor::Middle,
        ));
    }
    area.take_top(Grid::AXIS_HEIGHT);
    let grid = Grid::flat(board.maze(), cell).at(area.corner());
    let first_shape = draw_on(canvas, board, &grid);
    grid.number_columns(&mut canvas.drawing, board.voice, colour::MUTED);
    grid.number_rows(&mut canvas.drawing, board.voice, colour::MUTED);
    let labels = match board.picture.overlay.journey {
        Some(journey) => JourneyPainter::new(board, &grid, journey).labels(),
        None => stops::labels(board, &grid),
    };
    if let Some(focus) = board.focus.filter(|_| board.number_size(&grid).is_none()) {
        lens(canvas, board, &grid, focus, &labels);
    }
    let around = Rect { y: area.y, height: slot.bottom() - area.y, ..slot }.grown(OVERHANG);
    let is_fault_told = !labels.is_empty() && {
        let room = room_for_labels(board, &grid, around, &canvas.drawing.shapes[first_shape..]);
        labels::write(&mut canvas.drawing, board, &grid, room, &labels)
    };
    if !is_fault_told && board.picture.crosses().any(Cross::is_fatal) {
        canvas.uses(Sign::FatalMove);
    }
}

/// Labels keep off these shapes, and off what is yet to be walked, so that they hold still.
fn room_for_labels(board: &FigureBoard, grid: &Grid, area: Rect, shapes: &[Shape]) -> Room {
    let mut room = Room::new(area);
    room.add(shapes);
    if let Some(journey) = board.picture.overlay.journey.filter(|journey| journey.now.is_some()) {
        let mut whole = Drawing::default();
        JourneyPainter::new(board, grid, Journey { now: None, ..journey }).route(&mut whole);
        room.add(&whole.shapes);
    }
    room
}

/// Draws all but the labels. Returns the number of the first shape that is not of the ground.
fn draw_on(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid) -> usize {
    let journey = board.picture.overlay.journey.map(|own| JourneyPainter::new(board, grid, own));
    ground::draw(canvas, board, grid);
    if let Some(journey) = &journey {
        journey.ground(&mut canvas.drawing);
    }
    let first_shape = canvas.drawing.shapes.len();
    if let Some(journey) = &journey {
        journey.route(&mut canvas.drawing);
    } else {
        lines::draw(canvas, board, grid);
        stops::draw(canvas, board, grid);
    }
    first_shape
}

/// The cells around a failure, enlarged, in the furthest corner that hides nothing with a label.
fn lens(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid, focus: Cell, labels: &[Anchored]) {
    let (area, spot) = (grid.bounds(), grid.centre(focus));
    let cell = (0.42 * area.width).min(0.75 * area.height) / LENS_SIDE as f32;
    if cell < LENS_CELLS.start {
        return;
    }
    let window = Grid::window(board.maze(), focus, LENS_SIDE, cell.min(LENS_CELLS.end));
    let (size, inside) = (window.size(), area.grown(-5.0));
    // The other two corners are those of the start and the goal.
    let corners = [
        Point::new(inside.x, inside.bottom() - size.height),
        Point::new(inside.right() - size.width, inside.y),
    ];
    let is_clear = |place: &Rect| {
        labels.iter().all(|own| place.nearest_to(own.point).distance_to(own.point) > own.radius)
    };
    // On a tie, the boards of a figure must agree.
    let gap = |place: &Rect| place.centre().distance_to(spot) + 0.01 * place.y;
    let places = corners.map(|corner| Rect::new(corner, size)).into_iter().filter(is_clear);
    let Some(place) = places.max_by(|one, other| gap(one).total_cmp(&gap(other))) else { return };
    let (window, nearest) = (window.at(place.corner()), place.nearest_to(spot));
    for pen in [Pen::solid(colour::WHITE, 7.0), Pen::solid(colour::CHARCOAL, 2.5)] {
        canvas.drawing.lines(vec![vec![spot.toward(nearest, 14.0), nearest]], pen);
        window.frame(&mut canvas.drawing, Pen { width: 1.6 * pen.width, ..pen });
    }
    draw_on(canvas, board, &window);
}

fn floors(canvas: &mut Canvas, boards: &[FigureBoard], mut area: Rect, cell: f32) {
    let mut floors: Vec<(&FigureBoard, Grid)> = Vec::new();
    for board in boards {
        area.take_top(if floors.is_empty() { Grid::AXIS_HEIGHT } else { FLOOR_GAP });
        let grid = Grid::floor(board.maze(), cell);
        let mut band = area.take_top(grid.size().height);
        if let Some(caption) = &board.caption {
            let beside = band.take_left(FLOOR_CAPTION_WIDTH);
            canvas.drawing.label(std::slice::from_ref(caption), CAPTION_TEXT, beside);
        }
        band.take_left(Grid::gutter(board.maze()));
        let grid = grid.at(band.corner());
        if floors.is_empty() {
            grid.number_columns(&mut canvas.drawing, board.voice, colour::MUTED);
        }
        grid.number_rows(&mut canvas.drawing, board.voice, colour::MUTED);
        ground::draw(canvas, board, &grid);
        lines::draw(canvas, board, &grid);
        floors.push((board, grid));
    }
    lines::draw_stairs(canvas, &floors);
    for (board, grid) in &floors {
        stops::draw(canvas, board, grid);
    }
}
