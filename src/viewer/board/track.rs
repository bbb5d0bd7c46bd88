//! Where a journey runs on its board. One that comes back to a cell takes another lane through it.

use std::collections::HashMap;

use ratatui::layout::Size;

use super::viewport::{CharPoint, Viewport};
use crate::maze::{Cell, Maze};
use crate::story::Journey;

/// More lanes than these could not be followed.
const MOST_LANES: usize = 4;

/// The stops of a journey that are in view, or next to it.
pub(super) struct Track {
    /// In the order of the route.
    pub stops: Vec<Stop>,
    pub lanes: usize,
    /// From the corner of a cell to its first lane, and from one lane to the next.
    first: CharPoint,
    pitch: CharPoint,
}

#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub moves: usize,
    pub cell: Cell,
    pub lane: usize,
}

impl Track {
    /// The lanes are those of the whole journey, so that they hold still while it is walked.
    pub fn new(journey: &Journey, maze: &Maze, viewport: &Viewport, size: Size) -> Self {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let most = (height.min(width / 2).max(1) as usize).min(MOST_LANES);
        let mut taken: HashMap<Cell, Vec<usize>> = HashMap::new();
        let mut stops: Vec<Stop> = Vec::new();
        for moves in viewport.places_in(journey.states, maze.problem().moves.longest_reach()) {
            let cell = journey.states[moves].cell;
            let taken = taken.entry(cell).or_default();
            // It keeps its lane where it can, so that its line stays straight.
            let own = stops.last().map_or(0, |last| last.lane);
            // On the way on there are no numbers, so a move on the spot needs no room.
            if moves >= journey.walked && stops.last().is_some_and(|last| last.cell == cell) {
                stops.push(Stop { moves, cell, lane: own });
                continue;
            }
            let lane = [own].into_iter().chain(0..most).find(|lane| !taken.contains(lane));
            taken.extend(lane);
            stops.push(Stop { moves, cell, lane: lane.unwrap_or(own) });
        }
        let gaps = stops.iter().map(|stop| stop.lane as i32).max().unwrap_or(0);
        let pitch = CharPoint { x: if width > 3 * gaps + 3 { 3 } else { 2 }, y: 1 };
        let first = CharPoint {
            x: ((width - 1 - pitch.x * gaps) / 2).max(0),
            y: (height - 1 - pitch.y * gaps) / 2,
        };
        stops.retain(|stop| stop.moves < journey.shown().len());
        Self { stops, lanes: gaps as usize + 1, first, pitch }
    }

    /// The character of a cell through which a lane runs.
    pub fn point(&self, viewport: &Viewport, cell: Cell, lane: usize) -> CharPoint {
        let (corner, lane) = (viewport.corner(cell), lane as i32);
        CharPoint {
            x: corner.x + self.first.x + lane * self.pitch.x,
            y: corner.y + self.first.y + lane * self.pitch.y,
        }
    }

    pub fn stop(&self, moves: usize) -> Option<Stop> {
        let place = self.stops.binary_search_by_key(&moves, |stop| stop.moves).ok()?;
        Some(self.stops[place])
    }
}
