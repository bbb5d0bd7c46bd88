//! A diagnosis is inferred from answers and times, and a trace is what the program did. Where the
//! two disagree, the trace stands.

use super::diagnosis::{Diagnosis, Mistake};
use super::edit::Edit;
use super::growth::Rate;
use super::need::Need;
use super::report::Finding;
use crate::check::cause::{InputSlip, ProgramCause};
use crate::check::fault::Followed;
use crate::check::follow::Trace;
use crate::maze::{Maze, State};
use crate::rules::{Denial, Offset, Rule};
use crate::search::Strategy;
use crate::story::{Breach, Failure, Omitted, Replay};

/// Takes out of a finding all that the program's own search speaks against.
pub(super) fn hold_to_the_trace(finding: &mut Finding) {
    if let Some(cause) = &finding.cause {
        keep_only(&mut finding.diagnosis, |mistake, _| allows_cause(mistake, cause));
    }
    let Some(Ok(Followed { program, replay })) = &finding.search else { return };
    if let Some(Failure::Repeats(_)) = replay.failure {
        // Both rates are told with another cause than the one that was seen.
        finding
            .growth
            .take_if(|growth| matches!(growth.rate, Rate::Linear(_) | Rate::Quadratic(_)));
    }
    let omission = replay.failure.as_ref().and_then(|failure| failure.fatal_move()?.omission);
    let never_tries_a_step = program.trace.has_pushes
        && finding.cause.is_none()
        && omission.is_some_and(|omission| matches!(omission.how, Omitted::NeverGoes(_)));
    keep_only(&mut finding.diagnosis, |mistake, also| {
        // Rows that are one list turn a step down by a mark, which a test would have been seen to do.
        !(mistake == Mistake::SharedRows && never_tries_a_step)
            && allows_failure(mistake, also, replay)
            && allows_moves(mistake, &replay.maze, &program.trace)
    });
}

/// `may_be` is given each mistake that may be the main one, and those that come with it.
fn keep_only(found: &mut Option<Diagnosis>, may_be: impl Fn(Mistake, &[Mistake]) -> bool) {
    let Some(diagnosis) = found else { return };
    let left: Vec<Mistake> =
        diagnosis.candidates().filter(|&it| may_be(it, &diagnosis.also)).collect();
    let Some((&first, alike)) = left.split_first() else {
        *found = None;
        return;
    };
    if first != diagnosis.mistake {
        (diagnosis.order, diagnosis.likeness) = (None, None);
    }
    (diagnosis.mistake, diagnosis.alike) = (first, alike.to_vec());
}

/// Whether a program with this mistake can go wrong for the reason that was seen.
fn allows_cause(mistake: Mistake, cause: &ProgramCause) -> bool {
    use Mistake::*;
    match cause {
        // It has answered other mazes than those that the models were given.
        ProgramCause::MisreadInput(fault) => {
            mistake == SwapsSides && fault.slip == InputSlip::Crash
        }
        ProgramCause::OutOfOrder(_) => {
            matches!(
                mistake,
                Strategy(self::Strategy::Dfs) | Memo | LeakingMarks | LeakingFlag | DoubleStep
            )
        }
        // No mark ends a search.
        ProgramCause::StoppedEarly(_) => {
            !matches!(mistake, WrongLayer | SharedRows | TwoLayers | Strategy(_))
        }
        ProgramCause::Miscounted(_) => {
            matches!(mistake, DoubleStep | Edit(self::Edit::StartsLate(_)))
        }
        _ => true,
    }
}

/// Whether a program with this mistake, and `also` those, can fail in the way that was seen.
fn allows_failure(mistake: Mistake, also: &[Mistake], replay: &Replay) -> bool {
    match &replay.failure {
        None | Some(Failure::Arrived(_)) => true,
        Some(Failure::Repeats(_)) => mistake != Mistake::SearchPerWall,
        // Its answers have not told of the search, then.
        _ if !is_in_the_search(mistake) => true,
        Some(Failure::Illegal(illegal)) => {
            may_commit(mistake, illegal.breach)
                || also.iter().any(|&other| may_commit(other, illegal.breach))
        }
        Some(Failure::Stopped(_)) => !only_invents_routes(mistake),
        // A right route to the goal, misread, may hide a mistake that is about reading it.
        Some(Failure::Misread(_)) => !also.is_empty() || !only_changes_the_routes(mistake),
    }
}

fn is_in_the_search(mistake: Mistake) -> bool {
    use Mistake::*;
    !matches!(mistake, ForgetsOneCell | Counts(_) | NoRouteValue | SwapsSides | SearchPerWall)
}

fn may_commit(mistake: Mistake, breach: Breach) -> bool {
    use Mistake::*;
    let is_off_the_grid = matches!(breach, Breach::NoSuchMove | Breach::Denied(Denial::OffGrid));
    match mistake {
        WrapsAround => true,
        Edit(edit) => !edit.only_drops_routes() && !is_off_the_grid,
        Shared(_) | Spreads(_) | AddsTwice(_) | DoubleStep | LeakingFlag => !is_off_the_grid,
        _ => false,
    }
}

fn only_invents_routes(mistake: Mistake) -> bool {
    matches!(mistake, Mistake::Edit(edit) if edit.only_adds_routes())
}

/// Whether it goes wrong by the routes that it takes, and never in reading their length.
fn only_changes_the_routes(mistake: Mistake) -> bool {
    match mistake {
        Mistake::Edit(edit) => edit.only_drops_routes(),
        _ => matches!(mistake, Mistake::NeverWallToWall | Mistake::Spreads(_)),
    }
}

/// Whether a program with this mistake can have made the moves of a trace.
fn allows_moves(mistake: Mistake, maze: &Maze, trace: &Trace) -> bool {
    let never = |is_meant: &dyn Fn(State, State, &Rule) -> bool| {
        let is_such = |(from, into)| {
            maze.rule_between(from, into).is_some_and(|rule| is_meant(from, into, rule))
        };
        !(trace.has_pushes && moves_gone_on_from(trace).any(is_such))
    };
    let avoids = |need: Need| never(&|from, into, rule| need.is_met_by(maze, from, into, rule));
    match mistake {
        Mistake::Edit(Edit::Never(variable)) => never(&|_, _, rule| rule.asks(variable)),
        Mistake::Edit(Edit::NeverSteps(missing)) => avoids(Need::Step(missing)),
        // A mark that forgets the clock is wrong only in that it refuses every wait.
        Mistake::Strategy(Strategy::Subtle(_)) if maze.problem().clock().is_some() => {
            !(trace.has_pushes && trace.repertoire.has_gone(Offset::STAY))
        }
        Mistake::NeverWallToWall => avoids(Need::BreaksInARow),
        Mistake::Strategy(Strategy::Dfs)
        | Mistake::Memo
        | Mistake::LeakingMarks
        | Mistake::LeakingFlag => !takes_oldest_first(trace),
        _ => true,
    }
}

/// The lawful moves to entries that have queued others in their turn.
fn moves_gone_on_from(trace: &Trace) -> impl Iterator<Item = (State, State)> {
    trace.searches.iter().flat_map(|search| {
        let entries = &search.entries;
        let parents = entries.iter().filter(|entry| entry.parent > 0);
        parents
            .map(|entry| &entries[entry.parent as usize])
            .filter(|parent| parent.breach.is_none())
            .map(|parent| (entries[parent.parent as usize].state, parent.state))
    })
}

/// Whether it had the choice between siblings, and always took its entries in the order of a queue.
fn takes_oldest_first(trace: &Trace) -> bool {
    let mut searches = trace.searches.iter();
    let had_a_choice = searches.clone().any(|search| {
        let mut pairs = search.entries[1..].array_windows();
        pairs.any(|[one, next]| one.parent == next.parent)
    });
    // Recursion takes each entry at once, and so in the order in which they come.
    trace.has_pushes
        && !trace.is_recursion
        && had_a_choice
        && searches.all(|search| search.taken.is_sorted())
}
