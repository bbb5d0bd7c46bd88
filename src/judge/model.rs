//! A guess at what a program does, which each of its answers bears out or refutes.

use super::slip::Slip;
use super::trial::Trial;
use super::{Diagnosis, Mistake, Reply};
use crate::maze::{Maze, Order, Puzzle};
use crate::search::{self, Answer, Strategy};
use crate::solver;

/// The search at the heart of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Core {
    Right,
    Breaks(u32),
    Strategy(Strategy, Order),
    Slip(Slip, Order),
}

/// A search, and what the program has been seen to do with its result.
#[derive(Clone, Debug)]
pub(super) struct Model {
    core: Core,
    /// What is taken off each answer: 1 if it counts moves.
    less: Option<i64>,
    /// What it prints for no route.
    no_route: Option<String>,
    forgets_one_cell: bool,
    /// The mazes that bore it out, and those of them on which its search is wrong.
    mazes: usize,
    pub telling: usize,
}

impl Model {
    /// Every model. Of two that behave alike, the earlier is the simpler account.
    pub fn all() -> Vec<Self> {
        let strategies = Strategy::wrong_for(Puzzle::Walls)
            .into_iter()
            .flat_map(|strategy| Order::all().map(move |order| Core::Strategy(strategy, order)));
        let slips =
            Slip::all().flat_map(|slip| slip.orders().map(move |order| Core::Slip(slip, order)));
        let cores = [Core::Right, Core::Breaks(0), Core::Breaks(u32::MAX)]
            .into_iter()
            .chain(strategies)
            .chain(slips);
        cores
            .map(|core| Self {
                core,
                less: None,
                no_route: None,
                forgets_one_cell: false,
                mazes: 0,
                telling: 0,
            })
            .collect()
    }

    /// The mistake in its search, if there is one.
    pub fn mistake(&self) -> Option<Mistake> {
        match self.core {
            Core::Right => None,
            Core::Breaks(0) => Some(Mistake::NeverBreaks),
            Core::Breaks(_) => Some(Mistake::UnlimitedBreaks),
            Core::Strategy(strategy, _) => Some(Mistake::Strategy(strategy)),
            Core::Slip(slip, _) => Some(slip.mistake),
        }
    }

    /// What its search answers. It gives up where it would explode.
    pub fn answer(&self, maze: &Maze) -> Answer {
        let budget = 200 + (maze.breaks() as usize + 3) * maze.area();
        match self.core {
            Core::Right => solver::answer(maze).into(),
            Core::Breaks(breaks) => solver::answer(&maze.clone().with_breaks(breaks)).into(),
            Core::Strategy(strategy, order) => {
                search::run_within(maze, order, strategy, 10_000 + 2 * budget).answer
            }
            Core::Slip(slip, order) => slip.answer(maze, order, budget),
        }
    }

    /// Whether a trial fits, together with all before it.
    pub fn fits(&mut self, trial: &Trial) -> bool {
        let answer = self.answer(&trial.maze);
        let printed = match &trial.reply {
            Reply::Printed(text) if !text.contains(char::is_whitespace) => Some(text),
            _ => None,
        };
        let number = printed.and_then(|text| text.parse::<i64>().ok());
        let fits = match answer {
            // A search that explodes predicts nothing.
            Answer::GaveUp(_) | Answer::NotApplicable => return true,
            // Many programs treat 1x1 apart, rightly or wrongly. It is judged last.
            _ if trial.maze.area() == 1 => {
                let less = self.less.unwrap_or(0);
                let is_predicted = match answer {
                    Answer::Distance(cells) => number == Some(i64::from(cells) - less),
                    _ => printed == self.no_route.as_ref(),
                };
                self.forgets_one_cell |= number != Some(1 - less) && !is_predicted;
                true
            }
            Answer::NoRoute => printed
                .is_some_and(|text| self.no_route.get_or_insert_with(|| text.clone()) == text),
            Answer::Distance(cells) => number.is_some_and(|number| {
                let less = i64::from(cells).saturating_sub(number);
                (0..=1).contains(&less) && *self.less.get_or_insert(less) == less
            }),
        };
        self.mazes += 1;
        self.telling += usize::from(answer != trial.truth.into());
        fits
    }

    /// The mistakes of this model, with the one that shows on `trial` first.
    pub fn diagnosis(&self, trial: &Trial) -> Option<Diagnosis> {
        let is_one_cell = trial.maze.area() == 1;
        let candidates = [
            (self.forgets_one_cell.then_some(Mistake::ForgetsOneCell), is_one_cell),
            (self.mistake(), self.answer(&trial.maze) != trial.truth.into()),
            (
                self.no_route.as_ref().filter(|text| *text != "-1").map(|_| Mistake::NoRouteValue),
                trial.truth.is_none(),
            ),
            ((self.less == Some(1)).then_some(Mistake::CountsMoves), trial.truth.is_some()),
        ];
        let mistake = candidates.iter().find_map(|&(mistake, shows)| mistake.filter(|_| shows))?;
        let also = candidates
            .iter()
            .filter_map(|&(other, _)| other)
            .filter(|&other| other != mistake)
            .collect();
        let order = if let Core::Strategy(_, order) = self.core { Some(order) } else { None };
        Some(Diagnosis { mistake, also, order, mazes: self.mazes })
    }
}
