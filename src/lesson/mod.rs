//! The guided lesson.
//!
//! Its chapters are files, which [`book`] reads. Each [`page`] has a text and one of the
//! [`activities`], of which building a [`mark`] is the biggest. [`mode`] turns the pages, and
//! [`screen`] draws what stands around an activity.

mod activities;
mod book;
mod command;
mod contents;
mod mark;
mod mode;
mod page;
mod screen;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use command::{LessonArgs, run_lesson};
#[cfg(test)]
pub(crate) use contents::Course;
pub(crate) use mode::Lesson;
