//! A diagnosis is inferred from answers and times, and a trace is what the program did. Where the
//! two disagree, the trace stands.

use super::diagnosis::Mistake;
use super::growth::Rate;
use super::report::Finding;
use crate::check::fault::Followed;
use crate::check::follow::Trace;
use crate::maze::{Maze, State};
use crate::rules::{Feat, Move, Obstacle};
use crate::search::Strategy;
use crate::story::{Breach, Failure, Replay};

/// Takes out of a finding all that the program's own search speaks against.
pub(super) fn hold_to_the_trace(finding: &mut Finding) {
    let Some(Ok(Followed { program, replay })) = &finding.search else { return };
    if let Some(Failure::Repeats(_)) = replay.failure {
        // Both rates are told with another cause than the one that was seen.
        finding
            .growth
            .take_if(|growth| matches!(growth.rate, Rate::Linear(_) | Rate::Quadratic(_)));
    }
    let Some(diagnosis) = &mut finding.diagnosis else { return };
    let may_be = |&mistake: &Mistake| {
        allows_failure(mistake, &diagnosis.also, replay)
            && allows_moves(mistake, &replay.maze, &program.trace)
    };
    let left: Vec<Mistake> = diagnosis.candidates().filter(may_be).collect();
    let Some((&first, alike)) = left.split_first() else {
        finding.diagnosis = None;
        return;
    };
    if first != diagnosis.mistake {
        (diagnosis.order, diagnosis.likeness) = (None, None);
    }
    (diagnosis.mistake, diagnosis.alike) = (first, alike.to_vec());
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
    let is_off_the_grid =
        matches!(breach, Breach::NoSuchMove | Breach::Obstacle(Obstacle::OffGrid));
    match mistake {
        WrapsAround => true,
        Unlimited(_) | OneTooMany(_) | FlagResets | IgnoresClock | DoubleStep => !is_off_the_grid,
        SharedCounter | SharedKeys | SharedClock | LeakingFlag => !is_off_the_grid,
        _ => false,
    }
}

fn only_invents_routes(mistake: Mistake) -> bool {
    matches!(mistake, Mistake::Unlimited(_) | Mistake::OneTooMany(_))
}

/// Whether it goes wrong by the routes that it takes, and never in reading their length.
fn only_changes_the_routes(mistake: Mistake) -> bool {
    use Mistake::*;
    matches!(mistake, Never(_) | OneTooFew(_) | NeverSteps(_) | NeverWallToWall | FlagSpreads)
}

/// Whether a program with this mistake can have made the moves of a trace.
fn allows_moves(mistake: Mistake, maze: &Maze, trace: &Trace) -> bool {
    let goes_on_after = |is_wanted: &dyn Fn(State, State) -> bool| {
        trace.has_pushes && moves_gone_on_from(trace).any(|(from, into)| is_wanted(from, into))
    };
    let does = |feat: Feat, from, into| maze.feat(from, into) == Some(feat);
    match mistake {
        Mistake::Never(feat) => !goes_on_after(&|from, into| does(feat, from, into)),
        Mistake::NeverSteps(missing) => !goes_on_after(&|from, into| {
            let direction = Move::between(from.cell, into.cell).direction();
            direction.is_some_and(|direction| missing.contains(&direction))
        }),
        Mistake::NeverWallToWall => {
            !goes_on_after(&|from, into| maze.is_wall(from.cell) && does(Feat::Break, from, into))
        }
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
    trace.has_pushes && had_a_choice && searches.all(|search| search.taken.is_sorted())
}
