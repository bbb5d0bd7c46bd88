//! The word for an answer.

use super::answer::Answer;
use crate::maze::Maze;
use crate::text::Voice;

impl Voice {
    /// The number, or in two words why there is none.
    pub fn answer(self, maze: &Maze, answer: Answer) -> String {
        match answer {
            Answer::Distance(cells) => cells.to_string(),
            Answer::NoRoute => maze.problem().none.clone(),
            Answer::GaveUp(_) => say!(self, "gave up", "중단"),
            Answer::NotApplicable => say!(self, "needs K <= 1", "K <= 1 전용"),
        }
    }
}
