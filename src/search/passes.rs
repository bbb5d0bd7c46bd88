//! The strategies that run several plain searches: `two-ends` and `every-wall`.

use super::{Course, Id, Search, State, Strategy, route_to};
use crate::maze::{Cell, Maze};

/// The searches that a strategy runs, in order. Most run one.
pub(crate) fn courses(maze: &Maze, strategy: Strategy) -> Box<dyn Iterator<Item = Course> + '_> {
    let whole = Course::through(maze);
    let plain = Course { breaks: 0, ..whole };
    match strategy {
        Strategy::TwoEnds => {
            Box::new([plain, Course { from: plain.to, to: plain.from, ..plain }].into_iter())
        }
        Strategy::EveryWall => {
            let removals = maze.walls().take_while(|_| maze.breaks() > 0).map(Some);
            Box::new(
                [None].into_iter().chain(removals).map(move |removed| Course { removed, ..plain }),
            )
        }
        _ => Box::new([whole].into_iter()),
    }
}

/// A wall that touches both the cells reached from the start and those reached from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Joint {
    pub wall: Cell,
    /// The distance of its nearest neighbour in each of the two searches.
    pub distances: [u32; 2],
    ids: [Id; 2],
}

impl Joint {
    /// The cells on the route through this wall.
    pub fn length(self) -> u32 {
        self.distances[0] + 1 + self.distances[1]
    }

    pub(super) fn route(self, from_start: &Search, from_goal: &Search) -> Vec<State> {
        let mut route = route_to(&from_start.found, self.ids[0]);
        let back = route_to(&from_goal.found, self.ids[1]);
        let rest = [self.wall].into_iter().chain(back.iter().rev().map(|state| state.cell));
        route.extend(rest.map(|cell| State { cell, carried: 1 }));
        route
    }
}

/// The wall that joins the two searches of `two-ends` best, if any does and may be broken.
pub(crate) fn joint(maze: &Maze, from_start: &Search, from_goal: &Search) -> Option<Joint> {
    // Searchers are found in order of distance, so the lowest id is the nearest.
    let nearest = |search: &Search, wall| {
        let ids = maze.neighbours(wall).filter_map(|cell| search.marks.get(0, cell));
        ids.min().map(|id| (id, search.found[id as usize].distance))
    };
    let joints = maze.walls().take_while(|_| maze.breaks() > 0).filter_map(|wall| {
        let ((near, before), (far, after)) =
            (nearest(from_start, wall)?, nearest(from_goal, wall)?);
        Some(Joint { wall, distances: [before, after], ids: [near, far] })
    });
    joints.min_by_key(|joint| joint.length())
}
