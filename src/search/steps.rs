//! A strategy as an iterator: its searches one after another, a frontier at a time, within a budget.

use std::ops::Range;

use super::answer::Answer;
use super::bfs::{Frontier, Search};
use super::history::SearchHistory;
use super::passes::{MazeChange, joint, passes_of};
use super::run::Run;
use super::searcher::{Id, route_to};
use super::strategy::Strategy;
use super::variants::VariantLoop;
use crate::maze::{Maze, Order};

/// Runs a strategy with its usual budget.
pub(crate) fn run(maze: &Maze, order: Order, strategy: Strategy) -> Run {
    Steps::new(maze, order, strategy).run()
}

/// Runs a strategy with this budget, or with its usual one if that is less.
pub(crate) fn run_within(maze: &Maze, order: Order, strategy: Strategy, budget: usize) -> Run {
    Steps::new(maze, order, strategy).with_budget(budget.min(strategy.budget())).run()
}

/// One step of a strategy: a frontier, or a pop of `dfs`.
pub(crate) struct Step {
    /// Which of its searches this is, counted from 0.
    pub pass: usize,
    pub frontier: Frontier,
    /// The frontier's searchers, and the number of all that this pass has found so far.
    pub ids: Range<Id>,
    pub found: Id,
}

/// The steps of a strategy. To cancel it, stop asking.
pub(crate) struct Steps<'m> {
    maze: &'m Maze,
    order: Order,
    strategy: Strategy,
    passes_to_come: Box<dyn Iterator<Item = MazeChange> + 'm>,
    running: Option<Running<'m>>,
    passes_ended: usize,
    /// In states. See [`Strategy::budget`].
    budget: usize,
    spent: usize,
    has_given_up: bool,
    run: Run,
    /// The searches that have ended, if they are wanted.
    history: Option<Vec<(MazeChange, SearchHistory)>>,
}

/// The search that is under way.
struct Running<'m> {
    change: MazeChange,
    search: Search<'m>,
    variant: Option<VariantLoop>,
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while !self.has_given_up {
            let Running { search, variant, .. } = self.running.as_mut()?;
            let frontier = match variant {
                None => search.next(),
                Some(variant) => variant.next(search),
            };
            if let Some(frontier) = frontier {
                self.has_given_up =
                    search.arrived.is_none() && self.spent + next_size(search) > self.budget;
                let (ids, found) = (search.queue.frontier_ids(), search.queue.found.len() as Id);
                return Some(Step { pass: self.passes_ended, frontier, ids, found });
            }
            self.end_pass();
            self.begin_pass();
        }
        None
    }
}

impl<'m> Steps<'m> {
    /// There are none if the strategy does not apply to the maze.
    pub fn new(maze: &'m Maze, order: Order, strategy: Strategy) -> Self {
        let mut steps = Self {
            maze,
            order,
            strategy,
            passes_to_come: passes_of(maze, strategy),
            running: None,
            passes_ended: 0,
            budget: strategy.budget(),
            spent: 0,
            has_given_up: false,
            run: Run::unstarted(Answer::NotApplicable),
            // `two-ends` needs both its searches at the end.
            history: (strategy == Strategy::TwoEnds).then(Vec::new),
        };
        if strategy.applies(maze) {
            steps.run.answer = Answer::NoRoute;
            steps.begin_pass();
        }
        steps
    }

    pub fn with_budget(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    /// Keeps each search that has ended, for [`Self::finish`].
    pub fn with_history(self) -> Self {
        Self { history: Some(Vec::new()), ..self }
    }

    /// Takes all the steps that are left.
    pub fn run(mut self) -> Run {
        self.by_ref().for_each(drop);
        self.finish().0
    }

    /// The result, and the searches that were kept. With steps left, it counts as given up.
    pub fn finish(mut self) -> (Run, Vec<(MazeChange, SearchHistory)>) {
        self.has_given_up = self.running.is_some();
        self.end_pass();
        let history = self.history.unwrap_or_default();
        if let (Strategy::TwoEnds, [(_, from_start), (_, from_goal)]) =
            (self.strategy, &history[..])
        {
            self.run.bytes = from_start.bytes() + from_goal.bytes();
            if let Some(joint) = joint(self.maze, from_start, from_goal)
                && self.run.offer(joint.length, || joint.route(from_start, from_goal))
            {
                self.run.joint = Some(joint);
            }
        }
        (self.run, history)
    }

    fn begin_pass(&mut self) {
        let Some(change) = self.passes_to_come.next() else { return };
        let mut search = Search::new(
            change.maze(self.maze),
            self.order,
            self.strategy.visited_key(self.maze.problem()),
        );
        let variant = self.strategy.variant().map(|variant| VariantLoop::new(variant, &mut search));
        self.running = Some(Running { change, search, variant });
    }

    fn end_pass(&mut self) {
        let Some(Running { change, search, variant }) = self.running.take() else { return };
        let ended = SearchHistory::of(search, variant.and_then(|variant| variant.last_spender));
        self.passes_ended += 1;
        self.spent += ended.found.len() + ended.visited.slots() / 4;
        self.run.add_cost(&ended);
        if self.has_given_up {
            self.run.answer = Answer::GaveUp(self.budget);
            self.run.route.clear();
        } else if let Some(id) = ended.arrived {
            self.run.offer(ended.found[id as usize].distance, || route_to(&ended.found, id));
        }
        if let Some(history) = &mut self.history {
            history.push((change, ended));
        }
    }
}

/// The most that a search can hold after one more step, in states.
fn next_size(Search { moves, visited, queue, .. }: &Search) -> usize {
    // The floor keeps a tiny maze from growing more layers than a state can count.
    let slots = visited.slots().max(visited.layers() * 2048);
    queue.found.len() + moves.len() * queue.frontier().len() + slots / 4
}
