//! A board with one route to itself: numbers on the cells that are walked, and arrows on the way on.

use std::collections::HashSet;

use super::board::FigureBoard;
use super::grid::Grid;
use super::labels::Anchored;
use super::track::Track;
use super::{lines, signs};
use crate::export::drawing::{Drawing, Hues, Pen, Point, colour};
use crate::maze::Cell;
use crate::story::{Journey, Label, Says, Stroke};

/// Smaller cells have no room for dots and arrows, so the way on is a broken line.
const LEAST_WITH_ARROWS: f32 = 12.0;

/// Draws one journey on one grid.
pub(super) struct JourneyPainter<'a> {
    board: &'a FigureBoard<'a>,
    grid: &'a Grid,
    journey: Journey<'a>,
    track: Track<'a>,
    hues: Hues,
    /// The numbers of the moves that are on show and end in view, if the cells have room for numbers.
    stops: Vec<usize>,
}

impl<'a> JourneyPainter<'a> {
    pub fn new(board: &'a FigureBoard<'a>, grid: &'a Grid, journey: Journey<'a>) -> Self {
        let shown = if board.number_size(grid).is_some() { journey.shown() } else { &[] };
        let stops = (0..shown.len()).filter(|&moves| grid.contains(shown[moves].cell)).collect();
        let (track, hues) = (Track::new(journey, grid), board.hues(journey.colour));
        Self { board, grid, journey, track, hues, stops }
    }

    fn cell(&self, moves: usize) -> Cell {
        self.journey.states[moves].cell
    }

    /// The cells that have room for a word.
    fn roomy_cells(&self) -> Vec<Cell> {
        if self.stops.is_empty() { Vec::new() } else { self.grid.cells().collect() }
    }

    /// What it changes of the ground: the gates that are open, and the cell that is contested.
    pub fn ground(&self, drawing: &mut Drawing) {
        let (maze, grid) = (self.board.maze(), self.grid);
        let passed: HashSet<Cell> = self.stops.iter().map(|&moves| self.cell(moves)).collect();
        let is_open = |&cell: &Cell| {
            maze.look(cell).is_gate() && self.journey.is_open(maze, cell, passed.contains(&cell))
        };
        let open = self.roomy_cells().into_iter().filter(is_open);
        drawing.areas(open.map(|gate| grid.outline_of(gate)).collect(), colour::OPEN_DOOR);

        let Some(cell) = self.journey.turning_cell().filter(|&cell| grid.contains(cell)) else {
            return;
        };
        let outline = grid.outline_of(cell);
        if !maze.is_wall(cell) {
            drawing.areas(vec![outline.clone()], colour::CONTESTED);
        }
        drawing.border(outline.clone(), Pen::solid(colour::WHITE, 5.0));
        drawing.border(outline, Pen::solid(colour::CHARCOAL, 2.0));
    }

    /// The way on comes first, so that what is walked lies over it.
    pub fn route(&self, drawing: &mut Drawing) {
        self.way_on(drawing);
        self.attempt(drawing);
        self.walked(drawing);
        let now = self.journey.moves();
        let numbered = self.stops.iter().filter(|&&moves| moves < self.journey.walked);
        for &moves in numbered.filter(|&&moves| moves != now) {
            self.stop(drawing, moves);
        }
        if self.journey.states.get(now).is_some_and(|state| self.grid.contains(state.cell)) {
            self.stop(drawing, now);
        }
    }

    fn width(&self) -> f32 {
        lines::width(self.grid).min(0.36 * self.track.radius())
    }

    /// Those of these moves that are on show, and lead from one cell in view to another.
    fn in_view(&self, moves: std::ops::Range<usize>) -> impl Iterator<Item = usize> {
        let is_in_view = |moves| self.grid.contains(self.cell(moves));
        (moves.start.max(1)..moves.end.min(self.journey.shown().len()))
            .filter(move |&moves| is_in_view(moves - 1) && is_in_view(moves))
    }

    /// Moves as lines, joined where they are alike. A jump is dashed.
    fn joined(&self, moves: std::ops::Range<usize>) -> Vec<(Stroke, Vec<Point>)> {
        let mut joined: Vec<(Stroke, Vec<Point>)> = Vec::new();
        for moves in self.in_view(moves) {
            let (states, line) = (self.journey.states, self.track.line(moves));
            let is_jump = !self.stops.is_empty()
                && (self.board.maze().special(states[moves - 1], states[moves]))
                    .is_some_and(|special| special.is_jump);
            let stroke = if is_jump { Stroke::Dashed } else { Stroke::Heavy };
            match joined.last_mut() {
                Some((last, points)) if *last == stroke && points.last() == line.first() => {
                    line[1..].iter().for_each(|&point| lines::extend(points, point));
                }
                _ => joined.push((stroke, line)),
            }
        }
        joined
    }

    fn walked(&self, drawing: &mut Drawing) {
        for (stroke, points) in self.joined(0..self.journey.walked) {
            lines::rim(drawing, &points, stroke, self.width());
            lines::line(drawing, &points, stroke, self.width(), self.hues.strong);
        }
    }

    fn way_on(&self, drawing: &mut Drawing) {
        let moves = self.journey.walked..self.journey.states.len();
        if self.grid.unit() < LEAST_WITH_ARROWS {
            for (_, points) in self.joined(moves) {
                lines::rim(drawing, &points, Stroke::Heavy, self.width());
                lines::line(drawing, &points, Stroke::Dashed, self.width(), self.hues.strong);
            }
            return;
        }
        for moves in self.in_view(moves.clone()) {
            self.dots(drawing, self.track.line(moves));
        }
        for moves in self.in_view(moves) {
            let here = self.track.point(moves);
            let is_last = moves + 1 == self.journey.states.len();
            let next =
                if is_last { self.stopped_at() } else { Some(self.track.line(moves + 1)[1]) };
            if let Some(next) = next.filter(|&next| next != here) {
                signs::arrow(drawing, here, next, self.arrow_size(), self.hues);
            } else if is_last && !self.board.maze().is_goal_cell(self.cell(moves)) {
                let rim = Pen::solid(self.hues.strong, 0.6 * self.width());
                drawing.disc(here, self.arrow_size(), colour::WHITE, Some(rim));
            }
        }
    }

    fn arrow_size(&self) -> f32 {
        (0.62 * self.track.radius()).clamp(6.5, 12.0).min(0.36 * self.grid.unit())
    }

    /// Dots that keep clear of the arrows at the ends of their line.
    fn dots(&self, drawing: &mut Drawing, mut line: Vec<Point>) {
        let (last, clear) = (line.len() - 1, self.arrow_size() + 1.1 * self.width());
        if line[0].distance_to(line[last]) > 2.0 * clear {
            line[0] = line[0].toward(line[1], clear);
            line[last] = line[last].toward(line[last - 1], clear);
            lines::line(drawing, &line, Stroke::Dotted, 0.88 * self.width(), self.hues.strong);
        }
    }

    /// Where the move that the rules deny is cut short: half way, so that it does not seem to arrive.
    fn stopped_at(&self) -> Option<Point> {
        let obstacle = self.journey.obstacle().filter(|obstacle| obstacle.denied.is_some())?;
        let last = self.journey.states.len() - 1;
        let (from, into) = (self.cell(last), obstacle.cell);
        if !self.grid.contains(from) || !self.grid.contains(into) {
            return None;
        }
        let (start, end) = (self.track.point(last), self.track.point_on(into, last));
        // From a lane at the side of its cell, the border may be nearer or further than half way.
        let border = (self.grid.centre(from) + self.grid.centre(into)) * 0.5;
        let way = (end - start) * (1.0 / start.distance_to(end).max(1.0));
        let reach = way.x * (border.x - start.x) + way.y * (border.y - start.y);
        Some(start + way * reach.max(self.track.radius() + self.width()))
    }

    fn attempt(&self, drawing: &mut Drawing) {
        let Some(end) = self.stopped_at() else { return };
        let start = self.track.point(self.journey.states.len() - 1);
        self.dots(drawing, vec![start, end]);
        signs::barrier(drawing, end, start, 1.1 * self.track.radius());
    }

    fn stop(&self, drawing: &mut Drawing, moves: usize) {
        let (centre, radius) = (self.track.point(moves), self.track.radius());
        let mut hues = self.hues;
        if self.journey.is_fault(moves) {
            (hues.strong, hues.on_strong) = (colour::ALARM, colour::WHITE);
            self.refusal(drawing, moves);
        } else if moves >= self.journey.walked {
            (hues.strong, hues.on_strong) = (hues.deep, colour::CHARCOAL);
        }
        let number = self.board.maze().distance_after(moves).to_string();
        signs::stop(drawing, centre, radius, &number, hues);
    }

    /// A cross on the move that is the fault, if that has room for one between its numbers.
    fn refusal(&self, drawing: &mut Drawing, moves: usize) {
        let Some(moves) = self.in_view(moves..moves + 1).next() else { return };
        let (line, radius) = (self.track.line(moves), self.track.radius());
        let (before, end) = (line[line.len() - 2], line[line.len() - 1]);
        let length = before.distance_to(end);
        if length >= 3.3 * radius {
            let at = end.toward(before, (0.5 * length).min(2.2 * radius));
            signs::cross(drawing, at, 0.45 * radius, colour::ALARM);
        }
    }

    /// Its labels, with the points that they are about.
    pub fn labels(&self) -> Vec<Anchored> {
        let labels = self.journey.labels(self.board.maze(), &self.roomy_cells(), &self.stops);
        labels.into_iter().map(|label| self.anchored(label)).collect()
    }

    fn anchored(&self, label: Label) -> Anchored {
        let on_cell = || self.stops.iter().copied().rfind(|&moves| self.cell(moves) == label.cell);
        let moves = match label.says {
            Says::Start(_) if !self.journey.states.is_empty() => Some(0),
            _ => label.moves.or_else(on_cell),
        };
        let (point, radius) = match (label.says, moves) {
            (Says::Stuck(_), _) if let Some(end) = self.stopped_at() => (end, self.width()),
            (_, Some(moves)) if label.is_of_jump() => {
                ((self.track.point(moves - 1) + self.track.point(moves)) * 0.5, 0.0)
            }
            (Says::Move { .. }, Some(moves)) if moves >= self.journey.walked => {
                (self.track.point(moves), self.arrow_size())
            }
            (_, Some(moves)) => (self.track.point(moves), self.track.radius()),
            (_, None) => (self.grid.centre(label.cell), 0.0),
        };
        Anchored { label, point, radius }
    }
}
