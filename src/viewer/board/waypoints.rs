//! What routes write on the cells that they pass: distances, stairs and waits.

use std::collections::HashMap;

use super::path::Path;
use super::viewport::{CharPoint, Viewport};
use crate::maze::{Cell, State};
use crate::rules::MoveName;
use crate::story::{Picture, Stair};

/// What the routes have to say in one lane of one cell.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub point: CharPoint,
    pub number: Option<RouteNumber>,
    /// A stair that leads onto this board here, or off it.
    pub stair: Option<Stair>,
    /// A move that stays on the cell, and the state that it leads to.
    pub stay: Option<(MoveName, State)>,
}

/// What a numbered route writes on a cell.
#[derive(Clone, Copy)]
pub(super) struct RouteNumber {
    pub distance: u32,
    pub layer: u16,
    /// Whether it hides an earlier pass of the same route, for want of a lane.
    pub hides_another: bool,
}

/// The waypoints of each cell in view that a route passes. A later route writes over an earlier.
pub(super) fn of(
    paths: &[Path],
    picture: &Picture,
    viewport: &Viewport,
) -> HashMap<Cell, Vec<Waypoint>> {
    let mut cells: HashMap<Cell, Vec<Waypoint>> = HashMap::new();
    for Path { route, stops } in paths {
        for stop in stops.iter().filter(|stop| viewport.contains(stop.state.cell)) {
            let into = stop.state;
            let from = route.states[stop.moves.saturating_sub(1)];
            let is_here = picture.shows(into);
            let special = stop.special.filter(|_| is_here || picture.shows(from));
            // Where a line passes in another layer, this board's own mark would seem to be on it.
            let leads_here =
                route.states.get(stop.moves + 1).is_some_and(|&next| picture.has_line(into, next));
            if !is_here && !picture.shows(from) && !leads_here {
                continue;
            }
            let lanes = cells.entry(into.cell).or_default();
            let index =
                lanes.iter().position(|lane| lane.point == stop.point).unwrap_or(lanes.len());
            if index == lanes.len() {
                lanes.push(Waypoint { point: stop.point, number: None, stair: None, stay: None });
            }
            let waypoint = &mut lanes[index];
            if is_here && route.role.is_numbered() {
                waypoint.number = Some(RouteNumber {
                    distance: picture.maze.distance_after(route.walked.len() + stop.moves),
                    layer: into.carried,
                    hides_another: stop.earlier_visits >= viewport.lanes().max(1),
                });
            }
            match special {
                Some(special) if special.is_stair => {
                    waypoint.stair = Some(Stair { special, from, into })
                }
                Some(special) if special.is_stay => waypoint.stay = Some((special.name, into)),
                _ => {}
            }
        }
    }
    cells
}
