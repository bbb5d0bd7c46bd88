//! Finds the move that a program has not counted as 1.

use super::listing::SourceLine;
use crate::check::fault::Followed;
use crate::maze::State;
use crate::story::QueueEntry;

/// A move by which the distance in the entries grows by another number than 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Miscount {
    pub counted: i64,
    /// The entries before it and after it, as the program has them.
    pub entries: [String; 2],
    pub line: Option<SourceLine>,
}

/// The first such move on a route, if they come to just what the program's answer is off by.
pub(super) fn find(Followed { program, replay }: &Followed, route: &[State]) -> Option<Miscount> {
    let [search] = &program.trace.searches[..] else { return None };
    let moves: Vec<&QueueEntry> = search.entries_along(route).collect();
    let excess: i64 =
        moves.iter().map(|entry| entry.counted.map_or(0, |counted| counted - 1)).sum();
    let off_by = program.outcome.number(&replay.maze)?.checked_sub(replay.truth?.into())?;
    let odd =
        moves.into_iter().find(|entry| entry.counted != Some(1)).filter(|_| excess == off_by)?;
    Some(Miscount {
        counted: odd.counted?,
        entries: [&search.entries[odd.parent as usize], odd].map(|entry| entry.text.clone()),
        line: odd.queued_on.and_then(|line| program.listing.line(line)),
    })
}
