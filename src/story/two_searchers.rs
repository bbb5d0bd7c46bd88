//! Why a search fails: two searchers share a mark, and only the one that it turns away could go on.

use super::blocker::Blocker;
use super::failure::{Cause, Failure, FatalMove, Omitted};
use super::journey::{Fate, Journey};
use super::replay::Replay;
use crate::maze::State;

/// The searcher that took a mark, and the one that was turned away by it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TwoSearchers<'a> {
    pub replay: &'a Replay,
    pub fatal: &'a FatalMove,
    pub blocker: &'a Blocker,
    /// While the routes are walked: how many moves have been shown.
    pub beat: Option<usize>,
}

/// The last state that two routes share, and the move of each from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    pub from: State,
    pub first: State,
    pub second: State,
}

impl Replay {
    /// `None` unless the rival lost its last shortest route to a mark.
    pub fn two_searchers(&self) -> Option<TwoSearchers<'_>> {
        let fatal = self.failure.as_ref().and_then(Failure::fatal_move)?;
        let Cause::Marked(blocker) = &fatal.cause else { return None };
        // A program may have been seen to lose the move in another way.
        let how = fatal.omission.map_or(Omitted::NotQueued, |omission| omission.how);
        matches!(how, Omitted::NotQueued | Omitted::Dropped).then_some(TwoSearchers {
            replay: self,
            fatal,
            blocker,
            beat: None,
        })
    }
}

impl<'a> TwoSearchers<'a> {
    /// The beat on which both have come to the cell.
    fn meeting(&self) -> usize {
        (self.blocker.walked - 1).max(self.fatal.walked)
    }

    /// The beat on which the second would have finished.
    pub fn last_beat(&self) -> usize {
        self.meeting() + (self.replay.route.len() - 1 - self.fatal.walked)
    }

    /// The beat after this one. After the last comes the whole picture, and then the first again.
    pub fn next_beat(&self) -> Option<usize> {
        match self.beat {
            Some(beat) => Some(beat + 1).filter(|&next| next <= self.last_beat()),
            None => Some(0),
        }
    }

    pub fn have_met(&self) -> bool {
        self.beat.is_none_or(|beat| beat >= self.meeting())
    }

    /// The first searcher and the second. They set out together, whoever is early waits for the
    /// other, and then both try the way on.
    pub fn journeys(&self) -> [Journey<'a>; 2] {
        let Self { replay, fatal, blocker, beat } = *self;
        let now = |arrival: usize, waits_at: usize| {
            beat.map(|beat| match beat.checked_sub(self.meeting()) {
                Some(further) => arrival + further,
                None => beat.min(waits_at),
            })
        };
        [
            Journey {
                states: &blocker.route,
                walked: blocker.walked,
                colour: blocker.searcher.state.carried,
                shows_layers: false,
                fate: Fate::Stuck(blocker.obstacle),
                now: now(blocker.walked - 1, blocker.walked - 1),
            },
            Journey {
                states: &replay.route,
                walked: fatal.walked + 1,
                colour: fatal.into.carried,
                shows_layers: false,
                fate: Fate::FindsMark,
                now: now(fatal.walked, fatal.walked - 1),
            },
        ]
    }

    /// The moves from the first searcher to the second, if one route holds both.
    pub fn moves_between(&self) -> Option<usize> {
        let second = &self.replay.route[..=self.fatal.walked];
        second.strip_prefix(self.blocker.came_by()).map(<[State]>::len)
    }

    /// Where the routes part, if they are equally long. The order of the moves there decides who
    /// is ahead in the queue.
    pub fn tie(&self) -> Option<Fork> {
        let (ours, theirs) = (self.blocker.came_by(), &self.replay.route[..=self.fatal.walked]);
        if ours.len() != theirs.len() {
            return None;
        }
        let parting = ours.iter().zip(theirs).position(|(first, second)| first != second)?;
        let from = ours[parting.checked_sub(1)?];
        Some(Fork { from, first: ours[parting], second: theirs[parting] })
    }
}
