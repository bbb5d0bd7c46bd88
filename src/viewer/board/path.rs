//! Where a route runs on one board. Lines and numbers both follow this.

use std::collections::HashMap;

use super::viewport::{CharPoint, Viewport};
use crate::maze::{Cell, Special, State};

use crate::story::{Picture, Route};

/// A route, as far as it is worth picture.
pub(super) struct Path<'a> {
    pub route: &'a Route<'a>,
    pub stops: Vec<Stop>,
}

/// One state of a route.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub state: State,
    /// The moves that the route has made by then.
    pub moves: usize,
    /// What it did by the last of them.
    pub special: Option<Special>,
    /// How often it has been on this cell of this board before.
    pub earlier_visits: usize,
    /// Where its line passes and its number starts. A route that comes back to a cell takes the
    /// next lane there, so that both passes can be seen.
    pub point: CharPoint,
}

impl<'a> Path<'a> {
    /// The routes of a picture as a viewport holds them, the one that matters most last.
    pub fn all(picture: &'a Picture, viewport: &Viewport) -> Vec<Self> {
        let routes = picture.overlay.routes_in_order();
        routes.into_iter().map(|route| Self::new(route, picture, viewport)).collect()
    }

    fn new(route: &'a Route, picture: &Picture, viewport: &Viewport) -> Self {
        let reach = picture.maze.problem().moves.longest_reach();
        let mut visits: HashMap<Cell, usize> = HashMap::new();
        let mut visit = |state: State| {
            if viewport.lanes() == 0 || !picture.shows(state) {
                return 0;
            }
            let count = visits.entry(state.cell).or_default();
            *count += 1;
            *count - 1
        };
        if route.role.is_untravelled() {
            for place in viewport.places_in(route.walked, reach) {
                visit(route.walked[place]);
            }
        }
        let mut stops = Vec::new();
        for moves in viewport.places_in(&route.states, reach) {
            let state = route.states[moves];
            let before = moves.checked_sub(1).map(|before| route.states[before]);
            let special = before.and_then(|before| picture.maze.special(before, state));
            let earlier_visits = visit(state);
            let point = viewport.lane(state.cell, earlier_visits);
            stops.push(Stop { state, moves, special, earlier_visits, point });
        }
        Self { route, stops }
    }
}
