//! Records the layers and a rival strategy on one maze.

use std::sync::Arc;
use std::thread;

use super::failure::Failure;
use super::find_failure::find_failure;
use super::layers::in_story_order;
use super::progress::Progress;
use super::recording::Recording;
use super::replay::{Narrator, Replay};
use crate::maze::{Case, Maze, Order, State};
use crate::search::{self, Answer, Strategy, solver};

/// What to record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub maze: Maze,
    pub order: Order,
    /// The strategy that is shown beside the layers.
    pub rival: Strategy,
}

/// Why there is no replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unrecorded {
    /// The layers could hold this many states, which is more than [`Replay::MOST_STATES`].
    TooBig(usize),
    Cancelled,
}

impl Replay {
    /// The most cells times layers that are recorded. With their marks they fit the budget.
    pub const MOST_STATES: usize = 19_000_000;
    /// The most states per order spent on finding the orders in which the rival is wrong.
    const ORDER_BUDGET: usize = 30_000;

    /// Records with nobody watching.
    pub fn of(maze: Maze, order: Order, rival: Strategy) -> Result<Self, Unrecorded> {
        Self::record(Setup { maze, order, rival }, &Progress::default())
    }

    /// The most states that the layers could hold, if that is few enough to record.
    pub fn expected_states(
        maze: &Maze,
        truth: impl FnOnce() -> Option<u32>,
    ) -> Result<usize, Unrecorded> {
        let all = maze.area().saturating_mul(maze.most_layers());
        let states = if all <= Self::MOST_STATES {
            all
        } else {
            maze.area().saturating_mul(layers_in_reach(maze, truth()))
        };
        if states > Self::MOST_STATES { Err(Unrecorded::TooBig(states)) } else { Ok(states) }
    }

    pub fn record(
        Setup { maze, order, rival }: Setup,
        progress: &Progress,
    ) -> Result<Self, Unrecorded> {
        let mut replay = Self::record_with(maze, order, Arc::new(rival), progress, |maze| {
            let record = |strategy| Recording::new(maze, order, strategy, progress);
            both(|| record(Strategy::Layered), || record(rival))
        })?;
        if replay.rival.run.answer.is_wrong(replay.truth)
            && let Some((failure, route)) = find_failure(&replay, rival)
        {
            replay.set_failure(failure, route);
        }
        replay.wrong_orders = wrong_orders(&replay.maze, rival, replay.truth, Self::ORDER_BUDGET);
        Ok(replay)
    }

    /// Records the layers beside a search that has been run elsewhere. It has no failure yet.
    pub fn beside(
        maze: Maze,
        order: Order,
        rival: Recording,
        narrator: Arc<dyn Narrator>,
        progress: &Progress,
    ) -> Result<Self, Unrecorded> {
        Self::record_with(maze, order, narrator, progress, |maze| {
            (Recording::new(maze, order, Strategy::Layered, progress), rival)
        })
    }

    /// `route` is the shortest route that the failure is told with.
    pub fn set_failure(&mut self, failure: Failure, route: Vec<State>) {
        self.layer_order = in_story_order(&self.maze, &self.layers, &route, Some(&failure));
        self.failure = Some(failure);
        self.route = route;
    }

    /// `record` gives the layers and the rival.
    fn record_with(
        maze: Maze,
        order: Order,
        narrator: Arc<dyn Narrator>,
        progress: &Progress,
        record: impl FnOnce(&Maze) -> (Recording, Recording),
    ) -> Result<Self, Unrecorded> {
        let truth = solver::answer_watched(&maze, |_| progress.go_on());
        let truth = truth.continue_value().ok_or(Unrecorded::Cancelled)?;
        let states = Self::expected_states(&maze, || truth)?;
        progress.news().expected = states + maze.area();

        let (layers, rival) = record(&maze);
        if progress.go_on().is_break() {
            return Err(Unrecorded::Cancelled);
        }
        if layers.run.answer != truth.into() {
            return Err(Unrecorded::TooBig(states));
        }
        Ok(Self {
            moves: maze.moves(order),
            route: layers.run.route.clone(),
            layer_order: in_story_order(&maze, &layers, &layers.run.route, None),
            failure: None,
            wrong_orders: Some(Vec::new()),
            maze,
            order,
            truth,
            layers,
            rival,
            narrator,
        })
    }
}

/// No searcher spends anything after the search has ended, or breaks a wall before it reaches one.
fn layers_in_reach(maze: &Maze, truth: Option<u32>) -> usize {
    let (problem, layers) = (maze.problem(), maze.rules().layers());
    if !problem.variables.first().is_some_and(|first| first.is_count()) {
        return layers.count();
    }
    let mut spent = truth.map_or(u32::MAX, |truth| maze.moves_at(truth) as u32 + 1);
    if problem.is_walls() {
        let nearest = maze.walls().map(|wall| maze.start().moves_to(wall)).min();
        spent = nearest.map_or(0, |moves| spent.saturating_sub(moves));
    }
    layers.count() / layers.size(0) as usize * layers.size(0).min(spent.saturating_add(1)) as usize
}

/// The orders in which a strategy answers wrongly; `None` if one of them passes the budget.
pub(crate) fn wrong_orders(
    maze: &Maze,
    strategy: Strategy,
    truth: Option<u32>,
    budget: usize,
) -> Option<Vec<Order>> {
    if !strategy.can_be_wrong(maze.rules()) || truth.is_none() {
        return Some(Vec::new());
    }
    let try_orders = |half: usize| {
        let answer = |order| search::run_within(maze, order, strategy, budget).answer;
        let answers = Order::all().skip(half * 12).take(12).map(|order| (order, answer(order)));
        let decided = answers.map(|(order, answer)| answer.number().map(|_| (order, answer)));
        decided.collect::<Option<Vec<(Order, Answer)>>>()
    };
    let (first, second) = both(|| try_orders(0), || try_orders(1));
    let all = first?.into_iter().chain(second?);
    Some(all.filter(|(_, answer)| answer.is_wrong(truth)).map(|(order, _)| order).collect())
}

/// Does two things at once, or one after the other if no thread can be had.
pub(crate) fn both<A, B: Send>(here: impl FnOnce() -> A, there: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, &there);
        let first = here();
        (first, other.ok().and_then(|other| other.join().ok()).unwrap_or_else(&there))
    })
}

impl Setup {
    /// How a maze is searched when it is opened: beside the rival that is asked for, if that is for its
    /// problem, or else as its file suggests.
    pub fn of_case(case: &Case, order: Order, asked: Option<Strategy>) -> Self {
        let asked = asked.filter(|rival| rival.is_for(case.maze.problem()));
        let rival = match asked.unwrap_or_else(|| Strategy::suggested_by(case)) {
            Strategy::Layered => Strategy::Single,
            rival => rival,
        };
        Self { maze: case.maze.clone(), order, rival }
    }
}
