//! The ways to move a cursor through a replay.

use super::cursor::{Cursor, Show};
use super::failure::Failure;
use super::recording::Recording;
use super::replay::Replay;
use crate::maze::State;
use crate::search::Searcher;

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
        let queue = |recording, is_shown| to_dequeue(recording, step).take_while(move |_| is_shown);
        let mut ours = queue(&self.layers, show.has_layers()).peekable();
        let mut theirs = queue(&self.rival, show.has_rival()).peekable();
        let mut waiting = self.layers.steps.get(step).map_or(0..0, |step| step.frontier.clone());
        std::iter::from_fn(move || {
            let turn = match (ours.peek(), theirs.peek()) {
                (None, None) => return None,
                (None, Some(_)) => Show::Rival,
                (Some(our), Some(their)) if self.rival.is_in_lockstep => {
                    let visits = &self.layers.passes[0].visits;
                    let visitors = visits.at(their.carried, their.cell, waiting.end);
                    if our == their {
                        Show::Both
                    } else if visitors.is_some_and(|visitors| waiting.contains(&visitors.first)) {
                        Show::Layers
                    } else {
                        Show::Rival
                    }
                }
                (Some(_), _) => Show::Layers,
            };
            if turn.has_layers() {
                ours.next();
                waiting.start += 1;
            }
            if turn.has_rival() {
                theirs.next();
            }
            Some(turn)
        })
    }
}

/// The frontier at a step, in its turns, as far as the search has dequeued it.
fn to_dequeue(recording: &Recording, step: usize) -> impl Iterator<Item = State> {
    let searchers = recording.steps.get(step).into_iter().flat_map(|step| {
        let pass = &recording.passes[step.pass as usize];
        let turns = (step.first_turn..).take(step.frontier.len());
        turns.map(|turn| pass.history.found[pass.turns.id_at(turn) as usize])
    });
    searchers.take_while(Searcher::was_dequeued).map(|searcher| searcher.state)
}
