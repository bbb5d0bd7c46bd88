//! A program that is ready to run.

use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use tempfile::TempDir;

use super::build::{self, Build, JAVA_STACK, Launch};
use super::source::{Form, Source};
use super::{files, leetcode, logger, toolchain};
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::run::{Supervisor, scratch_folder};
use crate::maze::Maze;
use crate::rules::Problem;

/// A program that is ready to run.
pub(crate) struct Program {
    launch: Launch,
    /// `None` for one that was not built here.
    pub(super) built: Option<Built>,
    /// Whether it runs in the user's folder, and not in a temporary one.
    runs_here: bool,
    /// What a test runs in place of a process.
    #[cfg(test)]
    pub(super) function: Option<super::tests::Function>,
}

pub(super) struct Built {
    pub(super) source: Source,
    pub(super) limits: Limits,
    /// It goes when the program does.
    folder: TempDir,
}

impl Program {
    pub(super) fn of(launch: Launch, built: Option<Built>) -> Self {
        Self {
            launch,
            built,
            runs_here: false,
            #[cfg(test)]
            function: None,
        }
    }

    /// A command, to be run as it is, from here, and never through a shell.
    pub fn command(mut words: Vec<OsString>) -> Self {
        if let Some(first) = words.first_mut() {
            *first = toolchain::locate(first);
        }
        Self { runs_here: true, ..Self::of(Launch { words, ..Launch::default() }, None) }
    }

    /// A program that the user has built.
    pub fn ready_made(path: &Path) -> Result<Self, JudgeError> {
        let words = vec![std::path::absolute(path)?.into()];
        Ok(Self::of(Launch { words, ..Launch::default() }, None))
    }

    /// Builds a copy that logs its queues. `None` if its language has no logger, or if the
    /// compiler will not have the copy.
    pub fn build_logging(
        source: &Source,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Option<Self>, JudgeError> {
        for copy in logger::logging_copies(source) {
            match Self::build_as_it_is(copy, limits, supervisor) {
                Err(JudgeError::CompileError(_)) => {}
                built => return built.map(Some),
            }
        }
        Ok(None)
    }

    pub(super) fn build_as_it_is(
        source: Source,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Self, JudgeError> {
        let folder = scratch_folder()?;
        let launch = Build { source: &source, folder: folder.path(), limits, supervisor }.run()?;
        Ok(Self::of(launch, Some(Built { source, limits, folder })))
    }

    pub fn source(&self) -> Option<&Source> {
        self.built.as_ref().map(|built| &built.source)
    }

    pub fn form(&self) -> Form {
        self.built.as_ref().map_or(Form::Program, |built| built.source.form())
    }

    /// What it is given on stdin for a maze of a problem.
    pub fn input_of(&self, problem: &Problem, maze: &Maze) -> String {
        match self.form() {
            Form::Program => problem.input_of(maze),
            Form::Function => leetcode::input_of(maze),
        }
    }

    /// Its source with the files that it names made its stdin and stdout, if it names any.
    pub fn redirected(&self) -> Option<files::Redirected> {
        files::redirect(&self.built.as_ref()?.source)
    }

    /// The files like `input.txt` that lie in the folder in which it runs.
    pub fn inputs_here(&self) -> Vec<String> {
        if self.runs_here { files::inputs_here() } else { Vec::new() }
    }

    /// Whether a name stands in its command, or in the files that this runs.
    pub fn mentions(&self, name: &str) -> bool {
        files::is_mentioned(name, &self.launch.words)
    }

    /// Puts the files that it needs into a folder.
    pub(super) fn install(&self, folder: &Path) -> io::Result<()> {
        let mut scripts = self.launch.scripts.iter();
        scripts.try_for_each(|script| build::write_file(&folder.join(&script.path), &script.text))
    }

    /// The command that runs it once, after it has been installed in a folder.
    pub(super) fn command_in(&self, folder: &Path) -> Command {
        self.to_command(&self.launch.words, folder)
    }

    /// The same with a small stack, if it runs on Java's.
    pub(super) fn with_small_stack_in(&self, folder: &Path) -> Option<Command> {
        let mut words = self.built.as_ref().map(|_| self.launch.words.clone())?;
        *words.iter_mut().find(|word| *word == JAVA_STACK)? = "-Xss4m".into();
        Some(self.to_command(&words, folder))
    }

    /// The command that starts a worker there, if it has one.
    pub(super) fn worker_in(&self, folder: &Path) -> Option<Command> {
        Some(self.to_command(self.launch.worker.as_ref()?, folder))
    }

    fn to_command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(words.first().cloned().unwrap_or_default());
        command.args(words.iter().skip(1));
        if !self.runs_here {
            command.current_dir(folder);
        }
        command
    }

    /// What it said while it ran in a folder, with the student's file in place of the copy.
    pub(super) fn in_own_names(&self, said: &str, folder: &Path) -> String {
        let Some(built) = &self.built else { return said.to_owned() };
        let [here, there] =
            [folder, built.folder.path()].map(|it| format!("{}{MAIN_SEPARATOR}", it.display()));
        said.replace(&here, "").replace(&there, "").replace(&self.launch.copy, &built.source.name())
    }
}
