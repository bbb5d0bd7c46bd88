//! Where a journey runs on its board.

use ratatui::layout::Size;

use super::viewport::{CharPoint, Viewport};
use crate::maze::{Cell, Maze};
use crate::story::{Journey, Lane};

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
    pub lane: Lane,
}

impl Track {
    pub fn new(journey: &Journey, maze: &Maze, viewport: &Viewport, size: Size) -> Self {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let in_view = viewport.places_in(journey.states, maze.problem().moves.longest_reach());
        let lanes = journey.lanes(in_view, height.min(width / 2) as usize);
        let stop =
            |lane: Lane| Stop { moves: lane.moves, cell: journey.states[lane.moves].cell, lane };
        let mut stops: Vec<Stop> = lanes.into_iter().map(stop).collect();
        let gaps = stops.iter().map(|stop| stop.lane.number as i32).max().unwrap_or(0);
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
