//! A program that is run on one maze after another, and built again whenever its file has changed.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::budget::Budget;
use super::following::{Examined, Following, Unshown, Untouched};
use super::habit;
use super::origin::Origin;
use super::reading::Reading;
use super::stage::Stage;
use super::trial::{Judge, RunSettings};
use super::verdict::{Hint, Reply};
use crate::check::cause::ProgramCause;
use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::limits::Limits;
use crate::check::program::{ProcessKind, Program, Runner, Source, check_crash};
use crate::check::run::Supervisor;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use crate::story::{Progress, both};

/// A maze of at most so many cells is first given a short time, so that a loop which is seen to be
/// endless does not keep the first screen waiting for the rest.
const SMALL_MAZE: usize = 900;
const SHORT_TIMES: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(2));

/// Threads may share it. It does one run at a time.
pub(crate) struct Watch {
    pub origin: Origin,
    pub problem: &'static Problem,
    limits: Limits,
    /// The time for a small maze.
    short_time: Duration,
    supervisor: Supervisor,
    built: Mutex<Option<BuiltVersion>>,
}

struct BuiltVersion {
    /// The text that was built; `None` for a command.
    pub(super) source: Option<Source>,
    untouched: Program,
    logging: Option<Program>,
    /// The files that it opens, which it has been given.
    hints: Vec<Hint>,
}

/// What a program did on one maze.
pub(crate) struct Observation {
    /// As the judge would read it.
    pub reply: Reply,
    /// What was looked past to see its search.
    pub hints: Vec<Hint>,
    pub search: Result<Followed, Unshown>,
    pub cause: Option<ProgramCause>,
}

impl Watch {
    /// `time` and `megabytes` are the limits that the user has set.
    pub fn new(
        origin: Origin,
        problem: &'static Problem,
        time: Option<Duration>,
        megabytes: Option<u64>,
    ) -> Result<Self, JudgeError> {
        let language = origin.language(origin.source(Some(problem))?.as_ref());
        let limits = Limits::of(problem, language).overridden(time, megabytes);
        let short_time = time.unwrap_or((limits.time / 4).clamp(SHORT_TIMES.0, SHORT_TIMES.1));
        let (supervisor, built) = (Supervisor::new()?, Mutex::default());
        Ok(Self { origin, problem, limits, short_time, supervisor, built })
    }

    /// Whether the program's input can hold this maze.
    pub fn takes(&self, maze: &Maze) -> bool {
        maze.problem().family() == self.problem.family()
            && (self.problem != Problem::one_break() || maze.k() == 1)
    }

    /// Runs the file as it is now. When it returns, none of its processes is left.
    pub fn run(&self, maze: &Maze, progress: &Progress) -> Result<Observation, JudgeError> {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let supervisor = &self.supervisor.until(progress.cancellation());
        supervisor.interruption()?;
        let source = self.origin.source(Some(self.problem))?;
        let built = match built.take() {
            Some(same) if same.source == source => built.insert(same),
            _ => built.insert(self.build(source, supervisor)?),
        };
        let maze = &maze.clone().for_problem(self.problem);
        if maze.area() <= SMALL_MAZE && self.short_time < self.limits.time {
            let seen = self.observe(built, maze, self.short_time, supervisor, progress)?;
            let has_failure =
                seen.search.as_ref().is_ok_and(|followed| followed.replay.failure.is_some());
            if seen.reply != Reply::OutOfTime || has_failure {
                return Ok(seen);
            }
        }
        self.observe(built, maze, self.limits.time, supervisor, progress)
    }

    /// Does other work with the program, while no run is under way. [`Self::close`] stops that too.
    pub fn alone<T>(&self, is_unwanted: Arc<AtomicBool>, work: impl FnOnce(&Supervisor) -> T) -> T {
        let _turn = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let supervisor = self.supervisor.until(is_unwanted);
        work(&supervisor)
    }

    /// Stops any run, and removes what has been built. No later run will start.
    pub fn close(&self) {
        self.supervisor.interrupt();
        *self.built.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn build(
        &self,
        source: Option<Source>,
        supervisor: &Supervisor,
    ) -> Result<BuiltVersion, JudgeError> {
        let Some(text) = source.clone() else {
            let untouched = self.origin.build(None, self.limits, supervisor)?;
            let hints = self.hints_of_command(&untouched, supervisor)?;
            return Ok(BuiltVersion { source, untouched, logging: None, hints });
        };

        let limits = self.limits;
        let (untouched, logging) = both(
            || Program::build(text.clone(), limits, supervisor),
            || Program::build_logging(&text, limits, supervisor),
        );
        let mut built =
            BuiltVersion { source, untouched: untouched?, logging: logging?, hints: Vec::new() };

        let excuse = habit::own_files(&self.judge(&built.untouched, supervisor))?;
        if let Some(excuse) = excuse
            && let Some(program) = excuse.program
            && let Some(redirected) = program.source()
        {
            built.logging = Program::build_logging(redirected, limits, supervisor)?;
            (built.untouched, built.hints) = (program, excuse.hints);
        }
        Ok(built)
    }

    fn hints_of_command(
        &self,
        program: &Program,
        supervisor: &Supervisor,
    ) -> Result<Vec<Hint>, JudgeError> {
        if program.inputs_here().is_empty() {
            return Ok(Vec::new());
        }
        let judge = self.judge(program, supervisor);
        let trial = judge.try_alone(&habit::easy_maze(self.problem), Stage::Diagnosing)?;
        let reads = habit::reads_a_file_here(&judge, &trial)?;
        Ok(Vec::from_iter(reads.then_some(Hint::ReadsFileHere)))
    }

    fn judge<'a>(&self, program: &'a Program, supervisor: &'a Supervisor) -> Judge<'a> {
        let setup = RunSettings {
            supervisor,
            limits: self.limits,
            budget: Budget::from_now(Budget::USUAL),
            jobs: 1,
            follows: false,
            on_progress: &|_, _, _| {},
            on_own_mazes: &|_| {},
        };
        Judge::new(program, self.problem, setup, Reading::strict(program.form(), self.problem))
    }

    fn observe(
        &self,
        built: &BuiltVersion,
        maze: &Maze,
        time: Duration,
        supervisor: &Supervisor,
        progress: &Progress,
    ) -> Result<Observation, JudgeError> {
        let (program, problem, limits) =
            (&built.untouched, self.problem, Limits { time, ..self.limits });
        // A runner ends every process when it is dropped, so both must outlive all runs.
        let runner = Runner::new(program, supervisor);
        let logging = Runner::new(built.logging.as_ref().unwrap_or(program), supervisor);
        let following = Following { runner: &logging, problem, limits };
        let (run, logged) = both(
            || runner.run(&program.input_of(problem, maze), limits, ProcessKind::Fresh),
            || following.run(maze),
        );
        let run = run?.0;

        let strict = Reading::strict(program.form(), problem);
        let (reading, hint) = strict.lenient(&run, &maze.printed(solver::answer(maze)));
        let (as_judged, reply) = (strict.reply(run.clone()), &reading.reply(run));
        if let Reply::Crashed { status, stderr, .. } = reply {
            check_crash(status, stderr)?;
        }
        let untouched = Untouched { program, maze, reply, reading, time: limits.time };
        let Examined { search, cause } = following.examine(logged?, &untouched, progress)?;
        let hints = built.hints.iter().copied().chain(hint).collect();
        Ok(Observation { reply: as_judged, hints, search, cause })
    }
}
