//! A recorded search, any moment of it, and where it fails. Facts only, apart from [`words`].
//!
//! A [`Replay`] is recorded once. A [`Cursor`] picks a [`Scene`] from it, at a cost that does not
//! depend on where the cursor was before, and no board is ever stored.

mod blocker;
mod cursor;
mod event;
mod failure;
mod find_failure;
mod inspect;
mod journey;
mod label;
mod lanes;
mod layers;
mod lineage;
mod marks;
mod moment;
mod news;
mod overlay;
mod picture;
mod place;
mod prediction;
mod progress;
mod record;
mod recording;
mod replay;
mod route;
mod scene;
mod shortest;
mod sign;
mod stepping;
#[cfg(test)]
pub(crate) mod tests;
mod turns;
mod two_searchers;
mod visits;
pub(crate) mod words;

pub(crate) use blocker::Blocker;
pub(crate) use cursor::{Cursor, Show, Side};
pub(crate) use event::Event;
pub(crate) use failure::{
    Cause, Failure, FatalMove, IllegalMove, Misreading, Omission, Omitted, Repetition,
};
pub(crate) use inspect::Inspection;
pub(crate) use journey::{Fate, Journey};
pub(crate) use label::{Label, Says, Tone};
pub(crate) use lanes::Lane;
pub(crate) use layers::LAYER_COLOURS;
pub(crate) use lineage::{Lineage, QueueEntry};
pub(crate) use marks::{BoardMarks, CellMark};
pub(crate) use moment::Moment;
pub(crate) use overlay::{Cross, CrossKind, Overlay, Subject, trace};
pub(crate) use picture::Picture;
pub(crate) use place::{Breach, Place};
pub(crate) use prediction::Prediction;
pub(crate) use progress::{Progress, StatesRecorded};
pub(crate) use record::{Setup, Unrecorded, both, wrong_orders};
pub(crate) use recording::{Pass, RecordedStep, Recording};
pub(crate) use replay::{Narrator, Replay, SourceCode};
pub(crate) use route::{Role, Route, Stair, Stroke, stairs};
pub(crate) use scene::{Board, Scene};
pub(crate) use shortest::Shortest;
pub(crate) use sign::{DrawnAs, RouteSign, Sign, Signs};
pub(crate) use turns::Turns;
pub(crate) use two_searchers::TwoSearchers;
pub(crate) use visits::Visits;
pub(crate) use words::printed::Titled;
pub(crate) use words::{KeyNames, Mood, Narration};
