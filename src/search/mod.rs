//! The search. Start reading at [`bfs`], which holds all of it. It is given two things:
//!
//! | Part | Says | Where |
//! |---|---|---|
//! | the rules | where a move leads, and what a searcher carries | [`rules`](crate::rules) |
//! | the key | what the visited array remembers of a state | [`key`] |
//!
//! A [`strategy`] is a name for a key, with perhaps a change to the maze ([`passes`]) or to the
//! loop ([`variants`]). [`steps`] runs one, and [`any_mark`] a mark that a learner has built.
//! The [`solver`] gives only the answer, and gives it fast.

mod answer;
mod any_mark;
mod bfs;
mod counterexample;
mod dequeues;
mod history;
mod judged;
mod key;
mod passes;
mod queue;
mod run;
mod searcher;
mod solvable;
pub(crate) mod solver;
mod steps;
mod strategy;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod variants;
mod visited;
mod words;

pub(crate) use answer::Answer;
pub(crate) use any_mark::AnyMarkSearch;
pub use bfs::{Frontier, Search};
pub(crate) use counterexample::{Missing, Target, defeat, most_cells, smallest};
pub use dequeues::{Dequeue, Dequeues, Outcome};
pub(crate) use history::{Attempt, MoveOutcome, SearchHistory};
pub(crate) use judged::{as_judged, is_within_limits};
pub(crate) use key::{Mark, VisitedKey};
pub(crate) use passes::{MazeChange, passes_of};
pub(crate) use run::Run;
pub(crate) use searcher::{Id, Searcher, children_of, end_of_route_to, route_to};
pub(crate) use solvable::{generate_for, mazes_to_show};
pub(crate) use solver::Storage;
pub use solver::answer;
pub(crate) use steps::{Step, Steps, run, run_within};
pub(crate) use strategy::Strategy;
pub(crate) use table::MoveTable;
pub(crate) use variants::Variant;
pub(crate) use visited::Visited;
