//! The strategies that search a changed maze, and perhaps several: `pruned`, `two-ends` and
//! `every-wall`. They are for wall mazes only, and leave the loop as it is.

use std::borrow::Cow;

use super::history::SearchHistory;
use super::key::Mark;
use super::searcher::{Id, route_to};
use super::strategy::Strategy;
use crate::maze::{Cell, Maze, State};
use crate::rules::Tile;

/// The maze that one search of a strategy runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MazeChange {
    AsGiven,
    /// Walls that seem to lead nowhere cannot be broken.
    Pruned,
    NoBreaks,
    /// No breaks, from the goal to the start.
    Backwards,
    /// No breaks, with this wall taken out.
    Without(Cell),
}

impl MazeChange {
    pub(super) fn maze(self, given: &Maze) -> Cow<'_, Maze> {
        let plain = || given.clone().with_k(0);
        Cow::Owned(match self {
            Self::AsGiven => return Cow::Borrowed(given),
            Self::Pruned => {
                let mut maze = given.clone();
                for wall in given.walls().filter(|&wall| !is_worth_breaking(given, wall)) {
                    maze.set_tile(wall, Tile::SKIPPED_WALL);
                }
                maze
            }
            Self::NoBreaks => plain(),
            Self::Backwards => plain().reversed(),
            Self::Without(wall) => {
                let mut maze = plain();
                maze.set_tile(wall, Tile::OPEN);
                maze
            }
        })
    }
}

/// With one break, a route enters a wall from one open cell and leaves it to another.
fn is_worth_breaking(maze: &Maze, wall: Cell) -> bool {
    maze.neighbours(wall).filter(|&cell| !maze.is_wall(cell)).count() >= 2
}

/// The searches that a strategy runs, in order. Most run one.
pub(crate) fn passes_of(
    maze: &Maze,
    strategy: Strategy,
) -> Box<dyn Iterator<Item = MazeChange> + '_> {
    match strategy {
        Strategy::Pruned => Box::new([MazeChange::Pruned].into_iter()),
        Strategy::TwoEnds => Box::new([MazeChange::NoBreaks, MazeChange::Backwards].into_iter()),
        Strategy::EveryWall => Box::new(
            [MazeChange::NoBreaks].into_iter().chain(breakable(maze).map(MazeChange::Without)),
        ),
        _ => Box::new([MazeChange::AsGiven].into_iter()),
    }
}

/// Every wall, unless none may be broken.
fn breakable(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.walls().take_while(|_| maze.k() > 0)
}

/// A wall that touches both the cells reached from the start and those reached from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Joint {
    pub wall: Cell,
    /// The distance of its nearest neighbour in each of the two searches.
    pub distances: [u32; 2],
    /// The distance that the goal has on the route through it.
    pub length: u32,
    ids: [Id; 2],
}

impl Joint {
    pub(super) fn route(self, from_start: &SearchHistory, from_goal: &SearchHistory) -> Vec<State> {
        let mut route = route_to(&from_start.found, self.ids[0]);
        let back = route_to(&from_goal.found, self.ids[1]);
        let rest = [self.wall].into_iter().chain(back.iter().rev().map(|state| state.cell));
        route.extend(rest.map(|cell| State { cell, carried: 1 }));
        route
    }
}

/// The wall that joins the two searches of `two-ends` best, if any does and may be broken.
pub(super) fn joint(
    maze: &Maze,
    from_start: &SearchHistory,
    from_goal: &SearchHistory,
) -> Option<Joint> {
    // Searchers are found in order of distance, so the lowest id is the nearest.
    let nearest = |search: &SearchHistory, wall| {
        let marks = maze.neighbours(wall).map(|cell| Mark { cell, layer: 0 });
        marks.filter_map(|mark| search.visited.get(mark)).min()
    };
    let joints = breakable(maze).filter_map(|wall| {
        let near = nearest(from_start, wall)?;
        let far = nearest(from_goal, wall)?;
        let before = from_start.found[near as usize].distance;
        let after = from_goal.found[far as usize].distance;
        let length = maze.distance_after(maze.moves_at(before) + 2 + maze.moves_at(after));
        Some(Joint { wall, distances: [before, after], length, ids: [near, far] })
    });
    joints.min_by_key(|joint| joint.length)
}
