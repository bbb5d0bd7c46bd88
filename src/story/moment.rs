//! One recording as it stands at one cursor. Neither its answer nor its failure shows before the
//! search has got there.

use std::ops::Range;

use super::recording::{Pass, Recording};
use super::replay::Replay;
use crate::maze::{Cell, Maze, State};
use crate::rules::Tile;
use crate::search::{
    Answer, Attempt, Id, Mark, MazeChange, MoveOutcome, Searcher, Strategy, route_to,
};

/// A search, stopped at some point.
#[derive(Clone, Debug)]
pub(crate) struct Moment<'a> {
    pub recording: &'a Recording,
    /// Counted from 0.
    pub pass: usize,
    step: usize,
    frontier: Range<Id>,
    /// How many searchers have had their turns.
    turn: u32,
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
            return self.after_pass(self.last_shown_pass, step);
        };
        let pass = &self.passes[record.pass as usize];
        let turns = record.first_turn..record.first_turn + dequeued.count;
        let children = |turn| pass.history.found[pass.turns.id_at(turn) as usize].children();
        let found = match (&pass.lineage, turns.clone().last()) {
            (Some(lineage), Some(turn)) => lineage.found_after[turn as usize].max(record.found),
            _ => record.found + turns.clone().map(children).sum::<usize>() as Id,
        };
        Moment {
            recording: self,
            pass: record.pass as usize,
            step,
            frontier: record.frontier.clone(),
            turn: turns.end,
            found,
            active: dequeued.is_active.then(|| pass.turns.id_at(turns.end - 1)),
        }
    }

    /// A plain search after it has dequeued a searcher, when so many have been found.
    pub(super) fn in_turn(&self, searcher: Id, found: Id) -> Moment<'_> {
        let step = self.steps.partition_point(|step| step.frontier.end <= searcher);
        Moment { turn: searcher + 1, found, active: Some(searcher), ..self.moment(step) }
    }

    fn after_pass(&self, pass: usize, step: usize) -> Moment<'_> {
        let found = self.passes.get(pass).map_or(0, |pass| pass.history.found.len() as Id);
        Moment {
            recording: self,
            pass,
            step,
            frontier: found..found,
            turn: found,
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
                Self { pass, frontier: 0..0, turn: 0, found: 0, active: None, ..*self }
            }
        }
    }

    pub fn record(&self) -> Option<&'a Pass> {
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

    pub fn frontier_ids(&self) -> Range<Id> {
        self.frontier.clone()
    }

    /// The answer, once the search has got that far.
    pub fn answer(&self) -> Option<Answer> {
        (self.step == self.recording.last_step()).then_some(self.recording.run.answer)
    }

    /// The wall that `every-wall` has taken out.
    pub fn removed(&self) -> Option<Cell> {
        match self.record()?.change {
            MazeChange::Without(wall) => Some(wall),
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
        self.found.saturating_sub(self.turn) as usize
    }

    /// Those who wait, the next to be dequeued first.
    pub fn queue(&self) -> impl Iterator<Item = Id> {
        // Looking further ahead would cost more than a frame has time for.
        const MOST_TURNS: usize = 100_000;
        let (turn, found) = (self.turn, self.found);
        let to_come = self.record().into_iter().flat_map(move |pass| {
            (turn..pass.history.found.len() as u32).map(|turn| pass.turns.id_at(turn))
        });
        to_come.take(MOST_TURNS).filter(move |&id| id < found).take(self.queue_len())
    }

    pub(super) fn is_dequeued(&self, id: Id) -> bool {
        self.record().is_some_and(|pass| {
            pass.history.found.get(id as usize).is_some_and(Searcher::was_dequeued)
                && pass.turns.turn_of(id) < self.turn
        })
    }

    /// What one layer shows on a cell of the maze.
    pub fn visit(&self, layer: u16, cell: Cell) -> Option<Visit> {
        let pass = self.record()?;
        let visitors = pass.visits.at(layer, cell, self.found)?;
        let (id, searcher) = (visitors.last, pass.history.found[visitors.last as usize]);
        let is_child = !searcher.is_first() && self.frontier.contains(&searcher.parent);
        let is_new = (self.frontier.contains(&id) || is_child) && !self.is_dequeued(id);
        Some(Visit { id, searcher, first: visitors.first, count: visitors.count, is_new })
    }

    /// What all layers show on a cell when they are laid over each other: the newest visit.
    pub fn top_visit(&self, cell: Cell) -> Option<Visit> {
        if matches!(self.recording.strategy, Some(Strategy::Subtle(_))) {
            // The latest entry stays, so that a number never changes back.
            return self.visits(cell).max_by_key(|visit| visit.id);
        }
        self.visits(cell).min_by_key(|visit| (Some(visit.id) != self.active, !visit.is_new))
    }

    pub fn route_to(&self, id: Id) -> Vec<State> {
        route_to(self.found(), id)
    }

    /// What became of the moves of a searcher that has been dequeued.
    pub fn attempts(&self, replay: &Replay, id: Id) -> Vec<Attempt> {
        let Replay { maze, moves, .. } = replay;
        let attempts = |pass: &Pass| match &pass.lineage {
            Some(lineage) => lineage.attempts(maze, moves, replay.narrator.entries(self.pass), id),
            None => pass.history.attempts(maze, moves, id),
        };
        self.record().map(attempts).unwrap_or_default()
    }

    /// The entry that a strategy looks at before it lets a searcher into a state.
    pub fn sharing_mark(&self, maze: &Maze, state: State) -> Option<Visit> {
        let key = self.recording.strategy?.visited_key(maze.problem());
        let Mark { cell, layer } = key.mark(maze, state);
        self.visit(layer, cell)
    }

    /// Whose mark refused a move, if a mark did. A program's marks are not seen.
    pub fn blocker(&self, maze: &Maze, attempt: Attempt) -> Option<Searcher> {
        if attempt.outcome != MoveOutcome::Refused {
            return None;
        }
        let strategy = self.recording.strategy?;
        let visit = self.sharing_mark(maze, attempt.into)?;
        let id = if strategy == Strategy::LateMark { visit.first } else { visit.id };
        Some(self.found()[id as usize])
    }
}
