//! The guided lesson as typed pages.
//!
//! [`chapters`] lists the pages, [`mode`] turns them and takes the answers, [`screen`] draws them, and
//! [`words`] has their sentences.

mod book;
mod branch;
mod candidate;
mod chapters;
mod command;
mod mode;
mod page;
mod question;
mod screen;
mod second_part;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use command::{LessonArgs, run_lesson};
#[cfg(test)]
pub(crate) use mode::Course;
pub(crate) use mode::Lesson;
#[cfg(test)]
pub(crate) use page::Idea;
