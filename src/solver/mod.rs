//! Answers as fast as they can be had, and other ways to store marks. Learn from `search`, not
//! from here.

mod corridor;
mod diagonals;
mod lane;
mod route;
pub(crate) mod storage;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use route::route;
pub use sweep::answer;
pub(crate) use sweep::answer_watched;
