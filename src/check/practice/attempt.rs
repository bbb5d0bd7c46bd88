//! One check of the student's file, as it is now.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::feedback::Feedback;
use crate::check::code::starter;
use crate::check::command::{CheckArgs, Judging, ProgramToJudge, USUAL_SEED};
use crate::check::error::JudgeError;
use crate::check::judge::{Finding, Plan, Scope, Trial, Watch};
use crate::check::program::Source;
use crate::check::words::check::BUILDING;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::statement::samples;
use crate::story::Progress;
use crate::text::{Lang, Phrase, Voice};

/// A problem and a file. All attempts share it, so its mazes are made only once.
pub(super) struct Exercise {
    pub problem: &'static Problem,
    pub file: PathBuf,
    pub samples: Vec<Maze>,
    /// Runs the file for the viewer, and sees to it that no check runs at the same time.
    pub watch: Arc<Watch>,
    pub terms: CheckArgs,
    plan: Plan,
    /// Whether `--zero-based` is given.
    is_zero_based: bool,
}

/// How far an attempt has come.
#[derive(Clone)]
pub(super) struct Headway {
    pub work: Phrase,
    pub done: usize,
    pub all: usize,
    /// The samples, up to and with the first that has failed.
    pub samples: Vec<Trial>,
}

impl Default for Headway {
    fn default() -> Self {
        Self { work: BUILDING, done: 0, all: 1, samples: Vec::new() }
    }
}

impl Exercise {
    pub fn new(
        terms: CheckArgs,
        problem: &'static Problem,
        file: &Path,
        is_zero_based: bool,
    ) -> Result<Self, JudgeError> {
        let watch = Arc::new(terms.run.watch(terms.origin(), problem)?);
        let samples = samples(problem);
        let mut plan = Plan::new(problem, Scope::Everything, samples.clone(), USUAL_SEED);
        // A student mends one thing at a time, and should not wait for a verdict on the next.
        plan.looks_past_habits = false;
        Ok(Self { problem, file: file.to_owned(), samples, watch, terms, plan, is_zero_based })
    }

    /// The file, and the others that it needs now.
    pub fn files(&self) -> Vec<PathBuf> {
        let source = self.source();
        let others = source.iter().flat_map(Source::other_files);
        [self.file.clone()].into_iter().chain(others).collect()
    }

    fn source(&self) -> Option<Source> {
        self.terms.origin().source(Some(self.problem)).ok().flatten()
    }

    /// Rows and columns count as in the program, or else from 0 as in a starter.
    pub fn counts_from_zero(&self, finding: Option<&Finding>) -> bool {
        let (flags, followed) = (self.terms.run, finding.and_then(Finding::followed));
        self.is_zero_based || followed.map_or(!flags.one_based, |it| flags.counts_from_zero(it))
    }

    /// Whether the file is still its starter, in either language.
    pub fn is_untouched(&self) -> bool {
        let Some(source) = self.source() else { return false };
        [Lang::English, Lang::Korean].into_iter().any(|lang| {
            let text = starter(Voice { lang, zero_based: false }, self.problem, source.language);
            text.is_some_and(|text| text.lines().eq(source.lines()))
        })
    }

    /// The samples first, and then all that `check` tries. When it returns, nothing is left of the run.
    pub fn attempt(&self, progress: &Progress<Headway>) -> Feedback {
        let on_progress = |work, done, all| {
            let mut news = progress.news();
            (news.work, news.done, news.all) = (work, done, all);
        };
        let on_own_mazes = |trials: &[Trial]| progress.news().samples = trials.to_vec();
        self.watch.alone(progress.cancellation(), |supervisor| {
            let judging = Judging {
                args: &self.terms,
                supervisor,
                on_progress: &on_progress,
                on_own_mazes: &on_own_mazes,
                follows: true,
            };
            let judged = supervisor
                .interruption()
                .and_then(|()| ProgramToJudge::read(self.terms.origin(), &self.terms))
                .and_then(|program| judging.judge(program, &self.plan));
            match judged {
                Ok(judged) => Feedback::of(judged, self),
                Err(error) => Feedback::of_error(&error),
            }
        })
    }
}
