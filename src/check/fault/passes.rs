//! Records a program's searches, each as a pass.

use std::collections::BTreeSet;

use super::arrival;
use super::run::ProgramRun;
use crate::check::follow::TracedSearch;
use crate::maze::Maze;
use crate::search::{Id, MazeChange, Run, SearchHistory, Searcher, Visited};
use crate::story::{Lineage, Pass, QueueEntry, RecordedStep, Recording, Turns, Visits};

impl Recording {
    pub fn of_program(maze: &Maze, program: &ProgramRun) -> Self {
        let (mut passes, mut steps) = (Vec::new(), Vec::new());
        let mut queued = 0;
        for search in &program.trace.searches {
            // A recursive call is queued only as it is taken.
            let has_pushes = program.trace.has_pushes && !program.trace.is_recursion;
            let pass = Pass::of_search(maze, search, has_pushes, steps.len());
            steps.extend(pass.steps(passes.len() as u32, search.taken.len()));
            passes.push(Pass { queued_before: queued, ..pass });
            queued += search.entries.len();
        }
        let arrival = arrival::of_answer(maze, program, &passes);
        let mut last_step = steps.len();
        if let ([only], Some(arrival)) = (&passes[..], &arrival)
            && let Some(step) =
                only.step_of_stop(arrival.route.len() - 1, &program.trace.searches[0])
        {
            last_step = step.min(steps.len());
            steps.truncate(step + 1);
        }
        let largest = (0..passes.len()).max_by_key(|&pass| passes[pass].history.found.len());
        let searchers = || passes.iter().flat_map(|pass| &pass.history.found);
        let layers: BTreeSet<u16> = searchers().map(|searcher| searcher.state.carried).collect();
        Self {
            strategy: None,
            run: Run {
                answer: program.outcome.answer(maze),
                route: arrival.as_ref().map(|arrival| arrival.route.clone()).unwrap_or_default(),
                joint: None,
                queued,
                peak_queue: 0,
                bytes: 0,
            },
            planned_passes: passes.len(),
            farthest: searchers().map(|searcher| searcher.distance).max().unwrap_or(1),
            is_in_lockstep: matches!(&passes[..], [only] if only.has_frontiers()),
            last_step,
            last_shown_pass: arrival.map(|arrival| arrival.pass).or(largest).unwrap_or(0),
            layers: layers.into_iter().collect(),
            passes,
            steps,
        }
    }
}

impl Pass {
    fn of_search(maze: &Maze, search: &TracedSearch, has_pushes: bool, first_step: usize) -> Self {
        let TracedSearch { entries, taken, .. } = search;
        let mut found = vec![Searcher::first(maze, 0, entries[0].state)];
        let mut children = vec![Vec::new(); entries.len()];
        let mut is_lawful = vec![true];
        for (id, &QueueEntry { state, parent, breach, .. }) in entries.iter().enumerate().skip(1) {
            found.push(found[parent as usize].child(parent, 0, state));
            children[parent as usize].push(id as Id);
            is_lawful.push(is_lawful[parent as usize] && breach.is_none());
        }
        for &id in taken {
            found[id as usize].note_dequeued();
        }

        let distance = |&id: &Id| found[id as usize].distance;
        let has_frontiers = found.is_sorted_by_key(|searcher| searcher.distance)
            && taken.is_sorted_by_key(distance);
        let mut order = taken.clone();
        if has_frontiers {
            // Each frontier keeps its range of turns, even if some of it is never dequeued.
            order.extend((0..found.len() as Id).filter(|&id| !found[id as usize].was_dequeued()));
            order.sort_by_key(distance);
        }
        let mut newest = 0;
        let mut found_after = Vec::new();
        for &id in &order {
            // A child that is known only from its own line on stderr shows when that is printed.
            let child = children[id as usize].last().filter(|_| has_pushes || has_frontiers);
            newest = newest.max(*child.unwrap_or(&id));
            found_after.push(newest + 1);
        }

        let on_grid = (0..).zip(entries).filter(|(_, entry)| entry.place.cell(maze).is_some());
        Self {
            change: MazeChange::AsGiven,
            visits: Visits::by_state(on_grid.map(|(id, entry)| (id, entry.state))),
            queued_before: 0,
            best_before: None,
            turns: Turns::beginning_with(order, found.len()),
            lineage: Some(Lineage { children, is_lawful, found_after, has_frontiers, first_step }),
            history: SearchHistory {
                found,
                visited: Visited::default(),
                arrived: None,
                peak_queue: 0,
                changed_maze: None,
                last_spender: None,
            },
        }
    }

    /// `taken` is the number of those who were dequeued.
    fn steps(&self, pass: u32, taken: usize) -> Vec<RecordedStep> {
        let Some(lineage) = &self.lineage else { return Vec::new() };
        let mut steps = Vec::new();
        if lineage.has_frontiers {
            let mut start = 0;
            for frontier in self.history.found.chunk_by(|one, next| one.distance == next.distance) {
                let end = start + frontier.len() as Id;
                steps.push(RecordedStep {
                    pass,
                    frontier: start..end,
                    found: end,
                    first_turn: start,
                });
                start = end;
            }
        } else {
            let mut found = 0;
            for turn in 0..taken as u32 {
                let id = self.turns.id_at(turn);
                let frontier = id..id + 1;
                steps.push(RecordedStep {
                    pass,
                    frontier,
                    found: found.max(id + 1),
                    first_turn: turn,
                });
                found = lineage.found_after[turn as usize];
            }
        }
        steps
    }

    /// The step on which the moves of a searcher that was dequeued have been made.
    pub(super) fn step_after(&self, id: Id) -> usize {
        let found = &self.history.found;
        let own_step = if self.has_frontiers() {
            found[id as usize].distance - found[0].distance
        } else {
            self.turns.turn_of(id)
        };
        self.lineage.as_ref().map_or(0, |lineage| lineage.first_step) + own_step as usize + 1
    }

    /// The step on which it stops, if that is because it has arrived after so many moves.
    fn step_of_stop(&self, moves: usize, search: &TracedSearch) -> Option<usize> {
        let found = &self.history.found;
        let last_moves =
            (found[*search.taken.last()? as usize].distance - found[0].distance) as usize;
        (self.has_frontiers() && last_moves <= moves).then_some(moves)
    }
}
