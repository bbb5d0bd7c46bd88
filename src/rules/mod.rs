//! A problem: its tiles, what a searcher carries, its moves, its input and its words.
//!
//! All of it is data, read from a [`file`](mod@file). Start reading at [`Rule`], and then at
//! [`Rules::after`], which applies them. Nothing here knows of grids, marks or queues.

mod built_in;
mod ends;
mod file;
mod input;
mod layers;
mod limits;
mod mark;
mod moves;
mod offset;
mod problem;
mod rule;
#[cfg(test)]
pub(crate) mod tests;
mod tile;
mod variable;
mod with_numbers;
mod words;

pub(crate) use built_in::OwnSolver;
pub(crate) use ends::Site;
pub(crate) use file::ProblemError;
pub(crate) use input::{Amount, Argument, Call, Input, Number, Numbers, Role};
pub(crate) use limits::{Limit, MAX_SIDE};
pub(crate) use mark::{Loss, NamedMark};
pub(crate) use moves::{Denial, Move};
pub use offset::Direction;
pub(crate) use offset::Offset;
pub(crate) use problem::{Count, Problem};
pub(crate) use rule::{Condition, Effect, MoveName, Rule};
pub(crate) use tile::{Kind, Look, Tile, TileSet};
pub(crate) use variable::{Holds, Variable};
pub(crate) use with_numbers::Rules;
pub(crate) use words::problem_error;
