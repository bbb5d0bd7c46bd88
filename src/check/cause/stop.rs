//! Finds the test that ended a search too soon, or kept its arrival from being the answer.

use super::experiment::{Experiments, FlippedRun};
use super::search::{Found, ifs, spells};
use super::{DecidingTest, ProgramCause};
use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::follow::{Decision, TracedSearch};
use crate::search::Id;
use crate::story::QueueEntry;

impl Experiments<'_> {
    /// The test that has kept a search from beginning.
    pub fn shortcut(&self) -> Result<Option<DecidingTest>, JudgeError> {
        let suspects = ifs(self.decisions.iter().collect());
        let test = self.deciding(&suspects, 0, |run| run.trace.is_some().into())?;
        Ok(test.and_then(|test| self.told_with_exit(test)))
    }

    /// The test that has ended a search which had more to do.
    pub(super) fn stop_of(&self, followed: &Followed) -> Result<Option<DecidingTest>, JudgeError> {
        let Some(search) = followed.program.trace.searches.last() else { return Ok(None) };
        let Some((last, _)) = search.spells.last() else { return Ok(None) };
        let has_work_left = search.taken.len() < search.entries.len();
        let mut suspects = self.during(&spells(search, *last));
        suspects.retain(|it| {
            self.has_ended_the_search(followed, it) || has_work_left && it.events == self.events
        });
        let test = self.deciding(&suspects, 0, |run| (run.events > self.events).into())?;
        Ok(test.and_then(|test| self.told_with_exit(test)))
    }

    /// The test that has ended a search at an item. `leg` is the count of events at which the next began.
    pub(super) fn end_of_leg(
        &self,
        search: &TracedSearch,
        pass: usize,
        leg: usize,
    ) -> Result<Option<DecidingTest>, JudgeError> {
        let Some((_, spell)) = search.spells.iter().find(|(_, spell)| spell.contains(&(leg - 1)))
        else {
            return Ok(None);
        };
        let mut suspects = ifs(self.during(std::slice::from_ref(spell)));
        suspects.retain(|it| self.listing.exit_after(it.line).is_some());
        let goes_on = |run: &FlippedRun| {
            let search = run.trace.as_ref().and_then(|trace| trace.searches.get(pass));
            search.is_some_and(|search| !search.legs.contains(&leg) && run.events > leg).into()
        };
        Ok(self.deciding(&suspects, 0, goes_on)?.and_then(|test| self.told_with_exit(test)))
    }

    /// Why a shortest route that has reached the goal is not the answer.
    pub(super) fn of_unheeded_arrival(&self, followed: &Followed) -> Found {
        let Followed { program, replay } = followed;
        let [search] = &program.trace.searches[..] else { return Ok(None) };
        let is_goal =
            |entry: &QueueEntry| entry.breach.is_none() && replay.maze.is_goal(entry.state);
        let Some(arrival) = search.entries.iter().position(is_goal) else { return Ok(None) };
        // The goal is looked for as it is queued, or as it is taken.
        let mut suspects = ifs(self.during(&spells(search, search.entries[arrival].parent)));
        let queued_at = search.queued_at[arrival];
        suspects.retain(|test| {
            test.events + 1 == queued_at && self.listing.exit_after(test.line).is_some()
        });
        let when_taken = ifs(self.during(&spells(search, arrival as Id)));
        suspects.extend(when_taken.into_iter().filter(|test| !self.is_of_a_move(test)));
        // One that is off by one may also be made right, by a longer search for a longer route.
        let answers_at_once = |run: &FlippedRun| (run.is_right && run.events <= self.events).into();
        // Where the row and the column are both wrong, two tests must turn.
        for more in [0, 1] {
            if let Some(decision) = self.deciding(&suspects, more, answers_at_once)? {
                return Ok(self.told(decision).map(ProgramCause::Unheeded));
            }
        }
        Ok(None)
    }

    /// Whether the last entry that it worked on is no goal, and cannot have seen one.
    pub(super) fn has_ended_off_the_goal(&self, Followed { program, replay }: &Followed) -> bool {
        let Some(search) = program.trace.searches.last() else { return false };
        let Some(&(id, _)) = search.spells.last() else { return false };
        let (maze, state) = (&replay.maze, search.entries[id as usize].state);
        let mut targets = replay.moves.iter().filter_map(|&step| maze.next(state, step).ok());
        let may_have_seen_one = targets.any(|target| maze.is_goal(target));
        !self.decisions.is_empty()
            && !maze.is_goal(state)
            && (!may_have_seen_one || self.has_tried_no_move(search, id))
    }

    /// Whether a test has led out of the search, past the `while` that asks for more entries.
    pub(super) fn has_ended_the_search(&self, followed: &Followed, decision: &Decision) -> bool {
        let mut later = self.decisions.iter().filter(|it| it.number > decision.number);
        !followed.program.trace.is_recursion
            && decision.events == self.events
            && !later.any(|it| it.is_loop())
            && self.listing.exit_after(decision.line).is_some()
    }
}
