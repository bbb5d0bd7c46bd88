//! The ways to search, by name. Each is a choice of the parts of a search.

use std::fmt;

use super::key::VisitedKey;
use super::variants::Variant;
use crate::maze::{Case, Maze};
use crate::rules::{Puzzle, SubtleMark};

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
    /// The subtle mark of a puzzle that has one.
    Subtle(Puzzle),
    /// The layers, with the distance in the mark too. It is right, and wasteful. No flag names it.
    WithDistance,
}

impl Strategy {
    /// Those for the wall puzzle.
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

    /// Those that a puzzle can be searched with, the layers first.
    pub fn of(puzzle: Puzzle) -> Vec<Self> {
        if puzzle == Puzzle::Walls {
            return Self::FOR_WALLS.to_vec();
        }
        let subtle = puzzle.rules().subtle_mark.as_ref().map(|_| Self::Subtle(puzzle));
        [Self::Layered, Self::Single].into_iter().chain(subtle).collect()
    }

    /// Those of all puzzles, each once.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for strategy in Puzzle::ALL.into_iter().flat_map(Self::of) {
            if !all.contains(&strategy) {
                all.push(strategy);
            }
        }
        all
    }

    /// Those of a puzzle that can finish with a wrong answer, the commonest mistake first.
    pub fn wrong_for(puzzle: Puzzle) -> Vec<Self> {
        if puzzle == Puzzle::Walls {
            vec![Self::Single, Self::GlobalFlag, Self::LateMark, Self::Dfs, Self::Pruned]
        } else {
            Self::of(puzzle).split_off(1)
        }
    }

    fn subtle_mark(self) -> Option<&'static SubtleMark> {
        match self {
            Self::Subtle(puzzle) => puzzle.rules().subtle_mark.as_ref(),
            _ => None,
        }
    }

    /// What its marks remember.
    pub fn visited_key(self) -> VisitedKey {
        match self {
            Self::Layered | Self::Pruned | Self::Dfs | Self::WithDistance => VisitedKey::Everything,
            _ if let Some(mark) = self.subtle_mark() => VisitedKey::Part(mark.remembers),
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
            Self::WithDistance => Some(Variant::MarkPerDistance),
            _ => None,
        }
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
            Self::Subtle(_) => self.subtle_mark().map_or("single", |mark| mark.name),
            Self::WithDistance => "with-distance",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|strategy| strategy.name() == name)
    }

    /// What a maze's file asks to see beside the layers, or else `single`.
    pub fn suggested_by(case: &Case) -> Self {
        let named = case.field("strategy").and_then(|name| Self::named(&name));
        named.filter(|strategy| strategy.is_for(case.maze.puzzle())).unwrap_or(Self::Single)
    }

    /// Whether it runs several plain searches, each of which breaks no wall.
    pub fn has_passes(self) -> bool {
        matches!(self, Self::TwoEnds | Self::EveryWall)
    }

    /// Whether it can search the mazes of a puzzle.
    pub fn is_for(self, puzzle: Puzzle) -> bool {
        match self {
            Self::Layered | Self::Single | Self::WithDistance => true,
            Self::Subtle(own) => own == puzzle,

            _ => puzzle == Puzzle::Walls,
        }
    }

    /// Whether it can solve this maze.
    pub fn applies(self, maze: &Maze) -> bool {
        self.is_for(maze.puzzle()) && (maze.k() <= 1 || !self.has_passes())
    }

    /// The least K with which some maze of a puzzle makes it answer wrongly; `None` if none does.
    pub fn least_to_defeat(self, puzzle: Puzzle) -> Option<u32> {
        match self {
            _ if !self.is_for(puzzle) => None,
            Self::Single => Some(puzzle.rules().least_to_defeat_single),
            Self::Subtle(_) => Some(self.subtle_mark()?.least_to_defeat),
            Self::Dfs => Some(0),
            Self::GlobalFlag | Self::LateMark => Some(1),
            Self::Pruned => Some(2),
            _ => None,
        }
    }

    /// Whether some maze of a puzzle, with this K, makes it answer wrongly.
    pub fn can_be_wrong(self, puzzle: Puzzle, k: u32) -> bool {
        self.least_to_defeat(puzzle).is_some_and(|least| k >= least)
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
