//! Puts mazes to a program, several at a time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use super::budget::Budget;
use super::reading::Reading;
use super::stage::{OnProgress, Stage};
use super::verdict::{Reply, Verdict};
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::program::{ProcessKind, Program, Runner};
use crate::check::run::{Ending, Supervisor};
use crate::maze::{Maze, as_printed};
use crate::rules::Problem;
use crate::search::solver;

/// How programs are run.
#[derive(Clone, Copy)]
pub(crate) struct RunSettings<'a> {
    pub supervisor: &'a Supervisor,
    pub limits: Limits,
    pub budget: Budget,
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Whether a program that fails is also followed through its search.
    pub follows: bool,
    pub on_progress: OnProgress<'a>,
    /// Is told how the user's own mazes have gone, before any other is tried.
    pub on_own_mazes: &'a (dyn Fn(&[Trial]) + Sync),
}

/// A program, and the terms on which it is run.
pub(super) struct Judge<'a> {
    pub problem: &'static Problem,
    pub setup: RunSettings<'a>,
    pub reading: Reading,
    runner: Runner<'a>,
}

/// A maze, and what the program made of it.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub maze: Maze,
    pub truth: Option<u32>,
    pub reply: Reply,
    /// Its processor time.
    pub took: Duration,
    /// Whether it was stopped by the clock, as one that sleeps or blocks.
    pub has_stalled: bool,
    pub(super) has_read: bool,
    pub(super) start: ProcessKind,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.reply.verdict(&self.expected())
    }

    /// The right answer, with -1 for no route.
    pub fn answer(&self) -> i64 {
        as_printed(self.truth)
    }

    /// What it should have printed.
    pub fn expected(&self) -> String {
        self.maze.printed(self.truth)
    }

    pub fn fails(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether its time is all that can be held against it.
    pub(super) fn is_about_time(&self) -> bool {
        matches!(self.verdict(), Verdict::Accepted | Verdict::TimeLimit)
    }
}

/// How a maze is put.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub stage: Stage,
    pub time: Duration,
    pub input: InputForm,
    pub start: ProcessKind,
}

/// How a maze is written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputForm {
    AsJudged,
    /// With each of the two sides in the other's place.
    SidesSwapped,
    /// One time after another.
    Twice,
}

/// Puts mazes to the program. It may stop early, at an answer that took too long or when the time
/// for asking is up.
pub(super) type Ask<'a> = dyn FnMut(&[Maze], InputForm) -> Result<Vec<Trial>, JudgeError> + 'a;

impl<'a> Judge<'a> {
    pub fn new(
        program: &'a Program,
        problem: &'static Problem,
        setup: RunSettings<'a>,
        reading: Reading,
    ) -> Self {
        Self { problem, setup, reading, runner: Runner::new(program, setup.supervisor) }
    }

    pub fn program(&self) -> &'a Program {
        self.runner.program
    }

    /// The judge's own terms.
    pub fn terms(&self, stage: Stage) -> Terms {
        Terms {
            stage,
            time: self.setup.limits.time,
            input: InputForm::AsJudged,
            start: ProcessKind::Fresh,
        }
    }

    /// The terms for many small mazes. A program that needs far longer for one of them than it did
    /// for an earlier trial is taken to be stuck.
    pub fn hasty_terms(&self, stage: Stage, earlier: &Trial) -> Terms {
        let time = self.setup.limits.time.min(Duration::from_secs(1) + earlier.took * 4);
        Terms { time, start: ProcessKind::Warm, ..self.terms(stage) }
    }

    /// The trials of these mazes in order, up to and with the first at which `stops` is true.
    pub fn try_until(
        &self,
        mazes: &[Maze],
        terms: Terms,
        stops: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, JudgeError> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(mazes.len()));
        let work = || {
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, SeqCst);
                if index >= end.load(SeqCst) {
                    return results;
                }
                (self.setup.on_progress)(terms.stage, index, mazes.len());
                let result = self.try_one(&mazes[index], terms);
                if result.as_ref().map_or(true, &stops) {
                    end.fetch_min(index + 1, SeqCst);
                }
                results.push((index, result));
            }
        };
        let mut results = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.setup.jobs.min(mazes.len())).filter_map(spawn).collect();
            let mut results = work();
            results.extend(helpers.into_iter().flat_map(|helper| helper.join()).flatten());
            results
        });
        self.setup.supervisor.interruption()?;
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }

    /// Tries a maze as the judge would, with nothing else running.
    pub fn try_alone(&self, maze: &Maze, stage: Stage) -> Result<Trial, JudgeError> {
        self.runner.rest();
        self.try_one(maze, self.terms(stage))
    }

    /// Repeats a trial as the judge would run it. Workers that are seen to mislead are given up.
    pub fn confirm(&self, trial: &Trial, stage: Stage) -> Result<Trial, JudgeError> {
        let again = if trial.is_about_time() {
            self.try_alone(&trial.maze, stage)?
        } else {
            self.try_one(&trial.maze, self.terms(stage))?
        };
        // A maze may just need more time than a worker is given.
        let was_cut_short =
            trial.reply == Reply::OutOfTime && (trial.has_stalled || again.took > trial.took / 8);
        if trial.start == ProcessKind::Warm && !was_cut_short && !again.reply.is_like(&trial.reply)
        {
            self.give_up_workers();
        }
        Ok(again)
    }

    pub fn give_up_workers(&self) {
        self.runner.give_up_workers();
    }

    pub fn try_one(&self, maze: &Maze, terms: Terms) -> Result<Trial, JudgeError> {
        self.try_after(&[], maze, terms)
    }

    /// Tries a maze in a run that is given some others first.
    pub fn try_after(
        &self,
        before: &[Maze],
        maze: &Maze,
        terms: Terms,
    ) -> Result<Trial, JudgeError> {
        let mut input: String = before
            .iter()
            .chain([maze])
            .map(|maze| self.program().input_of(self.problem, maze))
            .collect();
        match terms.input {
            InputForm::AsJudged => {}
            InputForm::SidesSwapped => {
                let (numbers, above) = (maze.numbers(), &self.problem.input.above);
                let swapped = numbers.with_sides(maze.cols(), maze.rows());
                input = input.replacen(&numbers.written(above), &swapped.written(above), 1);
            }
            InputForm::Twice => input = input.repeat(2),
        }
        let limits = Limits { time: terms.time, ..self.setup.limits };
        let (run, start) = self.runner.run(&input, limits, terms.start)?;
        Ok(Trial {
            maze: maze.clone(),
            truth: solver::answer(maze),
            took: run.took,
            has_stalled: run.ending == Ending::Stalled,
            has_read: run.has_read,
            start,
            reply: self.reading.reply(run),
        })
    }
}
