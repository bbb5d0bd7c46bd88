//! Questions. None has a written answer key: each is marked by running a search.

use std::rc::Rc;

use super::candidate::{Candidate, Grade};
use crate::maze::{Cell, Order};
use crate::search::{self, Answer, Strategy};
use crate::story::{FatalMove, Replay};

#[derive(Clone)]
pub(crate) enum Question {
    Choose(Vec<Choice>),
    /// Pick either end of this move.
    Pick(FatalMove),
    /// Build a counterexample to `single`. This one is shown to those who give up.
    Build(Rc<Replay>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub offer: Offer,
    pub is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Number(i64),
    /// A change to the search, and the best answer that it gets.
    Fix(Fix, Answer),
    /// What the mark of a new problem remembers.
    Mark(Candidate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fix {
    OtherOrder,
    MarkLate,
    MarkPerBreaks,
}

/// What the learner did with a question.
#[derive(Clone)]
pub(crate) enum Response {
    Revealed,
    Chose(usize),
    Picked(Cell),
    Built(Rc<Replay>),
}

impl Question {
    /// A choice between the right number and some others, in rising order.
    pub(super) fn number(right: i64, others: [i64; 2]) -> Self {
        let mut numbers = [right, others[0], others[1]];
        numbers.sort_unstable();
        Self::Choose(
            numbers
                .map(|number| Choice { offer: Offer::Number(number), is_right: number == right })
                .to_vec(),
        )
    }

    /// Which change makes `single` right on this maze? Each is tried.
    pub(super) fn fix(replay: &Replay) -> Self {
        let answer = |order, strategy| search::run(&replay.maze, order, strategy).answer;
        let in_any_order = Order::all()
            .map(|order| answer(order, Strategy::Single))
            .find(|answer| !answer.is_wrong(replay.truth));
        let fixes = [
            (Fix::OtherOrder, in_any_order.unwrap_or(replay.rival.run.answer)),
            (Fix::MarkPerBreaks, answer(replay.order, Strategy::Layered)),
            (Fix::MarkLate, answer(replay.order, Strategy::LateMark)),
        ];
        let choice = |(fix, got): (Fix, Answer)| Choice {
            offer: Offer::Fix(fix, got),
            is_right: got == replay.truth.into(),
        };
        Self::Choose(fixes.map(choice).to_vec())
    }

    /// What must the mark remember? Only the one that is neither wrong nor wasteful counts.
    pub(super) fn which_mark(candidates: [Candidate; 4]) -> Self {
        let choice = |candidate: Candidate| Choice {
            offer: Offer::Mark(candidate),
            is_right: candidate.grade() == Grade::Right,
        };
        Self::Choose(candidates.map(choice).to_vec())
    }

    /// The choice that a response stands for. To reveal is to choose the right one.
    pub fn chosen(&self, response: &Response) -> Option<Choice> {
        match response {
            Response::Chose(index) => self.choices().get(*index).copied(),
            _ => self.choices().iter().copied().find(|choice| choice.is_right),
        }
    }

    pub fn choices(&self) -> &[Choice] {
        if let Self::Choose(choices) = self { choices } else { &[] }
    }

    /// Whether a response is right; `None` if the learner only asked to see the answer.
    pub fn mark(&self, response: &Response) -> Option<bool> {
        match (self, response) {
            (_, Response::Revealed) => None,
            (Self::Choose(choices), Response::Chose(index)) => {
                choices.get(*index).map(|choice| choice.is_right)
            }
            (Self::Pick(fatal), Response::Picked(cell)) => {
                Some([fatal.from.cell, fatal.into.cell].contains(cell))
            }
            (Self::Build(_), Response::Built(replay)) => Some(replay.failure.is_some()),
            _ => Some(false),
        }
    }
}
