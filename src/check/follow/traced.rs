//! One search of a program.

use crate::search::Id;
use crate::story::QueueEntry;

/// One entry on an end of the maze, and all that came of it.
#[derive(Debug, Default)]
pub(crate) struct TracedSearch {
    /// In the order in which they were queued. The first is its own parent.
    pub entries: Vec<QueueEntry>,
    /// Those who were dequeued, first to last.
    pub taken: Vec<Id>,
}

impl TracedSearch {
    /// An entry and those before it, without the first.
    pub fn way_back(&self, id: Id) -> impl Iterator<Item = &QueueEntry> {
        let ids = std::iter::successors(Some(id), |&id| Some(self.entries[id as usize].parent));
        ids.take_while(|&id| id > 0).map(|id| &self.entries[id as usize])
    }
}
