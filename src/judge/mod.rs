//! Judges somebody's program: finds a maze that it fails, shrinks that, and names the mistake.
//!
//! All is learnt from the program's behaviour. Results are typed facts; `text` has the words.

mod build;
mod check;
mod core;
mod diagnose;
mod java;
mod language;
mod mishandling;
mod mistake;
mod model;
mod orders;
mod process;
mod slip;
mod suite;
#[cfg(test)]
mod tests;
mod tree;
mod trial;
mod verdict;

pub(crate) use build::Program;
pub(crate) use check::{Plan, check};
pub(crate) use language::{Factors, Language, Limits};
pub(crate) use mistake::{Diagnosis, Likeness, Mistake};
pub(crate) use process::Supervisor;
pub(crate) use trial::{Judge, Stage};
pub(crate) use verdict::{Finding, Hint, JudgeError, Reply, Report, Verdict};
