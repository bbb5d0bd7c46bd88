//! What is known of a search that the engine did not run.

use super::place::{Breach, Place};
use crate::maze::{Maze, State};
use crate::rules::Move;
use crate::search::{Attempt, Id, MoveOutcome};

/// An entry of the program's queue.
#[derive(Clone, Debug)]
pub(crate) struct QueueEntry {
    pub place: Place,
    pub state: State,
    pub parent: Id,
    /// How the move that queued it breaks the rules, if it does.
    pub breach: Option<Breach>,
    /// The entry as the program has it.
    pub text: String,
    /// Its numbers apart from its place and its distance. They may tell more than the state does.
    pub details: Vec<i64>,
    /// What its move has added to its distance, if it has one among its numbers.
    pub counted: Option<i64>,
    /// The lines of the source that queued it and dequeued it.
    pub queued_on: Option<u32>,
    pub taken_on: Option<u32>,
}

/// What came of each searcher of a program. A strategy's searchers tell that themselves.
#[derive(Debug)]
pub(crate) struct Lineage {
    pub children: Vec<Vec<Id>>,
    /// Whether all the moves on its way keep to the rules.
    pub is_lawful: Vec<bool>,
    /// How many had been queued when each turn was over.
    pub found_after: Vec<Id>,
    /// Whether it goes in order of distance. If not, each dequeue is a step of its own.
    pub has_frontiers: bool,
    pub first_step: usize,
}

impl Lineage {
    /// What became of each move of a searcher. `entries` are those of its search.
    pub fn attempts(
        &self,
        maze: &Maze,
        moves: &[Move],
        entries: &[QueueEntry],
        id: Id,
    ) -> Vec<Attempt> {
        let own = &entries[id as usize];
        let attempt = |&step: &Move| {
            let children = self.children[id as usize].iter().map(|&id| &entries[id as usize]);
            let next = maze.next(own.state, step);
            // Where one offset is several moves, a child that keeps the rules is that of only one.
            let is_own = |child: &&QueueEntry| {
                next == Ok(child.state) || child.breach.is_some() && step.choice == 0
            };
            let child = children
                .filter(is_own)
                .find(|child| own.place.move_to(child.place, maze) == Some(step.by));
            let unmoved = State { cell: own.state.cell.after(step.by), ..own.state };
            let (into, outcome) = match (child, next) {
                (Some(&QueueEntry { breach: Some(Breach::Denied(denial)), .. }), _) => {
                    (unmoved, MoveOutcome::QueuedDespite(denial))
                }
                (Some(child), _) => (child.state, MoveOutcome::Queued),
                (None, Ok(into)) => (into, MoveOutcome::Refused),
                (None, Err(denial)) => (unmoved, MoveOutcome::Forbidden(denial)),
            };
            Attempt { step, into, outcome }
        };
        moves.iter().map(attempt).collect()
    }
}
