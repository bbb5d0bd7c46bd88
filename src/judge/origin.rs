//! What the user has named to be run: a source file or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::program::{command_for, line_to_add};
use super::{JudgeError, Language, Source};
use crate::os;

/// What is run.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// `python` is the interpreter for a Python file.
    File {
        path: PathBuf,
        python: Language,
    },
    Command(Vec<OsString>),
}

impl Origin {
    /// A source file, or else a program that is built already, which is its own command.
    pub fn of_file(path: &Path, python: Language) -> Self {
        let is_source = Language::of_source(path).is_some() || command_for(path).is_some();
        if is_source || !os::is_built_program(path) {
            return Self::File { path: path.to_owned(), python };
        }
        let has_folder = path.parent().is_some_and(|folder| !folder.as_os_str().is_empty());
        // A bare name might be taken for a program on the PATH.
        let path = if has_folder { path.to_owned() } else { Path::new(".").join(path) };
        Self::Command(vec![path.into()])
    }

    /// The file as it is now; `None` for a command.
    pub fn source(&self) -> Result<Option<Source>, JudgeError> {
        match self {
            Self::File { path, python } => Source::read(path, *python).map(Some),
            Self::Command(_) => Ok(None),
        }
    }

    pub(super) fn language(&self) -> Result<Option<Language>, JudgeError> {
        Ok(match self {
            Self::File { .. } => self.source()?.map(|source| source.language),
            Self::Command(words) => {
                words.first().and_then(|word| Language::of_command(word.as_ref()))
            }
        })
    }

    /// The line that makes such a program print its states, if its language is known.
    pub fn line_to_add(&self) -> Option<&'static str> {
        match self {
            Self::File { path, .. } => line_to_add(path),
            Self::Command(words) => words.iter().rev().find_map(|word| line_to_add(word.as_ref())),
        }
    }
}
