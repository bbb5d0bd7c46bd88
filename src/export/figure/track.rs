//! Where a journey runs on its board.

use super::grid::Grid;
use crate::export::drawing::Point;
use crate::maze::Cell;
use crate::story::{Journey, Lane};

/// Each lane needs so much of a cell.
const LEAST_LANE: f32 = 14.0;
const LEAST_RADIUS: f32 = 8.5;
const MOST_RADIUS: f32 = 20.0;

/// The lanes of a whole journey, so that they hold still while it is walked.
pub(super) struct Track<'a> {
    journey: Journey<'a>,
    grid: &'a Grid,
    /// That of each state, or none if there is room for only one.
    lanes: Vec<Lane>,
    count: usize,
}

impl<'a> Track<'a> {
    pub fn new(journey: Journey<'a>, grid: &'a Grid) -> Self {
        let room = (grid.unit() / LEAST_LANE) as usize;
        let states = if room > 1 { journey.states } else { &[] };
        let lanes = journey.lanes(0..states.len(), room);
        let in_view = lanes.iter().zip(states).filter(|(_, state)| grid.contains(state.cell));
        let count = in_view.map(|(lane, _)| lane.number + 1).max().unwrap_or(1);
        Self { journey, grid, lanes, count }
    }

    /// From one lane to the next, both across and down.
    fn pitch(&self) -> f32 {
        0.84 * self.grid.unit() / self.count as f32
    }

    /// That of a stop.
    pub fn radius(&self) -> f32 {
        (0.25 * self.grid.unit()).min(0.56 * self.pitch()).clamp(LEAST_RADIUS, MOST_RADIUS)
    }

    fn lane(&self, moves: usize) -> Lane {
        self.lanes.get(moves).copied().unwrap_or_default()
    }

    /// Where the lane that it has after so many moves runs through a cell.
    pub fn point_on(&self, cell: Cell, moves: usize) -> Point {
        let from_middle = self.lane(moves).number as f32 - (self.count - 1) as f32 / 2.0;
        self.grid.centre(cell) + Point::new(1.0, 1.0) * (self.pitch() * from_middle)
    }

    /// Where it stands after so many moves.
    pub fn point(&self, moves: usize) -> Point {
        self.point_on(self.journey.states[moves].cell, moves)
    }

    /// The line of the move with this number. A walk changes lanes at a right angle, and all else
    /// goes as the crow flies.
    pub fn line(&self, moves: usize) -> Vec<Point> {
        let (start, end) = (self.point(moves - 1), self.point(moves));
        let [from, into] = [moves - 1, moves].map(|moves| self.journey.states[moves].cell);
        let (is_across, is_down) = (from.row() == into.row(), from.col() == into.col());
        if is_across == is_down || self.lane(moves - 1).number == self.lane(moves).number {
            vec![start, end]
        } else if is_down == self.lane(moves).is_joined_late {
            vec![start, Point::new(start.x, end.y), end]
        } else {
            vec![start, Point::new(end.x, start.y), end]
        }
    }
}
