//! A recorded search, any moment of it, and where it fails. Facts only: the words are in `text`.
//!
//! A [`Replay`] is recorded once. A [`Cursor`] picks a [`Scene`] from it, at a cost that does not
//! depend on where the cursor was before, and no board is ever stored.

mod cursor;
mod event;
mod failure;
mod inspect;
mod moment;
mod record;
mod recording;
mod scene;
#[cfg(test)]
mod tests;
mod trail;
mod verdict;
mod visits;

pub(crate) use cursor::{Cursor, Show};
pub(crate) use event::{Event, LayersNews, RivalNews, Wave};
pub(crate) use failure::{Failure, Stop};
pub(crate) use inspect::{Inspection, inspect};
pub(crate) use moment::{Moment, Move, Visit};
pub(crate) use record::{Progress, Replay, Setup, Unrecorded, wrong_orders};
pub(crate) use recording::Recording;
pub(crate) use scene::{Board, Scene};
pub(crate) use trail::Trail;
pub(crate) use verdict::Verdict;
