//! The library's front for the engine: the wall puzzle, by frontier or by dequeue.

use std::borrow::Cow;
use std::iter::FusedIterator;

use super::bfs::Engine;
use super::history::{Attempt, MoveOutcome};
use super::strategy::Strategy;
use crate::maze::{Maze, Order, State};
use crate::rules::{Direction, Obstacle};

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
    engine: Engine<'m>,
    order: Order,
    strategy: Strategy,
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

/// One searcher taken from the queue, and what became of its four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dequeue {
    /// Where it stood.
    pub state: State,
    /// The cells it had walked.
    pub distance: u32,
    /// Its moves, in the order they were tried.
    pub moves: [(Direction, Outcome); 4],
}

/// What became of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It led to an open cell, and this state was queued.
    Queued(State),
    /// It broke a wall, and this state was queued.
    Broke(State),
    /// The target was already marked.
    Refused {
        /// Who left the mark.
        by: State,
        /// The distance at which the mark was left.
        marked_at: u32,
    },
    /// A wall stood there, and the searcher had no break left.
    NoBreakLeft,
    /// It led off the grid.
    OffGrid,
}

/// The iterator of [`Search::dequeues`].
#[derive(Clone, Debug)]
pub struct Dequeues<'m> {
    search: Search<'m>,
    next: usize,
}

impl<'m> Search<'m> {
    /// The right search: one mark per cell and number of breaks used.
    pub fn layered(maze: &'m Maze, order: Order) -> Self {
        Self::new(maze, order, Strategy::Layered)
    }

    /// The usual first attempt: one mark per cell. It can miss the shortest route.
    pub fn single(maze: &'m Maze, order: Order) -> Self {
        Self::new(maze, order, Strategy::Single)
    }

    fn new(maze: &'m Maze, order: Order, strategy: Strategy) -> Self {
        Self { engine: Engine::new(Cow::Borrowed(maze), order, strategy), order, strategy }
    }

    /// The distance at which the goal was reached, once it has been.
    pub fn arrival(&self) -> Option<u32> {
        self.engine.arrived().map(|id| self.engine.queue.get(id).distance)
    }

    /// Every dequeue of the search, from its first. The frontier that holds the goal is not
    /// dequeued.
    ///
    /// ```
    /// use wallbreak::{Direction, Maze, Order, Outcome, Search};
    ///
    /// let maze: Maze = "1 3\n010".parse()?;
    /// let first = Search::layered(&maze, Order::default()).dequeues().next().unwrap();
    /// assert_eq!(first.moves[0], (Direction::Up, Outcome::OffGrid));
    /// assert!(matches!(first.moves[3], (Direction::Right, Outcome::Broke(_))));
    /// # Ok::<(), wallbreak::ReadError>(())
    /// ```
    pub fn dequeues(self) -> Dequeues<'m> {
        Dequeues { search: self, next: 0 }
    }

    fn outcome(&self, from: State, Attempt { into, outcome, .. }: Attempt) -> Outcome {
        let marker = || self.engine.visited.marks.get(self.strategy.memory().mark(into));
        match outcome {
            MoveOutcome::Queued if into.carried > from.carried => Outcome::Broke(into),
            MoveOutcome::Queued => Outcome::Queued(into),
            MoveOutcome::Refused if let Some(id) = marker() => {
                let marker = self.engine.queue.get(id);
                Outcome::Refused { by: marker.state, marked_at: marker.distance }
            }
            MoveOutcome::Forbidden(Obstacle::OffGrid) => Outcome::OffGrid,
            _ => Outcome::NoBreakLeft,
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Frontier;

    fn next(&mut self) -> Option<Frontier> {
        let ids = self.engine.advance()?;
        let searchers = &self.engine.queue.found[ids.start as usize..ids.end as usize];
        let states = searchers.iter().map(|searcher| searcher.state).collect();
        Some(Frontier { distance: searchers.first()?.distance, states })
    }
}

impl FusedIterator for Search<'_> {}

impl Iterator for Dequeues<'_> {
    type Item = Dequeue;

    fn next(&mut self) -> Option<Dequeue> {
        let engine = &mut self.search.engine;
        while !engine.queue.found.get(self.next)?.was_dequeued() {
            if engine.ending.is_some() {
                return None;
            }
            engine.advance();
        }
        let search = &self.search;
        let searcher = search.engine.queue.found[self.next];
        self.next += 1;
        let moves = std::array::from_fn(|turn| {
            let direction = search.order.directions()[turn];
            let attempt = searcher.attempt(&search.engine.maze, turn, direction.into());
            (direction, search.outcome(searcher.state, attempt))
        });
        Some(Dequeue { state: searcher.state, distance: searcher.distance, moves })
    }
}

impl FusedIterator for Dequeues<'_> {}
