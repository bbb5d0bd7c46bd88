//! What can be wrong with an input, and where. The words for it are in `maze::words`.

use super::clean;
use crate::rules::{Limit, Problem, ProblemError, Site};
use crate::text::TextPlace;

/// Why a text could not be read as a maze. It displays the place, the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) cause: ReadCause,
    pub(crate) place: Option<TextPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadCause {
    Empty,
    /// The same, where input for this problem was wanted.
    EmptyFor(&'static Problem),
    NoMaze,
    FileTooBig,
    TooManyCases,
    /// Thousands of mazes stand on one line.
    CrowdedLine,
    /// One maze was wanted, and this many were found.
    Several(usize),
    SideTooBig,
    SideTooSmall,
    BadCell(char),
    EmptyCell,
    RowLength {
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        promised: usize,
    },
    Swapped {
        rows: usize,
        cols: usize,
    },
    /// Without a header, it is unclear where a row or a maze ends.
    UnclearRows,
    WallOnStart,
    WallOnGoal,
    Unclosed,
    TooDeep,
    BadBreaks,
    TwoBreaks(u32, u32),
    /// A number that could be K or an answer, and does not say which.
    UnclearNumber,
    /// No problem was named, and this is input for one that is not about walls.
    LooksLike(&'static Problem),
    /// The maze is for one problem, and was wanted for another.
    OtherProblem {
        declared: &'static Problem,
        asked: &'static Problem,
    },
    BadHeader(&'static Problem),
    BadTile(&'static Problem, char),
    PastLimit(&'static Problem, Limit),
    /// The sides in the header are the wrong way round; these are the true ones.
    SwappedFor {
        problem: &'static Problem,
        rows: usize,
        cols: usize,
    },
    /// No cell has the tile of an end, or a second one has.
    NoEnd(&'static Problem, End),
    SecondEnd(&'static Problem, End),
    /// The numbers that should follow the rows do not.
    BadFooter(&'static Problem),
    /// The problem's file that it names.
    BadProblem(&'static ProblemError),
    /// A line after the rows that is neither a field, an answer nor another maze.
    StrayLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    pub fn site(self, problem: &Problem) -> Site {
        if self == Self::Start { problem.start.site } else { problem.goal.site }
    }
}

impl From<ReadCause> for ReadError {
    fn from(cause: ReadCause) -> Self {
        Self { cause, place: None }
    }
}

/// A cause, and the slice of the cleaned text at whose start it lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flaw<'a> {
    pub cause: ReadCause,
    pub at: &'a str,
}

impl ReadCause {
    pub(super) fn at(self, at: &str) -> Flaw<'_> {
        Flaw { cause: self, at }
    }
}

impl TextPlace {
    /// The place in the original text of what stands at `offset` in the cleaned one.
    pub(super) fn of(text: &str, offset: usize) -> Self {
        Self::at(text, clean::origin(text, offset))
    }
}
