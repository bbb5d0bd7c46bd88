//! The stages of a check.

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Yours,
    Edges,
    Counterexamples,
    Detours,
    Rooms,
    Depths,
    Sizes,
    FullSize,
    /// What a judge would try, for a program that is too slow for all.
    Telling,
    /// What has passed is tried again, as the judge would run it.
    Fresh,
    Shrinking,
    Diagnosing,
    Timing,
    Following,
    /// These two choose the data for a judge.
    Making,
    Choosing,
}

/// Is told the stage, and how many of how many steps of it are done.
pub(crate) type OnProgress<'a> = &'a (dyn Fn(Stage, usize, usize) + Sync);

impl Stage {
    /// Whether it is a part of the suite whose mazes any program answers at once.
    pub(super) fn is_small(self) -> bool {
        matches!(
            self,
            Self::Edges | Self::Counterexamples | Self::Detours | Self::Rooms | Self::Depths
        )
    }
}
