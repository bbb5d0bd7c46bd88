//! Judges somebody's program: finds a maze that it fails, shrinks that, and names the mistake.
//!
//! All is learnt from the program's behaviour. Results are typed facts; `text` has the words.

mod check;
mod diagnosis;
mod program;
mod run;
mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub(crate) use check::{Plan, check};
pub(crate) use diagnosis::{Diagnosis, Likeness, Mistake};
pub(crate) use program::{Factors, Language, Limits, Program};
pub(crate) use run::Supervisor;
pub(crate) use trial::{Judge, Stage};
pub(crate) use verdict::{Finding, Hint, JudgeError, Reply, Report, Verdict};
