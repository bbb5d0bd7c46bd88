//! The facts behind each kind of sentence, against the oracle and the model.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use proptest::prelude::proptest;
use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;

use super::model::{Model, Reason, Walk, end};
use super::*;
use crate::maze::State;

use crate::story::cursor::Side;
use crate::story::event::{Event, Status};
use crate::story::failure::{Cause, FatalMove};
use crate::story::news::{self, Fact, News};

/// `no-visited` grows fourfold with each step, and the model keeps every route.
const FARTHEST_UNMARKED: usize = 6;

/// One recording, beside the model of both its searches.
struct Trial {
    replay: Replay,
    layers: Model,
    rival: Model,
    farthest: usize,
}

impl Trial {
    fn new(maze: &Maze, order: Order, strategy: Strategy) -> Self {
        let farthest = if strategy == Strategy::NoVisited { FARTHEST_UNMARKED } else { 100 };
        Self {
            replay: Replay::of(maze.clone(), order, strategy).unwrap(),
            layers: Model::new(maze, order, Strategy::Layered, 100),
            rival: Model::new(maze, order, strategy, farthest),
            farthest,
        }
    }

    /// Checks every step as one view tells it, and returns the kinds of news.
    fn check_steps(&self, show: Show) -> Vec<Discriminant<Fact>> {
        let mut told = Vec::new();
        for step in 0..self.replay.last_step(show).min(self.farthest) {
            let Event::Step(now) = self.replay.scene(Cursor::at(step), show).event() else {
                continue;
            };
            self.check_status(now.status, step, show);
            if let Some(news) = now.news {
                assert!(if news.side == Side::Layers {
                    show.has_layers()
                } else {
                    show.has_rival()
                });
                assert_eq!(news.route.len() + usize::from(news.denied.is_some()), step + 1);
                self.check_news(&news);
                assert!(!told.contains(&discriminant(&news.fact)), "{news:?} is told twice");
                told.push(discriminant(&news.fact));
            }
        }
        told
    }

    fn check_status(&self, status: Status, step: usize, show: Show) {
        let maze = &self.replay.maze;
        match status {
            Status::Wave { distance, layers, rival } => {
                let count = |model: &Model, is_shown: bool| {
                    Some(model.at(step + 1)).filter(|&count| is_shown && count > 0)
                };
                assert_eq!(distance as usize, step + 1);
                assert_eq!(layers, count(&self.layers, show.has_layers()));
                if self.replay.rival.strategy.is_some_and(Strategy::is_in_lockstep) {
                    assert_eq!(rival, count(&self.rival, show.has_rival()));
                }
            }
            Status::Search { .. } | Status::Takes(_) => panic!("only a program has this status"),
            Status::Pass { pass, passes, removed, best, .. } => {
                let walls: Vec<Cell> = maze.walls().filter(|_| maze.k() > 0).collect();
                assert_eq!(passes, walls.len() + 1);
                assert_eq!(removed, pass.checked_sub(2).map(|index| walls[index]));
                let without = |wall: Option<&Cell>| {
                    let is_wall = |cell| maze.is_wall(cell) && Some(&cell) != wall;
                    oracle(&Maze::from_fn(maze.rows(), maze.cols(), is_wall).with_k(0))
                };
                let tried = walls[..pass - 1].iter().map(Some).chain([None]);
                assert!(best.is_none() || best == tried.filter_map(without).min());
            }
            Status::Spreading { end, distance } => {
                let from = [maze.start(), maze.goal()][end];
                let open = |&cell: &Cell| {
                    let next = maze.neighbours(cell).filter(|&next| !maze.is_wall(next));
                    next.map(|next| (next, 1)).collect::<Vec<_>>()
                };
                let reached = pathfinding::prelude::dijkstra_all(&from, open);
                assert!(distance == 1 || reached.values().any(|&(_, moves)| moves + 1 == distance));
            }
            Status::Popped { searcher, waiting } => {
                let rival = self.replay.scene(Cursor::at(step), show).rival;
                let route = rival.route_to(rival.frontier_ids().start);
                assert_is_walk(maze, &route);
                assert_eq!((searcher.state, searcher.distance), (end(&route), route.len() as u32));
                assert_eq!(waiting, rival.found().len() - (step + 1));
            }
        }
    }

    fn check_news(&self, news: &News) {
        let model = if news.side == Side::Layers { &self.layers } else { &self.rival };
        match (news.denied, news.fact) {
            (Some(into), fact) => self.check_denial(model.reason(&news.route, into), news, fact),
            (None, Fact::Survives | Fact::SurvivorActs(_)) => self.check_survivor(news),
            (None, fact) => self.check_arrival(model.before(&news.route), &news.route, fact),
        }
    }

    /// News of the searcher with this route. `before` are all who were queued before it.
    fn check_arrival(&self, before: &[Walk], route: &[State], fact: Fact) {
        let (maze, state) = (&self.replay.maze, end(route));
        let is_on_wall = |walk: &&Walk| maze.is_wall(end(walk).cell);
        let here: Vec<&Walk> = before.iter().filter(|walk| end(walk).cell == state.cell).collect();
        let is_true = match fact {
            Fact::TakesStair(_) => maze.is_wall(state.cell) && state.carried == 1,
            Fact::BreaksAnother(_) => {
                let first = before.iter().find(is_on_wall).unwrap();
                maze.is_wall(state.cell) && route.iter().all(|passed| *passed != end(first))
            }
            Fact::SpendsCounter => {
                let spent = before.iter().filter(is_on_wall).count() as u32;
                maze.is_wall(state.cell) && spent + 1 == maze.k()
            }
            Fact::WalksBack => {
                let is_new = here.iter().all(|walk| end(walk) != state);
                state.cell == maze.start() && state.carried == 1 && is_new
            }
            Fact::Claims => state.carried > 0 && here.is_empty(),
            Fact::EntersAgain { held } => {
                held > state.carried && here.last().is_some_and(|walk| end(walk).carried == held)
            }
            Fact::Crowds { times } => times > 1 && times == here.len() + 1,
            Fact::SharesCell => here.iter().any(|walk| end(walk).carried == state.carried + 1),
            _ => false,
        };
        assert!(is_true, "{fact:?} of {route:?}");
    }

    fn check_denial(&self, reason: &Reason, news: &News, fact: Fact) {
        let (maze, cell) = (&self.replay.maze, news.denied.unwrap().cell);
        let used = end(&news.route).carried + u16::from(maze.is_wall(cell));
        let is_true = match (fact, reason) {
            (Fact::ShutOut { by }, Reason::MarkedBy(walk)) => {
                (by.state, by.distance as usize) == (end(walk), walk.len())
                    && by.state.carried > used
            }
            (Fact::Outdone { by }, Reason::MarkedBy(walk)) => {
                by.state == end(walk)
                    && by.state.carried < used
                    && walk.len() <= news.route.len() + 1
            }
            (Fact::StoppedByCounter, Reason::CounterSpent)
            | (Fact::Skips, Reason::Skipped)
            | (Fact::Lacks { .. }, Reason::NoBreakLeft) => true,
            _ => false,
        };
        assert!(is_true, "{news:?} for {reason:?}");
    }

    /// It is on a shortest route, which passes the move that the rival turned down.
    fn check_survivor(&self, news: &News) {
        let (maze, state) = (&self.replay.maze, end(&news.route));
        let fatal = self.replay.failure.as_ref().and_then(Failure::fatal_move).unwrap();
        assert_is_walk(maze, &news.route);
        assert_eq!(news.route[fatal.step() - 1..=fatal.step()], [fatal.from, fatal.into]);
        let length = oracle_from(maze, state).map(|rest| rest + news.route.len() as u32 - 1);
        assert_eq!(length, oracle(maze));
        assert!(news.fact == Fact::Survives || maze.is_wall(state.cell));
    }

    fn check_fatal_move(&self, fatal: &FatalMove) {
        let (maze, route) = (&self.replay.maze, &self.replay.route);
        let (walked, lost) = route.split_at(fatal.step());
        assert_is_walk(maze, route);
        assert_eq!((Some(route.len() as u32), end(route).cell), (oracle(maze), maze.goal()));
        assert_eq!((end(walked), lost[0]), (fatal.from, fatal.into));
        match (&fatal.cause, self.rival.reason(walked, fatal.into)) {
            (Cause::Marked(blocker), Reason::MarkedBy(walk)) => {
                let (by, first) = (blocker.searcher, blocker.came_by());
                assert_eq!(
                    (first, by.state, by.distance as usize),
                    (&walk[..], end(walk), walk.len())
                );
                assert!(by.state.carried > fatal.into.carried && by.distance <= fatal.distance);
                // Along the lost way, this is the first wall too many for the one who came first.
                let mut walls = lost[1..].iter().filter(|state| maze.is_wall(state.cell));
                let left = maze.k() - by.state.breaks();
                assert_eq!(
                    walls.nth(left as usize).map(|state| state.cell),
                    Some(blocker.obstacle.cell)
                );
                // It copies the way up to there.
                assert_is_walk(maze, &blocker.route);
                let copied = blocker.route[blocker.walked..].iter().map(|state| state.cell);
                let way_on = lost[1..].iter().map(|state| state.cell);
                assert!(copied.eq(way_on.take_while(|&cell| cell != blocker.obstacle.cell)));
            }
            (Cause::CounterSpent { routes }, Reason::CounterSpent) => {
                assert!(!routes.is_empty());
                for other in routes {
                    assert!(self.rival.walks.contains(other) && maze.is_wall(end(other).cell));
                    assert!(!walked.starts_with(other), "{other:?} is no other route");
                }
            }
            (Cause::Skipped, Reason::Skipped) => {}
            mismatch => panic!("{mismatch:?}"),
        }
    }
}

/// It begins at the start, goes from neighbour to neighbour, and counts its walls.
fn assert_is_walk(maze: &Maze, route: &[State]) {
    assert_eq!(route[0], State::default());
    for pair in route.windows(2) {
        assert_eq!(pair[0].cell.moves_to(pair[1].cell), 1);
        assert_eq!(pair[1].carried, pair[0].carried + u16::from(maze.is_wall(pair[1].cell)));
    }
    assert!(end(route).breaks() <= maze.k());
}

#[test]
fn every_kind_of_news_is_true_and_told_once() {
    let (mut runner, mut kinds) = (TestRunner::new(seeded(1)), HashSet::new());
    for round in 0..200 {
        let (maze, order) = (tricky(), orders()).new_tree(&mut runner).unwrap().current();
        // `no-visited` fills its whole budget, so it gets fewer turns.
        let is_due = |&strategy: &Strategy| strategy != Strategy::NoVisited || round % 10 == 0;
        for strategy in Strategy::FOR_WALLS.into_iter().filter(is_due) {
            println!("{maze}{strategy}, order {order}");
            let trial = Trial::new(&maze, order, strategy);
            for show in [Show::Both, Show::Layers, Show::Rival] {
                kinds.extend(trial.check_steps(show));
            }
        }
    }
    // Doors and waits are news of other problems only.
    assert_eq!(kinds.len(), news::FINDERS.len() - 1, "some kind of news was never met");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_cause_of_a_failure_is_true(maze in tricky(), order in orders()) {
        for strategy in Strategy::wrong_for(Problem::walls()).into_iter().filter(|strategy| !strategy.uses_stack()) {
            let trial = Trial::new(&maze, order, strategy);
            if let Some(failure) = &trial.replay.failure {
                trial.check_fatal_move(failure.fatal_move().unwrap());
            }
        }
    }
}
