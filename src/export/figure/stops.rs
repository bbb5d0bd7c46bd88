//! What stands upright on a board: distances, the stops of routes, letters and crosses.

use std::collections::{BTreeMap, HashSet};

use super::board::FigureBoard;
use super::canvas::Canvas;
use super::grid::Grid;
use super::labels::Anchored;
use super::{ground, signs};
use crate::export::drawing::{Point, Rect, Size, Text, TextStyle, colour};
use crate::maze::{Cell, State};

use crate::story::{CellMark, Label, Route, Sign, Subject, Tone};

/// A stop is this large even where the cells are smaller.
const LEAST_RADIUS: f32 = 9.0;
const MOST_RADIUS: f32 = 21.0;
/// Smaller cells have no room for a line under the distance.
const LEAST_WITH_FOOTNOTE: f32 = 38.0;
/// Labels would hide a board with a smaller area, as those of a strip.
const LEAST_WITH_LABELS: f32 = 22_000.0;

/// A place where a route shows its distance.
#[derive(Clone, Copy, PartialEq, Eq)]
struct DistanceLabel {
    state: State,
    distance: u32,
}

/// Draws on one board, and remembers where it has.
struct Labeller<'a> {
    canvas: &'a mut Canvas,
    board: &'a FigureBoard<'a>,
    grid: &'a Grid,
    /// The cells whose middles are taken.
    taken: HashSet<Cell>,
}

pub(super) fn draw(canvas: &mut Canvas, board: &FigureBoard, grid: &Grid) {
    let mut labeller = Labeller { canvas, board, grid, taken: HashSet::new() };
    labeller.stops();
    labeller.specials();
    if let Some(size) = board.number_size(grid) {
        labeller.marks(size);
    }
    labeller.ends();
    labeller.letters();
    labeller.crosses();
}

/// The labels of the overlay, with what they are about. A refusal is about its cross.
pub(super) fn labels(board: &FigureBoard, grid: &Grid) -> Vec<Anchored> {
    if grid.size().width * grid.size().height < LEAST_WITH_LABELS {
        return Vec::new();
    }
    let fatal = board.picture.crosses().find(|cross| cross.is_fatal());
    let anchored = |&label: &Label| match fatal.filter(|_| label.tone(board.maze()) == Tone::Alarm)
    {
        Some(cross) => {
            let point = place_of_cross(grid, cross.from, cross.into.cell);
            Anchored { label, point, radius: 0.8 * radius(grid) }
        }
        None => Anchored { label, point: grid.centre(label.cell), radius: radius(grid) },
    };
    board.picture.overlay.labels.iter().map(anchored).collect()
}

pub(super) fn radius(grid: &Grid) -> f32 {
    (0.31 * grid.unit()).clamp(LEAST_RADIUS, MOST_RADIUS)
}

/// A refused move is crossed out at the border of its target, and one on the spot in a corner.
pub(crate) fn place_of_cross(grid: &Grid, from: Cell, into: Cell) -> Point {
    match from.moves_to(into) {
        0 => grid.centre(from) + Point::new(0.37, -0.37) * grid.unit(),
        1 => (grid.centre(from) + grid.centre(into)) * 0.5,
        _ => grid.centre(into).toward(grid.centre(from), 0.58 * grid.unit()),
    }
}

fn place_of_wait(grid: &Grid, cell: Cell) -> Point {
    grid.centre(cell) + Point::new(0.3, -0.3) * grid.unit()
}

impl Labeller<'_> {
    /// A distance. Where layers share a board, a star says that a stair has been taken.
    fn number(&mut self, distance: u32, layer: u16) -> String {
        if self.board.picture.is_starred(layer) {
            self.canvas.uses(Sign::Star(layer));
            format!("{distance}*")
        } else {
            distance.to_string()
        }
    }

    /// The ends of a route, and where it does more than walk.
    fn stops_of(&self, route: &Route) -> Vec<DistanceLabel> {
        let (maze, states) = (self.board.maze(), &route.states);
        let has_room = self.board.number_size(self.grid).is_some();
        let changes = |moves: usize| {
            let special = states.get(moves + 1).and_then(|&into| maze.special(states[moves], into));
            has_room && special.is_some_and(|special| special.is_stair || special.is_stay)
        };
        let is_stop = |&moves: &usize| {
            let is_end = moves == 0 || moves + 1 == states.len();
            is_end || changes(moves - 1) || self.grid.is_floor() && changes(moves)
        };
        let stop = |moves| DistanceLabel {
            state: states[moves],
            distance: maze.distance_after(route.walked.len() + moves),
        };
        (0..states.len())
            .filter(is_stop)
            .map(stop)
            .filter(|stop| {
                self.board.picture.shows(stop.state) && self.grid.contains(stop.state.cell)
            })
            .collect()
    }

    fn stops(&mut self) {
        let mut cells: BTreeMap<Cell, Vec<DistanceLabel>> = BTreeMap::new();
        for route in self
            .board
            .picture
            .overlay
            .routes_in_order()
            .into_iter()
            .filter(|route| route.role.is_numbered())
        {
            for stop in self.stops_of(route) {
                let stops = cells.entry(stop.state.cell).or_default();
                if !stops.contains(&stop) {
                    stops.push(stop);
                }
            }
        }
        // Where stops are larger than cells, they give way to a cross and to one another.
        let radius = radius(self.grid);
        let is_crowded = 2.0 * radius > self.grid.unit();
        let room = |centre| Rect::around(centre, Size::new(4.0 * radius, 2.0 * radius));
        let mut filled: Vec<Rect> = self
            .board
            .picture
            .crosses()
            .map(|cross| room(place_of_cross(self.grid, cross.from, cross.into.cell)))
            .collect();
        for (cell, mut stops) in cells {
            let centre = self.grid.centre(cell);
            if is_crowded && filled.iter().any(|other| other.overlaps(room(centre))) {
                continue;
            }
            filled.push(room(centre));
            self.taken.insert(cell);
            stops.sort_by_key(|stop| stop.distance);
            match stops[..] {
                [first, .., last] if !is_crowded => {
                    let apart = Point::new(0.5, 0.75) * radius;
                    self.stop(first, centre - apart, 0.8 * radius);
                    self.stop(last, centre + apart, 0.8 * radius);
                }
                [.., last] => self.stop(last, centre, radius),
                [] => {}
            }
        }
    }

    fn stop(
        &mut self,
        DistanceLabel { state, distance }: DistanceLabel,
        centre: Point,
        radius: f32,
    ) {
        let (number, hues) = (self.number(distance, state.carried), self.board.hues(state.carried));
        signs::stop(&mut self.canvas.drawing, centre, radius, &number, hues);
        self.canvas.uses(Sign::Stop(state.carried));
    }

    /// Waits, and on the board of one layer the two ends of each stair.
    fn specials(&mut self) {
        let (board, grid) = (self.board, self.grid);
        let is_apart = board.picture.layer.is_some() && !grid.is_floor();
        let has_room = board.number_size(grid).is_some();
        let size = if has_room { radius(grid) } else { 0.6 * LEAST_RADIUS };
        let moves = board
            .picture
            .overlay
            .routes_in_order()
            .into_iter()
            .flat_map(|route| route.states.array_windows());
        for &[from, into] in moves.filter(|[_, into]| grid.contains(into.cell)) {
            let Some(special) = board.maze().special(from, into) else { continue };
            let (centre, hues) = (grid.centre(into.cell), board.hues(into.carried));
            let (drawing, is_stair) = (&mut self.canvas.drawing, is_apart && special.is_stair);
            if special.is_stay && has_room && board.picture.shows(into) {
                let is_wait = signs::is_wait(board.maze().problem(), special.name);
                signs::stay(drawing, place_of_wait(grid, into.cell), 0.5 * size, is_wait, hues);
                self.canvas.uses(Sign::Stay(special.name, into.carried));
            } else if is_stair && board.picture.shows(from) {
                if self.taken.insert(into.cell) {
                    signs::stair(drawing, centre, size, hues);
                }
                self.canvas.uses(Sign::Stair(special, into.carried));
            } else if is_stair && board.picture.shows(into) && has_room {
                let above = centre - Point::new(0.0, 1.35 * size);
                signs::stair(drawing, above, 0.5 * size, board.hues(from.carried));
                self.canvas.uses(Sign::Stair(special, into.carried));
            }
        }
    }

    /// The distances that the search has left, and the walls that it treats specially.
    fn marks(&mut self, size: f32) {
        let board = self.board;
        let Some(marks) = &board.picture.marks else { return };
        let states = board.picture.overlay.routes.iter().flat_map(|route| route.states.iter());
        let on_route: HashSet<Cell> = states.map(|state| state.cell).collect();
        for cell in self.grid.cells() {
            let centre = self.grid.centre(cell);
            if marks.is_removed(cell) {
                signs::removed(&mut self.canvas.drawing, self.grid.outline_of(cell), size);
                self.canvas.uses(Sign::Removed);
            }
            let is_shown = match board.picture.overlay.subject {
                Subject::Frontier => true,
                Subject::Routes if self.grid.is_floor() => false,
                Subject::Routes => !on_route.contains(&cell) || !self.has_line(cell),
                Subject::Failure => false,
            };
            match board.picture.mark(cell) {
                _ if self.taken.contains(&cell) => {}
                Some(mark) if is_shown => self.mark(cell, mark, size, on_route.contains(&cell)),
                Some(mark) if !board.maze().is_wall(cell) => {
                    self.canvas.uses(Sign::Marked(mark.layer));
                }
                None if marks.is_skipped(cell) => {
                    signs::skipped(&mut self.canvas.drawing, centre, size);
                    self.canvas.uses(Sign::Skipped);
                }
                _ => {}
            }
        }
    }

    /// Whether a route is drawn through a cell of this board.
    fn has_line(&self, cell: Cell) -> bool {
        let is_through = |&[from, into]: &[State; 2]| {
            let is_stair = self.board.maze().is_stair(from, into);
            let is_shared = !is_stair && !self.grid.is_floor();
            let passes = |own: State, other| {
                own.cell == cell
                    && (self.board.picture.shows(own)
                        || is_shared && self.board.picture.shows(other))
            };
            passes(from, into) || passes(into, from)
        };
        self.board
            .picture
            .overlay
            .routes
            .iter()
            .any(|route| route.states.array_windows().any(is_through))
    }

    fn mark(&mut self, cell: Cell, mark: CellMark, size: f32, is_on_route: bool) {
        let (centre, hues) = (self.grid.centre(cell), self.board.hues(mark.layer));
        let number = self.number(mark.distance, mark.layer);
        let dark_ground = ground::dark_ground(self.board, cell);
        let ground = dark_ground.unwrap_or(hues.pale);
        let stands_out = self.board.picture.overlay.subject == Subject::Frontier;
        let ink = match (stands_out, dark_ground.is_some()) {
            (true, false) => colour::CHARCOAL,
            (true, true) => hues.deep,
            (false, false) => colour::GREY,
            (false, true) => colour::SILVER,
        };
        self.taken.insert(cell);
        if mark.is_newest && stands_out {
            signs::stop(&mut self.canvas.drawing, centre, radius(self.grid), &number, hues);
            self.canvas.uses(Sign::Newest(mark.layer));
        } else {
            let text = Text::new(TextStyle::plain(ink).span(number), size, centre);
            if is_on_route && self.has_line(cell) {
                let clear = Size::new(text.width().max(size) + 0.2 * size, 1.2 * size);
                self.canvas.drawing.pill(Rect::around(centre, clear), ground, None);
            }
            self.canvas.drawing.text(text);
            let is_wall = ground == colour::WALL;
            self.canvas.uses(if is_wall {
                Sign::MarkOnWall(mark.layer)
            } else {
                Sign::Distance(mark.layer)
            });
        }
        if let Some(footnote) = mark.footnote.filter(|_| self.grid.unit() >= LEAST_WITH_FOOTNOTE)
            && let Some(text) = footnote.text(self.board.maze())
        {
            let under = centre + Point::new(0.0, 0.39 * self.grid.unit());
            self.canvas.drawing.text(Text::new(
                TextStyle::plain(ink).span(text),
                0.2 * self.grid.unit(),
                under,
            ));
            self.canvas.uses(footnote.sign());
        }
    }

    /// The goals, faint where no route may end, and the start where it hides nothing.
    fn ends(&mut self) {
        let (maze, picture, grid) = (self.board.maze(), &self.board.picture, self.grid);
        let has_room = picture.marks.is_none() || self.board.number_size(grid).is_some();
        let starts = if picture.has_start() && has_room { maze.starts() } else { Vec::new() };
        let ink = |goal| if picture.may_finish(goal) { colour::CHARCOAL } else { colour::SILVER };
        let goals = maze.goals().into_iter().map(|goal| (goal, "G", ink(goal)));
        let starts = starts.into_iter().map(|start| (start, "S", colour::CHARCOAL));
        for (cell, letter, ink) in goals.chain(starts) {
            if grid.contains(cell) && self.taken.insert(cell) {
                signs::end(&mut self.canvas.drawing, grid.centre(cell), radius(grid), letter, ink);
            }
        }
    }

    /// Tiles such as keys and doors. The letter moves to a corner of its cell when the middle is in use.
    fn letters(&mut self) {
        let (maze, unit) = (self.board.maze(), self.grid.unit());
        if maze.problem().has_only_walls() || self.grid.patch() != (1, 1) {
            return;
        }
        for cell in self.grid.cells() {
            let Some(tile) = maze.tile(cell).filter(|_| maze.look(cell).letter().is_some()) else {
                continue;
            };
            let centre = self.grid.centre(cell);
            let (at, radius) = if self.taken.contains(&cell) || self.has_line(cell) {
                (centre - Point::new(0.3, 0.3) * unit, 0.19 * unit)
            } else {
                (centre, 0.3 * unit)
            };
            signs::letter(&mut self.canvas.drawing, at, radius.max(6.0), maze.look(cell));
            self.canvas.uses(Sign::Tile(tile));
        }
    }

    fn crosses(&mut self) {
        for cross in self.board.picture.crosses() {
            let (at, drawing) =
                (place_of_cross(self.grid, cross.from, cross.into.cell), &mut self.canvas.drawing);
            if cross.is_fatal() {
                signs::cross(drawing, at, 0.54 * radius(self.grid), colour::ALARM);
            } else if self.board.number_size(self.grid).is_some() {
                signs::cross(drawing, at, 0.33 * radius(self.grid), colour::BLACK);
                self.canvas.uses(Sign::Refused);
            }
        }
    }
}
