//! The guided lesson as typed pages. The sentences are in `text::lesson`.

mod chapters;
mod page;
mod question;

pub(crate) use chapters::{CHAPTERS, SHORT_PATH, pages};
pub(crate) use page::{CodeLanguage, Figure, Idea, Page, Stage};
pub(crate) use question::{Choice, Fix, Offer, Question, Response};
