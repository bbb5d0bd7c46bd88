//! Builds and judges one program, on the terms that the flags set.

use std::ffi::OsString;
use std::path::Path;
use std::thread;

use indicatif::ProgressBar;

use super::args::Args;
use crate::cli::args::{self, RuleFlags};
use crate::cli::console::{Console, Failure};
use crate::judge::{
    self, Form, JudgeError, Language, Limits, Origin, Plan, Program, Report, Scope, Setup, Source,
    Supervisor, Trial,
};
use crate::maze::{Problem, source};
use crate::text::{Voice, check as says, input};

/// What is to be judged.
pub(super) enum Candidate {
    Source(Source),
    Command(Vec<OsString>),
}

/// A report, and the conditions under which it was made.
pub(super) struct Judged {
    pub report: Report,
    pub problem: &'static Problem,
    pub scope: Scope,
    pub form: Form,
    pub limits: Limits,
    /// The language whose extra time and memory the limits include.
    pub favoured: Option<Language>,
}

impl Judged {
    /// The failure that tells most: that of the search, if it has one apart from any habit.
    pub fn shown_failure(&self) -> Option<&Trial> {
        self.report.finding.as_ref().map(|finding| &finding.trial).or(self.report.failure())
    }
}

impl Candidate {
    /// Reads a source file, which must be able to solve the problem that was asked for.
    pub fn read(origin: Origin, args: &Args) -> Result<Self, JudgeError> {
        let source = match origin {
            Origin::File { path, python } => Source::read(&path, python)?,
            Origin::Command(words) => return Ok(Self::Command(words)),
        };
        if let Some(asked) = args.problem {
            source.check_problem(asked)?;
        }
        Ok(Self::Source(source))
    }

    pub fn problem(&self, args: &Args) -> &'static Problem {
        match self.form() {
            Form::Function => Problem::LEETCODE,
            Form::Program => args.problem.unwrap_or(Problem::ONE_BREAK),
        }
    }

    fn form(&self) -> Form {
        match self {
            Self::Source(source) => source.form,
            Self::Command(_) => Form::Program,
        }
    }

    fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(words) => Language::of_command(Path::new(words.first()?)),
        }
    }
}

/// The mazes for a problem, with the user's own.
pub(super) fn plan(
    problem: &'static Problem,
    args: &Args,
    console: &mut Console,
) -> Result<Plan, Failure> {
    let rules = RuleFlags { problem: Some(problem), ..RuleFlags::default() };
    let mut own = Vec::new();
    for path in args.cases.iter().chain(&args.only) {
        // 2206 is also what a user gets who forgot the flag, and the reader can tell them.
        let asked = Some(problem).filter(|&problem| problem != Problem::ONE_BREAK);
        for entry in source::load(path, asked)? {
            let entry = entry.under(Some(problem))?;
            args::tell_caveats(&entry, input::WITH_HEADER, console);
            rules.check(console.voice, &entry, None)?;
            own.push(entry.case.maze);
        }
    }
    Ok(Plan::new(problem, args.scope(), own, args.seed))
}

/// What the programs of one command share.
pub(super) struct Judging<'a> {
    pub args: &'a Args,
    pub voice: Voice,
    pub supervisor: &'a Supervisor,
    pub progress: &'a ProgressBar,
    /// Whether a program that fails is also followed through its search.
    pub follows: bool,
}

impl Judging<'_> {
    /// When it returns, nothing of the program is left.
    pub fn judge(&self, candidate: Candidate, plan: &Plan) -> Result<Judged, JudgeError> {
        let (problem, form, language) = (plan.problem, candidate.form(), candidate.language());
        let usual = Limits::of(problem, language);
        let limits = usual.overridden(self.args.run.time_limit, self.args.run.memory_limit);
        let on_progress = |stage, done: usize, all: usize| {
            self.progress.set_length(all as u64);
            self.progress.set_position(done as u64);
            self.progress.set_message(self.voice.say(says::stage(stage)));
        };
        let cores = thread::available_parallelism().map_or(1, usize::from).min(8);
        let jobs = self.args.jobs.map_or(cores, usize::from);
        let setup = Setup {
            supervisor: self.supervisor,
            limits,
            jobs,
            follows: self.follows,
            on_progress: &on_progress,
        };

        self.progress.set_length(1);
        self.progress.set_position(0);
        self.progress.set_message(self.voice.say(says::BUILDING));
        let report = thread::scope(|scope| {
            // Without the thread, the mazes are made when they are needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || plan.prepare());
            let program = match candidate {
                Candidate::Source(source) => Program::build(source, limits, self.supervisor)?,
                Candidate::Command(words) => Program::command(words),
            };
            judge::check(&program, plan, setup)
        })?;
        let favoured = language.filter(|_| limits == usual && usual != Limits::of(problem, None));
        Ok(Judged { report, problem, scope: plan.scope, form, limits, favoured })
    }
}
