//! The whole interactive program. It hands each [`input`] to the part that it is meant for, and
//! carries out the [`effects`] that this part wants.

mod clock;
mod doubts;
mod draw;
mod editing;
mod effects;
mod input;
mod modes;
mod opening;
mod playlist;
mod practising;
mod recorder;
mod state;

#[cfg(test)]
pub(crate) use modes::Mode;
pub(crate) use recorder::OpenAt;
pub(crate) use state::{App, Request};
