//! Puts mazes to a program, several at a time.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use super::run::{Ending, Execution};
use super::{JudgeError, Limits, Program, Reply, Supervisor, Verdict};
use crate::maze::{Maze, Problem};
use crate::solver;

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Yours,
    Edges,
    Counterexamples,
    Detours,
    Sizes,
    FullSize,
    Shrinking,
    Diagnosing,
}

/// A program, and the terms on which it is run.
pub(crate) struct Judge<'a> {
    pub program: &'a Program,
    pub supervisor: &'a Supervisor,
    pub problem: &'static Problem,
    pub limits: Limits,
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Told the stage, and how many of how many mazes of it are done.
    pub on_progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
}

/// A maze, and what the program made of it.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub maze: Maze,
    pub truth: Option<u32>,
    pub reply: Reply,
    pub took: Duration,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.reply.verdict(self.truth)
    }
}

/// How a maze is put.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub stage: Stage,
    pub time: Duration,
    pub header: Header,
}

/// How the two sides stand in the header of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Header {
    AsJudged,
    /// Each in the other's place.
    Swapped,
}

impl Judge<'_> {
    pub(super) fn terms(&self, stage: Stage) -> Terms {
        Terms { stage, time: self.limits.time, header: Header::AsJudged }
    }

    /// The trials of these mazes in order, up to and with the first at which `stops` is true.
    pub(super) fn try_until(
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
                (self.on_progress)(terms.stage, index, mazes.len());
                let result = self.try_one(&mazes[index], terms);
                if result.as_ref().map_or(true, &stops) {
                    end.fetch_min(index + 1, SeqCst);
                }
                results.push((index, result));
            }
        };
        let mut results = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..self.jobs.min(mazes.len())).filter_map(spawn).collect();
            let mut results = work();
            results.extend(helpers.into_iter().flat_map(|helper| helper.join()).flatten());
            results
        });
        self.supervisor.interruption()?;
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }

    pub(super) fn try_one(&self, maze: &Maze, terms: Terms) -> Result<Trial, JudgeError> {
        let mut input = self.problem.input(maze);
        if terms.header == Header::Swapped {
            let header = |rows, cols| self.problem.header_of(rows, cols, maze.allowance());
            let (rows, cols) = (maze.rows(), maze.cols());
            input = input.replacen(&header(rows, cols), &header(cols, rows), 1);
        }
        let limits = Limits { time: terms.time, ..self.limits };
        let run = self.supervisor.run(&mut self.program.to_command(limits), &input, limits)?;
        Ok(Trial {
            maze: maze.clone(),
            truth: solver::answer(maze),
            took: run.took,
            reply: reply(run),
        })
    }
}

fn reply(run: Execution) -> Reply {
    const OUT_OF_MEMORY: [&str; 5] =
        ["MemoryError", "bad_alloc", "out of memory", "memory allocation of", "OutOfMemory"];
    match run.ending {
        Ending::Exited(status) if status.success() => Reply::Printed(run.stdout.trim().to_owned()),
        Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|sign| run.stderr_end.contains(sign)) => {
            Reply::OutOfMemory
        }
        Ending::Exited(status) => {
            Reply::Crashed { status: status.to_string(), stderr: run.stderr_end }
        }
        Ending::Flooded => Reply::Flooded(run.stdout),
        Ending::OutOfTime => Reply::OutOfTime,
        Ending::OutOfMemory => Reply::OutOfMemory,
    }
}
