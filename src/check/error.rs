//! Why a program could not be judged.

use std::io;
use std::path::{Path, PathBuf};

use super::program::Language;
use crate::rules::Problem;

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
    /// It cannot be built for this problem, as it has no code at all.
    Empty(&'static Problem),
    MissingImport {
        name: String,
        said: String,
    },
    /// A command found nothing to run, and said this.
    DoesNotStart(String),
    /// The source is the function of one problem, and another was asked for.
    OtherProblem {
        asked: &'static Problem,
        own: &'static Problem,
    },
    /// No maze was found that keeps the limits and the promises of this problem.
    NoMazes(&'static Problem),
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
            Self::CompileError(_) | Self::Empty(_) => "compile-error",
            Self::MissingImport { .. } => "missing-import",
            Self::OtherProblem { .. } => "other-problem",
            Self::DoesNotStart(_)
            | Self::NoMazes(_)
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
