//! Judges somebody's program: finds a maze that it fails, shrinks that, and names the mistake.
//!
//! All is learnt from the program's behaviour, and a verdict only from that of the untouched one.
//! Results are typed facts; `text` has the words.

mod budget;
mod check;
mod consistency;
mod data;
mod diagnosis;
mod find;
mod following;
mod growth;
mod habit;
mod leftovers;
mod mutant;
mod origin;
mod pattern;
mod plan;
mod reading;
mod report;
mod restricted;
mod shrink;
mod stage;
mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod watch;

pub(crate) use budget::Budget;
pub(crate) use check::check;
pub(crate) use data::{Sample, samples};
pub(crate) use diagnosis::{Diagnosis, Likeness, Mistake};
pub(crate) use following::Unshown;
pub(crate) use growth::{Growth, Rate};
pub(crate) use origin::Origin;
pub(crate) use pattern::{Condition, Measure, Miss, Need, Pattern, Symptom};
pub(crate) use plan::{Plan, Scope};
pub(crate) use reading::spelt_out;
pub(crate) use report::{Finding, Rejection, Report};
pub(crate) use stage::Stage;
pub(crate) use trial::{RunSettings, Trial};
pub(crate) use verdict::{Hint, Reply, Verdict};
pub(crate) use watch::{Observation, Watch};
