//! A position in a replay, and the ways to move it.

use super::{Failure, Recording, Replay};
use crate::maze::State;
use crate::search::{Id, Searcher};

/// One of the two searches, or both: those on screen, or those that dequeue on a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Show {
    #[default]
    Both,
    Layers,
    Rival,
}

impl Show {
    pub fn has_layers(self) -> bool {
        self != Self::Rival
    }

    pub fn has_rival(self) -> bool {
        self != Self::Layers
    }
}

/// A step, and how many dequeues of it have been done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// Counted from 0, so the frontier at distance 1 is step 0.
    pub step: usize,
    pub dequeues: usize,
}

impl Cursor {
    pub fn at(step: usize) -> Self {
        Self { step, dequeues: 0 }
    }
}

impl Replay {
    /// The step that shows the result.
    pub fn last_step(&self, show: Show) -> usize {
        match show {
            Show::Both => self.layers.last_step().max(self.rival.last_step()),
            Show::Layers => self.layers.last_step(),
            Show::Rival => self.rival.last_step(),
        }
    }

    /// The step up to which the rival can tell the story alone: its failure, or its end.
    pub fn turning_step(&self) -> usize {
        self.failure.as_ref().map_or(self.rival.last_step(), Failure::step)
    }

    /// The nearest cursor that exists.
    pub fn clamp(&self, cursor: Cursor, show: Show) -> Cursor {
        let step = cursor.step.min(self.last_step(show));
        Cursor { step, dequeues: self.turns(step, show).take(cursor.dequeues).count() }
    }

    pub fn next_dequeue(&self, cursor: Cursor, show: Show) -> Cursor {
        let next = Cursor { dequeues: cursor.dequeues + 1, ..cursor };
        if self.clamp(next, show) == next {
            next
        } else {
            self.clamp(Cursor::at(cursor.step + 1), show)
        }
    }

    pub fn previous_dequeue(&self, cursor: Cursor, show: Show) -> Cursor {
        match (cursor.dequeues.checked_sub(1), cursor.step.checked_sub(1)) {
            (Some(dequeues), _) => Cursor { dequeues, ..cursor },
            (None, Some(step)) => self.clamp(Cursor { step, dequeues: usize::MAX }, show),
            (None, None) => cursor,
        }
    }

    /// Which searches dequeue, on each turn of a step. Where both searches have the same searcher at the head of their
    /// queues they dequeue it together, so that its moves can be compared.
    pub(super) fn turns(&self, step: usize, show: Show) -> impl Iterator<Item = Show> {
        let mut ours = if show.has_layers() { to_dequeue(&self.layers, step) } else { &[] };
        let mut theirs = if show.has_rival() { to_dequeue(&self.rival, step) } else { &[] };
        let end = self.layers.steps.get(step).map_or(0, |step| step.frontier.end);
        std::iter::from_fn(move || {
            let turn = match (ours.first(), theirs.first()) {
                (None, None) => return None,
                (None, Some(_)) => Show::Rival,
                (Some(our), Some(their)) if self.rival.strategy.is_in_lockstep() => {
                    let State { cell, carried } = their.state;
                    let visitors = self.layers.passes[0].visits.at(carried, cell, end);
                    let head = end - ours.len() as Id;
                    let is_in_our_queue = visitors.is_some_and(|visitors| visitors.first >= head);
                    if our.state == their.state {
                        Show::Both
                    } else if is_in_our_queue {
                        Show::Layers
                    } else {
                        Show::Rival
                    }
                }
                (Some(_), _) => Show::Layers,
            };
            ours = &ours[usize::from(turn.has_layers())..];
            theirs = &theirs[usize::from(turn.has_rival())..];
            Some(turn)
        })
    }
}

/// The frontier at a step, unless the search ended without dequeuing it.
fn to_dequeue(recording: &Recording, step: usize) -> &[Searcher] {
    let Some(step) = recording.steps.get(step) else { return &[] };
    let found = &recording.passes[step.pass as usize].history.found;
    let frontier = &found[step.frontier.start as usize..step.frontier.end as usize];
    if frontier.first().is_some_and(Searcher::was_dequeued) { frontier } else { &[] }
}
