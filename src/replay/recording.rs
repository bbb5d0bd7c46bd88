//! Everything that one strategy did on one maze.

use std::ops::{ControlFlow, Range};

use super::Progress;
use super::visits::Visits;
use crate::maze::{Cell, Maze, Order};
use crate::search::{self, Answer, Id, Run, Search, Searcher, Strategy};

/// `every-wall` keeps the marks of each of its passes, so a recording of it gives up sooner.
const EVERY_WALL_BUDGET: usize = 4_000_000;

/// The searchers of a run, and which of them belong to each step.
#[derive(Debug)]
pub(crate) struct Recording {
    pub strategy: Strategy,
    pub run: Run,
    /// The passes that it runs unless it gives up.
    pub planned_passes: usize,
    /// The greatest distance of any searcher.
    pub farthest: u32,
    pub(super) passes: Vec<Pass>,
    pub(super) steps: Vec<Step>,
}

/// One search of a run.
#[derive(Debug)]
pub(super) struct Pass {
    pub found: Vec<Searcher>,
    pub visits: Visits,
    pub removed: Option<Cell>,
    /// The states that earlier passes queued, and the best answer that they gave.
    pub queued_before: usize,
    pub best_before: Option<u32>,
    pub arrival: Option<u32>,
    /// For `dfs`, the step at which each searcher is popped.
    pub popped_at: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub pass: u32,
    pub frontier: Range<Id>,
    /// How many searchers its pass has found so far.
    pub found: Id,
}

impl Recording {
    pub(super) fn new(maze: &Maze, order: Order, strategy: Strategy, progress: &Progress) -> Self {
        let budget =
            if strategy == Strategy::EveryWall { EVERY_WALL_BUDGET } else { strategy.budget() };
        let (mut steps, mut passes) = (Vec::new(), Vec::<Pass>::new());
        let (mut unreported, mut farthest) = (0, 1);
        let on_step = |step: search::Step| {
            unreported += step.ids.len();
            farthest = farthest.max(step.search.found.last().map_or(1, |newest| newest.distance));
            steps.push(Step {
                pass: step.pass as u32,
                frontier: step.ids,
                found: step.search.found.len() as Id,
            });
            match unreported > 4096 {
                true => progress.report(std::mem::take(&mut unreported)),
                false => ControlFlow::Continue(()),
            }
        };
        let on_pass =
            |search: Search| passes.push(Pass::new(maze, strategy, search, passes.last()));
        let run = search::run_watched(maze, order, strategy, budget, on_step, on_pass);
        if let (true, [pass]) = (strategy.uses_stack(), &mut passes[..]) {
            pass.popped_at = vec![u32::MAX; pass.found.len()];
            for (number, step) in steps.iter().enumerate() {
                pass.popped_at[step.frontier.start as usize] = number as u32;
            }
        }
        Self {
            strategy,
            run,
            planned_passes: search::courses(maze, strategy).count(),
            farthest,
            passes,
            steps,
        }
    }

    /// The step at which its answer is known. A search that arrives knows at once; any other
    /// needs one more step, on which nothing is queued.
    pub fn last_step(&self) -> usize {
        let arrives = matches!(self.run.answer, Answer::Distance(_)) && !self.strategy.has_passes();
        self.steps.len() - usize::from(arrives)
    }

    /// The layers that any searcher reaches.
    pub fn layers(&self) -> usize {
        self.passes.first().map_or(1, |pass| pass.visits.layers())
    }

    /// The length of the queue at a step.
    pub fn queue_at(&self, step: usize) -> usize {
        self.steps.get(step).map_or(0, |step| step.frontier.len())
    }

    /// The states queued up to a step, over all passes.
    pub fn work_at(&self, step: usize) -> usize {
        let so_far =
            |step: &Step| self.passes[step.pass as usize].queued_before + step.found as usize;
        self.steps.get(step).map_or(self.run.queued, so_far)
    }
}

impl Pass {
    fn new(maze: &Maze, strategy: Strategy, search: Search, previous: Option<&Self>) -> Self {
        let arrival = search.arrival();
        let visits = match strategy.explodes() || strategy == Strategy::FewestBreaks {
            true => Visits::many(maze, &search.found),
            false => Visits::Once(search.marks),
        };
        Self {
            found: search.found,
            visits,
            removed: search.course.removed,
            queued_before: previous.map_or(0, |pass| pass.queued_before + pass.found.len()),
            best_before: previous
                .and_then(|pass| pass.best_before.into_iter().chain(pass.arrival).min()),
            arrival,
            popped_at: Vec::new(),
        }
    }
}
