//! Finds the moment at which a wrong strategy lost its last shortest route.
//!
//! That is its last refusal of a state that lies on one.

use std::collections::HashSet;

use super::blocker::Blocker;
use super::failure::{Cause, Failure, FatalMove};
use super::replay::Replay;
use super::shortest::Shortest;
use crate::maze::{Maze, State};
use crate::rules::Move;
use crate::search::{Id, Mark, MoveOutcome, Searcher, Strategy, children_of, route_to};

/// More routes than these could not be told apart on a board.
const MOST_SPENDERS: usize = 3;

impl Replay {
    /// Every move of a shortest route that a wrong rival tried, and by which nobody came to that
    /// state in time. The fatal one is first, and no two join the same cells.
    pub fn lost_moves(&self) -> Vec<[State; 2]> {
        let fatal = self.failure.as_ref().and_then(Failure::fatal_move);
        let layers = self.layers.passes.first();
        let shortest = layers.and_then(|layers| Shortest::new(&self.maze, &self.moves, layers));
        let (Some(fatal), Some(shortest)) = (fatal, shortest) else { return Vec::new() };
        let found = self.rival.moment(usize::MAX).found();
        let reached: HashSet<(State, u32)> =
            found.iter().map(|one| (one.state, one.distance)).collect();
        let mut lost = vec![[fatal.from, fatal.into]];
        for searcher in found.iter().filter(|searcher| searcher.was_dequeued()) {
            let (from, distance) = (searcher.state, searcher.distance + 1);
            for into in self.moves.iter().filter_map(|&step| self.maze.next(from, step).ok()) {
                let is_known =
                    lost.iter().any(|known| known.map(State::cell) == [from.cell, into.cell]);
                if shortest.passes(into, distance)
                    && !reached.contains(&(into, distance))
                    && !is_known
                {
                    lost.push([from, into]);
                }
            }
        }
        lost
    }

    /// Takes for its failure that of a search which was run elsewhere, and which a mark has kept from
    /// every shortest route. `marker` says who had the mark that a route wanted.
    pub fn blame(
        &mut self,
        found: &[Searcher],
        marker: impl Fn(&[State]) -> Option<Id>,
    ) -> Option<()> {
        let cause = |lost: &LostMove| {
            let marker = marker(&lost.route[..=lost.walked])?;
            Some(Cause::Marked(Blocker::new(
                &self.maze,
                found,
                marker,
                &lost.route[lost.walked..],
            )?))
        };
        let (failure, route) = last_failure(self, found, cause)?;
        self.set_failure(failure, route);
        Some(())
    }
}

/// A move on a shortest route that queued nobody.
struct LostMove {
    searcher: Id,
    turn: usize,
    /// That route, and how many of its states come before the move.
    route: Vec<State>,
    walked: usize,
}

/// The failure of a rival that is known to answer wrongly, and the shortest route that it lost.
pub(super) fn find_failure(replay: &Replay, strategy: Strategy) -> Option<(Failure, Vec<State>)> {
    let Replay { maze, moves, layers, rival, .. } = replay;
    if strategy.uses_stack() {
        return Some((Failure::Arrived(rival.last_step()), layers.run.route.clone()));
    }
    let pass = rival.passes.first()?;
    let found = &pass.history.found;
    last_failure(replay, found, |lost| {
        let (walked, rest) = lost.route.split_at(lost.walked);
        Some(match pass.history.attempts(maze, moves, lost.searcher)[lost.turn].outcome {
            MoveOutcome::Refused => {
                let Mark { cell, layer } = strategy.visited_key(maze.problem()).mark(maze, rest[0]);
                let marker = pass.visits.at(layer, cell, Id::MAX)?.first;
                Cause::Marked(Blocker::new(maze, found, marker, rest)?)
            }
            MoveOutcome::CounterSpent => {
                Cause::CounterSpent { routes: spenders(maze, found, walked) }
            }
            _ => Cause::Skipped,
        })
    })
}

/// The last move that these searchers have lost, as a failure with a cause, and its route.
fn last_failure(
    Replay { maze, moves, layers, .. }: &Replay,
    found: &[Searcher],
    cause: impl FnOnce(&LostMove) -> Option<Cause>,
) -> Option<(Failure, Vec<State>)> {
    let shortest = Shortest::new(maze, moves, layers.passes.first()?)?;
    let (searcher, turn, into) = last_lost_move(maze, moves, found, &shortest)?;
    let (from, distance) = (found[searcher as usize].state, found[searcher as usize].distance + 1);
    let mut route = route_to(found, searcher);
    let walked = route.len();
    route.extend(shortest.onward(into, distance));

    let lost = LostMove { searcher, turn, route, walked };
    let cause = cause(&lost)?;
    let fatal =
        FatalMove { searcher, from, into, distance, walked, step: walked, cause, omission: None };
    Some((Failure::Stopped(fatal), lost.route))
}

/// The last move on a shortest route that queued nobody: who tried it, at which turn, and where it
/// leads.
fn last_lost_move(
    maze: &Maze,
    moves: &[Move],
    found: &[Searcher],
    shortest: &Shortest,
) -> Option<(Id, usize, State)> {
    for (id, searcher) in found.iter().enumerate().rev() {
        if !searcher.was_dequeued() || !shortest.passes(searcher.state, searcher.distance) {
            continue;
        }
        // Two of its moves may lead to one state, and then the second loses nothing.
        let is_queued = |into| children_of(found, id as Id).iter().any(|child| child.state == into);
        for (turn, &step) in moves.iter().enumerate().rev() {
            if let Ok(into) = maze.next(searcher.state, step)
                && shortest.passes(into, searcher.distance + 1)
                && !is_queued(into)
            {
                return Some((id as Id, turn, into));
            }
        }
    }
    None
}

/// The routes to the first few broken walls that are not on this route.
fn spenders(maze: &Maze, found: &[Searcher], own_route: &[State]) -> Vec<Vec<State>> {
    let is_own = |searcher: &Searcher| {
        own_route.get(maze.moves_at(searcher.distance)) == Some(&searcher.state)
    };
    let ids =
        (0..found.len()).filter(|&id| maze.is_wall(found[id].state.cell) && !is_own(&found[id]));
    ids.take(MOST_SPENDERS).map(|id| route_to(found, id as Id)).collect()
}
