//! What is said of a problem. Its file may give the words; any that it leaves out are made from its
//! names. Sentences that all problems share are built from these.

mod carried;
mod fault;
mod given;
mod moves;
mod problem;
mod signs;

use super::offset::Direction;
use crate::text::{Phrase, Voice};
pub(crate) use fault::problem_error;
pub(super) use given::{FileText, FileWords};

impl Voice {
    pub fn direction(self, direction: Direction) -> &'static str {
        self.say(match direction {
            Direction::Up => Phrase("up", "위쪽"),
            Direction::Down => Phrase("down", "아래쪽"),
            Direction::Left => Phrase("left", "왼쪽"),
            Direction::Right => Phrase("right", "오른쪽"),
        })
    }
}
