//! The mode in which a maze is edited, with both answers after every change.

mod answering;
mod answers;
mod changes;
mod history;
mod input;
mod screen;
mod state;
mod work;

pub(crate) use answers::{AnswerStage, Answers};
pub(crate) use state::{Editor, MazeOrigin};
