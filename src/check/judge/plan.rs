//! Which mazes a check tries.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::stage::Stage;
use super::{data, suite};
use crate::maze::Maze;
use crate::rules::Problem;

/// How much of the suite is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// None of it. A failure is then reported as it is.
    OnlyOwn,
    /// All but the full-size mazes.
    Quick,
    Everything,
}

/// The mazes for one problem. Each stage is made once, however many programs are tried on it.
pub(crate) struct Plan {
    pub problem: &'static Problem,
    pub scope: Scope,
    /// Whether the search of a program is judged too, once a habit has failed it.
    pub looks_past_habits: bool,
    pub(super) seed: u64,
    /// The user's own, which go first.
    own: Vec<Maze>,
    made: [OnceLock<Vec<Maze>>; suite::STAGES.len()],
    most_telling: OnceLock<Vec<Maze>>,
}

impl Plan {
    pub fn new(problem: &'static Problem, scope: Scope, own: Vec<Maze>, seed: u64) -> Self {
        Self {
            problem,
            scope,
            looks_past_habits: true,
            seed,
            own,
            made: Default::default(),
            most_telling: OnceLock::new(),
        }
    }

    /// Makes the small mazes now, which a spare core can do while a program is being built.
    pub fn prepare(&self) {
        self.small_mazes().count();
    }

    /// The stages that are tried, first to last.
    pub(super) fn stages(&self) -> impl Iterator<Item = Stage> {
        let of_suite = suite::STAGES.into_iter().filter(|&stage| match self.scope {
            Scope::OnlyOwn => false,
            Scope::Quick => stage != Stage::FullSize,
            Scope::Everything => true,
        });
        [Stage::Yours].into_iter().chain(of_suite)
    }

    /// Those of them that hold all but a few mazes.
    pub(super) fn bulk(&self) -> impl Iterator<Item = Stage> {
        self.stages().filter(|stage| !matches!(stage, Stage::Yours | Stage::FullSize))
    }

    /// The part of the bulk that is chosen for a judge, the most telling first. Choosing takes seconds.
    pub(super) fn most_telling(&self) -> &[Maze] {
        self.most_telling.get_or_init(|| {
            let bulk: HashSet<&Maze> = self.bulk().flat_map(|stage| self.mazes(stage)).collect();
            let cases = data::by_merit(self.problem, self.seed, &|_, _, _| {}).into_iter();
            cases.map(|case| case.maze).filter(|maze| bulk.contains(maze)).collect()
        })
    }

    /// The mazes of the suite that any program answers at once.
    pub(super) fn small_mazes(&self) -> impl Iterator<Item = &Maze> {
        self.stages().filter(|stage| stage.is_small()).flat_map(|stage| self.mazes(stage))
    }

    /// None for a stage that is not tried.
    pub(super) fn tried_mazes(&self, stage: Stage) -> &[Maze] {
        if self.stages().any(|tried| tried == stage) { self.mazes(stage) } else { &[] }
    }

    pub(super) fn mazes(&self, stage: Stage) -> &[Maze] {
        match suite::STAGES.iter().position(|&known| known == stage) {
            Some(at) => self.made[at].get_or_init(|| suite::mazes(stage, self.problem, self.seed)),
            None => &self.own,
        }
    }
}
