//! The same search, reported one dequeue at a time.

use std::iter::FusedIterator;

use super::{Fate, Search, State};
use crate::maze::Direction;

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
}

impl Iterator for Dequeues<'_> {
    type Item = Dequeue;

    fn next(&mut self) -> Option<Dequeue> {
        while !self.search.found.get(self.next)?.was_dequeued() {
            if self.search.ending.is_some() {
                return None;
            }
            self.search.advance();
        }
        let (search, searcher) = (&self.search, self.search.found[self.next]);
        self.next += 1;
        let moves = std::array::from_fn(|turn| {
            let direction = search.order.directions()[turn];
            let target = searcher.state.toward(direction, search.maze);
            let outcome = match (searcher.fates()[turn], search.marker(target)) {
                (Fate::Queued, _) => Outcome::Queued(target),
                (Fate::Broke, _) => Outcome::Broke(target),
                (Fate::Refused, Some(id)) => {
                    let marker = search.found[id as usize];
                    Outcome::Refused { by: marker.state, marked_at: marker.distance }
                }
                (Fate::OffGrid, _) => Outcome::OffGrid,
                _ => Outcome::NoBreakLeft,
            };
            (direction, outcome)
        });
        Some(Dequeue { state: searcher.state, distance: searcher.distance, moves })
    }
}

impl FusedIterator for Dequeues<'_> {}
