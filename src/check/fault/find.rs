//! Finds where a program goes wrong.
//!
//! A program that answers rightly may prune, or queue what it throws away later, so nothing is
//! held against it but waste. For one that does not, its answer says what to look for.

use super::arrival::{self, Arrival};
use super::lost::{self, Drops};
use super::repeats::{self, Waste};
use super::run::{ProgramOutcome, ProgramRun};
use super::suspect::Suspect;
use crate::check::follow::TracedSearch;
use crate::maze::State;
use crate::rules::Denial;
use crate::search::{Id, route_to};
use crate::story::{
    Breach, Failure, FatalMove, IllegalMove, Misreading, Omitted, QueueEntry, Replay,
};

/// The failure of a rival that is a program, and a shortest route to show with it.
pub(super) fn find(replay: &Replay, program: &ProgramRun) -> Option<(Failure, Vec<State>)> {
    let Replay { maze, moves, layers, rival, .. } = replay;
    let suspect = Suspect { maze, moves, layers, rival, program };
    let failure = match &program.outcome {
        outcome if outcome.is_right(replay) => repeats::find(&suspect, Waste::Plain),
        ProgramOutcome::Printed(_) if !program.trace.is_cut => {
            return suspect.of_wrong_answer().filter(|(failure, _)| suspect.is_certain(failure));
        }
        ProgramOutcome::Printed(_) => repeats::find(&suspect, Waste::Plain),
        ProgramOutcome::Crashed(_) => {
            suspect.last_breach().or_else(|| repeats::find(&suspect, Waste::Any))
        }
        _ => repeats::find(&suspect, Waste::Any).or_else(|| suspect.pursued_breach()),
    };
    Some((failure.filter(|failure| suspect.is_certain(failure))?, layers.run.route.clone()))
}

/// The same, of one that is known to have lost its route, and to have thrown no entry away.
pub(super) fn as_lost(replay: &Replay, program: &ProgramRun) -> Option<(Failure, Vec<State>)> {
    let Replay { maze, moves, layers, rival, .. } = replay;
    let (fatal, route) = lost::find(&Suspect { maze, moves, layers, rival, program }, Drops::None)?;
    Some((Failure::Stopped(fatal), route))
}

impl Suspect<'_> {
    /// A program may wait and break a wall in one step of 2, and its queue then shows no wait. That
    /// looks like a break at night, and puts out the time of day on all that comes after it. So
    /// nothing is said of such a search, unless the answer shows that no wait was counted.
    fn is_certain(&self, failure: &Failure) -> bool {
        let clock = self.maze.problem().clock().filter(|_| self.maze.problem().may_stay());
        let is_at_night = |breach| matches!(breach, Some(Breach::Denied(Denial::Lacks { variable, .. })) if Some(variable) == clock);
        let may_hide_waits = |TracedSearch { entries, .. }: &TracedSearch| {
            entries.iter().any(|entry| is_at_night(entries[entry.parent as usize].breach))
        };
        let answer = self.program.outcome.number(self.maze);
        match failure {
            _ if self.program.trace.is_doubtful => false,
            Failure::Illegal(illegal) if is_at_night(Some(illegal.breach)) => {
                let arrivals = arrival::all(self.maze, self.program, &self.rival.passes);
                let counts_waits = |arrival: &Arrival| {
                    let waits = arrival.hidden_waits(self.maze, &self.rival.passes);
                    waits > 0 && answer == Some(i64::from(arrival.distance + waits))
                };
                answer.is_some()
                    && illegal.arrival.map(i64::from) == answer
                    && !arrivals.iter().any(counts_waits)
            }
            Failure::Stopped(_) => !self.program.trace.searches.iter().any(may_hide_waits),
            _ => true,
        }
    }

    fn of_wrong_answer(&self) -> Option<(Failure, Vec<State>)> {
        let truth = self.layers.run.answer.distance();
        let answer =
            self.program.outcome.number(self.maze).and_then(|number| u32::try_from(number).ok());
        let is_short = |distance: u32| truth.is_none_or(|truth| distance < truth);
        let arrivals = arrival::all(self.maze, self.program, &self.rival.passes);
        let with_route = |failure| (failure, self.layers.run.route.clone());

        let unlawful = || arrivals.iter().filter(|arrival| !arrival.is_lawful);
        let culprit = unlawful()
            .find(|arrival| Some(arrival.distance) == answer)
            .or_else(|| unlawful().find(|arrival| is_short(arrival.distance)));
        if let Some(&culprit) = culprit.filter(|_| answer.is_some_and(is_short)) {
            return self.breach_on_the_way(culprit).map(with_route);
        }
        let step = self.rival.last_step();
        let is_shortest = |arrival: &&Arrival| arrival.is_lawful && Some(arrival.distance) == truth;
        let counts = |arrival: &&Arrival| !self.is_overtaken(arrival);
        if let Some(arrival) = arrivals.iter().filter(is_shortest).find(counts) {
            let route = arrival.route(&self.rival.passes);
            return Some((Failure::Misread(Misreading { route: route.clone(), step }), route));
        }
        if !self.holds_the_whole_search() {
            return None;
        }
        if truth.is_none() {
            // It may have come to the goal too late.
            let has_missed =
                self.has_run_out() && !arrivals.iter().any(|arrival| arrival.is_lawful);
            let misread = Failure::Misread(Misreading { route: Vec::new(), step });
            let breach = self.pursued_breach().filter(|_| answer.is_some_and(|answer| answer > 0));
            return breach.or(has_missed.then_some(misread)).map(with_route);
        }
        let (fatal, route) = lost::find(self, Drops::Inferred)?;
        Some(self.wrap_behind(&fatal).map_or((Failure::Stopped(fatal), route), with_route))
    }

    /// Whether it was still in the queue when its search ended on another entry at the goal.
    fn is_overtaken(&self, arrival: &Arrival) -> bool {
        let found = &self.rival.passes[arrival.pass].history.found;
        let last = self.program.trace.searches[arrival.pass].taken.last();
        !found[arrival.id as usize].was_dequeued()
            && last.is_some_and(|&last| self.maze.is_goal(found[last as usize].state))
    }

    /// A move off the top or the left that Python has taken for one to the cell of a lost move.
    fn wrap_behind(&self, fatal: &FatalMove) -> Option<Failure> {
        // A program that queues every move, and drops the bad ones later, has queued this one too.
        let queues_all = fatal.omission.is_some_and(|omission| omission.how == Omitted::Dropped);
        self.breach_before(|entry, is_pursued| {
            (is_pursued || !queues_all)
                && (entry.place.row < 0 || entry.place.col < 0)
                && entry.place.wrapped(self.maze) == fatal.into.cell
        })
    }

    /// Whether every route that it knows went through its queue. A search from both ends joins its
    /// halves somewhere else.
    fn holds_the_whole_search(&self) -> bool {
        let trace = &self.program.trace;
        let mut starts = trace.searches.iter().map(|search| search.entries[0].state.cell);
        !trace.has_strays && starts.all(|cell| cell == self.maze.start())
    }

    fn has_run_out(&self) -> bool {
        self.program.trace.searches.iter().all(|search| search.taken.len() == search.entries.len())
    }

    fn breach_on_the_way(&self, arrival: Arrival) -> Option<Failure> {
        let mut illegal = self.first_breach(arrival.pass, arrival.id)?;
        illegal.arrival = Some(arrival.distance);
        if arrival.can_be_drawn(self.maze, self.program) {
            illegal.route = arrival.route(&self.rival.passes);
        }
        Some(Failure::Illegal(illegal))
    }

    /// The first breach from which the program has gone on.
    fn pursued_breach(&self) -> Option<Failure> {
        self.breach_before(|_, is_pursued| is_pursued)
    }

    /// The breach on the way to the first unlawful entry that is wanted. `is_wanted` is also told
    /// whether the program has gone on from that breach.
    fn breach_before(&self, is_wanted: impl Fn(&QueueEntry, bool) -> bool) -> Option<Failure> {
        for (number, pass) in self.rival.passes.iter().enumerate() {
            let lineage = pass.lineage.as_ref()?;
            for (id, entry) in self.entries(number).iter().enumerate() {
                let is_pursued =
                    !lineage.is_lawful[entry.parent as usize] || !lineage.children[id].is_empty();
                if !lineage.is_lawful[id] && is_wanted(entry, is_pursued) {
                    return self.first_breach(number, id as Id).map(Failure::Illegal);
                }
            }
        }
        None
    }

    /// The breach on the way to the entry that it was dealing with when it crashed.
    fn last_breach(&self) -> Option<Failure> {
        let searches = &self.program.trace.searches;
        let id = *searches.last()?.taken.last()?;
        self.first_breach(searches.len() - 1, id).map(Failure::Illegal)
    }

    /// The first move on the way to a searcher that breaks a rule.
    fn first_breach(&self, number: usize, id: Id) -> Option<IllegalMove> {
        let (pass, entries) = (&self.rival.passes[number], self.entries(number));
        let ancestors = self.program.trace.searches[number].way_back(id);
        let entry = ancestors.filter(|entry| entry.breach.is_some()).last()?;
        let breach = entry.breach?;
        let target = entry.place.cell(self.maze).map(|_| entry.state);
        let mut route = route_to(&pass.history.found, entry.parent);
        route.extend(target.filter(|_| breach != Breach::NoSuchMove));
        Some(IllegalMove {
            from: entries[entry.parent as usize].state,
            into: entry.place,
            breach,
            entries: [&entries[entry.parent as usize], entry].map(|entry| entry.text.clone()),
            route,
            target,
            side_left: entry.place.side_off(self.maze),
            arrival: None,
            step: pass.step_after(entry.parent).min(self.rival.last_step()),
            line: entry.queued_on,
        })
    }
}
