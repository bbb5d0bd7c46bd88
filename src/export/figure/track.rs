//! Where a journey runs on its board. One that comes back to a cell takes another lane through it.

use std::collections::HashMap;

use super::grid::Grid;
use crate::export::drawing::Point;
use crate::maze::Cell;
use crate::story::Journey;

/// More lanes than these could not be followed, and each needs so much of a cell.
const MOST_LANES: usize = 4;
const LEAST_LANE: f32 = 14.0;
const LEAST_RADIUS: f32 = 8.5;
const MOST_RADIUS: f32 = 20.0;

/// The lanes of a whole journey, so that they hold still while it is walked.
pub(super) struct Track<'a> {
    journey: Journey<'a>,
    grid: &'a Grid,
    /// That of each state, or none if there is room for only one.
    lanes: Vec<usize>,
    count: usize,
}

impl<'a> Track<'a> {
    pub fn new(journey: Journey<'a>, grid: &'a Grid) -> Self {
        let most = ((grid.unit() / LEAST_LANE) as usize).min(MOST_LANES);
        let states = if most > 1 { journey.states } else { &[] };
        let mut used: HashMap<Cell, Vec<usize>> = HashMap::new();
        let mut lanes: Vec<usize> = Vec::new();
        for (moves, state) in states.iter().enumerate() {
            let mut lane = lanes.last().copied().unwrap_or(0);
            // The way on has no numbers, so a move on the spot needs no room there.
            let needs_room = moves < journey.walked || states[moves - 1].cell != state.cell;
            let used = used.entry(state.cell).or_default();
            if needs_room && used.contains(&lane) {
                lane = (0..most).find(|other| !used.contains(other)).unwrap_or(lane);
            }
            used.push(lane);
            lanes.push(lane);
        }
        let in_view = lanes.iter().zip(states).filter(|(_, state)| grid.contains(state.cell));
        let count = in_view.map(|(lane, _)| lane + 1).max().unwrap_or(1);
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

    fn lane(&self, moves: usize) -> usize {
        self.lanes.get(moves).copied().unwrap_or(0)
    }

    /// Where the lane that it has after so many moves runs through a cell.
    pub fn point_on(&self, cell: Cell, moves: usize) -> Point {
        let from_middle = self.lane(moves) as f32 - (self.count - 1) as f32 / 2.0;
        self.grid.centre(cell) + Point::new(1.0, 1.0) * (self.pitch() * from_middle)
    }

    /// Where it stands after so many moves.
    pub fn point(&self, moves: usize) -> Point {
        self.point_on(self.journey.states[moves].cell, moves)
    }

    /// The line of the move with this number. A walk changes lanes on the cell that it has been on
    /// less often, and all else goes as the crow flies.
    pub fn line(&self, moves: usize) -> Vec<Point> {
        let (start, end) = (self.point(moves - 1), self.point(moves));
        let [from, into] = [moves - 1, moves].map(|moves| self.journey.states[moves].cell);
        let (is_across, is_down) = (from.row() == into.row(), from.col() == into.col());
        if is_across == is_down || self.lane(moves - 1) == self.lane(moves) {
            vec![start, end]
        } else if is_across == (self.lane(moves - 1) < self.lane(moves)) {
            vec![start, Point::new(start.x, end.y), end]
        } else {
            vec![start, Point::new(end.x, start.y), end]
        }
    }
}
