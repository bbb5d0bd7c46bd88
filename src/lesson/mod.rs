//! The guided lesson as typed pages. The sentences are in `text::lesson`.

mod book;
mod branch;
mod candidate;
mod chapters;
pub(crate) mod mode;
mod page;
mod question;
mod screen;
mod second_part;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use chapters::{CHAPTERS, pages};
pub(crate) use mode::{Course, Lesson};
#[cfg(test)]
pub(crate) use page::Idea;
