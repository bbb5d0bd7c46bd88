//! The searches. Start with [`engine`], the one breadth-first search, and then read [`rule`],
//! the few lines in which the right search and the wrong ones differ.

mod dequeue;
mod engine;
mod fast;
mod marks;
mod passes;
mod rule;
mod run;
mod state;
pub(crate) mod storage;
mod strategy;
#[cfg(test)]
pub(crate) mod tests;

pub use dequeue::{Dequeue, Dequeues, Outcome};
pub(crate) use engine::{Course, Ending};
pub use engine::{Frontier, Search};
pub use fast::answer;
pub(crate) use fast::answer_watched;
pub(crate) use fast::route::route;
pub(crate) use marks::Marks;
pub(crate) use passes::{Joint, courses, joint};
pub(crate) use run::{Answer, Run, Step, run, run_watched, run_within};
pub use state::State;
pub(crate) use state::{Fate, Id, Searcher, end_of_route_to, route_to};
pub(crate) use strategy::Strategy;
