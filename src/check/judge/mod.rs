//! Judges somebody's program: finds a maze that it fails, shrinks that, and names the mistake.
//!
//! All is learnt from the program's behaviour, and a verdict only from that of the untouched one.
//! Start reading at [`check`](mod@check).
//!
//! | Part | Does |
//! |---|---|
//! | [`suite`], [`plan`] | make the mazes, once for all programs |
//! | [`find`], [`budget`], [`shrink`] | find a failure in the time that there is, confirm it in a fresh process, and cut it down |
//! | [`leftovers`] | gives LeetCode's function many cases in one process |
//! | [`habit`] | finds what the judge rejects beside the search, and looks past it |
//! | [`edit`], [`student`] | the known mistakes: an edit to the rules, or a slip in one search |
//! | [`diagnosis`], [`pattern`], [`growth`] | explain the failure; [`consistency`] holds that to the trace |
//! | [`following`], [`examining`], [`watch`] | run a copy that logs its queue and its tests |
//! | [`together`] | finds a maze for all in a class who have one mistake |
//! | [`mutant`], [`data`] | choose judge data from the suite |

mod budget;
mod check;
mod consistency;
mod data;
mod diagnosis;
mod edit;
mod examining;
mod find;
mod following;
mod growth;
mod habit;
mod leftovers;
mod mutant;
mod need;
mod origin;
mod pattern;
mod plan;
mod reading;
mod report;

mod shrink;
mod stage;
mod student;
mod suite;
#[cfg(test)]
mod tests;
mod together;
mod trial;
mod verdict;
mod watch;

pub(crate) use budget::Budget;
pub(crate) use check::check;
pub(crate) use data::{TestCase, test_cases};
pub(crate) use diagnosis::{Diagnosis, Likeness, Mistake};
pub(crate) use edit::Edit;
pub(crate) use following::Unshown;
pub(crate) use growth::{Growth, Rate};
pub(crate) use need::Need;
pub(crate) use origin::Origin;
pub(crate) use pattern::{Condition, Measure, Miss, Pattern, Symptom};
pub(crate) use plan::{Plan, Scope};
pub(crate) use reading::spelt_out;
pub(crate) use report::{Finding, Rejection, Report};
pub(crate) use stage::Stage;
pub(crate) use together::failed_by_all;
pub(crate) use trial::{RunSettings, Trial};
pub(crate) use verdict::{Hint, Reply, Verdict};
pub(crate) use watch::{Observation, Watch};
