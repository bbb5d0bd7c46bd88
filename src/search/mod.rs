//! The search. It has three parts, which know nothing of each other's choices:
//!
//! | Part | Says | Where |
//! |---|---|---|
//! | the loop | take a state, try its moves, queue what is unmarked | [`engine`]; start there |
//! | the mark | what the visited array remembers of a state | [`memory`] |
//! | the puzzle | where a move leads, and what a searcher carries | `maze::puzzle` |
//!
//! A [`strategy`] is a name for a choice of parts.

mod bfs;
mod counterexample;
mod course;
mod dequeues;
mod history;
mod key;
mod queue;
pub(crate) mod run;
mod searcher;
mod solvable;
pub(crate) mod solver;
mod strategy;
#[cfg(test)]
pub(crate) mod tests;
mod variants;
mod visited;
mod words;

pub(crate) use counterexample::{Missing, Target, defeat, most_cells, smallest};
pub(crate) use course::{Course, courses};
pub use dequeues::{Dequeue, Dequeues, Frontier, Outcome, Search};
pub(crate) use history::{Attempt, MoveOutcome, SearchHistory};
pub(crate) use key::{Mark, Memory};
pub(crate) use run::{Answer, Run, Step, Watcher, run, run_watched, run_within};
pub(crate) use searcher::{Id, Searcher, end_of_route_to, route_to};
pub(crate) use solvable::generate_for;
pub(crate) use solver::Storage;
pub use solver::answer;
pub(crate) use strategy::Strategy;
pub(crate) use variants::Check;
pub(crate) use visited::Marks;
