//! What a search leaves behind, and what became of each move that it tried.

use std::borrow::Cow;

use super::bfs::Search;
use super::searcher::{Id, Searcher, children_of};
use super::visited::Visited;
use crate::maze::{Maze, State};
use crate::rules::{Denial, Move};

/// A search that has ended or was given up.
#[derive(Debug)]
pub(crate) struct SearchHistory {
    pub found: Vec<Searcher>,
    pub visited: Visited,
    /// The searcher that reached the goal.
    pub arrived: Option<Id>,
    pub peak_queue: usize,
    /// The maze that it searched, if its strategy changed that.
    pub changed_maze: Option<Maze>,
    /// The searcher whose break used up the counter of `global-flag`.
    pub last_spender: Option<Id>,
}

/// A move that a searcher tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub step: Move,
    /// Where it leads. If the rules forbid it, that is the cell with what was carried before.
    pub into: State,
    pub outcome: MoveOutcome,
}

/// What became of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MoveOutcome {
    Queued,
    /// A program queued it, though the rules forbid it.
    QueuedDespite(Denial),
    /// A mark turned it away, or a program did not queue it.
    Refused,
    /// The rules forbid it.
    Forbidden(Denial),
    /// Others had used up the break counter that `global-flag` shares.
    CounterSpent,
}

impl Attempt {
    /// The move at `turn` of a searcher that has been dequeued, if no counter is shared.
    pub(super) fn of(maze: &Maze, found: &[Searcher], id: Id, turn: usize, step: Move) -> Self {
        let from = found[id as usize].state;
        let has_queued = || children_of(found, id).iter().any(|child| child.came_by(turn));
        match maze.next(from, step) {
            Ok(into) if has_queued() => Self { step, into, outcome: MoveOutcome::Queued },
            Ok(into) => Self { step, into, outcome: MoveOutcome::Refused },
            Err(denial) => {
                let into = State { cell: from.cell.after(step.by), ..from };
                Self { step, into, outcome: MoveOutcome::Forbidden(denial) }
            }
        }
    }
}

impl SearchHistory {
    pub(super) fn of(search: Search, last_spender: Option<Id>) -> Self {
        Self {
            found: search.queue.found,
            visited: search.visited,
            arrived: search.arrived,
            peak_queue: search.queue.peak,
            changed_maze: match search.maze {
                Cow::Owned(maze) => Some(maze),
                Cow::Borrowed(_) => None,
            },
            last_spender,
        }
    }

    /// The distance at which the goal was reached.
    pub fn arrival(&self) -> Option<u32> {
        self.arrived.map(|id| self.found[id as usize].distance)
    }

    /// What became of each move of a dequeued searcher. `maze` and `moves` are those of the run.
    pub fn attempts(&self, maze: &Maze, moves: &[Move], id: Id) -> Vec<Attempt> {
        let maze = self.changed_maze.as_ref().unwrap_or(maze);
        let searcher = self.found[id as usize];
        let spender = self.last_spender.map(|spender| self.found[spender as usize]);
        let mut is_spent = spender.is_some_and(|spender| spender.parent < id);
        let mut attempts = Vec::new();
        for (turn, &step) in moves.iter().enumerate() {
            let mut attempt = Attempt::of(maze, &self.found, id, turn, step);
            if is_spent && attempt.into.carried > searcher.state.carried {
                attempt.outcome = MoveOutcome::CounterSpent;
            }
            is_spent |= spender
                .is_some_and(|spender| spender.parent == id && spender.state == attempt.into);
            attempts.push(attempt);
        }
        attempts
    }

    /// The bytes that its searchers and marks take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.found[..]) + self.visited.slots() * size_of::<Id>()
    }
}
