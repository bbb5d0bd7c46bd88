//! Finds the moment at which a wrong search lost its last shortest route.

use super::recording::Pass;
use super::{Recording, route};
use crate::maze::{Cell, Direction, Maze, Order};
use crate::search::{Fate, Id, Searcher, State, route_to};

/// The moment of failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The last move on a shortest route that was turned down. After it, none is left.
    Stopped(FatalMove),
    /// `dfs` arrived by a longer route, at this step.
    Arrived(usize),
}

/// A move on a shortest route that was turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FatalMove {
    pub searcher: Id,
    pub from: State,
    pub direction: Direction,
    pub into: State,
    /// The distance that the move would have reached.
    pub distance: u32,
    pub fate: Fate,
    pub cause: Cause,
}

/// Why a move on a shortest route was turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A searcher with more breaks used had come by `route` and marked the cell. The rest of the
    /// shortest route breaks `wall`, for which that searcher would have no break left.
    Marked { by: Searcher, route: Vec<State>, wall: Cell },
    /// Breaks on other routes had used up the counter that all share. Each of these routes ends
    /// with one of them; there are at most [`MOST_SPENDERS`].
    CounterSpent { routes: Vec<Vec<State>> },
    /// The wall was taken to be not worth breaking.
    Skipped,
}

/// More routes than these could not be told apart on a board.
const MOST_SPENDERS: usize = 3;

impl FatalMove {
    /// The step that shows it, which is also the number of cells walked before it.
    pub fn step(&self) -> usize {
        self.distance as usize - 1
    }

    /// The wall that only the route which was turned away could break.
    pub fn needed_wall(&self) -> Cell {
        match self.cause {
            Cause::Marked { wall, .. } => wall,
            _ => self.into.cell,
        }
    }

    /// Who left the mark that refused the move, if a mark did.
    pub fn blocker(&self) -> Option<Searcher> {
        match self.cause {
            Cause::Marked { by, .. } => Some(by),
            _ => None,
        }
    }
}

impl Failure {
    /// The step that shows it.
    pub fn step(&self) -> usize {
        match self {
            Self::Stopped(fatal) => fatal.step(),
            Self::Arrived(step) => *step,
        }
    }

    pub fn fatal_move(&self) -> Option<&FatalMove> {
        match self {
            Self::Stopped(fatal) => Some(fatal),
            Self::Arrived(_) => None,
        }
    }
}

/// The failure of a rival that is known to answer wrongly, and the shortest route that it lost.
pub(super) fn find(
    maze: &Maze,
    order: Order,
    layers: &Recording,
    rival: &Recording,
) -> Option<(Failure, Vec<State>)> {
    if rival.strategy.uses_stack() {
        return Some((Failure::Arrived(rival.last_step()), layers.run.route.clone()));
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
    let walked = route_to(&pass.found, id);
    let rest = shortest.onward(into, distance, order);
    let cause = match fate {
        Fate::Refused => {
            let marker = pass.visits.at(rival.strategy.layer(into), into.cell, Id::MAX)?.first;
            let by = pass.found[marker as usize];
            let breaks_left = maze.breaks().saturating_sub(by.state.breaks());
            let wall = route::breaks(&rest).nth(breaks_left as usize)?.cell;
            Cause::Marked { by, route: route_to(&pass.found, marker), wall }
        }
        Fate::BreakSpent => Cause::CounterSpent { routes: spenders(maze, &pass.found, &walked) },
        _ => Cause::Skipped,
    };
    let fatal =
        FatalMove { searcher: id, from: searcher.state, direction, into, distance, fate, cause };
    Some((Failure::Stopped(fatal), [walked, rest].concat()))
}

/// The routes to the first few broken walls that are not on this route.
fn spenders(maze: &Maze, found: &[Searcher], own_route: &[State]) -> Vec<Vec<State>> {
    let is_own = |searcher: &Searcher| {
        own_route.get(searcher.distance as usize - 1) == Some(&searcher.state)
    };
    let ids =
        (0..found.len()).filter(|&id| maze.is_wall(found[id].state.cell) && !is_own(&found[id]));
    ids.take(MOST_SPENDERS).map(|id| route_to(found, id as Id)).collect()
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
            .map(|layer| State { cell: maze.goal(), carried: layer as u16 });
        let mut open: Vec<usize> =
            goals.filter_map(|goal| this.find(goal, layers.arrival?)).collect();
        while let Some(id) = open.pop() {
            if std::mem::replace(&mut this.is_on_route[id], true) {
                continue;
            }
            let Searcher { state, distance, .. } = layers.found[id];
            let breaks = state.carried - u16::from(maze.is_wall(state.cell));
            open.extend(
                maze.neighbours(state.cell)
                    .filter_map(|cell| this.find(State { cell, carried: breaks }, distance - 1)),
            );
        }
        Some(this)
    }

    /// The searcher in this state, if it got there at this distance.
    fn find(&self, state: State, distance: u32) -> Option<usize> {
        let cell = Some(state.cell).filter(|&cell| self.maze.contains(cell))?;
        let id = self.layers.visits.at(state.carried.into(), cell, Id::MAX)?.first as usize;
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
