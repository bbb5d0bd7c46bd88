//! The guided lesson as typed pages. The sentences are in `text::lesson`.

mod book;
pub(crate) mod branch;
mod candidate;
mod chapters;
mod page;
mod prediction;
mod question;
mod second_part;

pub(crate) use candidate::{Candidate, Grade};
pub(crate) use chapters::{CHAPTERS, SECOND_PART, SHORT_PATH, pages};
pub(crate) use page::{CodeLanguage, Figure, Idea, Page};
pub(crate) use prediction::Prediction;
pub(crate) use question::{Choice, Fix, Offer, Question, Response};
