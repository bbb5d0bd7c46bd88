//! A guess at what a program does, which each of its answers bears out or refutes.

use super::mistake::{Diagnosis, Likeness, Mistake};
use super::model_search::{ModelSearch, SearchKind};
use super::orders::Orders;
use crate::check::judge::reading::SPACE;
use crate::check::judge::student::Waiting;
use crate::check::judge::trial::Trial;
use crate::check::judge::verdict::Reply;
use crate::maze::{Maze, Order};
use crate::rules::{Count, Problem};
use crate::search::{self, Answer, Strategy, solver};

/// A model of sampled orders predicts an answer if this many of them agree on it.
const AGREEING: usize = 12;

/// A search, and what the program has been seen to do with its result.
#[derive(Clone, Debug)]
pub(super) struct BugModel {
    problem: &'static Problem,
    /// Its place among all the models of its problem.
    number: usize,
    search: ModelSearch,
    orders: Orders,
    /// What it counts, once an answer has shown that.
    counts: Option<Count>,
    /// What it prints for no route.
    no_route: Option<String>,
    forgets_one_cell: bool,
    /// The mazes that bore it out, and those of them on which it predicted a wrong answer.
    mazes: usize,
    pub telling: usize,
    /// The mazes that the program has answered, though this search explodes on them.
    pub explosions: usize,
}

impl BugModel {
    /// Every model of a problem. Of two that behave alike, the earlier is the simpler account.
    pub fn all(problem: &'static Problem) -> Vec<Self> {
        let (one_order, every_order) = ([Orders::Exactly(Order::default())], Orders::all(problem));
        let mut models = Vec::new();
        for search in
            ModelSearch::all(problem).into_iter().filter(|search| !search.is_a_double(problem))
        {
            let assumptions = if search.depends_on_order() { &every_order[..] } else { &one_order };
            let numbered = assumptions.iter().zip(models.len()..);
            models.extend(numbered.map(|(orders, number)| Self {
                problem,
                number,
                search,
                orders: orders.clone(),
                counts: None,
                no_route: None,
                forgets_one_cell: false,
                mazes: 0,
                telling: 0,
                explosions: 0,
            }));
        }
        models
    }

    /// The mistake in its search, if there is one.
    pub fn mistake(&self) -> Option<Mistake> {
        self.search.mistake
    }

    /// What its search answers in each order that it allows. It gives up where it would explode.
    fn answers(&self, maze: &Maze) -> impl Iterator<Item = Answer> {
        let count = match &self.orders {
            Orders::Exactly(_) => 1,
            Orders::AnyOf(sample) => sample.len(),
        };
        (0..count).map(move |index| match &self.orders {
            Orders::Exactly(order) => self.search.answer(maze, *order, &maze.moves(*order)),
            Orders::AnyOf(sample) => self.search.answer(maze, Order::default(), &sample[index]),
        })
    }

    /// What its search answers, unless it explodes or that hangs on an order which is not known.
    pub fn prediction(&self, maze: &Maze) -> Option<Answer> {
        let mut answers = self.answers(maze).take(AGREEING);
        let first = answers.next().filter(|answer| answer.number().is_some())?;
        answers.all(|answer| answer == first).then_some(first)
    }

    /// Whether it predicts a wrong answer.
    pub fn is_wrong_on(&self, maze: &Maze) -> bool {
        let truth = solver::answer(maze);
        // One order is enough to rule out most mazes.
        self.answers(maze).take(1).all(|answer| answer.is_wrong(truth))
            && self.prediction(maze).is_some()
    }

    /// What it answers in the first order that it allows. Most mazes need no more to be ruled out.
    pub fn likely_answer(&self, maze: &Maze) -> Option<Answer> {
        self.answers(maze).next()
    }

    /// Whether it predicts an answer that another model gives in none of its orders.
    pub fn parts_from(&self, other: &Self, maze: &Maze) -> bool {
        let Some(own) = self.prediction(maze) else { return false };
        other.answers(maze).all(|answer| answer.number().is_some() && answer != own)
    }

    /// Whether the program has ever printed a length. One that never does fits far too many models.
    pub fn has_seen_a_route(&self) -> bool {
        self.counts.is_some()
    }

    /// Whether both are one search under one assumption of its order.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.number == other.number
    }

    /// Whether a trial fits, together with all before it.
    pub fn fits(&mut self, trial: &Trial) -> bool {
        let printed = match &trial.reply {
            Reply::Printed(text) if !text.contains(SPACE) || *text == self.problem.none => {
                Some(text.as_str())
            }
            _ => None,
        };
        let prediction = self.prediction(&trial.maze);
        if let Some(answer) = prediction {
            // Many programs treat 1x1 apart, rightly or wrongly. It is judged last.
            if trial.maze.area() == 1 {
                let right = Answer::from(trial.truth);
                let is_explained = |answer| self.is_printed_as_before(answer, printed);
                self.forgets_one_cell |= !is_explained(right) && !is_explained(answer);
                self.tally(answer, trial);
                return true;
            }
            if self.learn(answer, printed) {
                self.tally(answer, trial);
                return true;
            }
        }
        // What was not predicted proves nothing, and refutes the model unless some order explains
        // it. A search that explodes explains anything.
        let explains =
            |answer: &Answer| answer.number().is_none() || self.clone().learn(*answer, printed);
        let Some(answer) = self.answers(&trial.maze).find(explains) else { return false };
        self.explosions += usize::from(answer.number().is_none() && printed.is_some());
        true
    }

    fn tally(&mut self, answer: Answer, trial: &Trial) {
        self.mazes += 1;
        self.telling += usize::from(answer.is_wrong(trial.truth));
    }

    /// Whether the program can have printed this for that answer. If so, its way to count or to
    /// say "no route" is known from now on.
    fn learn(&mut self, answer: Answer, printed: Option<&str>) -> bool {
        let Some(text) = printed else { return false };
        let Answer::Distance(distance) = answer else {
            return self.no_route.get_or_insert_with(|| text.to_owned()) == text;
        };
        let is_its_way = |&counts: &Count| text.parse() == Ok(self.counted(distance, counts));
        let counts = [Count::Cells, Count::Moves].into_iter().find(is_its_way);
        counts.is_some_and(|counts| *self.counts.get_or_insert(counts) == counts)
    }

    /// Whether this is how the program prints that answer, as far as is known.
    fn is_printed_as_before(&self, answer: Answer, printed: Option<&str>) -> bool {
        let Answer::Distance(distance) = answer else { return printed == self.no_route.as_deref() };
        let number = self.counted(distance, self.counts.unwrap_or(self.problem.counts));
        printed.is_some_and(|text| text.parse() == Ok(number))
    }

    /// One of the problem's distances, counted in a given way.
    fn counted(&self, distance: u32, counts: Count) -> i64 {
        i64::from(distance) - i64::from(self.problem.counts.first_distance())
            + i64::from(counts.first_distance())
    }

    /// The mistakes of this model, with the one that shows on `trial` first. `alike` are those of
    /// the models that could not be told from it.
    pub fn diagnosis(&self, trial: &Trial, alike: &[Mistake]) -> Option<Diagnosis> {
        let mut mistakes = Vec::new();
        if self.forgets_one_cell {
            mistakes.push(Mistake::ForgetsOneCell);
        }
        mistakes.extend(self.mistake());
        if self.no_route.as_ref().is_some_and(|text| *text != self.problem.none) {
            mistakes.push(Mistake::NoRouteValue);
        }
        mistakes.extend(
            self.counts.filter(|&counts| counts != self.problem.counts).map(Mistake::Counts),
        );
        let shows = |mistake: &Mistake| match mistake {
            Mistake::ForgetsOneCell => trial.maze.area() == 1,
            Mistake::NoRouteValue => trial.truth.is_none(),
            Mistake::Counts(_) => trial.truth.is_some(),
            _ => self.answers(&trial.maze).any(|answer| answer != trial.truth.into()),
        };
        let mistake = mistakes.remove(mistakes.iter().position(shows)?);
        let order = match (self.search.kind, &self.orders) {
            (SearchKind::Strategy(_), &Orders::Exactly(order)) => Some(order),
            _ => None,
        };
        let likeness = match mistake {
            Mistake::Strategy(strategy) => order
                .or_else(|| self.order_that_repeats(strategy, trial))
                .map(|order| Likeness { strategy, order }),
            _ => None,
        };
        let alike = alike.to_vec();
        Some(Diagnosis { mistake, also: mistakes, alike, order, likeness, mazes: self.mazes })
    }

    /// An order in which a strategy fails on a maze just as the program did.
    fn order_that_repeats(&self, strategy: Strategy, trial: &Trial) -> Option<Order> {
        let (maze, printed) = (&trial.maze, trial.reply.output());
        // The strategy may lose the route by refusing a wait, which this program would not do.
        if matches!(self.search.kind, SearchKind::Student(it) if it.waiting != Waiting::Checked) {
            let route = solver::route(maze, Order::default(), trial.truth?)?;
            if route.windows(2).any(|pair| pair[0].cell == pair[1].cell) {
                return None;
            }
        }
        Order::all().find(|&order| {
            self.is_printed_as_before(search::run(maze, order, strategy).answer, printed)
        })
    }
}
