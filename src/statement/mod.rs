//! A problem as it is set: `wallbreak problem`, and the statement that `practice` and a judge show.
//!
//! Only the story is written by hand. The other [`words`] and the [`samples`] are made from the
//! problem's file, as a list of [`Block`]s that each [`Markup`] writes out in its own way.

mod command;
mod course;
mod markup;
mod samples;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use command::{ProblemArgs, run_problem};
pub(crate) use course::next_after;
pub(crate) use markup::{Block, Markup};
pub(crate) use samples::samples;
pub(crate) use words::{PROBLEM, description, heading, statement};
