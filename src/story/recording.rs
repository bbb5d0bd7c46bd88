//! Everything that one strategy or program did on one maze.

use std::ops::Range;

use super::lineage::Lineage;
use super::progress::Progress;
use super::turns::Turns;
use super::visits::Visits;
use crate::maze::{Maze, Order};
use crate::search::{self, Answer, Id, MazeChange, Run, SearchHistory, Steps, Strategy, Variant};

/// `every-wall` keeps the marks of each of its passes, so a recording of it gives up sooner.
const EVERY_WALL_BUDGET: usize = 4_000_000;
const STATES_PER_REPORT: usize = 4096;

/// The searchers of a run, and which of them belong to each step.
#[derive(Debug)]
pub(crate) struct Recording {
    /// `None` if the engine has not run it.
    pub strategy: Option<Strategy>,
    pub run: Run,
    /// The passes that it runs unless it gives up.
    pub planned_passes: usize,
    /// The greatest distance of any searcher.
    pub farthest: u32,
    /// Whether its n-th step is the frontier at distance n, as for the layers.
    pub is_in_lockstep: bool,
    pub last_step: usize,
    /// The pass that the end shows: the one that gave the answer, if one did.
    pub last_shown_pass: usize,
    pub layers: Vec<u16>,
    pub passes: Vec<Pass>,
    pub steps: Vec<RecordedStep>,
}

/// One search of a run.
#[derive(Debug)]
pub(crate) struct Pass {
    pub change: MazeChange,
    /// Its marks have moved into `visits`.
    pub history: SearchHistory,
    pub visits: Visits,
    /// The states that earlier passes queued, and the best answer that they gave.
    pub queued_before: usize,
    pub best_before: Option<u32>,
    pub turns: Turns,
    pub lineage: Option<Lineage>,
}

#[derive(Clone, Debug)]
pub(crate) struct RecordedStep {
    pub pass: u32,
    pub frontier: Range<Id>,
    /// How many searchers its pass has found so far, and how many have had their turns.
    pub found: Id,
    pub first_turn: u32,
}

impl Pass {
    /// The searches of a strategy, indexed for looking back.
    fn all(
        maze: &Maze,
        strategy: Strategy,
        history: Vec<(MazeChange, SearchHistory)>,
        steps: &[RecordedStep],
    ) -> Vec<Self> {
        let mut passes = Vec::new();
        let (mut queued_before, mut best_before) = (0, None);
        for (change, mut history) in history {
            let visited = std::mem::take(&mut history.visited);
            let visits = if strategy.variant().is_some_and(Variant::lets_in_again) {
                Visits::many(maze, &history.found)
            } else {
                Visits::Once(visited)
            };
            let turns = if strategy.uses_stack() {
                let popped = steps.iter().map(|step| step.frontier.start).collect();
                Turns::beginning_with(popped, history.found.len())
            } else {
                Turns::AsQueued
            };
            let (queued, arrival) = (history.found.len(), history.arrival());
            passes.push(Self {
                change,
                history,
                visits,
                queued_before,
                best_before,
                turns,
                lineage: None,
            });
            queued_before += queued;
            best_before = best_before.into_iter().chain(arrival).min();
        }
        passes
    }

    pub fn has_frontiers(&self) -> bool {
        self.lineage.as_ref().is_some_and(|lineage| lineage.has_frontiers)
    }
}

impl Recording {
    pub(super) fn new(maze: &Maze, order: Order, strategy: Strategy, progress: &Progress) -> Self {
        let budget =
            if strategy == Strategy::EveryWall { EVERY_WALL_BUDGET } else { strategy.budget() };
        let mut search = Steps::new(maze, order, strategy).with_budget(budget).with_history();
        let (mut steps, mut unreported) = (Vec::new(), 0);
        for search::Step { pass, ids, found, .. } in &mut search {
            unreported += ids.len();
            let first_turn = if strategy.uses_stack() { steps.len() as u32 } else { ids.start };
            steps.push(RecordedStep { pass: pass as u32, frontier: ids, found, first_turn });
            if unreported > STATES_PER_REPORT {
                progress.news().done += std::mem::take(&mut unreported);
                if progress.go_on().is_break() {
                    break;
                }
            }
        }
        let (run, history) = search.finish();
        let passes = Pass::all(maze, strategy, history, &steps);
        let newest =
            |step: &RecordedStep| passes[step.pass as usize].history.found[step.found as usize - 1];
        let farthest = steps.iter().map(|step| newest(step).distance).fold(1, u32::max);
        let planned_passes = search::passes_of(maze, strategy).count();
        let layers = passes.first().map_or(vec![0], |pass| pass.visits.layers());
        // A search that arrives knows its answer at once. Any other needs one more step, on which
        // nothing is queued.
        let arrives = matches!(run.answer, Answer::Distance(_)) && !strategy.has_passes();
        let gave_the_answer = |pass: &Pass| Answer::from(pass.history.arrival()) == run.answer;
        let best =
            passes.iter().position(gave_the_answer).filter(|_| strategy == Strategy::EveryWall);
        Self {
            strategy: Some(strategy),
            planned_passes,
            farthest,
            is_in_lockstep: strategy.is_in_lockstep(),

            last_step: steps.len() - usize::from(arrives),
            last_shown_pass: best.unwrap_or(passes.len().saturating_sub(1)),
            run,
            layers,
            passes,
            steps,
        }
    }

    pub fn is(&self, strategy: Strategy) -> bool {
        self.strategy == Some(strategy)
    }

    /// Whether it has come to the last distance that the problem allows.
    pub fn is_out_of_time(&self, maze: &Maze) -> bool {
        self.farthest >= maze.last_distance()
    }

    /// The step at which its answer is known. Without an arrival that is one more, with an empty queue.
    pub fn last_step(&self) -> usize {
        self.last_step
    }

    /// The layers that hold a mark, in rising order.
    pub fn layers(&self) -> &[u16] {
        &self.layers
    }

    /// The length of the queue at a step.
    pub fn queue_at(&self, step: usize) -> usize {
        self.steps.get(step).map_or(0, |step| step.frontier.len())
    }

    /// The states queued up to a step, over all passes.
    pub fn work_at(&self, step: usize) -> usize {
        let so_far = |step: &RecordedStep| {
            self.passes[step.pass as usize].queued_before + step.found as usize
        };
        self.steps.get(step).map_or(self.run.queued, so_far)
    }
}
