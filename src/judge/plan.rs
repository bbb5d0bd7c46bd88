//! Which mazes a check tries.

use std::sync::OnceLock;

use super::{Stage, suite};
use crate::maze::{Maze, Problem};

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
    pub(super) seed: u64,
    /// The user's own, which go first.
    own: Vec<Maze>,
    made: [OnceLock<Vec<Maze>>; suite::STAGES.len()],
}

impl Plan {
    pub fn new(problem: &'static Problem, scope: Scope, own: Vec<Maze>, seed: u64) -> Self {
        Self { problem, scope, seed, own, made: Default::default() }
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

    /// The mazes of the suite that any program answers at once.
    pub(super) fn small_mazes(&self) -> impl Iterator<Item = &Maze> {
        self.stages().filter(|stage| stage.is_small()).flat_map(|stage| self.mazes(stage))
    }

    pub(super) fn mazes(&self, stage: Stage) -> &[Maze] {
        match suite::STAGES.iter().position(|&known| known == stage) {
            Some(at) => self.made[at].get_or_init(|| suite::mazes(stage, self.problem, self.seed)),
            None => &self.own,
        }
    }
}
