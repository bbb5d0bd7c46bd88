//! The ten ways to search, by name. Each is a choice of the parts of a search.

use std::fmt;

use super::Memory;
use super::queue::QueueKind;
use super::visited::Check;
use crate::maze::Case;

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
}

impl Strategy {
    pub const ALL: [Self; 10] = [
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

    /// Those that can finish with a wrong answer.
    pub const WRONG: [Self; 5] =
        [Self::Single, Self::GlobalFlag, Self::LateMark, Self::Dfs, Self::Pruned];

    /// What its marks remember.
    pub fn memory(self) -> Memory {
        match self {
            Self::Layered | Self::Pruned | Self::Dfs => Memory::Everything,
            _ => Memory::CellOnly,
        }
    }

    /// When its marks turn a searcher away.
    pub fn check(self) -> Check {
        match self {
            Self::FewestBreaks => Check::UnlessFewerBreaks,
            Self::GlobalFlag => Check::AlwaysWithSharedCounter,
            Self::LateMark => Check::OnceDequeued,
            Self::NoVisited => Check::Never,
            _ => Check::Always,
        }
    }

    pub(super) fn queue_kind(self) -> QueueKind {
        if self.uses_stack() { QueueKind::NewestFirst } else { QueueKind::OldestFirst }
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
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == name)
    }

    /// What a maze's file asks to see beside the layers, or else `single`.
    pub fn suggested_by(case: &Case) -> Self {
        case.field("strategy").and_then(|name| Self::named(&name)).unwrap_or(Self::Single)
    }

    /// Whether it runs several plain searches, each of which breaks no wall.
    pub fn has_passes(self) -> bool {
        matches!(self, Self::TwoEnds | Self::EveryWall)
    }

    /// Whether it can solve a maze that allows this many breaks.
    pub fn applies(self, breaks: u32) -> bool {
        breaks <= 1 || !self.has_passes()
    }

    /// Whether some maze with this many breaks makes it answer wrongly.
    pub fn can_be_wrong(self, breaks: u32) -> bool {
        match self {
            Self::Dfs => true,
            Self::Single | Self::GlobalFlag | Self::LateMark => breaks >= 1,
            Self::Pruned => breaks >= 2,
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
        matches!(self, Self::Single | Self::LateMark)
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
