//! The two ruled boards of a sheet, in black on white: one for the array, and one for a route.
//!
//! Walls are hatched and not filled, since a search writes on those that it breaks.

use std::collections::BTreeMap;

use crate::export::drawing::{
    Anchor, BLACK, Colour, Drawing, Pen, Point, Rect, Size, Text, TextStyle, WHITE, colour,
};
use crate::export::figure::{self, Grid};
use crate::export::words::worksheet as says;
use crate::maze::{Cell, Maze};

use crate::story::{Cursor, Failure, Replay, Show, Stroke};
use crate::text::{Phrase, Voice};

/// Four units are a millimetre.
const ROOM: Size = Size::new(720.0, 450.0);
const LEAST_CELL: f32 = 20.0;
const LARGEST_CELL: f32 = 60.0;
/// In smaller cells, numbers would hide the route, so only its ends have them.
const LEAST_NUMBERED_CELL: f32 = 36.0;
const CAPTION_HEIGHT: f32 = 24.0;
const GAP: f32 = 20.0;

/// How the two boards are set.
struct BoardsLayout {
    cell: f32,
    is_stacked: bool,
}

impl BoardsLayout {
    fn of(maze: &Maze) -> Self {
        let cell_in = |room: Size| {
            let across = (room.width - Grid::gutter(maze)) / maze.cols() as f32;
            let down = (room.height - CAPTION_HEIGHT - Grid::AXIS_HEIGHT) / maze.rows() as f32;
            across.min(down).min(LARGEST_CELL)
        };
        let beside = cell_in(Size { width: (ROOM.width - GAP) / 2.0, ..ROOM });
        let stacked = cell_in(Size { height: (ROOM.height - GAP) / 2.0, ..ROOM });
        Self { cell: beside.max(stacked), is_stacked: stacked > beside }
    }
}

pub(super) fn have_room_for(maze: &Maze) -> bool {
    BoardsLayout::of(maze).cell >= LEAST_CELL
}

pub(super) fn blank(voice: Voice, maze: &Maze) -> Drawing {
    ruled(voice, maze, says::BLANK_BOARDS, BLACK).0
}

/// The boards as a student who makes no mistake leaves them. The walls recede behind the answers.
pub(super) fn filled(voice: Voice, replay: &Replay) -> Drawing {
    let (mut drawing, [array, route]) =
        ruled(voice, &replay.maze, says::FILLED_BOARDS, colour::GREY);
    let fatal = replay.failure.as_ref().and_then(Failure::fatal_move);
    write_marks(&mut drawing, &array, replay);
    draw_route(&mut drawing, &route, replay, fatal.map(|fatal| fatal.walked));
    if let Some(fatal) = fatal {
        let (from, into) = (fatal.from.cell, fatal.into.cell);
        for cell in [from, into] {
            drawing.border(array.outline_of(cell), Pen::solid(BLACK, 2.6));
        }
        // Between two numbers there is room for less.
        for (grid, least_reach) in [(&array, 4.0), (&route, 6.0)] {
            let reach = (0.13 * grid.unit()).max(least_reach);
            figure::cross(&mut drawing, figure::place_of_cross(grid, from, into), reach, BLACK);
        }
    }
    drawing
}

/// Each distance that one array marks, with what its searcher carried.
fn write_marks(drawing: &mut Drawing, grid: &Grid, replay: &Replay) {
    for searcher in replay.scene(Cursor::at(usize::MAX), Show::Rival).rival.found() {
        let tag = replay.maze.rules().tag(searcher.state.carried);
        write(drawing, grid, searcher.state.cell, format!("{}{tag}", searcher.distance));
    }
}

/// As in a figure, the way on is dotted after the cells that one array has walked.
fn draw_route(drawing: &mut Drawing, grid: &Grid, replay: &Replay, walked: Option<usize>) {
    let points: Vec<Point> = replay.route.iter().map(|state| grid.centre(state.cell)).collect();
    let walked = walked.unwrap_or(points.len());
    let width = (0.065 * grid.unit()).max(3.2);
    figure::line(drawing, &points[..walked], Stroke::Heavy, width, BLACK);
    figure::line(drawing, &points[walked.saturating_sub(1)..], Stroke::Dotted, 1.3 * width, BLACK);
    let mut distances: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
    for (moves, state) in replay.route.iter().enumerate() {
        if grid.unit() >= LEAST_NUMBERED_CELL || moves == 0 || moves + 1 == points.len() {
            let distance = replay.maze.distance_after(moves).to_string();
            distances.entry(state.cell).or_default().push(distance);
        }
    }
    for (cell, distances) in distances {
        write(drawing, grid, cell, distances.join(","));
    }
}

/// Writes in the middle of a cell, on a clear patch.
fn write(drawing: &mut Drawing, grid: &Grid, cell: Cell, text: String) {
    let room = Rect::around(grid.centre(cell), Size::square(0.9 * grid.unit()));
    let size = (0.36 * grid.unit()).max(11.0);
    let text = Text::within(vec![TextStyle::bold(BLACK).span(text)], size, room, Anchor::Middle);
    let clear = Size::new(text.width().max(size) + 0.1 * size, 1.15 * size);
    drawing.pill(Rect::around(room.centre(), clear), WHITE, None);
    drawing.text(text);
}

fn ruled(voice: Voice, maze: &Maze, captions: [Phrase; 2], ink: Colour) -> (Drawing, [Grid; 2]) {
    let BoardsLayout { cell, is_stacked } = BoardsLayout::of(maze);
    let grid = Grid::flat(maze, cell);
    let height = CAPTION_HEIGHT + Grid::AXIS_HEIGHT + grid.size().height + 2.0;
    let (width, step) = if is_stacked {
        (ROOM.width, Point::new(0.0, height + GAP))
    } else {
        ((ROOM.width - GAP) / 2.0, Point::new((ROOM.width + GAP) / 2.0, 0.0))
    };
    let mut drawing = Drawing::new(Size::new(ROOM.width + 2.0, height + step.y));
    let mut corner = Point::default();
    let grids = captions.map(|caption| {
        let mut area = Rect::new(corner, Size::new(width, height));
        corner = corner + step;
        let caption = vec![TextStyle::bold(BLACK).span(voice.say(caption))];
        drawing.text(Text::within(caption, 15.0, area.take_top(CAPTION_HEIGHT), Anchor::Start));
        let grid = grid.at(area.corner() + Point::new(Grid::gutter(maze), Grid::AXIS_HEIGHT));
        board(&mut drawing, voice, maze, &grid, ink);
        grid
    });
    (drawing, grids)
}

/// `ink` is for the hatching, and the lines between the cells.
fn board(drawing: &mut Drawing, voice: Voice, maze: &Maze, grid: &Grid, ink: Colour) {
    let square = |cell| Rect::around(grid.centre(cell), Size::square(grid.unit()));
    drawing.lines(
        maze.walls().flat_map(|wall| hatching(square(wall))).collect(),
        Pen::solid(ink, 0.5),
    );
    grid.rule(drawing, Pen::solid(ink, 0.9));
    grid.frame(drawing, Pen::solid(BLACK, 2.0));
    grid.number_rows(drawing, voice, BLACK);
    grid.number_columns(drawing, voice, BLACK);
    for cell in maze.cells() {
        let letter = match maze.look(cell).letter() {
            _ if maze.is_goal_cell(cell) => 'G',
            _ if maze.is_start(cell) => 'S',
            Some(letter) => letter,
            None => continue,
        };
        // In a corner, which leaves the middle to write in.
        let size = (0.27 * grid.unit()).max(8.0);
        let at = square(cell).corner() + Point::new(0.65, 0.7) * size;
        drawing.text(Text::new(TextStyle::bold(BLACK).span(letter), size, at));
    }
}

/// Slanting lines across a square.
fn hatching(square: Rect) -> impl Iterator<Item = Vec<Point>> {
    let count = (square.width / 9.0).round();
    (1..2 * count as usize).map(move |index| {
        let reach = square.width * index as f32 / count;
        let (near, far) = (reach.min(square.width), (reach - square.width).max(0.0));
        vec![square.corner() + Point::new(near, far), square.corner() + Point::new(far, near)]
    })
}
