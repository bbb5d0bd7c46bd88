//! A [`Search`] of a wall maze, one dequeue at a time.

use std::iter::FusedIterator;

use super::bfs::Search;
use super::history::{Attempt, MoveOutcome};
use super::searcher::Id;
use crate::maze::State;
use crate::rules::{Denial, Direction, Move};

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

    fn outcome(&self, from: State, Attempt { into, outcome, .. }: Attempt) -> Outcome {
        let marker = || self.visited.get(self.key.mark(&self.maze, into));
        match outcome {
            MoveOutcome::Queued if into.carried > from.carried => Outcome::Broke(into),
            MoveOutcome::Queued => Outcome::Queued(into),
            MoveOutcome::Refused if let Some(id) = marker() => {
                let marker = self.queue.get(id);
                Outcome::Refused { by: marker.state, marked_at: marker.distance }
            }
            MoveOutcome::Forbidden(Denial::OffGrid) => Outcome::OffGrid,
            _ => Outcome::NoBreakLeft,
        }
    }
}

impl Iterator for Dequeues<'_> {
    type Item = Dequeue;

    fn next(&mut self) -> Option<Dequeue> {
        while !self.search.queue.found.get(self.next)?.was_dequeued() {
            if self.search.arrived.is_some() {
                return None;
            }
            self.search.next();
        }
        let search = &self.search;
        let (id, searcher) = (self.next as Id, search.queue.found[self.next]);
        self.next += 1;
        let outcome = |(turn, &step): (usize, &Move)| {
            let attempt = Attempt::of(&search.maze, &search.queue.found, id, turn, step);
            Some((step.by.direction()?, search.outcome(searcher.state, attempt)))
        };
        let moves: Vec<_> = search.moves.iter().enumerate().filter_map(outcome).collect();
        let moves = *moves.first_chunk()?;
        Some(Dequeue { state: searcher.state, distance: searcher.distance, moves })
    }
}

impl FusedIterator for Dequeues<'_> {}
