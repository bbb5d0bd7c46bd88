//! The search of [`bfs`](super::bfs), with a mark that may remember anything about a route.

use std::collections::HashMap;
use std::hash::Hash;

use super::bfs::Search;
use super::searcher::{Id, Searcher, route_to};
use crate::maze::{Maze, Order, State};

/// A mark that remembers much of a route lets almost everyone in, so the search may have to stop.
const MOST_SEARCHERS: usize = 50_000;

/// What such a search has done.
pub(crate) struct AnyMarkSearch<M> {
    pub found: Vec<Searcher>,
    /// Who has left each mark.
    pub markers: HashMap<M, Id>,
    pub has_arrived: bool,
}

impl<M: Hash + Eq> AnyMarkSearch<M> {
    /// Searches as far as a distance. `mark_of` is given the route of a searcher that wants to be
    /// queued. `None` if too many were.
    pub fn run(
        maze: &Maze,
        order: Order,
        as_far_as: u32,
        mark_of: impl Fn(&[State]) -> M,
    ) -> Option<Self> {
        let mut search = Search::layered(maze, order);
        let firsts = search.queue.found.iter().zip(0..);
        let mut markers: HashMap<M, Id> =
            firsts.map(|(first, id)| (mark_of(&[first.state]), id)).collect();
        loop {
            let frontier = search.queue.next_frontier();
            let has_arrived = search.queue.frontier().iter().any(|one| maze.is_goal(one.state));
            let may_go_on =
                search.queue.frontier().first().is_some_and(|one| one.distance < as_far_as);
            if has_arrived || !may_go_on {
                return Some(Self { found: search.queue.found, markers, has_arrived });
            }
            for id in frontier {
                let searcher = search.queue.pop()?;
                let mut route = route_to(&search.queue.found, id);
                for (turn, &step) in search.moves.iter().enumerate() {
                    let Ok(next) = maze.next(searcher.state, step) else { continue };
                    route.push(next);
                    markers.entry(mark_of(&route)).or_insert_with(|| search.queue.push(next, turn));
                    route.pop();
                }
                if markers.len() > MOST_SEARCHERS {
                    return None;
                }
            }
        }
    }
}
