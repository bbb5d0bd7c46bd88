//! Runs a strategy to its end, within a budget.

use std::ops::{ControlFlow, Range};

use super::bfs::Engine;
use super::course::{Course, Joint, courses, joint};
use super::history::SearchHistory;
use super::searcher::{Id, Searcher, route_to};
use super::strategy::Strategy;
use crate::maze::{Maze, Order, State};

/// What a strategy says about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// It reached the goal at this distance.
    Distance(u32),
    /// -1.
    NoRoute,
    /// It would have passed this budget of states.
    GaveUp(usize),
    /// It is for another puzzle, or cannot handle this many breaks.
    NotApplicable,
}

impl Answer {
    /// The number that a judge would see, if there is one.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Distance(cells) => Some(cells.into()),
            Self::NoRoute => Some(-1),
            Self::GaveUp(_) | Self::NotApplicable => None,
        }
    }

    /// The distance of the goal, if that was reached.
    pub fn distance(self) -> Option<u32> {
        if let Self::Distance(distance) = self { Some(distance) } else { None }
    }

    /// Whether it is a number, and not the right one.
    pub fn is_wrong(self, truth: Option<u32>) -> bool {
        self.number().is_some() && self != truth.into()
    }
}

impl From<Option<u32>> for Answer {
    fn from(cells: Option<u32>) -> Self {
        cells.map_or(Self::NoRoute, Self::Distance)
    }
}

/// The result of a strategy, and what it cost.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub answer: Answer,
    /// The route it found; empty if it found none.
    pub route: Vec<State>,
    /// The wall through which `two-ends` found that route.
    pub joint: Option<Joint>,
    pub queued: usize,
    pub peak_queue: usize,
    /// The most bytes that its searchers and marks took at one time.
    pub bytes: usize,
}

/// One step of a run: a frontier, or a pop of `dfs`.
pub(crate) struct Step<'a> {
    /// Counted from 0.
    pub pass: usize,
    /// Everyone whom this pass has found so far, and those of them who make up the step.
    pub found: &'a [Searcher],
    pub ids: Range<Id>,
}

impl Step<'_> {
    pub fn searchers(&self) -> &[Searcher] {
        &self.found[self.ids.start as usize..self.ids.end as usize]
    }
}

/// Whoever follows a run.
pub(crate) trait Watcher {
    /// Sees each step. It may stop the run, which then counts as given up.
    fn on_step(&mut self, step: Step) -> ControlFlow<()>;

    /// Is handed each search when the run is done with it.
    fn on_pass(&mut self, _course: Course, _history: SearchHistory) {}
}

impl<F: FnMut(Step) -> ControlFlow<()>> Watcher for F {
    fn on_step(&mut self, step: Step) -> ControlFlow<()> {
        self(step)
    }
}

/// Runs a strategy with its usual budget.
pub(crate) fn run(maze: &Maze, order: Order, strategy: Strategy) -> Run {
    run_within(maze, order, strategy, usize::MAX)
}

/// Runs a strategy with this budget, or with its usual one if that is less.
pub(crate) fn run_within(maze: &Maze, order: Order, strategy: Strategy, budget: usize) -> Run {
    let budget = budget.min(strategy.budget());
    run_watched(maze, order, strategy, budget, &mut |_: Step| ControlFlow::Continue(()))
}

/// Runs a strategy with this budget.
pub(crate) fn run_watched(
    maze: &Maze,
    order: Order,
    strategy: Strategy,
    budget: usize,
    watcher: &mut dyn Watcher,
) -> Run {
    if !strategy.applies(maze) {
        return Run::unstarted(Answer::NotApplicable);
    }
    let mut run = Run::unstarted(Answer::NoRoute);
    let mut spent = 0;
    // `two-ends` needs both its searches at the end. Any other pass is handed over at once.
    let mut held = Vec::new();
    for (pass, course) in courses(maze, strategy).enumerate() {
        let mut engine = Engine::new(course.maze(maze), order, strategy);
        let mut gave_up = false;
        while !gave_up && let Some(ids) = engine.advance() {
            gave_up = watcher.on_step(Step { pass, found: &engine.queue.found, ids }).is_break()
                || engine.ending.is_none() && spent + engine.next_size() > budget;
        }
        let history = engine.into_history();
        spent += history.found.len() + history.marks.slots() / 4;
        run.count(&history, held.iter().map(|(_, other)| SearchHistory::bytes(other)).sum());
        if gave_up {
            run = Run { answer: Answer::GaveUp(budget), route: Vec::new(), ..run };
        } else if let Some(id) = history.arrived {
            run.offer(history.found[id as usize].distance, || route_to(&history.found, id));
        }
        match strategy {
            Strategy::TwoEnds => held.push((course, history)),
            _ => watcher.on_pass(course, history),
        }
        if gave_up {
            break;
        }
    }
    if let [(_, from_start), (_, from_goal)] = &held[..]
        && let Some(joint) = joint(maze, from_start, from_goal)
        && run.offer(joint.length, || joint.route(from_start, from_goal))
    {
        run.joint = Some(joint);
    }
    for (course, history) in held {
        watcher.on_pass(course, history);
    }
    run
}

impl Run {
    fn unstarted(answer: Answer) -> Self {
        Self { answer, route: Vec::new(), joint: None, queued: 0, peak_queue: 0, bytes: 0 }
    }

    /// Adds the cost of a pass, beside which `held_bytes` of earlier ones were kept.
    fn count(&mut self, history: &SearchHistory, held_bytes: usize) {
        self.queued += history.found.len();
        self.peak_queue = self.peak_queue.max(history.peak_queue);
        self.bytes = self.bytes.max(held_bytes + history.bytes());
    }

    /// Takes a route if it is the shortest so far, and says whether it was.
    fn offer(&mut self, distance: u32, route: impl FnOnce() -> Vec<State>) -> bool {
        let is_best = match self.answer {
            Answer::Distance(best) => distance < best,
            answer => answer == Answer::NoRoute,
        };
        if is_best {
            self.answer = Answer::Distance(distance);
            self.route = route();
        }
        is_best
    }
}
