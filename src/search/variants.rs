//! The visited check, as it should be and in the other ways that people write it.

use super::key::Mark;
use super::queue::Queue;
use super::searcher::Id;
use super::visited::Marks;
use crate::maze::{Maze, State};

/// When a mark turns a newcomer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    /// The usual check.
    Always,
    /// Unless the newcomer has used fewer breaks than whoever left the mark.
    UnlessFewerBreaks,
    /// Only once whoever left it has been dequeued.
    OnceDequeued,
    /// Only if it was left at the newcomer's own distance, as if that were part of the mark.
    AtSameDistance,
    /// There are no marks.
    Never,
    /// Always; and a break is turned away too, once all searchers together have made K.
    AlwaysWithSharedCounter,
}

impl Check {
    /// Whether several searchers can get in under one mark.
    pub fn lets_in_again(self) -> bool {
        !matches!(self, Self::Always | Self::AlwaysWithSharedCounter)
    }

    /// Whether a mark stays that of the first who got in, and does not pass to the latest.
    pub fn keeps_first_mark(self) -> bool {
        self == Self::OnceDequeued
    }
}

/// The visited array of one search.
#[derive(Clone, Debug)]
pub(super) struct Visited {
    pub marks: Marks,
    check: Check,
    /// For the shared counter: the breaks that are left, and who made the latest.
    shared_breaks: u32,
    spender: Option<Id>,
}

impl Visited {
    pub fn new(maze: &Maze, check: Check) -> Self {
        Self { marks: Marks::new(maze), check, shared_breaks: maze.allowance(), spender: None }
    }

    /// Whether `next`, which would leave this mark, is turned away.
    #[inline(always)]
    pub fn refuses(&self, mark: Mark, next: State, queue: &Queue) -> bool {
        let marker = self.marks.get(mark);
        if self.check == Check::Always {
            marker.is_some()
        } else {
            self.refuses_oddly(marker, next, queue)
        }
    }

    /// Leaves the mark of a searcher that has just been queued.
    #[inline(always)]
    pub fn set(&mut self, mark: Mark, id: Id, queue: &Queue) {
        if self.check == Check::Always {
            self.marks.set(mark, id)
        } else {
            self.set_oddly(mark, id, queue)
        }
    }

    /// `marker` has left the mark, if anyone has.
    #[cold]
    fn refuses_oddly(&self, marker: Option<Id>, next: State, queue: &Queue) -> bool {
        let marker = marker.map(|id| queue.get(id));
        let mover = queue.get(queue.current());
        match self.check {
            Check::Always | Check::Never => marker.is_some(),
            Check::UnlessFewerBreaks => {
                marker.is_some_and(|marker| marker.state.carried <= next.carried)
            }
            Check::OnceDequeued => marker.is_some_and(|marker| marker.was_dequeued()),
            Check::AtSameDistance => marker.is_some_and(|marker| marker.distance > mover.distance),
            Check::AlwaysWithSharedCounter => {
                marker.is_some() || self.shared_breaks == 0 && is_break(next, queue)
            }
        }
    }

    #[cold]
    fn set_oddly(&mut self, mark: Mark, id: Id, queue: &Queue) {
        match self.check {
            Check::Never => return,
            Check::OnceDequeued if self.marks.get(mark).is_some() => return,
            Check::AlwaysWithSharedCounter if is_break(queue.get(id).state, queue) => {
                self.shared_breaks -= 1;
                self.spender = Some(id);
            }
            _ => {}
        }
        self.marks.set(mark, id);
    }

    /// The searcher whose break used up the shared counter, if that has happened.
    pub fn last_spender(&self) -> Option<Id> {
        self.spender.filter(|_| self.shared_breaks == 0)
    }
}

/// Whether the searcher that is being dequeued breaks a wall to get into this state.
fn is_break(next: State, queue: &Queue) -> bool {
    next.carried > queue.get(queue.current()).state.carried
}
