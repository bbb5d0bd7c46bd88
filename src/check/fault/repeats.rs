//! Finds a state that a program queues over and over.

use std::collections::HashMap;

use super::suspect::Suspect;
use crate::search::{Id, route_to};
use crate::story::{Failure, QueueEntry, Repetition};

/// Which repeats count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Waste {
    /// Those that come no sooner than an earlier one. A right search may improve on a distance.
    Plain,
    Any,
}

/// How often one state has been queued.
struct Tally {
    nearest: u32,
    times: usize,
    wasted: usize,
}

/// The first such state. A right search may queue each state once by every move into it.
pub(super) fn find(suspect: &Suspect, waste: Waste) -> Option<Failure> {
    let most_wasted = suspect.moves.len() * if waste == Waste::Plain { 3 } else { 2 };
    let mut passes = 0..suspect.rival.passes.len();
    passes.find_map(|pass| in_pass(suspect, pass, waste, most_wasted)).map(Failure::Repeats)
}

fn in_pass(
    suspect: &Suspect,
    number: usize,
    waste: Waste,
    most_wasted: usize,
) -> Option<Repetition> {
    let (pass, entries) = (&suspect.rival.passes[number], suspect.entries(number));
    let found = &pass.history.found;
    let mut tallies = HashMap::new();
    let mut first_too_many: Option<Id> = None;
    let (mut commonest, mut most_times) = (entries[0].state, 0);
    for (id, entry) in (0..).zip(entries).filter(|(_, entry)| entry.breach.is_none()) {
        let distance = found[id as usize].distance;
        let new = Tally { nearest: u32::MAX, times: 0, wasted: 0 };
        let tally = tallies.entry((entry.state, &entry.details)).or_insert(new);
        tally.times += 1;
        tally.wasted += usize::from(waste == Waste::Any || distance >= tally.nearest);
        tally.nearest = tally.nearest.min(distance);
        if tally.wasted > most_wasted {
            first_too_many.get_or_insert(id);
        }
        if tally.times > most_times {
            (commonest, most_times) = (entry.state, tally.times);
        }
    }
    let id = first_too_many?;
    let entry = &entries[id as usize];
    let step = pass.step_after(entry.parent);
    let is_same_so_far = |&(id, other): &(usize, &QueueEntry)| {
        (other.state, &other.details, other.breach) == (entry.state, &entry.details, None)
            && (id == 0 || pass.step_after(other.parent) <= step)
    };
    Some(Repetition {
        from: entries[entry.parent as usize].state,
        into: entry.state,
        route: route_to(found, id),
        times: entries.iter().enumerate().filter(is_same_so_far).count(),
        commonest,
        most_times,
        step: step.min(suspect.rival.last_step()),
        line: entry.queued_on,
    })
}
