//! Draws the pages of the lesson.

mod exhibit;
mod gallery;
mod whole;

pub(crate) use whole::{LessonScreen, PATHS};
