//! Finds that a longer route got somewhere first, as states left the queue out of order.

use std::collections::BTreeSet;

use regex::regex;

use super::listing::{Listing, SourceLine};
use crate::check::fault::Followed;
use crate::check::follow::TracedSearch;
use crate::search::{Id, Searcher};
use crate::story::{FatalMove, Omitted, QueueEntry};

/// A longer route that came first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Disorder {
    /// The distance at which it got there.
    pub longer: u32,
    /// Whether that was the goal, or the cell of the lost move.
    pub is_at_goal: bool,
    /// The first entry that left the queue too soon, and a nearer one that was waiting. Recursion
    /// has no queue.
    pub overtaking: Option<[EntryAt; 2]>,
    pub line: Option<SourceLine>,
}

/// An entry as the program has it, and its distance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EntryAt {
    pub text: String,
    pub distance: u32,
}

/// The longer route that has cost a program a move.
pub(super) fn find(followed: &Followed, fatal: &FatalMove) -> Option<Disorder> {
    let omission = fatal.omission?;
    if matches!(omission.how, Omitted::StillWaiting | Omitted::Overtaken) {
        return at_the_goal(followed);
    }
    let search = &followed.program.trace.searches[omission.pass];
    let found = &followed.replay.rival.passes[omission.pass].history.found;
    // A move that was queued and then dropped has lost to those before it.
    let is_the_move = |it: &QueueEntry| it.parent == fatal.searcher && it.state == fatal.into;
    let (_, spell) = search.spells.iter().rfind(|(id, _)| *id == fatal.searcher)?;
    let end =
        search.entries.iter().position(is_the_move).map_or(spell.end, |id| search.queued_at[id]);
    let earlier = search.start_of_leg(spell.start)..end;
    let mut rivals = found.iter().zip(&search.queued_at).filter(|(_, at)| earlier.contains(at));
    let in_its_state = rivals.find(|(searcher, _)| searcher.state == fatal.into).map(|(it, _)| *it);
    let longer = in_its_state.or(fatal.blocker())?.distance;
    disorder(followed, omission.pass, longer, false).filter(|_| longer > fatal.distance)
}

/// The longer route to the goal that a program has answered with.
pub(super) fn at_the_goal(followed: &Followed) -> Option<Disorder> {
    let Followed { program, replay } = followed;
    let longer = replay.maze.distance_after(replay.rival.run.route.len().checked_sub(1)?);
    let is_its_answer = program.outcome.number(&replay.maze) == Some(longer.into());
    disorder(followed, replay.rival.last_shown_pass, longer, true)
        .filter(|_| is_its_answer && Some(longer) > replay.truth)
}

fn disorder(followed: &Followed, pass: usize, longer: u32, is_at_goal: bool) -> Option<Disorder> {
    let (trace, listing) = (&followed.program.trace, &followed.program.listing);
    if trace.is_recursion {
        let line = trace.repertoire.only_line().and_then(|line| listing.line(line));
        return Some(Disorder { longer, is_at_goal, overtaking: None, line });
    }
    let (search, found) =
        (&trace.searches[pass], &followed.replay.rival.passes[pass].history.found);
    let ids = first_overtaking(search, found)?;
    let at = |id: Id| EntryAt {
        text: search.entries[id as usize].text.clone(),
        distance: found[id as usize].distance,
    };
    let line = line_to_blame(search, ids[0], listing);
    Some(Disorder { longer, is_at_goal, overtaking: Some(ids.map(at)), line })
}

/// The first entry that was taken while a nearer one was waiting, and that one.
fn first_overtaking(search: &TracedSearch, found: &[Searcher]) -> Option<[Id; 2]> {
    let with_distance = |id: Id| (found[id as usize].distance, id);
    let (mut waiting, mut queued, mut leg) = (BTreeSet::new(), 0, 0);
    for (id, spell) in &search.spells {
        while search.queued_at.get(queued).is_some_and(|&at| at <= spell.start) {
            waiting.insert(with_distance(queued as Id));
            queued += 1;
        }
        if search.start_of_leg(spell.start) != leg {
            leg = search.start_of_leg(spell.start);
            waiting.clear();
        }
        waiting.remove(&with_distance(*id));
        if let Some(&(distance, nearer)) = waiting.first()
            && distance < found[*id as usize].distance
        {
            return Some([*id, nearer]);
        }
    }
    None
}

/// The push, if it puts an entry at the front or gives it a rank, and otherwise the pop.
fn line_to_blame(search: &TracedSearch, early: Id, listing: &Listing) -> Option<SourceLine> {
    let entry = &search.entries[early as usize];
    let sets_the_order = regex!(
        r"\b(?:appendleft|insert|heappush|put|push_front|emplace_front|addFirst|offerFirst)\b"
    );
    // To `push` is to add at the front in Java's deques, and at the back in C++'s queues.
    let is_to_blame = |code: &str| {
        sets_the_order.is_match(code) || listing.name.ends_with(".java") && code.contains(".push(")
    };
    let push = entry.queued_on.filter(|&line| is_to_blame(listing.code(line)));
    listing.line(push.or(entry.taken_on)?)
}
