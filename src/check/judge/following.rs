//! Runs a program so that its search can be seen, and records that beside the layers.

use std::sync::OnceLock;
use std::time::Duration;

use super::reading::{Reading, spelt_out};
use super::trial::{Judge, Trial};
use super::verdict::Reply;
use crate::check::cause::{Listing, ProgramCause};
use crate::check::error::JudgeError;
use crate::check::fault::{Followed, ProgramOutcome, ProgramRun};
use crate::check::follow::{self, Flip, Log, LoggedMaze, Trace, Unfollowed};
use crate::check::limits::Limits;
use crate::check::program::{Program, Runner};
use crate::check::run::Execution;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::as_judged;
use crate::story::{Progress, Unrecorded, both};
use crate::text::printable;

/// The probe shows all that it can in so many bytes of log.
const PROBE_BYTES: u64 = 128 << 10;
/// A program that is known not to finish is followed for so many bytes, and at most this long.
const HOPELESS_BYTES: u64 = 2 << 20;
const HOPELESS_TIME: Duration = Duration::from_secs(3);
/// Logging may make a run this many times slower.
const SLOWDOWN: u32 = 4;

/// Why a program's search is not on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unshown {
    Unfollowed(Unfollowed),
    Unrecorded(Unrecorded),
}

impl Unshown {
    /// Its name in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfollowed(Unfollowed::NothingSeen) => "no-queue",
            Self::Unfollowed(Unfollowed::NoSearch) => "no-search",
            Self::Unfollowed(Unfollowed::NoSense) => "makes-no-sense",
            Self::Unfollowed(Unfollowed::OtherAnswer) => "other-answer",
            Self::Unfollowed(Unfollowed::Crashed) => "crashed",
            Self::Unfollowed(Unfollowed::CutOff) => "cut-off",
            Self::Unrecorded(_) => "too-big",
        }
    }
}

/// The runs of the program that logs: a copy, or the program itself if it prints its states.
pub(super) struct Following<'a> {
    pub runner: &'a Runner<'a>,
    pub problem: &'static Problem,
    pub limits: Limits,
}

/// What such a program did on a maze, and on the probe.
pub(super) struct Logged {
    pub run: Execution,
    pub log: Log,
    pub probed: Log,
}

/// All that following has shown.
pub(super) struct Examined {
    pub search: Result<Followed, Unshown>,
    pub cause: Option<ProgramCause>,
}

/// A run of the untouched program, which alone says how the program ends.
pub(super) struct Untouched<'a> {
    pub program: &'a Program,
    pub maze: &'a Maze,
    pub reply: &'a Reply,
    pub reading: Reading,
    /// The time that it had.
    pub time: Duration,
}

/// The copy of a judge's program that logs, if it is to be followed and can have one.
pub(super) fn logging_copy(judge: &Judge) -> Result<Option<Program>, JudgeError> {
    let setup = judge.setup;
    match judge.program().source().filter(|_| setup.follows) {
        Some(source) => Program::build_logging(source, setup.limits, setup.supervisor),
        None => Ok(None),
    }
}

/// Follows a program on a maze that a check has seen it fail.
pub(super) fn of_trial(
    judge: &Judge,
    copy: Option<&Program>,
    trial: &Trial,
) -> Result<Examined, JudgeError> {
    let (program, setup) = (judge.program(), judge.setup);
    let runner = &Runner::new(copy.unwrap_or(program), setup.supervisor);
    let mut limits = setup.limits;
    if trial.reply.is_unfinished() {
        limits.time = limits.time.min(HOPELESS_TIME.max(limits.time / 5));
        limits.logged_bytes = Some(HOPELESS_BYTES);
    }
    let following = Following { runner, problem: judge.problem, limits };
    let (maze, reply, reading) = (&trial.maze, &trial.reply, judge.reading);
    let untouched = Untouched { program, maze, reply, reading, time: setup.limits.time };
    following.examine(following.run(maze)?, &untouched, &Progress::default())
}

impl Following<'_> {
    pub fn run(&self, maze: &Maze) -> Result<Logged, JudgeError> {
        let briefly = Limits { logged_bytes: Some(PROBE_BYTES), ..self.limits };
        let (own, probed) = both(
            || self.run_on(maze, self.limits, None),
            || self.run_on(&self.probe(), briefly, None),
        );
        let (run, log) = own?;
        Ok(Logged { run, log, probed: probed?.1 })
    }

    pub fn run_on(
        &self,
        maze: &Maze,
        limits: Limits,
        flip: Option<Flip>,
    ) -> Result<(Execution, Log), JudgeError> {
        self.runner.run_logged(&self.runner.program.input_of(self.problem, maze), limits, flip)
    }

    /// The searches in the log of a run. `probed` is that of the probe, and `known` the trace of
    /// another run, whose way to read its entries is kept.
    pub fn read(
        &self,
        maze: &Maze,
        log: &Log,
        probed: &Log,
        known: Option<&Trace>,
    ) -> Result<Trace, Unfollowed> {
        let (run, probe) =
            (LoggedMaze { maze, log }, LoggedMaze { maze: &self.probe(), log: probed });
        known.map_or_else(
            || follow::read(run, probe),
            |known| Ok(follow::read_like(known, run, probe)),
        )
    }

    fn probe(&self) -> Maze {
        as_judged(follow::probe(self.problem), self.problem)
    }

    /// The replay of a logged run and why it fails, if it has ended as the untouched program does.
    pub fn examine(
        &self,
        mut logged: Logged,
        untouched: &Untouched,
        progress: &Progress,
    ) -> Result<Examined, JudgeError> {
        let &Untouched { program, maze, reply, reading, time } = untouched;
        if reading.reply(logged.run.clone()) == Reply::OutOfTime && !reply.is_unfinished() {
            let limits = Limits { time: self.limits.time * SLOWDOWN, ..self.limits };
            (logged.run, logged.log) = self.run_on(maze, limits, None)?;
        }
        let listing = program.source().map(Listing::of).unwrap_or_default();
        let record = |trace| {
            let (listing, outcome) = (listing.clone(), outcome(reply, time, self.problem));
            let run = ProgramRun { listing, outcome, trace, cause: OnceLock::new() };
            Followed::record(maze.clone(), run, progress).map_err(Unshown::Unrecorded)
        };
        let mut search =
            self.trace(&logged, untouched).map_err(Unshown::Unfollowed).and_then(record);
        let cause = self.cause(&logged, untouched, &listing, &mut search)?;
        if let (Ok(followed), Some(cause)) = (&mut search, &cause) {
            followed.explain(cause.clone());
        }
        Ok(Examined { search, cause })
    }

    fn trace(&self, logged: &Logged, untouched: &Untouched) -> Result<Trace, Unfollowed> {
        let (reply, own_reply) = (untouched.reply, untouched.reading.reply(logged.run.clone()));
        let is_unfinished = reply.is_unfinished() && own_reply.is_unfinished();
        if !is_unfinished && !own_reply.is_like(reply) {
            let is_cut_off = reply.is_unfinished() || own_reply.is_unfinished();
            return Err(if is_cut_off { Unfollowed::CutOff } else { Unfollowed::OtherAnswer });
        }
        match self.read(untouched.maze, &logged.log, &logged.probed, None) {
            Ok(mut trace) => {
                trace.is_cut |= is_unfinished;
                Ok(trace)
            }
            // It may not have come to its search yet.
            Err(_) if is_unfinished => Err(Unfollowed::CutOff),
            Err(Unfollowed::NothingSeen | Unfollowed::NoSense)
                if matches!(reply, Reply::Crashed { .. }) =>
            {
                Err(Unfollowed::Crashed)
            }
            Err(why) => Err(why),
        }
    }
}

fn outcome(reply: &Reply, time: Duration, problem: &Problem) -> ProgramOutcome {
    const MOST_CHARACTERS: usize = 24;
    match reply {
        Reply::Printed(text) if *text == problem.none => ProgramOutcome::Printed(text.clone()),
        Reply::Printed(text) => {
            let start: String =
                spelt_out(text).replace('\n', " ").chars().take(MOST_CHARACTERS).collect();
            ProgramOutcome::Printed(printable(&start))
        }
        Reply::Flooded(_) => ProgramOutcome::Flooded,
        Reply::Crashed { stderr, .. } => ProgramOutcome::Crashed(stderr.clone()),
        Reply::OutOfTime => ProgramOutcome::OutOfTime(time),
        Reply::OutOfMemory => ProgramOutcome::OutOfMemory,
    }
}
