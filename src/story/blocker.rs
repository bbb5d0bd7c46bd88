//! The searcher whose mark turned another away, and how far it gets on the other's way.

use crate::maze::{Cell, Maze, State};
use crate::rules::{MoveName, Offset};
use crate::search::{Id, Searcher, route_to};

/// A searcher that came first, carries something else, and left the same mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blocker {
    pub searcher: Searcher,
    /// The way that it came, and then as much of the other's way on as the rules let it copy.
    pub route: Vec<State>,
    /// How many of those states it had walked when it left the mark.
    pub walked: usize,
    pub obstacle: Obstacle,
}

/// The first thing on the way on that only the refused searcher could do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Obstacle {
    pub cell: Cell,
    /// The move that leads to the cell, or `None` if it is to finish there.
    pub denied: Option<DeniedMove>,
}

/// A move that the rules deny for the sake of one variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DeniedMove {
    pub name: MoveName,
    pub variable: usize,
}

/// A state on the way on, and the place of the one before it in the list of all such.
#[derive(Clone, Copy)]
struct Reached {
    state: State,
    parent: usize,
}

impl Blocker {
    /// Lets one of the searchers that were found follow a route from its own cell, by any rules, until
    /// it cannot. `None` if it can follow it all and finish.
    ///
    /// In a strategy it cannot. It came no later, so it would be on a shortest route itself, and the
    /// search would have lost that one later.
    pub fn new(maze: &Maze, found: &[Searcher], id: Id, way_on: &[State]) -> Option<Self> {
        let searcher = found[id as usize];
        let mut reached = vec![Reached { state: searcher.state, parent: 0 }];
        // Several rules may make one move, so it may be in several states at once.
        let mut latest = 0..1;
        let mut obstacle = Obstacle { cell: way_on.last()?.cell, denied: None };
        for &[from, into] in way_on.array_windows() {
            for parent in latest.clone() {
                let by = Offset::between(from.cell, into.cell);
                for (state, _) in maze.all_next(reached[parent].state, by) {
                    if reached[latest.end..].iter().all(|known| known.state != state) {
                        reached.push(Reached { state, parent });
                    }
                }
            }
            if reached.len() == latest.end {
                let rule = maze.rule_between(from, into)?;
                let carried = reached[latest.start].state.carried;
                let variable = maze.rules().unmet(rule, carried, maze.tile(into.cell)?)?;
                let denied = Some(DeniedMove { name: rule.name, variable });
                obstacle = Obstacle { cell: into.cell, denied };
                break;
            }
            latest = latest.end..reached.len();
        }
        let can_finish = reached[latest.clone()].iter().any(|last| maze.is_goal(last.state));
        if obstacle.denied.is_none() && can_finish {
            return None;
        }

        let mut route = route_to(found, id);
        let walked = route.len();
        let mut place = latest.start;
        while place > 0 {
            route.push(reached[place].state);
            place = reached[place].parent;
        }
        route[walked..].reverse();
        Some(Self { searcher, route, walked, obstacle })
    }

    /// The way that it came.
    pub fn came_by(&self) -> &[State] {
        &self.route[..self.walked]
    }
}
