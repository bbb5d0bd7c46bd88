//! Runs a mark that the learner has built, on mazes that might show what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::fact::{Fact, Value};
use super::mazes::{k_of, mazes_of};
use crate::maze::{Cell, Maze, Order, State, shrink};
use crate::rules::Problem;
use crate::search::{AnyMarkSearch, Id, Strategy, route_to, solver};
use crate::story::Replay;

/// How long a maze is looked for, in searchers and cells: one that defeats a mark, and one on which it
/// wastes work.
const EFFORT_TO_DEFEAT: usize = 600_000;
const EFFORT_FOR_WASTE: usize = 30_000;

/// What has come of a mark.
pub(crate) struct Graded {
    pub grade: Grade,
    /// The maze that shows it.
    pub replay: Rc<Replay>,
    /// Whether that is another than the learner has walked.
    pub is_new_maze: bool,
    /// If the rules do not prove the mark right: on how many mazes it was.
    pub unbeaten_on: Option<usize>,
}

pub(crate) enum Grade {
    /// The replay has its two searchers.
    TooLittle,
    /// It queues both of two searchers that are alike in all that matters.
    Wasteful {
        twins: [Vec<State>; 2],
        queued: usize,
        enough: usize,
    },
    Right {
        queued: usize,
    },
}

type BuiltMark = (Option<Cell>, Vec<Value>);

/// The search with one mark on one maze, as far as the true answer.
struct Trial<'a> {
    facts: &'a [Fact],
    maze: Maze,
    search: AnyMarkSearch<BuiltMark>,
}

fn mark_of(facts: &[Fact], maze: &Maze, route: &[State]) -> BuiltMark {
    (
        route.last().map(|state| state.cell),
        facts.iter().map(|fact| fact.value(maze, route)).collect(),
    )
}

impl<'a> Trial<'a> {
    /// `None` if the maze has no route to lose, or the search is too big to finish.
    fn on(maze: Maze, facts: &'a [Fact]) -> Option<Self> {
        let truth = solver::answer(&maze)?;
        let search = AnyMarkSearch::run(&maze, Order::default(), truth, |route| {
            mark_of(facts, &maze, route)
        })?;
        Some(Self { facts, maze, search })
    }

    fn is_lost(&self) -> bool {
        !self.search.has_arrived
    }

    fn replay(&self) -> Option<Replay> {
        Replay::of(self.maze.clone(), Order::default(), Strategy::Single).ok()
    }

    /// The replay of its maze, with the two searchers that its own mark has mixed up.
    fn failure(&self) -> Option<Replay> {
        let mut replay = self.replay()?;
        let marker = |route: &[State]| {
            self.search.markers.get(&mark_of(self.facts, &self.maze, route)).copied()
        };
        replay.blame(&self.search.found, marker)?;
        Some(replay)
    }

    /// The routes of two searchers that the needed facts do not tell apart. Two that have come straight,
    /// by ways of their own, say more than the first two.
    fn twins(&self, needed: &[Fact]) -> Option<[Vec<State>; 2]> {
        let mut firsts: HashMap<BuiltMark, Vec<State>> = HashMap::new();
        let mut earliest = None;
        for id in 0..self.search.found.len() as Id {
            let route = route_to(&self.search.found, id);
            let first = firsts.entry(mark_of(needed, &self.maze, &route)).or_insert(route.clone());
            let cells: HashSet<Cell> = route.iter().map(|state| state.cell).collect();
            if route == *first {
                continue;
            } else if cells.len() == route.len() {
                return Some([first.clone(), route]);
            }
            earliest.get_or_insert([first.clone(), route]);
        }
        earliest
    }
}

/// The trials of a mark, first on the maze that the learner knows, until so much effort is spent.
fn trials<'a>(
    problem: &'static Problem,
    known: &Maze,
    facts: &'a [Fact],
    effort: usize,
) -> impl Iterator<Item = Trial<'a>> {
    let mut spent = 0;
    let mazes = [known.clone()].into_iter().chain(mazes_of(problem));
    let tried = mazes.map_while(move |maze| {
        let may_go_on = spent < effort;
        spent += maze.area();
        let trial = Trial::on(maze, facts);
        spent += trial.as_ref().map_or(0, |trial| trial.search.found.len());
        may_go_on.then_some(trial)
    });
    tried.flatten()
}

impl Graded {
    /// `None` if no maze of the problem was found to have a route.
    pub fn of(facts: &[Fact], problem: &'static Problem, known: &Maze) -> Option<Self> {
        let needed = Fact::needed(&problem.with_k(k_of(problem)));
        let mut unbeaten_on = None;
        if !needed.iter().all(|&wanted| facts.iter().any(|fact| fact.tells(wanted, problem))) {
            let mut unbeaten = 0;
            for trial in trials(problem, known, facts, EFFORT_TO_DEFEAT) {
                if trial.is_lost() {
                    return Self::too_little(trial, known);
                }
                unbeaten += 1;
            }
            unbeaten_on = Some(unbeaten);
        }

        let waste = |trial: Trial| {
            let queued = trial.search.found.len();
            let enough = Trial::on(trial.maze.clone(), &needed)?.search.found.len();
            let twins = trial.twins(&needed).filter(|_| queued > enough)?;
            Some((Grade::Wasteful { twins, queued, enough }, trial.replay()?))
        };
        let has_spare = facts.iter().any(|fact| !needed.contains(fact));
        let effort = if has_spare { EFFORT_FOR_WASTE } else { 0 };
        let (grade, replay) = match trials(problem, known, facts, effort).find_map(waste) {
            Some(found) => found,
            None => {
                let trial = trials(problem, known, facts, EFFORT_FOR_WASTE).next()?;
                (Grade::Right { queued: trial.search.found.len() }, trial.replay()?)
            }
        };
        Some(Self {
            grade,
            is_new_maze: replay.maze != *known,
            replay: Rc::new(replay),
            unbeaten_on,
        })
    }

    /// A maze that the learner has not seen is cut down first.
    fn too_little(mut trial: Trial, known: &Maze) -> Option<Self> {
        let (facts, is_new_maze) = (trial.facts, trial.maze != *known);
        if is_new_maze {
            let defeats = |maze: &Maze| {
                maze.keeps_promises()
                    && Trial::on(maze.clone(), facts).is_some_and(|trial| trial.is_lost())
            };
            let smallest = shrink(trial.maze, || true, |smaller| smaller.iter().position(defeats));
            trial = Trial::on(smallest, facts)?;
        }
        Some(Self {
            grade: Grade::TooLittle,
            replay: Rc::new(trial.failure()?),
            is_new_maze,
            unbeaten_on: None,
        })
    }
}
