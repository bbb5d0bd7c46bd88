//! One search for any problem, written as a student would write it, with a choice at each place
//! where students slip. The engine cannot make these slips: it has no way to index the wrong array.

mod search;
mod wrapping;

use super::need::Need;
use crate::rules::Problem;
use crate::search::VisitedKey;

pub(super) use wrapping::Wrapping;

/// The choices of one program.
#[derive(Clone, Copy, Debug)]
pub(super) struct Student {
    /// The rules as it has them, if they are not those of the maze. They have the same moves.
    pub rules: Option<&'static Problem>,
    /// A kind of move that it never makes.
    pub avoids: Option<Need>,
    pub wrapping: Option<Wrapping>,
    pub array: Array,
    /// On a move that leaves what is carried as it is, and on one that changes it.
    pub on_walk: Layers,
    pub on_change: Layers,
    /// Whether it reads distances from its marks, and does not carry them in the queue.
    pub reads_distances: bool,
    pub carrying: Carrying,
    /// How it puts a letter into the set at this place, if not rightly.
    pub taking: Option<(usize, Taking)>,
    pub waiting: Waiting,
    pub reading: AnswerFrom,
}

impl Student {
    /// With no slip.
    pub const RIGHT: Self = Self {
        rules: None,
        avoids: None,
        wrapping: None,
        array: Array::RIGHT,
        on_walk: Layers::RIGHT,
        on_change: Layers::RIGHT,
        reads_distances: false,
        carrying: Carrying::Own,
        taking: None,
        waiting: Waiting::Checked,
        reading: AnswerFrom::FirstArrival,
    };
}

/// Which indices of the visited array lead to places of their own. `[row] * n` makes all rows one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Array {
    pub has_rows: bool,
    pub has_cols: bool,
    pub key: VisitedKey,
    /// All layers from this one on are the same.
    pub last_layer: u16,
    /// Whether it holds the least of the first variable on each cell, so that a mark in a lower
    /// layer turns a searcher away too. That is right.
    pub keeps_the_least: bool,
}

impl Array {
    pub const RIGHT: Self = Self {
        has_rows: true,
        has_cols: true,
        key: VisitedKey::Everything,
        last_layer: u16::MAX,
        keeps_the_least: false,
    };

    pub fn keyed(key: VisitedKey) -> Self {
        Self { key, ..Self::RIGHT }
    }
}

/// The layer in which a move looks for a mark, and the one in which it leaves its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layers {
    pub checked: Layer,
    pub marked: Layer,
}

impl Layers {
    const RIGHT: Self = Self { checked: Layer::New, marked: Layer::New };
}

/// Which layer a line of code indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// What is carried after the move, which is right.
    New,
    Old,
    Fixed(u16),
}

/// What a searcher is queued with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Carrying {
    /// What it has after the move, which is right.
    Own,
    /// Of the variable at this place, what the moves queued so far from its parent have made of it.
    Spread(usize),
    /// The same, with the moves that a mark has turned away.
    SpreadByAny(usize),
    /// Its own, but for the variable at this place. The whole search has only one of that.
    Shared(usize, Update),
}

/// When a shared variable is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    /// As a searcher is queued.
    AtPush,
    /// As it is dequeued.
    AtPop,
    /// Once for all the searchers that one dequeue has queued.
    AfterPushes,
    // The rest change it whatever the move, as the first rule does that changes it on the floor.
    BeforeEachPop,
    AfterEachPop,
    /// After each step that is tried, or each that stays on the grid.
    AtEachStep,
    AtEachStepInside,
}

/// What is done with the bit of a letter, in place of `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taking {
    Adds(Overflow),
    Toggles,
    Replaces,
}

/// What becomes of a searcher whose set has grown past the last layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    /// No test looks at its high bits.
    GoesOn,
    /// It never equals the set that the goal asks for.
    IsLost,
    /// It has no place in the array.
    Crashes,
}

/// How a searcher waits for a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Waiting {
    /// By a move like any other, which a mark can refuse.
    Checked,
    /// With no visited check, whenever the clock is not at its first value.
    AtNight,
    /// With no visited check, for each move that it could make only after the wait.
    AtWalls,
    /// The same, for each such move that does not lead to a mark.
    AtUnmarkedWalls,
    /// As those two, but once for all such moves.
    OnceAtWalls,
    OnceAtUnmarkedWalls,
    /// Not at all: it makes such a move at once, and adds 2 to the distance.
    InOneStep,
}

/// How the answer is got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnswerFrom {
    /// This one is right.
    FirstArrival,
    ArrivalInLastLayer,
    ArrivalInLayerOne,
    // The rest look at the goal's layers once the queue is empty.
    Nearest,
    Farthest,
    LowestLayer,
    /// The least, with 0 for a layer that was not reached.
    LeastOrZero,
    /// The same, where 0 is then taken for no route.
    LeastOrNoRoute,
}
