//! Builds and judges one program, on the terms that the flags set.

use std::thread;

use super::args::CheckArgs;
use crate::check::error::JudgeError;
use crate::check::judge::{self, Budget, Origin, Pattern, Plan, Report, RunSettings, Scope, Trial};
use crate::check::limits::Limits;
use crate::check::program::{Form, Language, Program, Source};
use crate::check::run::Supervisor;
use crate::check::words::check as says;
use crate::console::{CommandError, Console, RuleFlags, tell_caveats, tell_of_stated_answer};
use crate::maze::words::input;
use crate::rules::Problem;
use crate::source;
use crate::text::Phrase;

/// What is to be judged.
pub(crate) struct ProgramToJudge {
    origin: Origin,
    source: Option<Source>,
}

/// A report, and the conditions under which it was made.
pub(crate) struct Judged {
    pub report: Report,
    /// A class's programs are run again, on the maze for their group.
    pub program: Program,
    pub problem: &'static Problem,
    /// Whether the user has said which problem it is for.
    was_named: bool,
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

    /// The input that shows that failure.
    pub fn failing_input(&self) -> Option<String> {
        let mazes = self.report.mazes_up_to(self.shown_failure()?);
        Some(mazes.map(|maze| self.problem.input_of(maze)).collect())
    }

    /// A program that fails most mazes, in no known way, is likely to be meant for another problem.
    pub fn may_be_for_another_problem(&self) -> bool {
        let pattern = self.report.finding.as_ref().and_then(|finding| finding.pattern.as_ref());
        self.form == Form::Program
            && !self.was_named
            && pattern.is_some_and(Pattern::is_mostly_wrong)
    }
}

impl ProgramToJudge {
    /// Reads a source file, which must be able to solve the problem that was asked for.
    pub fn read(origin: Origin, args: &CheckArgs) -> Result<Self, JudgeError> {
        let source = origin.source(args.problem)?;
        Ok(Self { origin, source })
    }

    pub fn problem(&self, args: &CheckArgs) -> &'static Problem {
        let own = self.source.as_ref().and_then(|source| source.called_by);
        own.or(args.problem).unwrap_or(Problem::one_break())
    }

    fn form(&self) -> Form {
        self.source.as_ref().map_or(Form::Program, Source::form)
    }
}

/// The mazes for a problem, with the user's own.
pub(super) fn plan(
    problem: &'static Problem,
    args: &CheckArgs,
    console: &mut Console,
) -> Result<Plan, CommandError> {
    let rules = RuleFlags { problem: Some(problem), ..RuleFlags::default() };
    let mut own = Vec::new();
    for path in args.cases.iter().chain(&args.only) {
        // 2206 is also what a user gets who forgot the flag, and the reader can tell them.
        let asked = Some(problem).filter(|&problem| !problem.is_one_break());
        for entry in source::load(path, asked)? {
            let entry = entry.under(Some(problem))?;
            tell_caveats(&entry, input::WITH_HEADER, console);
            rules.check(console.voice, &entry, None)?;
            tell_of_stated_answer(&entry, console);
            own.push(entry.case.maze);
        }
    }
    Ok(Plan::new(problem, args.scope(), own, args.seed))
}

/// What the programs of one command share.
pub(crate) struct Judging<'a> {
    pub args: &'a CheckArgs,
    pub supervisor: &'a Supervisor,
    /// Is told the work in hand, and how many of how many steps of it are done.
    pub on_progress: &'a (dyn Fn(Phrase, usize, usize) + Sync),
    pub on_own_mazes: &'a (dyn Fn(&[Trial]) + Sync),
    /// Whether a program that fails is also followed through its search.
    pub follows: bool,
}

impl Judging<'_> {
    /// When it returns, none of the program's processes is left.
    pub fn judge(&self, candidate: ProgramToJudge, plan: &Plan) -> Result<Judged, JudgeError> {
        let (problem, form) = (plan.problem, candidate.form());
        let ProgramToJudge { origin, source } = candidate;
        let language = origin.language(source.as_ref());
        let is_empty = source.as_ref().is_some_and(|source| source.code().trim().is_empty());
        let usual = Limits::of(problem, language);
        let limits = usual.overridden(self.args.run.time_limit, self.args.run.memory_limit);
        let cores = thread::available_parallelism().map_or(1, usize::from).min(8);

        (self.on_progress)(says::BUILDING, 0, 1);
        let judged = thread::scope(|scope| {
            // Without the thread, the mazes are made when they are needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || plan.prepare());
            let program = origin.build(source, limits, self.supervisor)?;
            let setup = RunSettings {
                supervisor: self.supervisor,
                limits,
                budget: Budget::from_now(self.args.budget.unwrap_or(Budget::USUAL)),
                jobs: self.args.jobs.map_or(cores, usize::from),
                follows: self.follows,
                on_own_mazes: self.on_own_mazes,
                on_progress: &|stage, done, all| (self.on_progress)(says::stage(stage), done, all),
            };
            Ok((judge::check(&program, plan, setup)?, program))
        });
        let (report, program) = judged.map_err(|error| match error {
            JudgeError::CompileError(_) | JudgeError::DoesNotStart(_) if is_empty => {
                JudgeError::Empty(problem)
            }
            error => error,
        })?;
        let favoured = language.filter(|_| limits == usual && usual != Limits::of(problem, None));
        let was_named = self.args.problem.is_some();
        Ok(Judged {
            report,
            program,
            was_named,
            problem,
            scope: plan.scope,
            form,
            limits,
            favoured,
        })
    }
}
