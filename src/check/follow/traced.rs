//! One search of a program.

use std::ops::Range;

use crate::maze::State;
use crate::search::Id;
use crate::story::QueueEntry;

/// One entry on an end of the maze, and all that came of it.
#[derive(Debug, Default)]
pub(crate) struct TracedSearch {
    /// In the order in which they were queued. The first is its own parent.
    pub entries: Vec<QueueEntry>,
    /// Those who were dequeued, first to last.
    pub taken: Vec<Id>,
    /// Who was at work while the log had so many events. A recursive call has several such spells.
    pub spells: Vec<(Id, Range<usize>)>,
    /// The count of events at which each entry was queued.
    pub queued_at: Vec<usize>,
    /// The counts at which it began anew, with an empty queue, from an item that it had found.
    pub legs: Vec<usize>,
}

impl TracedSearch {
    /// The count of events at which the queue was made that is in use at another count.
    pub fn start_of_leg(&self, count: usize) -> usize {
        self.legs.iter().copied().filter(|&start| start <= count).max().unwrap_or(0)
    }

    /// The count at which the queue that held an entry was given up for a new one, if it was.
    pub fn leg_after(&self, id: Id) -> Option<usize> {
        self.legs.iter().copied().find(|&start| start > self.queued_at[id as usize])
    }

    /// The entries of a route from the start, without the first, as far as it was queued.
    pub fn entries_along(&self, route: &[State]) -> impl Iterator<Item = &QueueEntry> {
        let mut id = 0;
        route.iter().skip(1).map_while(move |&state| {
            let is_next = |entry: &QueueEntry| entry.parent as usize == id && entry.state == state;
            id = 1 + self.entries[1..].iter().position(is_next)?;
            Some(&self.entries[id])
        })
    }

    /// An entry and those before it, without the first.
    pub fn way_back(&self, id: Id) -> impl Iterator<Item = &QueueEntry> {
        let ids = std::iter::successors(Some(id), |&id| Some(self.entries[id as usize].parent));
        ids.take_while(|&id| id > 0).map(|id| &self.entries[id as usize])
    }
}
