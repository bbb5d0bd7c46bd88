//! One recording as it stands at one cursor.

use std::ops::Range;

use super::recording::Pass;
use super::{Recording, Replay};
use crate::maze::{Cell, State, Tile};
use crate::search::{
    Answer, Attempt, Check, Course, Id, Mark, MoveOutcome, Searcher, Strategy, route_to,
};

/// A search, stopped at some point.
#[derive(Clone, Debug)]
pub(crate) struct Moment<'a> {
    pub recording: &'a Recording,
    /// Counted from 0.
    pub pass: usize,
    step: usize,
    frontier: Range<Id>,
    /// How many of the frontier have been dequeued.
    dequeued: Id,
    /// How many searchers have been found.
    found: Id,
    /// The searcher that was dequeued just now, if the cursor is on its turn.
    pub active: Option<Id>,
}

/// What a board shows on one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// The latest searcher on the cell.
    pub id: Id,
    pub searcher: Searcher,
    /// The first one, who left the mark.
    pub first: Id,
    pub count: usize,
    /// Whether the latest one belongs to the newest frontier.
    pub is_new: bool,
}

/// How far a search has come within a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Headway {
    count: Id,
    /// Whether it dequeued on the latest turn.
    is_active: bool,
}

impl Headway {
    pub fn add_turn(&mut self, is_own: bool) {
        self.count += Id::from(is_own);
        self.is_active = is_own;
    }
}

impl Recording {
    /// The search at the beginning of a step.
    pub(super) fn moment(&self, step: usize) -> Moment<'_> {
        self.moment_after(step, Headway::default())
    }

    pub(super) fn moment_after(&self, step: usize, dequeued: Headway) -> Moment<'_> {
        let step = step.min(self.last_step());
        let Some(record) = self.steps.get(step) else {
            // The end shows the pass that gave the answer.
            let best = self
                .passes
                .iter()
                .position(|pass| Answer::from(pass.history.arrival()) == self.run.answer);
            let last = self.passes.len().saturating_sub(1);
            return self.after_pass(
                best.filter(|_| self.strategy == Strategy::EveryWall).unwrap_or(last),
                step,
            );
        };
        let pass = record.pass as usize;
        let head = record.frontier.start + dequeued.count;
        let parents =
            &self.passes[pass].history.found[record.frontier.start as usize..head as usize];
        let queued: usize = parents.iter().map(Searcher::children).sum();
        Moment {
            recording: self,
            pass,
            step,
            frontier: record.frontier.clone(),
            dequeued: dequeued.count,
            found: record.found + queued as Id,
            active: dequeued.is_active.then(|| head - 1),
        }
    }

    fn after_pass(&self, pass: usize, step: usize) -> Moment<'_> {
        let found = self.passes.get(pass).map_or(0, |pass| pass.history.found.len() as Id);
        Moment {
            recording: self,
            pass,
            step,
            frontier: found..found,
            dequeued: 0,
            found,
            active: None,
        }
    }
}

impl<'a> Moment<'a> {
    /// One pass of the same run as it stands now: finished, running, or not yet begun.
    pub(super) fn of_pass(&self, pass: usize) -> Self {
        match pass.cmp(&self.pass) {
            std::cmp::Ordering::Less => self.recording.after_pass(pass, self.step),
            std::cmp::Ordering::Equal => self.clone(),
            std::cmp::Ordering::Greater => {
                Self { pass, frontier: 0..0, dequeued: 0, found: 0, active: None, ..*self }
            }
        }
    }

    pub(super) fn record(&self) -> Option<&'a Pass> {
        self.recording.passes.get(self.pass)
    }

    /// Everyone found so far, by id.
    pub fn found(&self) -> &'a [Searcher] {
        self.record().map_or(&[], |pass| &pass.history.found[..self.found as usize])
    }

    /// The whole frontier of this step, dequeued or not.
    pub fn frontier(&self) -> &'a [Searcher] {
        &self.found()[self.frontier.start as usize..self.frontier.end as usize]
    }

    pub(super) fn frontier_ids(&self) -> Range<Id> {
        self.frontier.clone()
    }

    /// The answer, once the search has got that far.
    pub fn answer(&self) -> Option<Answer> {
        (self.step == self.recording.last_step()).then_some(self.recording.run.answer)
    }

    /// The wall that `every-wall` has taken out.
    pub fn removed(&self) -> Option<Cell> {
        match self.record()?.course {
            Course::Without(wall) => Some(wall),
            _ => None,
        }
    }

    /// Whether `pruned` never breaks this wall.
    pub fn skips(&self, wall: Cell) -> bool {
        let maze = self.record().and_then(|pass| pass.history.changed_maze.as_ref());
        maze.is_some_and(|maze| maze.tile(wall) == Some(Tile::SKIPPED_WALL))
    }

    /// What each layer shows on a cell.
    pub fn visits(&self, cell: Cell) -> impl Iterator<Item = Visit> {
        self.recording.layers().iter().filter_map(move |&layer| self.visit(layer, cell))
    }

    /// The length of the queue, or of the stack.
    pub fn queue_len(&self) -> usize {
        let head = if self.recording.strategy.uses_stack() {
            self.step
        } else {
            self.frontier.start as usize
        };
        (self.found as usize).saturating_sub(head + self.dequeued as usize)
    }

    /// Those who wait, the next to be dequeued first.
    pub fn queue(&self) -> Box<dyn Iterator<Item = State> + '_> {
        let found = self.found();
        if self.recording.strategy.uses_stack() {
            // Looking further down would cost more than a frame has time for.
            let top = (0..self.found).rev().take(100_000).filter(|&id| !self.is_dequeued(id));
            Box::new(top.map(|id| found[id as usize].state))
        } else {
            Box::new(found[found.len() - self.queue_len()..].iter().map(|searcher| searcher.state))
        }
    }

    pub(super) fn is_dequeued(&self, id: Id) -> bool {
        match self.record().and_then(|pass| pass.popped_at.get(id as usize)) {
            Some(&step) => (step as usize) < self.step + self.dequeued as usize,
            None => id < self.frontier.start + self.dequeued,
        }
    }

    /// What one layer shows on a cell of the maze.
    pub fn visit(&self, layer: u16, cell: Cell) -> Option<Visit> {
        let pass = self.record()?;
        let visitors = pass.visits.at(layer, cell, self.found)?;
        let (id, searcher) = (visitors.last, pass.history.found[visitors.last as usize]);
        let is_child = id > 0 && self.frontier.contains(&searcher.parent);
        let is_new = (self.frontier.contains(&id) || is_child) && !self.is_dequeued(id);
        Some(Visit { id, searcher, first: visitors.first, count: visitors.count, is_new })
    }

    /// What all layers show on a cell when they are laid over each other: the newest visit.
    pub fn top_visit(&self, cell: Cell) -> Option<Visit> {
        self.visits(cell).min_by_key(|visit| (Some(visit.id) != self.active, !visit.is_new))
    }

    pub fn route_to(&self, id: Id) -> Vec<State> {
        route_to(self.found(), id)
    }

    /// What became of the moves of a searcher that has been dequeued.
    pub fn attempts(&self, replay: &Replay, id: Id) -> Vec<Attempt> {
        let attempts = |pass: &Pass| pass.history.attempts(&replay.maze, &replay.moves, id);
        self.record().map(attempts).unwrap_or_default()
    }

    /// Whose mark refused a move, if a mark did.
    pub fn blocker(&self, attempt: Attempt) -> Option<Searcher> {
        if attempt.outcome != MoveOutcome::Refused {
            return None;
        }
        let strategy = self.recording.strategy;
        let Mark { cell, layer } = strategy.memory().mark(attempt.into);
        if strategy.check() == Check::AtSameDistance {
            // Its visits are not kept by layer. The mark is that of the very state, queued last.
            return self.found().iter().rfind(|other| other.state == attempt.into).copied();
        }
        let visit = self.visit(layer, cell)?;
        let id = if strategy.check().keeps_first_mark() { visit.first } else { visit.id };
        Some(self.found()[id as usize])
    }
}
