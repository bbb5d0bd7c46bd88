//! A line that is not blank, and what it may be in the input of any problem.

use super::clean;
use super::remark::{self, Claim};
use crate::maze::case::Field;
use crate::maze::numbers::parse_count;
use crate::rules::{Problem, Tile};

#[derive(Clone, Copy)]
pub(super) struct FilledLine<'a> {
    /// Where it starts in the text.
    pub offset: usize,
    pub text: &'a str,
}

/// A number of an input, and where it stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Number {
    pub value: u32,
    pub offset: usize,
}

/// A `key: value` line, read just as it is beside a wall maze.
pub(super) fn field(line: &str) -> Option<Field> {
    if !line.contains([':', '：']) {
        return None;
    }
    match remark::field(clean::clean(line).trim_end())?.claim {
        Claim::Field(field) => Some(field),
        _ => None,
    }
}

impl FilledLine<'_> {
    /// What can be seen of it, in plain characters, each with its offset in the text.
    pub fn chars(self) -> impl Iterator<Item = (usize, char)> {
        let plain = move |(at, c)| Some((self.offset + at, clean::plain(c)?));
        self.text.char_indices().filter_map(plain).filter(|&(_, c)| c != ' ')
    }

    /// Its cells, each with its offset: a tile, or a character that is none.
    pub fn cells(self, problem: &Problem) -> impl Iterator<Item = (usize, Result<Tile, char>)> {
        self.text.char_indices().filter_map(move |(at, c)| {
            let plain = || clean::plain(c).filter(|&plain| plain != ' ');
            let tile =
                problem.tile(c).map(Ok).or_else(|| plain().map(|c| problem.tile(c).ok_or(c)))?;
            // Where a site gives the grid as a list, commas stand between the cells.
            (tile != Err(',') || problem.input.call.is_none()).then_some((self.offset + at, tile))
        })
    }

    pub fn tiles(self, problem: &Problem) -> Result<Vec<Tile>, (usize, char)> {
        self.cells(problem).map(|(offset, tile)| tile.map_err(|c| (offset, c))).collect()
    }

    pub fn start(self) -> usize {
        self.chars().next().map_or(self.offset, |(offset, _)| offset)
    }

    /// What stands between its spaces, each with its offset.
    pub fn words(self) -> Vec<(usize, String)> {
        let mut words: Vec<(usize, String)> = Vec::new();
        let mut is_in_word = false;
        for (at, c) in self.text.char_indices() {
            match (clean::plain(c), words.last_mut()) {
                (None, _) => {}
                (Some(' '), _) => is_in_word = false,
                (Some(c), Some((_, word))) if is_in_word => word.push(c),
                (Some(c), _) => {
                    words.push((self.offset + at, c.to_string()));
                    is_in_word = true;
                }
            }
        }
        words
    }

    /// Its numbers, if it holds just so many and nothing else.
    pub fn numbers(self, count: usize) -> Option<Vec<Number>> {
        // No header is long, and a row may be.
        self.chars().nth(100).is_none().then_some(())?;
        let number =
            |(offset, word): (usize, String)| Some(Number { value: parse_count(&word)?, offset });
        let numbers: Vec<Number> = self.words().into_iter().map(number).collect::<Option<_>>()?;
        (numbers.len() == count).then_some(numbers)
    }

    /// Whether it is what a judge's page has above a sample, such as `Sample Input 1`.
    pub fn is_title_of_sample(self) -> bool {
        // Rows are ruled out quickly: every title has a `u` or is Korean.
        if self.text.bytes().all(|byte| byte.is_ascii() && !byte.eq_ignore_ascii_case(&b'u')) {
            return false;
        }
        let words: String = self.chars().take(40).map(|(_, c)| c.to_ascii_lowercase()).collect();
        let words = words.trim_end_matches("복사").trim_end_matches("copy");
        let words = words.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        let kind = ["예제", "sample", "example"].iter().find_map(|first| words.strip_prefix(first));
        // `output: 4` has an answer in it.
        let has_value =
            self.text.split_once(':').is_some_and(|(_, value)| !value.trim().is_empty());
        ["입력", "출력", "input", "output"].contains(&kind.unwrap_or(words)) && !has_value
    }

    pub fn lone_number(self) -> Option<i64> {
        match &self.words()[..] {
            [(_, word)] if word == "0" || !word.starts_with('0') => remark::number(word),
            _ => None,
        }
    }
}
