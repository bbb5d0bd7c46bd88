//! Somebody's program as the rival: its trace becomes a recording like any other.

mod arrival;
mod find;
mod followed;
mod lost;
pub(crate) mod miscarried;
mod passes;
mod repeats;
mod run;
mod suspect;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use followed::Followed;
pub(crate) use run::{ProgramOutcome, ProgramRun};
