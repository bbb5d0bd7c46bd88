//! What the user has named to be run: a source file, a built program or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::os;
use crate::check::program::{Language, Program, Source, command_for, line_to_add};
use crate::check::run::Supervisor;
use crate::rules::Problem;

/// What is run.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// `python` is the interpreter for a Python file.
    File {
        path: PathBuf,
        python: Language,
    },
    Built(PathBuf),
    Command(Vec<OsString>),
}

impl Origin {
    /// A source file, or else a program that is built already.
    pub fn of_file(path: &Path, python: Language) -> Self {
        let is_source = Language::of_source(path).is_some() || command_for(path).is_some();
        if is_source || !os::is_built_program(path) {
            return Self::File { path: path.to_owned(), python };
        }
        Self::Built(path.to_owned())
    }

    /// The file as it is now, which must be able to solve the problem that is asked for. `None` if it
    /// is no source.
    pub fn source(&self, asked: Option<&'static Problem>) -> Result<Option<Source>, JudgeError> {
        match self {
            Self::File { path, python } => {
                Source::read(path, *python)?.for_problem(asked).map(Some)
            }
            Self::Built(_) | Self::Command(_) => Ok(None),
        }
    }

    /// Makes it ready to run. `source` is what [`Self::source`] has given.
    pub fn build(
        &self,
        source: Option<Source>,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Program, JudgeError> {
        match (source, self) {
            (Some(source), _) => Program::build(source, limits, supervisor),
            (None, Self::File { path, .. } | Self::Built(path)) => Program::ready_made(path),
            (None, Self::Command(words)) => Ok(Program::command(words.clone())),
        }
    }

    /// Its language, if that can be told. `source` is what [`Self::source`] has given.
    pub fn language(&self, source: Option<&Source>) -> Option<Language> {
        match self {
            Self::Command(words) => Language::of_command(words.first()?.as_ref()),
            _ => source.map(|source| source.language),
        }
    }

    /// The line that makes such a program print its states, if its language is known.
    pub fn line_to_add(&self) -> Option<&'static str> {
        match self {
            Self::File { path, .. } | Self::Built(path) => line_to_add(path),
            Self::Command(words) => words.iter().rev().find_map(|word| line_to_add(word.as_ref())),
        }
    }
}
