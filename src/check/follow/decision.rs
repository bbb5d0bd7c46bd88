//! The tests that a followed run has made: each part of an `if` or a `while`, and what it saw.
//!
//! A logger writes a line for each, with tabs between its fields:
//!
//! | Field | Holds |
//! |---|---|
//! | 1 | how many events the log of the queues had by then; the outcome, 0 or 1; the line; the [`Statement`]; 1 if a `not` stands around it, or 0; the outcome after which its `and` or `or` goes on, or `-` |
//! | 2 | the test as it is written |
//! | 3 | the names that it looks at, such as `dist[_][_]`, with [`BETWEEN_NAMES`] and [`GAP`] |
//! | the rest | for each name, what fills its gaps, and then its value. One that cannot be shown is empty |

use std::fmt;

use super::log::Log;
use crate::text::printable;

pub(crate) const BETWEEN_NAMES: char = '\u{1}';
pub(crate) const GAP: char = '\u{2}';

/// One test, made once.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    /// Its place among all the tests of its run.
    pub number: usize,
    /// How many events the log of the queues had by then.
    pub events: usize,
    pub outcome: bool,
    /// Whether its statement takes it the other way round.
    is_negated: bool,
    /// Whether it has left the decision to the next part of its condition.
    pub has_gone_on: bool,
    pub line: u32,
    pub statement: Statement,
    pub text: String,
    pub seen: Vec<Seen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    If,
    While,
    /// No test, but the last line of a Python run: an index that is out of range, and the length of its list.
    Crash,
}

/// A name with its indices filled in, and its value. Both are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub name: String,
    pub value: String,
}

/// Tells a logger to let the tests with these numbers come out in one way, whatever they find.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flip {
    pub first: usize,
    pub last: usize,
    pub outcome: bool,
}

impl fmt::Display for Flip {
    /// As a logger reads it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.first, self.last, u8::from(self.outcome))
    }
}

impl Decision {
    pub fn all(log: &Log) -> Vec<Self> {
        log.tests.whole_lines().enumerate().filter_map(Self::parse).collect()
    }

    fn parse((number, line): (usize, &str)) -> Option<Self> {
        let mut fields = line.split('\t');
        let [events, outcome, line, keyword, negation, onward] =
            fields.next()?.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (text, names) = (fields.next()?.to_owned(), fields.next()?);
        let seen = names.split(BETWEEN_NAMES).filter_map(|name| Seen::of(name, &mut fields));
        Some(Self {
            number,
            events: events.parse().ok()?,
            outcome: outcome == "1",
            is_negated: negation == "1",
            has_gone_on: outcome == onward,
            line: line.parse().ok()?,
            statement: match keyword {
                "while" => Statement::While,
                "crash" => Statement::Crash,
                _ => Statement::If,
            },
            text,
            seen: seen.collect(),
        })
    }

    /// Whether both were made by one piece of the source.
    pub fn is_same_test(&self, other: &Self) -> bool {
        self.line == other.line && self.text == other.text
    }

    pub fn is_loop(&self) -> bool {
        self.statement == Statement::While
    }

    /// Whether it speaks for the block of its statement.
    pub fn is_in_favour(&self) -> bool {
        self.outcome != self.is_negated
    }

    /// The flip that turns it the other way, and so many tests after it too.
    pub fn flip(&self, more: usize) -> Flip {
        Flip { first: self.number, last: self.number + more, outcome: !self.outcome }
    }
}

impl Seen {
    /// Takes from `values` what fills the gaps of a name, and then its own value.
    fn of<'v>(name: &str, values: &mut impl Iterator<Item = &'v str>) -> Option<Self> {
        let mut pieces = name.split(GAP);
        let mut filled = pieces.next()?.to_owned();
        for piece in pieces {
            filled += values.next().filter(|value| !value.is_empty()).unwrap_or("...");
            filled += piece;
        }
        let value = values.next().filter(|value| !value.is_empty())?;
        Some(Self { name: printable(&filled), value: printable(value) })
    }

    /// Whether it is read out of an array, a set or a map, and is no letter of the maze.
    pub fn may_be_a_mark(&self) -> bool {
        self.is_lookup() && !self.value.starts_with('\'')
    }

    pub fn is_lookup(&self) -> bool {
        self.name.contains(['[', '(']) || self.name.contains(" in ")
    }
}
