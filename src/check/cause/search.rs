//! Finds the test that turned a move down, dropped a state, or ended the search.

use std::ops::Range;

use super::experiment::{Experiments, FlippedRun, Proof};
use super::{DecidingTest, ProgramCause, count, order};
use crate::check::error::JudgeError;
use crate::check::fault::{Followed, ProgramOutcome};
use crate::check::follow::{Decision, TracedSearch};
use crate::maze::Maze;
use crate::search::Id;
use crate::story::{Failure, FatalMove, Misreading, Omission, Omitted, QueueEntry};

const MOST_CHANGES: usize = 8;

type Found = Result<Option<ProgramCause>, JudgeError>;

impl<'a> Experiments<'a> {
    /// Why a search that was followed has failed.
    pub fn cause_in(&self, followed: &Followed) -> Found {
        let Followed { program, replay } = followed;
        if !program.trace.has_pushes || !matches!(program.outcome, ProgramOutcome::Printed(_)) {
            return Ok(None);
        }
        match &replay.failure {
            Some(Failure::Stopped(fatal @ FatalMove { omission: Some(omission), .. })) => {
                self.of_lost_move(followed, fatal, *omission)
            }
            Some(Failure::Misread(Misreading { route, .. })) if !route.is_empty() => {
                if program.trace.is_recursion {
                    Ok(order::at_the_goal(followed).map(ProgramCause::OutOfOrder))
                } else if let Some(miscount) = count::find(followed, route) {
                    Ok(Some(ProgramCause::Miscounted(miscount)))
                } else if self.has_ended_off_the_goal(followed)
                    && let Some(test) = self.stop_of(followed)?
                {
                    Ok(Some(ProgramCause::StoppedEarly(Some(test))))
                } else {
                    self.of_unheeded_arrival(followed)
                }
            }
            None if program.trace.is_one_plain_search(&replay.maze)
                && self.has_ended_off_the_goal(followed) =>
            {
                Ok(self.stop_of(followed)?.map(|test| ProgramCause::StoppedEarly(Some(test))))
            }
            _ => Ok(None),
        }
    }

    /// Whether the entry that seems to have been thrown away was seen to try its moves.
    pub fn refutes_a_drop(&self, Followed { program, replay }: &Followed) -> bool {
        let Some(fatal @ FatalMove { omission: Some(omission), .. }) =
            replay.failure.as_ref().and_then(Failure::fatal_move)
        else {
            return false;
        };
        let search = &program.trace.searches[omission.pass];
        queued_as(search, fatal).is_some_and(|id| {
            omission.how == Omitted::Dropped && !self.has_tried_no_move(search, id)
        })
    }

    /// The test that has kept a search from beginning.
    pub fn shortcut(&self) -> Result<Option<DecidingTest>, JudgeError> {
        let suspects: Vec<&Decision> = self.decisions.iter().filter(|it| !it.is_loop()).collect();
        let test = self.deciding(&suspects, 0, |run| run.trace.is_some().into())?;
        Ok(test.and_then(|test| self.told_with_exit(test)))
    }

    fn of_lost_move(&self, followed: &Followed, fatal: &FatalMove, omission: Omission) -> Found {
        if let Some(disorder) = order::find(followed, fatal) {
            return Ok(Some(ProgramCause::OutOfOrder(disorder)));
        }
        let search = &followed.program.trace.searches[omission.pass];
        match (omission.how, queued_as(search, fatal)) {
            (Omitted::Overtaken, _) => Ok(None),
            (Omitted::StillWaiting, _) if let Some(leg) = search.leg_after(fatal.searcher) => {
                Ok(Some(ProgramCause::StoppedEarly(self.end_of_leg(search, omission.pass, leg)?)))
            }
            (Omitted::StillWaiting, _) => {
                // Unless it has run to its end, and the entry is gone from the queue in another way.
                let test = self.stop_of(followed)?;
                let is_stop = test.is_some() || self.decisions.is_empty();
                Ok(is_stop.then_some(ProgramCause::StoppedEarly(test)))
            }
            (_, Some(id)) if self.has_tried_no_move(search, id) => {
                self.of_idle_entry(followed, omission.pass, id)
            }
            (_, Some(_)) => Ok(None),
            _ if self.has_tried_no_move(search, fatal.searcher) => {
                let cause = self.of_idle_entry(followed, omission.pass, fatal.searcher)?;
                cause.map_or_else(|| self.of_refusal(followed, fatal, omission), |it| Ok(Some(it)))
            }
            _ => self.of_refusal(followed, fatal, omission),
        }
    }

    fn of_refusal(&self, followed: &Followed, fatal: &FatalMove, omission: Omission) -> Found {
        let (trace, maze) = (&followed.program.trace, &followed.replay.maze);
        let suspects = ifs(self.during(&spells(&trace.searches[omission.pass], fatal.searcher)));
        let usual_lines = trace.repertoire.lines_like(maze, fatal.from, fatal.into);
        // In `if floor: ... elif wall: ...`, either flip may queue the cell. The branch that is
        // meant for this move is the one that makes such moves. Failing that, it is one that has
        // never made any, and changes the entry about as much as the rules do.
        let proof = |run: &FlippedRun| {
            let entries = entries_of(run, omission.pass);
            let Some(entry) = entries.iter().find(|entry| is_the_move(entry, fatal)) else {
                return Proof::None;
            };
            let changes = changed_numbers(&entries[entry.parent as usize].text, &entry.text);
            let fit = if fatal.from.carried == fatal.into.carried {
                MOST_CHANGES - changes
            } else {
                changes
            };
            match entry.queued_on {
                line if usual_lines.contains(&line) => Proof::Full,
                line if !trace.repertoire.has_line(line) => Proof::Weak(MOST_CHANGES + 1 + fit),
                _ if usual_lines.is_empty() => Proof::Weak(fit),
                _ => Proof::None,
            }
        };
        let proved = self.deciding(&suspects, 0, proof)?;
        let Some(decision) = proved.or_else(|| self.last_break(&suspects, maze)) else {
            return Ok(fatal.blocker().map(|_| ProgramCause::Refused(None)));
        };
        if self.has_ended_the_search(followed, decision) {
            return Ok(Some(ProgramCause::StoppedEarly(self.told_with_exit(decision))));
        }
        let mut test = self.told_with_exit(decision);
        if let Some(test) = &mut test {
            test.exit.take_if(|exit| !self.listing.code(exit.number).contains("break"));
        }
        Ok(Some(ProgramCause::Refused(test)))
    }

    /// The test that has broken out of the loop over the moves, if the last of these has. To turn
    /// one that keeps a move on the grid only crashes the program, so it can have no other proof.
    /// Where a long move ends at what is in its way, such a `break` is right.
    fn last_break(&self, tests: &[&'a Decision], maze: &Maze) -> Option<&'a Decision> {
        let last = tests.last().filter(|last| last.is_in_favour())?;
        // One that has left the search is followed by no `while`.
        self.decisions.iter().find(|it| it.number > last.number && it.is_loop())?;
        let breaks =
            self.listing.code(self.listing.exit_after(last.line)?.number).contains("break");
        (breaks && maze.problem().moves.all().iter().all(|step| !step.minds_its_way))
            .then_some(last)
    }

    /// Why an entry was taken, and none of its moves was tried.
    fn of_idle_entry(&self, followed: &Followed, pass: usize, id: Id) -> Found {
        let suspects = self.during(&spells(&followed.program.trace.searches[pass], id));
        let goes_on = |run: &FlippedRun| has_child(entries_of(run, pass), id).into();
        let Some(decision) = self.deciding(&ifs(suspects), 0, goes_on)? else { return Ok(None) };
        Ok(Some(if self.has_ended_the_search(followed, decision) {
            ProgramCause::StoppedEarly(self.told_with_exit(decision))
        } else {
            ProgramCause::Dropped(self.told(decision))
        }))
    }

    /// The test that has ended a search which had more to do.
    fn stop_of(&self, followed: &Followed) -> Result<Option<DecidingTest>, JudgeError> {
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
    fn end_of_leg(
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
    fn of_unheeded_arrival(&self, followed: &Followed) -> Found {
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

    fn has_tried_no_move(&self, search: &TracedSearch, id: Id) -> bool {
        let tests = ifs(self.during(&spells(search, id)));
        let is_repeated = |at: usize| tests[..at].iter().any(|it| it.is_same_test(tests[at]));
        !has_child(&search.entries, id)
            && !(0..tests.len()).any(|at| is_repeated(at) || self.is_of_a_move(tests[at]))
    }

    /// Whether the last entry that it worked on is no goal, and cannot have seen one.
    fn has_ended_off_the_goal(&self, Followed { program, replay }: &Followed) -> bool {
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
    fn has_ended_the_search(&self, followed: &Followed, decision: &Decision) -> bool {
        let mut later = self.decisions.iter().filter(|it| it.number > decision.number);
        !followed.program.trace.is_recursion
            && decision.events == self.events
            && !later.any(|it| it.is_loop())
            && self.listing.exit_after(decision.line).is_some()
    }

    fn told_with_exit(&self, decision: &Decision) -> Option<DecidingTest> {
        let exit = self.listing.exit_after(decision.line).filter(|_| !decision.is_loop());
        Some(DecidingTest { exit, ..self.told(decision)? })
    }
}

fn spells(search: &TracedSearch, id: Id) -> Vec<Range<usize>> {
    search.spells.iter().filter(|(own, _)| *own == id).map(|(_, spell)| spell.clone()).collect()
}

fn ifs(mut tests: Vec<&Decision>) -> Vec<&Decision> {
    tests.retain(|test| !test.is_loop());
    tests
}

fn entries_of(run: &FlippedRun, pass: usize) -> &[QueueEntry] {
    let search = run.trace.as_ref().and_then(|trace| trace.searches.get(pass));
    search.map_or(&[], |search| &search.entries)
}

fn is_the_move(entry: &QueueEntry, fatal: &FatalMove) -> bool {
    entry.parent == fatal.searcher && entry.state == fatal.into && entry.breach.is_none()
}

fn has_child(entries: &[QueueEntry], id: Id) -> bool {
    entries.iter().skip(1).any(|entry| entry.parent == id)
}

/// The entry of a move that was queued, and was lost all the same.
fn queued_as(search: &TracedSearch, fatal: &FatalMove) -> Option<Id> {
    (1..).zip(&search.entries[1..]).find(|(_, entry)| is_the_move(entry, fatal)).map(|(id, _)| id)
}

/// How many fields differ between two entries, up to [`MOST_CHANGES`].
fn changed_numbers(before: &str, after: &str) -> usize {
    before
        .split(',')
        .zip(after.split(','))
        .filter(|(old, new)| old != new)
        .count()
        .min(MOST_CHANGES)
}
