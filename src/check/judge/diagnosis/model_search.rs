//! The searches that a program may have at its heart, the right one among them.

use super::mistake::Mistake;
use super::recursion_bug::RecursionBug;
use super::slips;
use crate::check::judge::edit::Edit;
use crate::check::judge::need::Need;
use crate::check::judge::student::{Layer, Layers, Student};
use crate::maze::{Maze, Order};
use crate::rules::{Move, Problem};
use crate::search::{self, Answer, Strategy, solver};

/// No search with a mistake is tried on a maze that has more states.
const MOST_STATES: usize = 25_000_000;

/// The search at the heart of a program.
#[derive(Clone, Copy, Debug)]
pub(super) struct ModelSearch {
    pub mistake: Option<Mistake>,
    pub kind: SearchKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SearchKind {
    Right,
    /// The right search for these rules.
    Edited(&'static Problem),
    /// The right search, except that it finds nothing where there is no wall.
    OnlyWithAWall,
    Strategy(Strategy),
    Student(Student),
    Recursion(RecursionBug),
}

impl ModelSearch {
    /// The searches that programs for a problem are known to have, each mistake's together.
    pub fn all(problem: &'static Problem) -> Vec<Self> {
        let wrong = |mistake, kind| Self { mistake: Some(mistake), kind };
        let of_student = |(mistake, student)| wrong(mistake, SearchKind::Student(student));
        let mut all = vec![Self { mistake: None, kind: SearchKind::Right }];
        for edit in Edit::all(problem) {
            all.push(wrong(Mistake::Edit(edit), SearchKind::Edited(edit.of(problem))));
        }
        if problem.breaking().is_some() {
            let student = Student { avoids: Some(Need::BreaksInARow), ..Student::RIGHT };
            all.push(of_student((Mistake::NeverWallToWall, student)));
        }
        all.extend(
            problem.is_walls().then_some(wrong(Mistake::MustBreak, SearchKind::OnlyWithAWall)),
        );
        for strategy in Strategy::wrong_for(problem) {
            // The engine can try the steps in any order, but not the other moves.
            if problem.moves.extra().next().is_none() {
                all.push(wrong(Mistake::Strategy(strategy), SearchKind::Strategy(strategy)));
            } else {
                all.extend(slips::marking_as(strategy, problem).into_iter().map(of_student));
            }
        }
        let mut students = slips::double_steps(problem);
        students.extend(slips::sharing(problem));
        students.extend(slips::of_one_number(problem));
        students.extend(slips::spreading(problem));
        students.extend(slips::taking(problem));
        students.extend(slips::shared_rows(problem));
        students.extend(slips::wrong_layers(problem));
        all.extend(students.into_iter().map(of_student));
        for bug in RecursionBug::all().into_iter().filter(|_| problem.is_walls()) {
            all.push(wrong(bug.mistake(), SearchKind::Recursion(bug)));
        }
        all.extend(slips::wrapping(problem).into_iter().map(of_student));
        all
    }

    /// Whether it is another search under a second name. Where K is always 1, one less is none, and
    /// the layer that all open cells share is one array.
    pub fn is_a_double(self, problem: &Problem) -> bool {
        let first = Layers { checked: Layer::Fixed(0), marked: Layer::Fixed(0) };
        let has_one = problem.variables.len() == 1 && *problem.judged_ks().end() == 1;
        match (self.kind, self.mistake) {
            (SearchKind::Student(it), _) => has_one && it.on_walk == first && !it.reads_distances,
            (_, mistake) => has_one && mistake == Some(Mistake::Edit(Edit::LimitOff(0, -1))),
        }
    }

    pub fn depends_on_order(self) -> bool {
        match self.kind {
            SearchKind::Right | SearchKind::Edited(_) | SearchKind::OnlyWithAWall => false,
            SearchKind::Student(student) if student.taking.is_some() => false,
            _ => !matches!(self.mistake, Some(Mistake::OneLayerAtGoal | Mistake::NeverWallToWall)),
        }
    }

    /// The engine goes by `order`, and the others by `moves`.
    pub fn answer(self, maze: &Maze, order: Order, moves: &[Move]) -> Answer {
        let budget = 200 + (maze.most_layers() + 2) * maze.area();
        match self.kind {
            SearchKind::Right => solver::answer(maze).into(),
            SearchKind::OnlyWithAWall => {
                maze.walls().next().and_then(|_| solver::answer(maze)).into()
            }
            _ if budget > MOST_STATES => Answer::GaveUp(budget),
            SearchKind::Edited(rules) => solver::answer(&maze.under(rules)).into(),
            SearchKind::Strategy(strategy) => {
                search::run_within(maze, order, strategy, 10_000 + 2 * budget).answer
            }
            SearchKind::Student(student) => student.answer(maze, moves, budget),
            SearchKind::Recursion(search) => search.answer(maze, moves, 5000 + 10 * budget),
        }
    }
}
