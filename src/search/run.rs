//! Runs a strategy to its end, within a budget.

use std::ops::{ControlFlow, Range};

use super::{Ending, Id, Joint, Search, Searcher, State, Strategy, courses, joint, route_to};
use crate::maze::{Maze, Order};

/// What a strategy says about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// A route of this many cells.
    Distance(u32),
    /// -1.
    NoRoute,
    /// It would have passed this budget of states.
    GaveUp(usize),
    /// It cannot handle this many breaks.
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
pub(crate) struct Step<'a, 'm> {
    /// Counted from 0.
    pub pass: usize,
    pub search: &'a Search<'m>,
    pub ids: Range<Id>,
}

impl Step<'_, '_> {
    pub fn searchers(&self) -> &[Searcher] {
        &self.search.found[self.ids.start as usize..self.ids.end as usize]
    }
}

/// Runs a strategy with its usual budget.
pub(crate) fn run(maze: &Maze, order: Order, strategy: Strategy) -> Run {
    run_within(maze, order, strategy, usize::MAX)
}

/// Runs a strategy with this budget, or with its usual one if that is less.
pub(crate) fn run_within(maze: &Maze, order: Order, strategy: Strategy, budget: usize) -> Run {
    run_watched(
        maze,
        order,
        strategy,
        budget.min(strategy.budget()),
        |_| ControlFlow::Continue(()),
        drop,
    )
}

/// Runs a strategy. `on_step` sees each step and may stop the run, which then counts as given up;
/// `on_pass` is handed each search when the run is done with it.
pub(crate) fn run_watched<'m>(
    maze: &'m Maze,
    order: Order,
    strategy: Strategy,
    budget: usize,
    mut on_step: impl FnMut(Step<'_, 'm>) -> ControlFlow<()>,
    mut on_pass: impl FnMut(Search<'m>),
) -> Run {
    let mut run = Run {
        answer: Answer::NoRoute,
        route: Vec::new(),
        joint: None,
        queued: 0,
        peak_queue: 0,
        bytes: 0,
    };
    if !strategy.applies(maze.breaks()) {
        return Run { answer: Answer::NotApplicable, ..run };
    }
    let (mut spent, mut held) = (0, Vec::new());
    for (pass, course) in courses(maze, strategy).enumerate() {
        let mut search = Search::new(maze, order, strategy, course);
        let mut gave_up = false;
        while !gave_up && let Some(ids) = search.advance() {
            gave_up = on_step(Step { pass, search: &search, ids }).is_break()
                || search.ending.is_none() && spent + search.next_size() > budget;
        }
        spent += search.found.len() + search.marks.slots() / 4;
        run.count(&search, &held);
        if gave_up {
            run = Run { answer: Answer::GaveUp(budget), route: Vec::new(), ..run };
        } else if let Some(Ending::Arrived(id)) = search.ending
            && run.is_beaten_by(search.found[id as usize].distance)
        {
            run.take(route_to(&search.found, id));
        }
        match strategy {
            Strategy::TwoEnds => held.push(search),
            _ => on_pass(search),
        }
        if gave_up {
            break;
        }
    }
    if let [from_start, from_goal] = &held[..]
        && let Some(joint) = joint(maze, from_start, from_goal)
        && run.is_beaten_by(joint.length())
    {
        run.take(joint.route(from_start, from_goal));
        run.joint = Some(joint);
    }
    held.into_iter().for_each(on_pass);
    run
}

impl Run {
    fn count(&mut self, search: &Search, held: &[Search]) {
        let bytes = |search: &Search| {
            size_of_val(&search.found[..]) + search.marks.slots() * size_of::<Id>()
        };
        self.queued += search.found.len();
        self.peak_queue = self.peak_queue.max(search.peak_queue);
        self.bytes = self.bytes.max(held.iter().chain([search]).map(bytes).sum());
    }

    fn is_beaten_by(&self, cells: u32) -> bool {
        match self.answer {
            Answer::Distance(best) => cells < best,
            answer => answer == Answer::NoRoute,
        }
    }

    fn take(&mut self, route: Vec<State>) {
        self.answer = Answer::Distance(route.len() as u32);
        self.route = route;
    }
}
