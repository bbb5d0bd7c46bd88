//! What a check comes to.

use super::diagnosis::{Diagnosis, Likeness};
use super::following::Unshown;
use super::growth::Growth;
use super::pattern::Pattern;
use super::trial::Trial;
use super::verdict::{Hint, Verdict};
use crate::check::cause::{ProgramCause, SourceLine};
use crate::check::fault::Followed;
use crate::maze::Maze;

/// The result of a check. All but `rejection` is about the program with its habits looked past.
#[derive(Debug)]
pub(crate) struct Report {
    /// The mazes tried, up to and with the first that failed.
    pub runs: usize,
    /// Those that there was no time for.
    pub untried: usize,
    /// Whether debug lines kept bigger mazes from being tried.
    pub was_drowned: bool,
    pub finding: Option<Finding>,
    /// A maze that it passed, but more slowly than the judge allows.
    pub slow: Option<Trial>,
    pub rejection: Option<Rejection>,
}

/// A failure that is owed to habits, such as debug lines, and not to the search.
#[derive(Debug)]
pub(crate) struct Rejection {
    pub trial: Trial,
    /// The mazes tried, up to and with the first that failed.
    pub runs: usize,
    pub hints: Vec<Hint>,
}

impl Report {
    /// The failure that the judge would see.
    pub fn failure(&self) -> Option<&Trial> {
        let of_search = self.finding.as_ref().map(|finding| &finding.trial);
        self.rejection.as_ref().map(|rejection| &rejection.trial).or(of_search)
    }

    pub fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Accepted, Trial::verdict)
    }

    pub fn verdict_on_search(&self) -> Verdict {
        self.finding.as_ref().map_or(Verdict::Accepted, |finding| finding.trial.verdict())
    }

    /// All the mazes that one run must be given to repeat a failure.
    pub fn mazes_up_to<'r>(&'r self, failure: &'r Trial) -> impl Iterator<Item = &'r Maze> {
        self.finding.iter().flat_map(|finding| &finding.before).chain([&failure.maze])
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.finding.as_ref()?.diagnosis.as_ref()
    }

    pub fn hints(&self) -> impl Iterator<Item = Hint> {
        let of_habits = self.rejection.iter().flat_map(|rejection| &rejection.hints).copied();
        of_habits.chain(self.finding.as_ref().and_then(|finding| finding.hint))
    }
}

/// A maze that the program fails.
#[derive(Debug)]
pub(crate) struct Finding {
    pub trial: Trial,
    /// The mazes that it must be given first, in the same run, to fail this one.
    pub before: Vec<Maze>,
    /// The known mistake that fits, or else what its failures have in common.
    pub diagnosis: Option<Diagnosis>,
    pub pattern: Option<Pattern>,
    /// Whether the time ran out before enough could be asked for either.
    pub was_hurried: bool,
    /// After a time limit.
    pub growth: Option<Growth>,
    pub hint: Option<Hint>,
    /// The program's own search of the maze, if that was asked for.
    pub search: Option<Result<Followed, Unshown>>,
    pub cause: Option<ProgramCause>,
    /// The line on which it crashed, if its stderr names one.
    pub crash_site: Option<SourceLine>,
    /// Other small mazes that it was seen to fail.
    pub failed: Vec<Maze>,
}

impl Finding {
    /// A failure of which nothing more is known.
    pub(super) fn of(trial: Trial) -> Self {
        Self {
            trial,
            before: Vec::new(),
            diagnosis: None,
            pattern: None,
            was_hurried: false,
            growth: None,
            hint: None,
            search: None,
            cause: None,
            crash_site: None,
            failed: Vec::new(),
        }
    }

    /// The program's own search, if it was followed.
    pub fn followed(&self) -> Option<&Followed> {
        self.search.as_ref()?.as_ref().ok()
    }

    /// The search that shows what the program did, if there is one.
    pub fn likeness(&self) -> Option<Likeness> {
        self.diagnosis.as_ref()?.likeness
    }
}
