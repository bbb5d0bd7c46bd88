//! The ways to search, by name. Each is a choice of the parts of a search.

use std::fmt;

use super::key::VisitedKey;
use super::variants::Variant;
use crate::maze::{Case, Maze};
use crate::rules::{Effect, Loss, Problem, Rules};

/// A way to search a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Strategy {
    Layered,
    Single,
    FewestBreaks,
    Pruned,
    TwoEnds,
    EveryWall,
    GlobalFlag,
    LateMark,
    NoVisited,
    Dfs,
    /// The mark that has this name in the file of a problem.
    Subtle(&'static str),
}

impl Strategy {
    /// Those for wall mazes. All but the first two are for no other.
    pub const FOR_WALLS: [Self; 10] = [
        Self::Layered,
        Self::Single,
        Self::FewestBreaks,
        Self::Pruned,
        Self::TwoEnds,
        Self::EveryWall,
        Self::GlobalFlag,
        Self::LateMark,
        Self::NoVisited,
        Self::Dfs,
    ];

    /// Those that a problem's mazes are compared with, the layers first.
    pub fn of(problem: &'static Problem) -> Vec<Self> {
        if problem.is_walls() {
            return Self::FOR_WALLS.to_vec();
        }
        [Self::Layered, Self::Single].into_iter().chain(Self::marks_of(problem)).collect()
    }

    pub fn marks_of(problem: &'static Problem) -> impl Iterator<Item = Self> {
        problem.marks.iter().map(|mark| Self::Subtle(&mark.name))
    }

    /// Those of all built-in problems, each once.
    pub fn all() -> Vec<Self> {
        Self::FOR_WALLS.into_iter().chain(Problem::BUILT_IN_MARKS.map(Self::Subtle)).collect()
    }

    /// Those of a problem that can finish with a wrong answer, the commonest mistake first.
    pub fn wrong_for(problem: &'static Problem) -> Vec<Self> {
        if problem.is_walls() {
            vec![Self::Single, Self::GlobalFlag, Self::LateMark, Self::Dfs, Self::Pruned]
        } else {
            Self::of(problem).split_off(1)
        }
    }

    /// The built-in problem that a mark brings with it where no other is named.
    pub fn own_problem(self) -> Option<&'static Problem> {
        let Self::Subtle(_) = self else { return None };
        Problem::families().find(|&problem| Self::of(problem).contains(&self))
    }

    /// What its marks remember.
    pub fn visited_key(self, problem: &'static Problem) -> VisitedKey {
        match self {
            Self::Layered | Self::Pruned | Self::Dfs => VisitedKey::Everything,
            Self::Subtle(name) if let Some(mark) = problem.mark(name) => VisitedKey::Part(mark),
            _ => VisitedKey::CellOnly,
        }
    }

    /// How it changes the loop of the search, if it does.
    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Dfs => Some(Variant::Stack),
            Self::FewestBreaks => Some(Variant::FewerBreaks),
            Self::GlobalFlag => Some(Variant::SharedCounter),
            Self::LateMark => Some(Variant::LateMark),
            Self::NoVisited => Some(Variant::NoMarks),
            _ => None,
        }
    }

    /// Whether it is the plain search, with a mark that may remember too little.
    pub fn is_a_mark(self) -> bool {
        matches!(self, Self::Layered | Self::Single | Self::Subtle(_))
    }

    /// Whether the newest searcher goes first, and not the oldest.
    pub fn uses_stack(self) -> bool {
        self == Self::Dfs
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Layered => "layered",
            Self::Single => "single",
            Self::FewestBreaks => "fewest-breaks",
            Self::Pruned => "pruned",
            Self::TwoEnds => "two-ends",
            Self::EveryWall => "every-wall",
            Self::GlobalFlag => "global-flag",
            Self::LateMark => "late-mark",
            Self::NoVisited => "no-visited",
            Self::Dfs => "dfs",
            Self::Subtle(name) => name,
        }
    }

    /// Any name but those of [`Self::FOR_WALLS`] is taken for that of a mark.
    pub fn named(name: &'static str) -> Self {
        let known = Self::FOR_WALLS.into_iter().find(|strategy| strategy.name() == name);
        known.unwrap_or(Self::Subtle(name))
    }

    /// What a maze's file asks to see beside the layers, or else `single`.
    pub fn suggested_by(case: &Case) -> Self {
        let (problem, name) = (case.maze.problem(), case.field("strategy").unwrap_or_default());
        let mut all = Self::of(problem).into_iter().chain(Self::marks_of(problem));
        all.find(|strategy| strategy.name() == name).unwrap_or(Self::Single)
    }

    /// Whether it runs several plain searches, each of which breaks no wall.
    pub fn has_passes(self) -> bool {
        matches!(self, Self::TwoEnds | Self::EveryWall)
    }

    /// Whether it can search the mazes of a problem.
    pub fn is_for(self, problem: &'static Problem) -> bool {
        match self {
            Self::Layered | Self::Single => true,
            Self::Subtle(name) => problem.of_mazes().mark(name).is_some(),
            _ => problem.is_walls(),
        }
    }

    /// Whether it can solve this maze.
    pub fn applies(self, maze: &Maze) -> bool {
        self.is_for(maze.problem()) && (maze.k() <= 1 || !self.has_passes())
    }

    /// The least K that is worth a hunt for a wrong answer; `None` if it never gives one.
    pub fn least_to_defeat(self, problem: &'static Problem) -> Option<u32> {
        // A count that is given back is seldom more than 1 on the same tile, unless it may be 2.
        let is_refilled =
            problem.count_of_k().is_some_and(|count| !problem.is_for_good(Effect::Spend(count)));
        let first = if is_refilled { 2 } else { 0 };
        (first..=2).find(|&k| self.can_be_wrong(&problem.with_k(k)))
    }

    /// Whether it may answer wrongly under these rules. If not, no maze makes it.
    pub fn can_be_wrong(self, rules: &Rules) -> bool {
        let mut variables = 0..rules.problem.variables.len();
        match self {
            _ if !self.is_for(rules.problem) => false,
            Self::Single => variables.any(|variable| rules.is_harmed_by(variable, Loss::Forgets)),
            Self::Subtle(name) => {
                let mut losses = rules.problem.mark(name).into_iter().flat_map(|mark| &mark.losses);
                losses.any(|&(variable, loss)| rules.is_harmed_by(variable, loss))
            }
            Self::Dfs => true,
            Self::GlobalFlag | Self::LateMark => rules.k() >= 1,
            Self::Pruned => rules.k() >= 2,
            _ => false,
        }
    }

    /// Whether its n-th step is the frontier at distance n, as for the layers.
    pub fn is_in_lockstep(self) -> bool {
        !self.has_passes() && self != Self::Dfs
    }

    /// Whether its queue can grow exponentially.
    pub fn explodes(self) -> bool {
        matches!(self, Self::LateMark | Self::NoVisited)
    }

    /// Whether it can only fail by a refusal, so that a wrong answer has a fatal one.
    pub fn has_fatal_refusal(self) -> bool {
        matches!(self, Self::Single | Self::LateMark | Self::Subtle(_))
    }

    /// The most states it may queue before it gives up. Four marks count as one state, because
    /// they take as much memory.
    pub fn budget(self) -> usize {
        if self.explodes() { 1_000_000 } else { 25_000_000 }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
