//! The order in which searchers are dequeued, where that is not the order in which they were queued.

use crate::search::Id;

/// Each searcher has a turn. Those who are never dequeued have one too.
#[derive(Debug)]
pub(crate) enum Turns {
    AsQueued,
    Shuffled { ids: Vec<Id>, turns: Vec<u32> },
}

impl Turns {
    /// These go first, and then the others of so many, the newest first.
    pub fn beginning_with(mut ids: Vec<Id>, searchers: usize) -> Self {
        let mut turns = vec![u32::MAX; searchers];
        for (turn, &id) in ids.iter().enumerate() {
            turns[id as usize] = turn as u32;
        }
        for (id, turn) in turns.iter_mut().enumerate().rev().filter(|(_, turn)| **turn == u32::MAX)
        {
            *turn = ids.len() as u32;
            ids.push(id as Id);
        }
        Self::Shuffled { ids, turns }
    }

    pub fn id_at(&self, turn: u32) -> Id {
        match self {
            Self::AsQueued => turn,
            Self::Shuffled { ids, .. } => ids[turn as usize],
        }
    }

    pub fn turn_of(&self, id: Id) -> u32 {
        match self {
            Self::AsQueued => id,
            Self::Shuffled { turns, .. } => turns[id as usize],
        }
    }
}
