//! Finds the last move that would have kept one of a program's shortest routes alive.

use std::collections::{HashMap, HashSet};

use super::suspect::Suspect;
use crate::maze::{Cell, State};
use crate::rules::{Condition, Offset, Rule, Tile};
use crate::search::{Id, route_to};
use crate::story::{Blocker, Cause, FatalMove, Omission, Omitted, Pass, Shortest};

/// So many of the searchers on one cell are looked at for the one whose mark refused a move.
const MOST_MARKERS: usize = 8;

/// Whether an entry that nothing came of may be taken to have been thrown away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drops {
    Inferred,
    None,
}

/// The move, and the shortest route that was lost with it.
pub(super) fn find(suspect: &Suspect, drops: Drops) -> Option<(FatalMove, Vec<State>)> {
    let &Suspect { maze, moves, layers, rival, program } = suspect;
    let shortest = Shortest::new(maze, moves, layers.passes.first()?)?;
    let passes = rival.passes.iter().enumerate();
    let survivors = passes.filter_map(|(number, pass)| {
        let dropped =
            if drops == Drops::Inferred { dropped(suspect, pass) } else { HashSet::new() };
        Some((number, pass, last_survivor(pass, &shortest, &dropped)?))
    });
    let (number, pass, id) =
        survivors.max_by_key(|&(_, pass, id)| pass.history.found[id as usize].distance)?;
    let found = &pass.history.found;
    let searcher = found[id as usize];
    if maze.is_goal(searcher.state) {
        return overtaken(suspect, number, id);
    }
    let (from, distance) = (searcher.state, searcher.distance + 1);
    let mut targets = moves.iter().rev().filter_map(|&step| maze.next(from, step).ok());
    let into = targets.find(|&into| shortest.passes(into, distance))?;

    // Where only dequeues were seen, the last ones may have queued more than is known.
    let has_gone_past = found.last()?.distance > distance || !pass.has_frontiers();
    if !(program.trace.has_pushes || has_gone_past || program.outcome.number(maze) == Some(-1)) {
        return None;
    }

    let walked = route_to(found, id);
    let rest = shortest.onward(into, distance);
    // No mark has refused the moves of a searcher on which the program has ended.
    let has_ended = program.trace.searches[number].taken.last() == Some(&id)
        && program.outcome.number(maze) == Some(searcher.distance.into());
    let marker = blocker(pass, id, into).filter(|_| !has_ended);
    let cause = marker.and_then(|id| Blocker::new(maze, found, id, &rest)).map(Cause::Marked);
    let how = how(suspect, pass, id, into, cause.is_some());
    let line = program.trace.repertoire.line_for(maze, from, into);
    let step = if searcher.was_dequeued() { pass.step_after(id) } else { usize::MAX };
    let fatal = FatalMove {
        searcher: id,
        from,
        into,
        distance,
        walked: walked.len(),
        step: step.min(rival.last_step()),
        cause: cause.unwrap_or(Cause::Unknown),
        omission: Some(Omission { how, pass: number, line }),
    };
    Some((fatal, [walked, rest].concat()))
}

/// The move that has queued a searcher on the goal, who was left waiting.
fn overtaken(suspect: &Suspect, pass: usize, id: Id) -> Option<(FatalMove, Vec<State>)> {
    let found = &suspect.rival.passes[pass].history.found;
    let (entry, route) = (&suspect.entries(pass)[id as usize], route_to(found, id));
    let fatal = FatalMove {
        searcher: entry.parent,
        from: *route.iter().nth_back(1)?,
        into: entry.state,
        distance: found[id as usize].distance,
        walked: route.len() - 1,
        step: suspect.rival.last_step(),
        cause: Cause::Unknown,
        omission: Some(Omission { how: Omitted::Overtaken, pass, line: entry.queued_on }),
    };
    Some((fatal, route))
}

/// Of the searchers that are furthest along a shortest route, the last.
fn last_survivor(pass: &Pass, shortest: &Shortest, dropped: &HashSet<Id>) -> Option<Id> {
    let (found, lineage) = (&pass.history.found, pass.lineage.as_ref()?);
    let mut seen = HashSet::new();
    let survives = |&id: &Id| {
        let searcher = found[id as usize];
        lineage.is_lawful[id as usize]
            && shortest.passes(searcher.state, searcher.distance)
            && !dropped.contains(&id)
            && seen.insert(searcher.state)
    };
    (0..found.len() as Id).filter(survives).max_by_key(|&id| found[id as usize].distance)
}

/// A program that checks one array when it dequeues goes on from each cell only once. There the
/// later searchers on a cell count as turned away, though they were queued.
fn dropped(suspect: &Suspect, pass: &Pass) -> HashSet<Id> {
    let Some(lineage) = &pass.lineage else { return HashSet::new() };
    let found = &pass.history.found;
    let mut entered: HashSet<Cell> = HashSet::new();
    let mut dropped = HashSet::new();
    for id in (0..found.len() as u32).map(|turn| pass.turns.id_at(turn)) {
        let searcher = found[id as usize];
        let has_waited =
            id > 0 && found[searcher.parent as usize].state.cell == searcher.state.cell;
        let counts = searcher.was_dequeued() && lineage.is_lawful[id as usize] && !has_waited;
        if counts && !entered.insert(searcher.state.cell) {
            if !lineage.children[id as usize].is_empty() {
                return HashSet::new();
            }
            dropped.insert(id);
        }
    }
    // A program that never queues a state twice checks before it queues. Its marks may then have
    // refused every move of a searcher, unless one leads to a cell that nobody has queued.
    let states: HashSet<State> = found.iter().map(|searcher| searcher.state).collect();
    let cells: HashSet<Cell> = states.iter().map(|state| state.cell).collect();
    let had_a_free_move = |&id: &Id| {
        let mut next = suspect
            .moves
            .iter()
            .filter_map(|&step| suspect.maze.next(found[id as usize].state, step).ok());
        next.any(|next| !cells.contains(&next.cell))
    };
    dropped.retain(|id| states.len() < found.len() || had_a_free_move(id));
    dropped
}

/// One who came to the cell of `into` with something else, before `mover` was done. It does not
/// count if the program has gone on from the second of two such searchers on another cell.
pub(crate) fn blocker(pass: &Pass, mover: Id, into: State) -> Option<Id> {
    let (found, lineage) = (&pass.history.found, pass.lineage.as_ref()?);
    let so_far = *lineage.found_after.get(pass.turns.turn_of(mover) as usize)?;
    let is_there =
        |&id: &Id| found[id as usize].state.cell == into.cell && lineage.is_lawful[id as usize];
    let is_told_apart = |other: u16| {
        let mut first_carried = HashMap::new();
        found.iter().zip(&lineage.children).any(|(searcher, children)| {
            let State { cell, carried } = searcher.state;
            let first = *first_carried.entry(cell).or_insert(carried);
            first == other && carried == into.carried && !children.is_empty()
        })
    };
    let mut markers = (0..so_far).filter(is_there).take(MOST_MARKERS);
    let marker = markers.find(|&id| !is_told_apart(found[id as usize].state.carried));
    marker.filter(|_| found[mover as usize].was_dequeued())
}

pub(crate) fn how(
    suspect: &Suspect,
    pass: &Pass,
    mover: Id,
    into: State,
    has_blocker: bool,
) -> Omitted {
    let (found, repertoire) = (&pass.history.found, &suspect.program.trace.repertoire);
    let from = found[mover as usize].state;
    let in_state = || found.iter().skip(1).filter(|searcher| searcher.state == into);
    let by = Offset::between(from.cell, into.cell);
    let rule = suspect.maze.special(from, into).and(suspect.maze.rule_between(from, into));
    if !found[mover as usize].was_dequeued() {
        Omitted::StillWaiting
    } else if in_state().any(|searcher| searcher.parent == mover) {
        Omitted::Dropped
    } else if by.direction().is_some() && !repertoire.has_gone(by) {
        Omitted::NeverGoes(by)
    } else if has_blocker {
        Omitted::NotQueued
    } else if let Some(rule) =
        rule.filter(|rule| is_probed(rule) && !repertoire.has_move(rule.name))
    {
        Omitted::NeverDoes(rule.name)
    } else if !repertoire.has_gone(by) && by != Offset::STAY {
        Omitted::NeverGoes(by)
    } else {
        let later = in_state().map(|searcher| searcher.distance).min();
        later
            .filter(|&distance| distance > found[mover as usize].distance + 1)
            .map_or(Omitted::NotQueued, Omitted::Late)
    }
}

/// Whether the probe gives a program many chances to do this.
fn is_probed(rule: &Rule) -> bool {
    let needs_a_find =
        rule.conditions.iter().any(|condition| matches!(condition, Condition::Holds(_)));
    (rule.onto.has(Tile::OPEN) || rule.onto.has(Tile::WALL)) && !needs_a_find
}
