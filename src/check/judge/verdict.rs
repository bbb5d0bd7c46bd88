//! What a check comes to.

use std::io;
use std::path::{Path, PathBuf};

use super::diagnosis::{Diagnosis, Likeness};
use super::following::Unshown;
use super::growth::Growth;
use super::pattern::Pattern;
use super::trial::Trial;
use crate::check::fault::Followed;
use crate::check::program::Language;
use crate::maze::{Maze, as_printed};
use crate::rules::Problem;

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
        }
    }
}

/// What a program did with one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// It ended well, and printed this, without the white space around it.
    Printed(String),
    /// It printed without end; this is how that began.
    Flooded(String),
    /// It ended badly: how, and what it had written by then.
    Crashed {
        status: String,
        printed: String,
        stderr: String,
    },
    OutOfTime,
    OutOfMemory,
}

impl Reply {
    pub fn verdict(&self, truth: Option<u32>) -> Verdict {
        match self {
            Self::Printed(text) if *text == as_printed(truth).to_string() => Verdict::Accepted,
            Self::Printed(_) | Self::Flooded(_) => Verdict::WrongAnswer,
            Self::Crashed { .. } => Verdict::RuntimeError,
            Self::OutOfTime => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
        }
    }

    /// Whether two runs came to the same, apart from the words of a crash.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Printed(text), Self::Printed(other)) => text == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Whether it was stopped.
    pub(super) fn is_unfinished(&self) -> bool {
        matches!(self, Self::Flooded(_) | Self::OutOfTime | Self::OutOfMemory)
    }

    /// What stood on stdout, if it ended or flooded.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::Printed(text) | Self::Flooded(text) => Some(text),
            _ => None,
        }
    }
}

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
    /// The bigger maze that this one was cut from.
    pub shrunk_from: Option<Maze>,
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
}

impl Finding {
    /// A failure of which nothing more is known.
    pub(super) fn of(trial: Trial) -> Self {
        Self {
            trial,
            before: Vec::new(),
            shrunk_from: None,
            diagnosis: None,
            pattern: None,
            was_hurried: false,
            growth: None,
            hint: None,
            search: None,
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

/// Something worth pointing out that is not a mistake in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    ReadsFile,
    /// A command reads such a file in the user's folder, in place of its maze.
    ReadsFileHere,
    WritesFile,
    /// More than the answer stands on stdout.
    DebugOutput,
    /// It prints the answer, and then crashes for want of more input.
    ReadsPastInput,
    CrashAfterAnswer,
    Flood,
    NoOutput,
    Recursion,
    /// A function is right on each maze alone, but not on one after another.
    KeepsState,
}

impl Hint {
    pub fn name(self) -> &'static str {
        match self {
            Self::ReadsFile | Self::ReadsFileHere => "reads-a-file",
            Self::WritesFile => "writes-a-file",
            Self::DebugOutput => "debug-output",
            Self::ReadsPastInput => "reads-past-input",
            Self::CrashAfterAnswer => "crash-after-answer",
            Self::Flood => "endless-output",
            Self::NoOutput => "no-output",
            Self::Recursion => "deep-recursion",
            Self::KeepsState => "keeps-state",
        }
    }
}

/// Why a program could not be judged.
#[derive(Debug)]
pub(crate) enum JudgeError {
    Unreadable(PathBuf, io::Error),
    UnknownLanguage(PathBuf),
    /// None of these programs is installed.
    NoToolchain(Language, &'static [&'static str]),
    /// It cannot build or run even an empty program, and says this.
    BrokenToolchain(Language, String),
    /// What the compiler said.
    CompileError(String),
    MissingImport {
        name: String,
        said: String,
    },
    /// A command found nothing to run, and said this.
    DoesNotStart(String),
    /// The source is in LeetCode's form, and this problem was asked for.
    OtherProblem(&'static Problem),
    CannotRun(String, io::Error),
    /// A temporary file could not be made or read.
    Scratch(io::Error),
    /// By this signal.
    Interrupted(usize),
}

impl JudgeError {
    /// For what is no source that can be built, or else cannot even be looked at.
    pub fn no_source(path: &Path) -> Self {
        let look =
            if path.is_dir() { path.read_dir().map(drop) } else { path.metadata().map(drop) };
        match look {
            Ok(()) => Self::UnknownLanguage(path.to_owned()),
            Err(error) => Self::Unreadable(path.to_owned(), error),
        }
    }

    /// Its name in a report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unreadable(..) => "unreadable",
            Self::UnknownLanguage(_) => "unknown-language",
            Self::NoToolchain(..) => "no-toolchain",
            Self::BrokenToolchain(..) => "broken-toolchain",
            Self::CompileError(_) => "compile-error",
            Self::MissingImport { .. } => "missing-import",
            Self::OtherProblem(_) => "other-problem",
            Self::DoesNotStart(_)
            | Self::CannotRun(..)
            | Self::Scratch(_)
            | Self::Interrupted(_) => "cannot-run",
        }
    }
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::Scratch(error)
    }
}
