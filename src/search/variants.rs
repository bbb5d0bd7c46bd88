//! The search of [`bfs`](super::bfs), in the other ways that people write it.

use super::bfs::{Frontier, Search};
use super::searcher::{Id, Searcher};
use super::visited::Visited;
use crate::maze::State;

/// A change to the loop of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// The newest searcher goes first, so each frontier is a single searcher.
    Stack,
    /// A mark lets in a newcomer that has used fewer breaks than whoever left it.
    FewerBreaks,
    /// A mark counts only once whoever left it has been dequeued.
    LateMark,
    NoMarks,
    /// No wall breaks once all searchers together have broken K.
    SharedCounter,
}

impl Variant {
    /// Whether several searchers can get in under one mark.
    pub fn lets_in_again(self) -> bool {
        !matches!(self, Self::Stack | Self::SharedCounter)
    }
}

/// A variant's loop, with what it needs beside a [`Search`].
#[derive(Debug)]
pub(super) struct VariantLoop {
    variant: Variant,
    stack: Vec<Id>,
    /// What is left on the shared counter, and the searcher whose break used that up.
    shared_breaks: u32,
    pub last_spender: Option<Id>,
}

impl VariantLoop {
    /// It takes over a search that has not begun.
    pub fn new(variant: Variant, search: &mut Search) -> Self {
        if variant == Variant::NoMarks {
            search.visited = Visited::new(&search.maze);
        }
        Self { variant, stack: Vec::new(), shared_breaks: search.maze.k(), last_spender: None }
    }

    /// What stands in the place of the search's own `next`.
    pub fn next(&mut self, search: &mut Search) -> Option<Frontier> {
        if search.is_over() {
            return None;
        }
        while let Some(searcher) = search.queue.pop() {
            for turn in 0..search.moves.len() {
                if let Some(next) =
                    search.table.next(&search.maze, searcher.state, turn, search.moves[turn])
                {
                    self.try_move(search, searcher, turn, next);
                }
            }
        }
        let newcomers = search.queue.next_frontier();
        if self.variant == Variant::Stack {
            self.stack.extend(newcomers);
            search.queue.go_on_with(self.stack.pop());
        }
        let is_on_goal = |&id: &Id| search.maze.is_goal(search.queue.get(id).state);
        search.arrived = search.queue.frontier_ids().find(is_on_goal);
        search.frontier()
    }

    /// Queues and marks the state that a move leads to, unless it is refused.
    fn try_move(&mut self, search: &mut Search, mover: Searcher, turn: usize, next: State) {
        let mark = search.key.mark(&search.maze, next);
        let marker = search.visited.get(mark).map(|id| search.queue.get(id));
        let is_break = next.carried > mover.state.carried;
        let is_refused = match (self.variant, marker) {
            (Variant::SharedCounter, None) => is_break && self.shared_breaks == 0,
            (Variant::NoMarks, _) | (_, None) => false,
            (Variant::Stack | Variant::SharedCounter, Some(_)) => true,
            (Variant::FewerBreaks, Some(marker)) => marker.state.carried <= next.carried,
            (Variant::LateMark, Some(marker)) => marker.was_dequeued(),
        };
        if is_refused {
            return;
        }
        let id = search.queue.push(next, turn);
        match self.variant {
            Variant::NoMarks => {}
            // The mark stays that of the first, who will be dequeued first.
            Variant::LateMark if marker.is_some() => {}
            _ => search.visited.set(mark, id),
        }
        if self.variant == Variant::SharedCounter && is_break {
            self.shared_breaks -= 1;
            self.last_spender = (self.shared_breaks == 0).then_some(id);
        }
    }
}
