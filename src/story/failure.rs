//! The ways in which a rival can fail.

use super::blocker::Blocker;
use super::place::{Breach, Place};
use crate::maze::{Cell, State};
use crate::rules::{Direction, MoveName, Offset};
use crate::search::{Id, Searcher};

/// The moment of failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The last move on a shortest route that was turned down. After it, none is left.
    Stopped(FatalMove),
    /// `dfs` arrived by a longer route, at this step.
    Arrived(usize),
    // Only a program fails in the other ways.
    Illegal(IllegalMove),
    Repeats(Repetition),
    Misread(Misreading),
}

/// A move on a shortest route that was turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FatalMove {
    pub searcher: Id,
    pub from: State,
    pub into: State,
    /// The distance that the move would have reached.
    pub distance: u32,
    /// The number of cells walked before it.
    pub walked: usize,
    pub step: usize,
    pub cause: Cause,
    /// What was seen of it, if the rival is a program.
    pub omission: Option<Omission>,
}

/// Why a move on a shortest route was turned down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Another searcher had left the same mark.
    Marked(Blocker),
    /// Breaks on other routes had used up the counter that all share. Each of these routes ends
    /// with one of them; there are at most `MOST_SPENDERS`.
    CounterSpent { routes: Vec<Vec<State>> },
    /// The wall was taken to be not worth breaking.
    Skipped,
    /// A program's reasons are not seen.
    Unknown,
}

impl FatalMove {
    /// The step that shows it.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The cell that only the route which was turned away could enter.
    pub fn needed_cell(&self) -> Cell {
        match &self.cause {
            Cause::Marked(blocker) => blocker.obstacle.cell,
            _ => self.into.cell,
        }
    }

    /// Who left the mark that refused the move, if a mark did.
    pub fn blocker(&self) -> Option<Searcher> {
        match &self.cause {
            Cause::Marked(blocker) => Some(blocker.searcher),
            _ => None,
        }
    }
}

impl Failure {
    /// The step that shows it.
    pub fn step(&self) -> usize {
        match self {
            Self::Stopped(fatal) => fatal.step(),
            Self::Arrived(step)
            | Self::Illegal(IllegalMove { step, .. })
            | Self::Repeats(Repetition { step, .. })
            | Self::Misread(Misreading { step, .. }) => *step,
        }
    }

    /// The cell on which it happens, if it happens on one.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Stopped(FatalMove { into, .. }) | Self::Repeats(Repetition { into, .. }) => {
                Some(into.cell)
            }
            Self::Illegal(illegal) => Some(illegal.from.cell),
            Self::Arrived(_) | Self::Misread(_) => None,
        }
    }

    /// The line of a program that made the move in question, or that would have.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Stopped(fatal) => fatal.omission?.line,
            Self::Illegal(IllegalMove { line, .. }) | Self::Repeats(Repetition { line, .. }) => {
                *line
            }
            Self::Arrived(_) | Self::Misread(_) => None,
        }
    }

    pub fn fatal_move(&self) -> Option<&FatalMove> {
        match self {
            Self::Stopped(fatal) => Some(fatal),
            _ => None,
        }
    }
}

/// A move that the rules forbid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IllegalMove {
    pub from: State,
    pub into: Place,
    pub breach: Breach,
    /// The entries before it and after it, as the program has them.
    pub entries: [String; 2],
    /// The way to it and, as far as a board can show that, on from it to the goal.
    pub route: Vec<State>,
    /// The state that it leads to, unless that is off the grid.
    pub target: Option<State>,
    /// The side on which it leaves the grid, if it does.
    pub side_left: Option<Direction>,
    /// The distance at which its route reaches the goal, if it does.
    pub arrival: Option<u32>,
    pub step: usize,
    pub line: Option<u32>,
}

/// A right search, and another answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misreading {
    /// Its shortest route. It is empty if there is none, as the search has found.
    pub route: Vec<State>,
    pub step: usize,
}

/// A state that is queued far more often than there are moves into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repetition {
    /// The move by which it is queued once too often.
    pub from: State,
    pub into: State,
    /// The way that ends with this move.
    pub route: Vec<State>,
    /// How often it has been queued when that step is over.
    pub times: usize,
    /// The state that this search queues most often in the end, and how often.
    pub commonest: State,
    pub most_times: usize,
    pub step: usize,
    pub line: Option<u32>,
}

/// What was seen of a move that a program did not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Omission {
    pub how: Omitted,
    /// The search in which it was not made.
    pub pass: usize,
    /// The line that makes such moves.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Omitted {
    NotQueued,
    /// It was queued and dequeued, and nothing came of it.
    Dropped,
    /// The searcher that could have made it was never taken from the queue.
    StillWaiting,
    /// It queued the goal, but the search ended on another entry there.
    Overtaken,
    /// Its state was reached, but only at this distance.
    Late(u32),
    /// No move of its kind was ever made.
    NeverGoes(Offset),
    NeverDoes(MoveName),
}
