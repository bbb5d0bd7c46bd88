//! The main thing that happens in a scene.

use super::cursor::Side;
use super::failure::Failure;
use super::moment::Moment;
use super::news::News;
use super::scene::Scene;
use crate::maze::Cell;
use crate::search::{Searcher, Strategy};

#[derive(Clone, Debug)]
pub(crate) enum Event<'a> {
    Start,
    /// One searcher was dequeued: see [`Moment::active`].
    Dequeue,
    Failure(&'a Failure),
    Result,
    Step(OrdinaryStep),
}

/// An ordinary step.
#[derive(Clone, Debug)]
pub(crate) struct OrdinaryStep {
    pub status: Status,
    /// The search that has got its answer just now, while the other goes on.
    pub ended: Option<Side>,
    pub news: Option<News>,
}

/// How far the searches have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The searchers at this distance, on each side that is on screen and has any.
    Wave { distance: u32, layers: Option<usize>, rival: Option<usize> },
    /// `every-wall`, on pass `pass` of `passes`, counted from 1. `best` is the best answer so
    /// far, on a step on which this pass arrives.
    Pass { pass: usize, passes: usize, removed: Option<Cell>, distance: u32, best: Option<u32> },
    /// `two-ends`, spreading from the start (0) or from the goal (1).
    Spreading { end: usize, distance: u32 },
    /// Any other rival with frontiers, in search `pass` of `passes`, counted from 1, which began on this cell.
    Search { pass: usize, passes: usize, origin: Cell, distance: u32 },
    /// A rival that does not go by distance takes this searcher next.
    Takes(Searcher),
    /// `dfs` takes this searcher, and leaves this many waiting.
    Popped { searcher: Searcher, waiting: usize },
}

impl<'a> Scene<'a> {
    /// Finding a step's news goes over all earlier steps, so a frame should ask only once.
    pub fn event(&self) -> Event<'a> {
        let step = self.cursor.step;
        match self.failure() {
            _ if self.cursor.dequeues > 0 => Event::Dequeue,
            Some(failure) if failure.step() == step => Event::Failure(failure),
            _ if self.is_result() => Event::Result,
            _ if step == 0 => Event::Start,
            _ => Event::Step(OrdinaryStep {
                status: self.status(),
                ended: self.ended(),
                news: self.news(),
            }),
        }
    }

    /// One search, if it is on screen and has searchers on this step.
    pub(super) fn running(&self, side: Side) -> Option<&Moment<'a>> {
        let (is_shown, moment) = match side {
            Side::Layers => (self.show.has_layers(), &self.layers),
            Side::Rival => (self.show.has_rival(), &self.rival),
        };
        (is_shown && moment.recording.queue_at(self.cursor.step) > 0).then_some(moment)
    }

    fn status(&self) -> Status {
        let rival = self.running(Side::Rival);
        if let Some(status) = rival.and_then(|rival| self.own_status(rival)) {
            return status;
        }
        Status::Wave {
            distance: self.replay.maze.distance_after(self.cursor.step),
            layers: self.running(Side::Layers).map(|layers| layers.frontier().len()),
            rival: rival.map(|rival| rival.frontier().len()),
        }
    }

    /// Where a rival stands that is not in lockstep with the layers.
    fn own_status(&self, rival: &Moment) -> Option<Status> {
        let searcher = *rival.frontier().first()?;
        let distance = searcher.distance;
        match rival.recording.strategy {
            Some(Strategy::EveryWall) => {
                let pass = rival.record()?;
                let arrives = pass.history.arrival() == Some(distance);
                Some(Status::Pass {
                    pass: rival.pass + 1,
                    passes: rival.recording.planned_passes,
                    removed: rival.removed(),
                    distance,
                    best: arrives.then(|| pass.best_before.unwrap_or(distance).min(distance)),
                })
            }
            Some(Strategy::TwoEnds) => Some(Status::Spreading { end: rival.pass, distance }),
            _ if rival.recording.is_in_lockstep => None,
            _ if rival.record()?.has_frontiers() => Some(Status::Search {
                pass: rival.pass + 1,
                passes: rival.recording.planned_passes,
                origin: rival.found().first()?.state.cell,
                distance,
            }),
            Some(Strategy::Dfs) => {
                Some(Status::Popped { searcher, waiting: rival.queue_len().saturating_sub(1) })
            }
            _ => Some(Status::Takes(searcher)),
        }
    }

    fn ended(&self) -> Option<Side> {
        let step = self.cursor.step;
        if self.show.has_layers() && step == self.replay.layers.last_step() {
            Some(Side::Layers)
        } else if self.show.has_rival() && step == self.replay.rival.last_step() {
            Some(Side::Rival)
        } else {
            None
        }
    }
}

impl Scene<'_> {
    fn line_just_run(&self) -> Option<u32> {
        let Some(id) = self.rival.active else {
            let newest = self.entry(self.rival.frontier_ids().next()?)?;
            return newest.queued_on.or(newest.taken_on);
        };
        let child = self.rival.record()?.lineage.as_ref()?.children[id as usize].first();
        child.and_then(|&child| self.entry(child)?.queued_on).or(self.entry(id)?.taken_on)
    }

    /// The line of the rival's source that an event is about.
    pub fn source_line(&self, event: &Event) -> Option<u32> {
        match event {
            Event::Failure(_) | Event::Result => self.replay.narrator.source()?.at_fault,
            _ => self.line_just_run(),
        }
    }
}
