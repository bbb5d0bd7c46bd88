//! What is worth saying about a scene.

use super::{Failure, Moment, Scene};
use crate::maze::Cell;
use crate::search::{Fate, Searcher, State, Strategy};

/// The main thing that happens in a scene.
#[derive(Clone, Debug)]
pub(crate) enum Event<'a> {
    Start,
    /// One searcher was dequeued: see [`Moment::active`].
    Dequeue,
    Failure(&'a Failure),
    Result,
    /// An ordinary step, with whatever is new on each side.
    Step {
        wave: Option<Wave>,
        layers: Option<LayersNews>,
        rival: Option<RivalNews>,
    },
}

/// The frontier at one distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    pub distance: u32,
    /// The searchers that have broken no wall, and the others.
    pub intact: usize,
    pub broken: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LayersNews {
    /// The first searcher entered a layer, by breaking this wall.
    NewLayer(State),
    /// A searcher with a break behind it walked back to the start.
    WalkedBack(u32),
    /// They have their answer, and the rival goes on.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RivalNews {
    /// It has its answer since this step, or since an earlier one.
    Ended { is_new: bool },
    /// It has no searcher in this state, where the layers have one, because of this mark.
    ShutOut { state: State, by: Searcher },
    /// A searcher that has used a break marked this cell, which nobody has reached without one.
    Claimed(Cell),
    /// `fewest-breaks` let this searcher into a marked cell.
    Entered { again: State, after: State },
    /// The shared breaks were used up at this wall; this many moves failed for it on this step.
    Spent { wall: Cell, stopped: usize },
    /// `pruned` passed over this wall.
    Skipped(Cell),
    /// The queue's length, and the cell that has been queued most often.
    Crowded { queue: usize, cell: Cell, times: usize },
    /// `every-wall`, on pass `pass` of `passes`, counted from 1.
    Removed { pass: usize, passes: usize, wall: Option<Cell>, best: Option<u32>, work: usize },
    /// `two-ends`, spreading from the start (0) or from the goal (1).
    Spreading { end: usize, distance: u32 },
    /// `dfs` takes this searcher, and leaves this many waiting.
    Popped { searcher: Searcher, waiting: usize },
    /// Nothing sets it apart on this step.
    Nothing,
}

/// The searchers that are looked through for news, which keeps a step quick on any maze.
const SAMPLE: usize = 4000;

impl<'a> Scene<'a> {
    pub fn event(&self) -> Event<'a> {
        let step = self.cursor.step;
        match self.failure() {
            _ if self.cursor.dequeues > 0 => Event::Dequeue,
            Some(failure) if failure.step() == step => Event::Failure(failure),
            _ if self.is_result() => Event::Result,
            _ if step == 0 => Event::Start,
            _ => Event::Step {
                wave: self.wave(),
                layers: self.show.has_layers().then(|| self.layers_news()).flatten(),
                rival: self.show.has_rival().then(|| self.rival_news()),
            },
        }
    }

    fn wave(&self) -> Option<Wave> {
        let is_rival_stepping = self.show.has_rival() && self.rival.answer().is_none();
        if is_rival_stepping && !self.replay.rival.strategy.is_in_lockstep() {
            return None;
        }
        let are_layers_stepping = self.show.has_layers() && self.layers.answer().is_none();
        let frontier =
            if are_layers_stepping { self.layers.frontier() } else { self.rival.frontier() };
        let intact = frontier.iter().filter(|searcher| searcher.state.breaks == 0).count();
        Some(Wave { distance: frontier.first()?.distance, intact, broken: frontier.len() - intact })
    }

    fn layers_news(&self) -> Option<LayersNews> {
        let (layers, step) = (&self.layers, self.cursor.step);
        if layers.answer().is_some() {
            return (step == self.replay.layers.last_step()).then_some(LayersNews::Ended);
        }
        let deepest = |searchers: &[Searcher]| {
            searchers.iter().map(|searcher| searcher.state).max_by_key(|state| state.breaks)
        };
        let newest = deepest(layers.frontier())?;
        let earlier = &layers.found()[..layers.found().len() - layers.frontier().len()];
        let is_first_of_its_layer =
            earlier.iter().rev().take(SAMPLE).all(|other| other.state.breaks < newest.breaks);
        match layers.visit(1, self.replay.maze.start()) {
            _ if is_first_of_its_layer && earlier.len() <= SAMPLE => {
                Some(LayersNews::NewLayer(newest))
            }
            Some(visit) if visit.is_new => Some(LayersNews::WalkedBack(visit.searcher.distance)),
            _ => None,
        }
    }

    fn rival_news(&self) -> RivalNews {
        let (rival, maze) = (&self.rival, &self.replay.maze);
        if rival.answer().is_some() {
            return RivalNews::Ended { is_new: self.cursor.step == self.replay.rival.last_step() };
        }
        let newest = || rival.frontier().iter().take(SAMPLE);
        let news = match self.replay.rival.strategy {
            Strategy::Layered => None,
            Strategy::Single => self.shut_out().or_else(|| self.claimed()),
            Strategy::FewestBreaks => newest().find_map(|searcher| {
                let after =
                    rival.found()[rival.visit(0, searcher.state.cell)?.first as usize].state;
                (after != searcher.state)
                    .then_some(RivalNews::Entered { again: searcher.state, after })
            }),
            Strategy::GlobalFlag => {
                let mut breakers = rival
                    .found()
                    .iter()
                    .take(SAMPLE)
                    .filter(|other| maze.is_wall(other.state.cell));
                let last =
                    (maze.breaks() as usize).checked_sub(1).and_then(|last| breakers.nth(last));
                let stopped = self.last_moves(Fate::BreakSpent).count();
                last.map(|searcher| RivalNews::Spent { wall: searcher.state.cell, stopped })
            }
            Strategy::Pruned => self.last_moves(Fate::Skipped).next().map(RivalNews::Skipped),
            Strategy::LateMark | Strategy::NoVisited => {
                let visits = newest().filter_map(|searcher| rival.visit(0, searcher.state.cell));
                visits.max_by_key(|visit| visit.count).filter(|visit| visit.count > 1).map(
                    |visit| RivalNews::Crowded {
                        queue: rival.queue_len(),
                        cell: visit.searcher.state.cell,
                        times: visit.count,
                    },
                )
            }
            Strategy::EveryWall => rival.record().map(|pass| RivalNews::Removed {
                pass: rival.pass + 1,
                passes: self.replay.rival.planned_passes,
                wall: pass.removed,
                best: pass
                    .best_before
                    .into_iter()
                    .chain(pass.arrival.filter(|_| has_arrived(rival, maze.goal())))
                    .min(),
                work: self.replay.rival.work_at(self.cursor.step),
            }),
            Strategy::TwoEnds => newest()
                .next()
                .map(|first| RivalNews::Spreading { end: rival.pass, distance: first.distance }),
            Strategy::Dfs => newest()
                .next()
                .map(|&searcher| RivalNews::Popped { searcher, waiting: rival.queue_len() - 1 }),
        };
        news.unwrap_or(RivalNews::Nothing)
    }

    /// A searcher of the layers that the rival lacks, because one with more breaks came first.
    fn shut_out(&self) -> Option<RivalNews> {
        let ours = self
            .layers
            .frontier()
            .iter()
            .take(SAMPLE)
            .filter(|our| our.distance as usize == self.cursor.step + 1);
        ours.map(|our| our.state).find_map(|state| {
            let by = self.rival.marker(state).filter(|by| by.state.breaks > state.breaks)?;
            let is_refused_now = self.last_moves(Fate::Refused).any(|cell| cell == state.cell);
            is_refused_now.then_some(RivalNews::ShutOut { state, by })
        })
    }

    fn claimed(&self) -> Option<RivalNews> {
        let mut states = self.rival.frontier().iter().take(SAMPLE).map(|searcher| searcher.state);
        let is_ahead = |state: &State| {
            state.breaks > 0
                && !self.replay.maze.is_wall(state.cell)
                && self.layers.visit(0, state.cell).is_none()
        };
        states.find(is_ahead).map(|state| RivalNews::Claimed(state.cell))
    }

    /// The targets of the rival's moves that met this fate on the way to this step.
    fn last_moves(&self, wanted: Fate) -> impl Iterator<Item = Cell> {
        let before = self.replay.rival.moment(self.cursor.step.saturating_sub(1), 0, false);
        let directions = self.replay.order.directions();
        before.frontier().iter().take(SAMPLE / 16).flat_map(move |searcher| {
            let moves = directions.into_iter().zip(searcher.fates());
            moves
                .filter(move |&(_, fate)| fate == wanted)
                .map(|(direction, _)| searcher.state.cell.toward(direction))
        })
    }
}

fn has_arrived(moment: &Moment, goal: Cell) -> bool {
    moment.visit(0, goal).is_some()
}
