//! A position in a replay.

use crate::search::Strategy;

/// One of the two searches, or both: those on screen, or those that dequeue on a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Show {
    #[default]
    Both,
    Layers,
    Rival,
}

impl Show {
    /// The boards that go with a strategy, unless the user says otherwise.
    pub fn usual_for(strategy: Option<Strategy>) -> Self {
        if strategy == Some(Strategy::Layered) { Self::Layers } else { Self::Both }
    }

    pub fn has_layers(self) -> bool {
        self != Self::Rival
    }

    pub fn has_rival(self) -> bool {
        self != Self::Layers
    }
}

/// A step, and how many dequeues of it have been done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// Counted from 0, so the frontier at distance 1 is step 0.
    pub step: usize,
    pub dequeues: usize,
}

impl Cursor {
    pub fn at(step: usize) -> Self {
        Self { step, dequeues: 0 }
    }
}

/// One of the two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Layers,
    Rival,
}
