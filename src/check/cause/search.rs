//! Finds the test that turned a move down or dropped a state.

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

pub(super) type Found = Result<Option<ProgramCause>, JudgeError>;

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

    /// Where turning either branch of an `if` would queue the cell, the one that makes such moves is named.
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

    pub(super) fn has_tried_no_move(&self, search: &TracedSearch, id: Id) -> bool {
        let tests = ifs(self.during(&spells(search, id)));
        let is_repeated = |at: usize| tests[..at].iter().any(|it| it.is_same_test(tests[at]));
        !has_child(&search.entries, id)
            && !(0..tests.len()).any(|at| is_repeated(at) || self.is_of_a_move(tests[at]))
    }

    pub(super) fn told_with_exit(&self, decision: &Decision) -> Option<DecidingTest> {
        let exit = self.listing.exit_after(decision.line).filter(|_| !decision.is_loop());
        Some(DecidingTest { exit, ..self.told(decision)? })
    }
}

pub(super) fn spells(search: &TracedSearch, id: Id) -> Vec<Range<usize>> {
    search.spells.iter().filter(|(own, _)| *own == id).map(|(_, spell)| spell.clone()).collect()
}

pub(super) fn ifs(mut tests: Vec<&Decision>) -> Vec<&Decision> {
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
