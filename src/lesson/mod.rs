//! The guided lesson as typed pages. The sentences are in `text::lesson`.

mod book;
mod candidate;
mod chapters;
mod page;
mod question;

pub(crate) use candidate::{Candidate, Grade};
pub(crate) use chapters::{CHAPTERS, SHORT_PATH, pages};
pub(crate) use page::{CodeLanguage, Figure, Idea, Illustration, Page};
pub(crate) use question::{Choice, Fix, Offer, Question, Response};
