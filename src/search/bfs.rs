//! The whole search. It is the same for every problem, and for the right marks and the wrong ones.

use std::borrow::Cow;
use std::iter::FusedIterator;

use super::key::VisitedKey;
use super::queue::Queue;
use super::searcher::{Id, Searcher};
use super::table::MoveTable;
use super::visited::Visited;
use crate::maze::{Maze, Order, State};
use crate::rules::Move;

/// A breadth-first search that yields one [`Frontier`] at a time, and works only when asked.
///
/// It ends with the frontier that holds the goal, or with the last one that is not empty.
///
/// ```
/// use wallbreak::{Maze, Order, Search};
///
/// let maze: Maze = "2 5\n00110\n10010".parse()?;
/// let mut layered = Search::layered(&maze, Order::default());
/// let mut single = Search::single(&maze, Order::default());
/// assert_eq!(layered.by_ref().count(), 6);
/// assert_eq!(single.by_ref().count(), 4);
/// assert_eq!((layered.arrival(), single.arrival()), (Some(6), None));
/// # Ok::<(), wallbreak::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<'m> {
    pub(super) maze: Cow<'m, Maze>,
    pub(super) moves: Vec<Move>,
    pub(super) table: MoveTable,
    /// What a mark remembers of a state.
    pub(super) key: VisitedKey,
    pub(super) visited: Visited,
    pub(super) queue: Queue,
    /// The searcher that has reached a goal.
    pub(super) arrived: Option<Id>,
}

/// Every state at one distance, in queue order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frontier {
    /// The cells walked so far. The start has distance 1.
    pub distance: u32,
    /// The states.
    pub states: Vec<State>,
}

impl Iterator for Search<'_> {
    type Item = Frontier;

    fn next(&mut self) -> Option<Frontier> {
        if self.is_over() {
            return None;
        }
        let maze: &Maze = &self.maze;
        // Each searcher of the last frontier tries each move. At first there is no last frontier.
        while let Some(searcher) = self.queue.pop() {
            for (turn, &step) in self.moves.iter().enumerate() {
                let Some(next) = self.table.next(maze, searcher.state, turn, step) else {
                    continue;
                };
                // The lesson: what the key forgets, the search mixes up.
                let mark = self.key.mark(maze, next);
                if self.visited.get(mark).is_none() {
                    let id = self.queue.push(next, turn);
                    self.visited.set(mark, id);
                }
            }
        }
        // Those who are in the queue now are the next frontier, and the first on a goal ends it all.
        let mut frontier = self.queue.next_frontier();
        self.arrived = frontier.find(|&id| maze.is_goal(self.queue.get(id).state));
        self.frontier()
    }
}

impl FusedIterator for Search<'_> {}

impl<'m> Search<'m> {
    /// The right search: one mark per cell and number of breaks used.
    pub fn layered(maze: &'m Maze, order: Order) -> Self {
        Self::new(Cow::Borrowed(maze), order, VisitedKey::Everything)
    }

    /// The usual first attempt: one mark per cell. It can miss the shortest route.
    pub fn single(maze: &'m Maze, order: Order) -> Self {
        Self::new(Cow::Borrowed(maze), order, VisitedKey::CellOnly)
    }

    /// A search with each start queued and marked.
    pub(super) fn new(maze: Cow<'m, Maze>, order: Order, key: VisitedKey) -> Self {
        let queue = Queue::new(&maze);
        let mut visited = Visited::new(&maze);
        for (id, first) in (0..).zip(&queue.found) {
            visited.set(key.mark(&maze, first.state), id);
        }
        Self {
            moves: maze.moves(order),
            table: MoveTable::new(&maze),
            maze,
            key,
            visited,
            queue,
            arrived: None,
        }
    }

    /// The distance at which the goal was reached, once it has been.
    pub fn arrival(&self) -> Option<u32> {
        self.arrived.map(|id| self.queue.get(id).distance)
    }

    /// Whether the goal has been reached, or the problem allows no further move.
    pub(super) fn is_over(&self) -> bool {
        let is_last = |searcher: &Searcher| searcher.distance >= self.maze.last_distance();
        self.arrived.is_some() || self.queue.frontier().first().is_some_and(is_last)
    }

    /// Those who are dequeued next; `None` if nobody is left.
    pub(super) fn frontier(&self) -> Option<Frontier> {
        let searchers = self.queue.frontier();
        let states = searchers.iter().map(|searcher| searcher.state).collect();
        Some(Frontier { distance: searchers.first()?.distance, states })
    }
}
