//! The mistakes that can be named.

use crate::maze::Order;
use crate::rules::{Count, Direction, Feat};
use crate::search::Strategy;

/// A known way to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Strategy(Strategy),
    ForgetsOneCell,
    /// It counts this, and the problem the other.
    Counts(Count),
    /// It never does what the rules limit, or does that without limit.
    Never(Feat),
    Unlimited(Feat),
    /// It does that once more than K allows, or once less.
    OneTooMany(Feat),
    OneTooFew(Feat),
    NeverSteps(&'static [Direction]),
    /// It breaks no wall from inside another.
    NeverWallToWall,
    WrapsAround,
    /// It counts only routes that break a wall. With one break, a program that reads only the
    /// broken layer answers exactly as one that opens each wall in turn.
    MustBreak,
    /// This one is told by its time, and not by its answers.
    SearchPerWall,
    NoRouteValue,
    SwapsSides,
    OneLayerAtGoal,
    WrongLayer,
    /// It marks only whether any of K is used.
    TwoLayers,
    SharedRows,
    /// What a searcher has used is forgotten at its next plain step.
    FlagResets,
    /// What one move uses is also charged to the moves that are tried after it.
    FlagSpreads,
    // The ways of recursion.
    Memo,
    LeakingMarks,
    LeakingFlag,
    // One variable for the whole search holds what each searcher should carry.
    SharedCounter,
    SharedKeys,
    SharedClock,
    /// A wait and the move after it are one step of 2, in a plain queue.
    DoubleStep,
    /// It is always day.
    IgnoresClock,
}

impl Mistake {
    /// Its name where a person reads it. One name in JSON speaks of layers, which answers cannot
    /// show that a program has.
    pub fn label(self) -> &'static str {
        match self {
            Self::MustBreak => "must-break",
            Self::OneLayerAtGoal => "wrong-arrival",
            _ => self.name(),
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::ForgetsOneCell => "forgets-1x1",
            Self::Counts(Count::Moves) => "counts-moves",
            Self::Counts(Count::Cells) => "counts-cells",
            Self::Never(Feat::Jump) => "never-jumps",
            Self::Never(Feat::Door) => "never-unlocks",
            Self::Never(_) => "never-breaks",
            Self::Unlimited(Feat::Jump) => "unlimited-jumps",
            Self::Unlimited(Feat::Door) => "ignores-doors",
            Self::Unlimited(_) => "unlimited-breaks",
            Self::OneTooMany(_) => "k-plus-one",
            Self::OneTooFew(_) => "k-minus-one",
            Self::NeverSteps(_) => "too-few-directions",
            Self::NeverWallToWall => "never-wall-to-wall",
            Self::WrapsAround => "wraps-around",
            Self::SearchPerWall => "search-per-wall",
            Self::FlagResets => "flag-resets",
            Self::FlagSpreads => "flag-spreads",
            Self::Memo => "recursion-memo",
            Self::LeakingMarks => "recursion-marks",
            Self::LeakingFlag => "recursion-flag",
            Self::NoRouteValue => "no-route-value",
            Self::SwapsSides => "swaps-n-m",
            Self::OneLayerAtGoal | Self::MustBreak => "one-layer-at-goal",
            Self::WrongLayer => "wrong-layer",
            Self::TwoLayers => "used-or-not",
            Self::SharedRows => "shared-rows",
            Self::SharedCounter => Strategy::GlobalFlag.name(),
            Self::SharedKeys => "global-keys",
            Self::SharedClock => "global-clock",
            Self::DoubleStep => "double-step",
            Self::IgnoresClock => "always-day",
        }
    }
}

/// The mistakes that together account for every answer a program gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The one that shows on the maze that is reported.
    pub mistake: Mistake,
    pub also: Vec<Mistake>,
    /// Those that may stand in the place of `mistake`, since no maze was found to tell them from it.
    pub alike: Vec<Mistake>,
    /// An order that fits every answer, where the mistake is a strategy and only steps are tried.
    /// Others may fit too.
    pub order: Option<Order>,
    pub likeness: Option<Likeness>,
    /// How many mazes it was checked on.
    pub mazes: usize,
}

impl Diagnosis {
    /// Its mistake, and then those that are alike.
    pub fn candidates(&self) -> impl Iterator<Item = Mistake> {
        [self.mistake].into_iter().chain(self.alike.iter().copied())
    }

    /// One mistake, of which the viewer has no likeness.
    pub fn of(mistake: Mistake, mazes: usize) -> Self {
        Self { mistake, also: Vec::new(), alike: Vec::new(), order: None, likeness: None, mazes }
    }
}

/// A search that the viewer can show, and that fails on the reported maze as the program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Likeness {
    pub strategy: Strategy,
    pub order: Order,
}
