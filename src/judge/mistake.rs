//! The mistakes that can be named.

use crate::maze::Order;
use crate::search::Strategy;

/// A known way to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Strategy(Strategy),
    ForgetsOneCell,
    CountsMoves,
    NeverBreaks,
    UnlimitedBreaks,
    NoRouteValue,
    SwapsSides,
    OneLayerAtGoal,
    WrongLayer,
    SharedRows,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::ForgetsOneCell => "forgets-1x1",
            Self::CountsMoves => "counts-moves",
            Self::NeverBreaks => "never-breaks",
            Self::UnlimitedBreaks => "unlimited-breaks",
            Self::NoRouteValue => "no-route-value",
            Self::SwapsSides => "swaps-n-m",
            Self::OneLayerAtGoal => "one-layer-at-goal",
            Self::WrongLayer => "wrong-layer",
            Self::SharedRows => "shared-rows",
        }
    }
}

/// The mistakes that together account for every answer a program gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The one that shows on the maze that is reported.
    pub mistake: Mistake,
    pub also: Vec<Mistake>,
    /// An order that fits, where the order matters. Others may fit too.
    pub order: Option<Order>,
    /// How many mazes it was checked on.
    pub mazes: usize,
}

impl Diagnosis {
    /// The wrong strategy behind the reported maze, if that is the kind of mistake.
    pub fn strategy(&self) -> Option<Strategy> {
        match self.mistake {
            Mistake::Strategy(strategy) => Some(strategy),
            _ => None,
        }
    }
}
