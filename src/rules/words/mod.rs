//! The words of each puzzle. Sentences that all puzzles share are built from these.

mod keys;
mod knight;
mod night;
mod table;
mod walls;

use super::moves::Direction;
use super::puzzle::Puzzle;
use crate::text::{Phrase, Voice};
pub(crate) use night::{DOUBLE_STEP, IGNORES_CLOCK, SHARED_CLOCK};
pub(crate) use table::{About, Advice, Code, Words};

pub(crate) fn words(puzzle: Puzzle) -> &'static Words {
    match puzzle {
        Puzzle::Walls => &walls::WORDS,
        Puzzle::Knight => &knight::WORDS,
        Puzzle::Keys => &keys::WORDS,
        Puzzle::Night => &night::WORDS,
    }
}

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
