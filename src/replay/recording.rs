//! Everything that one strategy did on one maze.

use std::ops::{ControlFlow, Range};

use super::Progress;
use super::visits::Visits;
use crate::maze::{Maze, Order};
use crate::search::{self, Answer, Course, Id, Run, SearchHistory, Strategy, Watcher};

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
    layers: Vec<u16>,
    pub(super) passes: Vec<Pass>,
    pub(super) steps: Vec<Step>,
}

/// One search of a run.
#[derive(Debug)]
pub(super) struct Pass {
    pub course: Course,
    /// Its marks have moved into `visits`.
    pub history: SearchHistory,
    pub visits: Visits,
    /// The states that earlier passes queued, and the best answer that they gave.
    pub queued_before: usize,
    pub best_before: Option<u32>,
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

/// Keeps the steps and the passes of a run, and reports its progress.
struct StepKeeper<'a> {
    maze: &'a Maze,
    strategy: Strategy,
    progress: &'a Progress,
    unreported: usize,
    farthest: u32,
    steps: Vec<Step>,
    passes: Vec<Pass>,
}

impl Watcher for StepKeeper<'_> {
    fn on_step(&mut self, search::Step { pass, found, ids }: search::Step) -> ControlFlow<()> {
        self.unreported += ids.len();
        self.farthest = self.farthest.max(found.last().map_or(1, |newest| newest.distance));
        self.steps.push(Step { pass: pass as u32, frontier: ids, found: found.len() as Id });
        if self.unreported > 4096 {
            self.progress.report(std::mem::take(&mut self.unreported))?;
        }
        ControlFlow::Continue(())
    }

    fn on_pass(&mut self, course: Course, mut history: SearchHistory) {
        let marks = std::mem::take(&mut history.marks);
        let visits = if self.strategy.check().lets_in_again() {
            Visits::many(self.maze, &history.found)
        } else {
            Visits::Once(marks)
        };
        let mut popped_at = Vec::new();
        if self.strategy.uses_stack() {
            popped_at = vec![u32::MAX; history.found.len()];
            for (number, step) in self.steps.iter().enumerate() {
                popped_at[step.frontier.start as usize] = number as u32;
            }
        }
        let previous = self.passes.last();
        let best = |pass: &Pass| pass.best_before.into_iter().chain(pass.history.arrival()).min();
        self.passes.push(Pass {
            course,
            history,
            visits,
            queued_before: previous.map_or(0, |pass| pass.queued_before + pass.history.found.len()),
            best_before: previous.and_then(best),
            popped_at,
        });
    }
}

impl Recording {
    pub(super) fn new(maze: &Maze, order: Order, strategy: Strategy, progress: &Progress) -> Self {
        let budget =
            if strategy == Strategy::EveryWall { EVERY_WALL_BUDGET } else { strategy.budget() };
        let mut keeper = StepKeeper {
            maze,
            strategy,
            progress,
            unreported: 0,
            farthest: 1,
            steps: Vec::new(),
            passes: Vec::new(),
        };
        let run = search::run_watched(maze, order, strategy, budget, &mut keeper);
        let StepKeeper { farthest, steps, passes, .. } = keeper;
        let planned_passes = search::courses(maze, strategy).count();
        let layers = passes.first().map_or(vec![0], |pass| pass.visits.layers());
        Self { strategy, run, planned_passes, farthest, layers, passes, steps }
    }

    /// The step at which its answer is known. A search that arrives knows at once; any other
    /// needs one more step, on which nothing is queued.
    pub fn last_step(&self) -> usize {
        let arrives = matches!(self.run.answer, Answer::Distance(_)) && !self.strategy.has_passes();
        self.steps.len() - usize::from(arrives)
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
        let so_far =
            |step: &Step| self.passes[step.pass as usize].queued_before + step.found as usize;
        self.steps.get(step).map_or(self.run.queued, so_far)
    }
}
