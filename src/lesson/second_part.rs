//! The second part: for three new problems the learner chooses the mark, and watches that choice.
//!
//! A chapter holds the pages of all four choices. The lesson visits those of the chosen one.

use std::rc::Rc;

use super::book::{Book, LAST, replay};
use super::candidate::Candidate;
use super::candidate::MarkChoice::{self, CellOnly, PartOfState, State, StateAndDistance};
use super::page::{Figure, Idea};
use super::question::Question;
use crate::maze::Order;
use crate::search::Strategy;
use crate::source;
use crate::story::{Replay, Show};

/// What differs between the chapters on new problems.
struct NewProblem {
    /// A maze file whose route shows the new move.
    example: &'static str,
    /// A library maze that has a route, and defeats both marks that remember too little.
    test: &'static str,
    /// In the order in which they are offered.
    choices: [MarkChoice; 4],
}

pub(super) fn knight_jumps(book: &mut Book) -> Option<()> {
    let problem = NewProblem {
        example: "1\n5 3\n0 0 1 0 0\n0 0 1 0 0\n1 1 1 1 0\nproblem: 1600",
        test: "last-jump",
        choices: [CellOnly, PartOfState, State, StateAndDistance],
    };
    problem.write(book)
}

pub(super) fn keys_and_doors(book: &mut Book) -> Option<()> {
    let problem = NewProblem {
        example: "3 5\n0.#.1\n.##.#\n.aA.#\nproblem: 1194",
        test: "two-keys",
        choices: [StateAndDistance, State, CellOnly, PartOfState],
    };
    problem.write(book)
}

pub(super) fn day_and_night(book: &mut Book) -> Option<()> {
    let problem = NewProblem {
        example: "1 4 1\n0010\nproblem: 16933",
        test: "two-nights",
        choices: [PartOfState, CellOnly, StateAndDistance, State],
    };
    problem.write(book)
}

pub(super) fn any_problem(book: &mut Book) -> Option<()> {
    book.add(Idea::WhatToAsk);
    book.add(Idea::PractiseKnown);
    book.add(Idea::PractiseNew);
    Some(())
}

impl NewProblem {
    fn write(&self, book: &mut Book) -> Option<()> {
        let example = source::cases(None, self.example.as_bytes(), None).ok()?.pop()?.maze;
        let example = Rc::new(Replay::of(example, Order::default(), Strategy::Layered).ok()?);
        book.show(Idea::NewRules, &example, Show::Layers, LAST).drawn_as(Figure::Route);

        let record =
            |choice: MarkChoice| replay(self.test, None, choice.strategy(example.maze.problem()));
        let [first, second, third, fourth] = self.choices.map(record);
        let searches = [first?, second?, third?, fourth?];
        let candidates =
            std::array::from_fn(|index| Candidate::of(self.choices[index], &searches[index]));
        // The layers are the same in all four.
        book.show(Idea::ChooseMark, &searches[0], Show::Layers, 0)
            .drawn_as(Figure::Start)
            .question = Some(Question::which_mark(candidates));
        for (candidate, search) in candidates.into_iter().zip(&searches) {
            watch(book, candidate, search);
        }
        book.add(Idea::Comparison(candidates));
        Some(())
    }
}

/// The steps of one candidate's search, and then its grade.
fn watch(book: &mut Book, candidate: Candidate, search: &Rc<Replay>) {
    let show = if candidate.choice == State { Show::Layers } else { Show::Rival };
    let last = search.last_step(show);
    let idea = Idea::Searching(candidate);
    // The grade takes the place of the last step's narration, which a failure cannot do without.
    for step in 1..=last {
        let fails = search.failure.as_ref().is_some_and(|failure| failure.step() == step);
        if step < last || fails {
            book.step_through(idea, search, show, [step]);
        }
        if fails && search.two_searchers().is_some() {
            book.show(idea, search, show, step).drawn_as(Figure::TwoSearchers);
        }
    }
    book.show(Idea::Graded(candidate), search, show, last);
}
