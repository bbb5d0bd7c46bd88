//! Finds the moment at which a wrong search lost its last shortest route.

use super::recording::Pass;
use super::{Recording, trail};
use crate::maze::{Cell, Direction, Maze, Order};
use crate::search::{Fate, Id, Searcher, State, route_to};

/// The moment of failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The last move on a shortest route that was turned down. After it, none is left.
    Stopped(Stop),
    /// `dfs` arrived by a longer route, at this step.
    Arrived(usize),
}

/// A move on a shortest route that was turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub searcher: Id,
    pub from: State,
    pub direction: Direction,
    pub into: State,
    /// The distance that the move would have reached.
    pub distance: u32,
    pub fate: Fate,
    /// Who left the mark that refused it, or who used up the shared breaks.
    pub blocker: Option<Searcher>,
    /// The shortest route that went through this move.
    pub lost_route: Vec<State>,
    /// The first wall that this route breaks after the move.
    pub wall_ahead: Option<Cell>,
}

impl Failure {
    /// The step that shows it.
    pub fn step(&self) -> usize {
        match self {
            Self::Stopped(stop) => stop.distance as usize - 1,
            Self::Arrived(step) => *step,
        }
    }

    pub fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Stopped(stop) => Some(stop),
            Self::Arrived(_) => None,
        }
    }
}

/// The failure of a rival that is known to answer wrongly.
pub(super) fn find(
    maze: &Maze,
    order: Order,
    layers: &Recording,
    rival: &Recording,
) -> Option<Failure> {
    if rival.strategy.uses_stack() {
        return Some(Failure::Arrived(rival.last_step()));
    }
    let shortest = Shortest::new(maze, layers)?;
    let pass = rival.passes.first()?;
    let turned_down = |(id, searcher): (usize, &Searcher)| {
        let mut moves = order.directions().into_iter().zip(searcher.fates()).rev();
        moves.find_map(|(direction, fate)| {
            let into = searcher.state.toward(direction, maze);
            let is_lost = matches!(fate, Fate::Refused | Fate::BreakSpent | Fate::Skipped)
                && shortest.passes(into, searcher.distance + 1);
            is_lost.then_some((id as Id, *searcher, direction, into, fate))
        })
    };
    let (id, searcher, direction, into, fate) =
        pass.found.iter().enumerate().rev().find_map(turned_down)?;

    let distance = searcher.distance + 1;
    let rest = shortest.onward(into, distance, order);
    let blocker = match fate {
        Fate::Refused => {
            let marker = pass.visits.at(rival.strategy.layer(into), into.cell, Id::MAX);
            marker.map(|visitors| pass.found[visitors.first as usize])
        }
        Fate::BreakSpent => {
            pass.found.iter().rfind(|other| maze.is_wall(other.state.cell)).copied()
        }
        _ => None,
    };
    let wall_ahead = trail::broken(&rest).next();
    let lost_route = [route_to(&pass.found, id), rest].concat();
    let from = searcher.state;
    Some(Failure::Stopped(Stop {
        searcher: id,
        from,
        direction,
        into,
        distance,
        fate,
        blocker,
        lost_route,
        wall_ahead,
    }))
}

/// The states of the layered search that lie on some shortest route.
struct Shortest<'a> {
    maze: &'a Maze,
    layers: &'a Pass,
    is_on_route: Vec<bool>,
}

impl<'a> Shortest<'a> {
    /// Walks back from the goal, always to a searcher whose distance is one less.
    fn new(maze: &'a Maze, layers: &'a Recording) -> Option<Self> {
        let layers = layers.passes.first()?;
        let mut this = Self { maze, layers, is_on_route: vec![false; layers.found.len()] };
        let goals = (0..layers.visits.layers())
            .map(|layer| State { cell: maze.goal(), breaks: layer as u16 });
        let mut open: Vec<usize> =
            goals.filter_map(|goal| this.find(goal, layers.arrival?)).collect();
        while let Some(id) = open.pop() {
            if std::mem::replace(&mut this.is_on_route[id], true) {
                continue;
            }
            let Searcher { state, distance, .. } = layers.found[id];
            let breaks = state.breaks - u16::from(maze.is_wall(state.cell));
            open.extend(
                maze.neighbours(state.cell)
                    .filter_map(|cell| this.find(State { cell, breaks }, distance - 1)),
            );
        }
        Some(this)
    }

    /// The searcher in this state, if it got there at this distance.
    fn find(&self, state: State, distance: u32) -> Option<usize> {
        let cell = Some(state.cell).filter(|&cell| self.maze.contains(cell))?;
        let id = self.layers.visits.at(state.breaks.into(), cell, Id::MAX)?.first as usize;
        (self.layers.found[id].distance == distance).then_some(id)
    }

    /// Whether a shortest route is in this state at this distance.
    fn passes(&self, state: State, distance: u32) -> bool {
        self.find(state, distance).is_some_and(|id| self.is_on_route[id])
    }

    /// A shortest route from this state on.
    fn onward(&self, from: State, distance: u32, order: Order) -> Vec<State> {
        let next = |&(state, distance): &(State, u32)| {
            let targets = order
                .directions()
                .map(|direction| (state.toward(direction, self.maze), distance + 1));
            targets.into_iter().find(|&(target, distance)| self.passes(target, distance))
        };
        std::iter::successors(Some((from, distance)), next).map(|(state, _)| state).collect()
    }
}
