//! Runs a program so that its search can be seen, and records that beside the layers.

use std::time::Duration;

use super::reading::{Reading, spelt_out};
use super::suite::shaping;
use super::trial::{Judge, Trial};
use super::verdict::Reply;
use crate::check::error::JudgeError;
use crate::check::fault::{Followed, ProgramOutcome, ProgramRun};
use crate::check::follow::{self, Log, LoggedMaze, Unfollowed};
use crate::check::limits::Limits;
use crate::check::program::{Program, Runner, Source};
use crate::check::run::Execution;
use crate::maze::Maze;
use crate::rules::Problem;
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
    run: Execution,
    log: Log,
    probed: Log,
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

/// Follows a program on a maze that a check has seen it fail.
pub(super) fn of_trial(
    judge: &Judge,
    trial: &Trial,
) -> Result<Result<Followed, Unshown>, JudgeError> {
    let (program, setup) = (judge.program(), judge.setup);
    let copy = match program.source() {
        Some(source) => Program::build_logging(source, setup.limits, setup.supervisor)?,
        None => None,
    };
    let runner = &Runner::new(copy.as_ref().unwrap_or(program), setup.supervisor);
    let mut limits = setup.limits;
    if trial.reply.is_unfinished() {
        limits.time = limits.time.min(HOPELESS_TIME.max(limits.time / 5));
        limits.logged_bytes = Some(HOPELESS_BYTES);
    }
    let following = Following { runner, problem: judge.problem, limits };
    let (maze, reply, reading) = (&trial.maze, &trial.reply, judge.reading);
    let untouched = Untouched { program, maze, reply, reading, time: setup.limits.time };
    following.record(following.run(maze)?, &untouched, &Progress::default())
}

impl Following<'_> {
    pub fn run(&self, maze: &Maze) -> Result<Logged, JudgeError> {
        let run_on = |maze, limits| {
            self.runner.run_logged(&self.runner.program.input_of(self.problem, maze), limits)
        };
        let probe = shaping::as_judged(follow::probe(self.problem), self.problem);
        let briefly = Limits { logged_bytes: Some(PROBE_BYTES), ..self.limits };
        let (own, probed) = both(|| run_on(maze, self.limits), || run_on(&probe, briefly));
        let (run, log) = own?;
        Ok(Logged { run, log, probed: probed?.1 })
    }

    /// The replay of a logged run, if that has ended as the untouched program does.
    pub fn record(
        &self,
        Logged { run, mut log, probed }: Logged,
        untouched: &Untouched,
        progress: &Progress,
    ) -> Result<Result<Followed, Unshown>, JudgeError> {
        let &Untouched { program, maze, reply, reading, time } = untouched;
        let mut own_reply = reading.reply(run);
        if own_reply == Reply::OutOfTime && !reply.is_unfinished() {
            let limits = Limits { time: self.limits.time * SLOWDOWN, ..self.limits };
            let again = self
                .runner
                .run_logged(&self.runner.program.input_of(self.problem, maze), limits)?;
            (own_reply, log) = (reading.reply(again.0), again.1);
        }
        let is_unfinished = reply.is_unfinished() && own_reply.is_unfinished();
        if !is_unfinished && !own_reply.is_like(reply) {
            let is_cut_off = reply.is_unfinished() || own_reply.is_unfinished();
            let why = if is_cut_off { Unfollowed::CutOff } else { Unfollowed::OtherAnswer };
            return Ok(Err(Unshown::Unfollowed(why)));
        }
        let probe = &shaping::as_judged(follow::probe(self.problem), self.problem);
        let mut trace = match follow::read(
            LoggedMaze { maze, log: &log },
            LoggedMaze { maze: probe, log: &probed },
        ) {
            Ok(trace) => trace,
            // It may not have come to its search yet.
            Err(_) if is_unfinished => return Ok(Err(Unshown::Unfollowed(Unfollowed::CutOff))),
            Err(Unfollowed::NothingSeen | Unfollowed::NoSense)
                if matches!(reply, Reply::Crashed { .. }) =>
            {
                return Ok(Err(Unshown::Unfollowed(Unfollowed::Crashed)));
            }
            Err(why) => return Ok(Err(Unshown::Unfollowed(why))),
        };
        trace.is_cut |= is_unfinished;
        let lines = program.source().map(Source::lines).unwrap_or_default();
        let run = ProgramRun {
            name: program.source().map(Source::file_name).unwrap_or_default(),
            source: lines.iter().map(|line| printable(&line.replace('\t', "    "))).collect(),
            outcome: outcome(reply, time, self.problem),
            trace,
        };
        Ok(Followed::record(maze.clone(), run, progress).map_err(Unshown::Unrecorded))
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
