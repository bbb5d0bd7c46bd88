//! What can be wrong with an input, and where. The words for it are in `maze::words`.

use crate::rules::{Limit, Problem, ProblemError, Site};
use crate::text::TextPlace;

/// Why a text could not be read as a maze. It displays the place, the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) cause: ReadCause,
    pub(crate) place: Option<Box<TextPlace>>,
    /// The problem that it was read for.
    pub(crate) problem: &'static Problem,
    /// Others that it may be meant for.
    pub(crate) likely: Vec<&'static Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadCause {
    Empty,
    NoMaze,
    FileTooBig,
    TooManyCases,
    /// Thousands of mazes stand on one line.
    CrowdedLine,
    /// One maze was wanted, and this many were found.
    Several(usize),
    SideTooBig,
    SideTooSmall,
    PastLimit(Limit),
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
    /// The rows agree on this size, and the header gives another.
    Misfit {
        rows: usize,
        cols: usize,
        are_swapped: bool,
    },
    /// Without a header, it is unclear where a row or a maze ends.
    UnclearRows,
    WallOn(End),
    /// No cell has the tile of an end, or a second one has.
    NoEnd(End),
    SecondEnd(End),
    Unclosed,
    TooDeep,
    /// The numbers above the rows, or those below them, are not the problem's.
    BadHeader,
    BadFooter,
    /// The number at this place is less than 0.
    Negative(usize),
    TwoKs(u32, u32),
    /// A number that could be K or an answer, and does not say which.
    UnclearNumber,
    /// The rows have numbers beside them that the problem has no place for.
    UnknownForm,
    /// No problem was named, and it may be for one of the likely ones.
    InDoubt {
        may_be_walls: bool,
    },
    /// It is for this problem, and was wanted for another.
    OtherProblem(&'static Problem),
    /// The problem's file that it names.
    BadProblem(&'static ProblemError),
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

    /// The error of a whole text that was read for a problem.
    pub(crate) fn of(self, problem: &'static Problem) -> ReadError {
        ReadError { cause: self, place: None, problem, likely: Vec::new() }
    }
}

impl ReadError {
    pub(crate) fn at(self, place: TextPlace) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }
}
