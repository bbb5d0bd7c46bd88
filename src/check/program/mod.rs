//! Turns a source file or a command into something that can be run.

mod build;
mod build_c;
mod files;
pub(crate) mod java;
mod language;
mod leetcode;
mod logger;
mod parts;
mod source;
mod startup;
mod toolchain;

use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::judge::{JudgeError, Limits};
use super::run::{Ending, Runner, Start, Supervisor};
use build::{Build, JAVA_STACK, Launch};
pub(crate) use language::{Language, command_for, line_to_add};
pub(crate) use leetcode::testcase;
pub(crate) use source::{Form, Source};
pub(crate) use startup::check_crash;

/// A program that is ready to run.
pub(crate) struct Program {
    launch: Launch,
    /// `None` for one that was not built here.
    built: Option<Built>,
    /// Whether it runs in the user's folder, and not in a temporary one.
    runs_here: bool,
}

struct Built {
    source: Source,
    limits: Limits,
    /// It goes when the program does.
    folder: TempDir,
}

/// A file that an interpreter needs.
struct Script {
    /// From the folder in which the program runs.
    path: PathBuf,
    text: String,
}

impl Program {
    /// A command, to be run as it is, from here, and never through a shell.
    pub fn command(mut words: Vec<OsString>) -> Self {
        if let Some(first) = words.first_mut() {
            *first = toolchain::locate(first);
        }
        Self { launch: Launch { words, ..Launch::default() }, built: None, runs_here: true }
    }

    /// A program that the user has built.
    pub fn ready_made(path: &Path) -> Result<Self, JudgeError> {
        let words = vec![std::path::absolute(path)?.into()];
        Ok(Self { launch: Launch { words, ..Launch::default() }, built: None, runs_here: false })
    }

    /// Builds a source in a temporary folder, with the user's own toolchain.
    pub fn build(
        source: Source,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Self, JudgeError> {
        let language = source.language;
        let built = Self::build_as_it_is(source, limits, supervisor);
        if matches!(built, Err(JudgeError::CompileError(_))) {
            prove_toolchain(language, limits, supervisor)?;
        }
        built
    }

    /// Builds a copy that logs its queues. `None` if its language has no logger, or if the
    /// compiler will not have the copy.
    pub(super) fn build_logging(
        source: &Source,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Option<Self>, JudgeError> {
        let Some(copy) = logger::logging_copy(source) else { return Ok(None) };
        match Self::build_as_it_is(copy, limits, supervisor) {
            Err(JudgeError::CompileError(_)) => Ok(None),
            built => built.map(Some),
        }
    }

    fn build_as_it_is(
        source: Source,
        limits: Limits,
        supervisor: &Supervisor,
    ) -> Result<Self, JudgeError> {
        let folder = super::run::scratch_folder()?;
        let launch = Build { source: &source, folder: folder.path(), limits, supervisor }.run()?;
        Ok(Self { launch, built: Some(Built { source, limits, folder }), runs_here: false })
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.built.as_ref().map(|built| &built.source)
    }

    pub(super) fn form(&self) -> Form {
        self.built.as_ref().map_or(Form::Program, |built| built.source.form)
    }

    /// Its source with the files that it names made its stdin and stdout, if it names any.
    pub(super) fn redirected(&self) -> Option<files::Redirected> {
        files::redirect(&self.built.as_ref()?.source)
    }

    /// The files like `input.txt` that lie in the folder in which it runs.
    pub(super) fn inputs_here(&self) -> Vec<String> {
        if self.runs_here { files::inputs_here() } else { Vec::new() }
    }

    /// Whether a name stands in its command, or in the files that this runs.
    pub(super) fn mentions(&self, name: &str) -> bool {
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

    /// Fails if its toolchain cannot even run a program that does nothing.
    pub(super) fn check_toolchain(&self, supervisor: &Supervisor) -> Result<(), JudgeError> {
        let Some(Built { source, limits, .. }) = &self.built else { return Ok(()) };
        prove_toolchain(source.language, *limits, supervisor)
    }
}

fn prove_toolchain(
    language: Language,
    limits: Limits,
    supervisor: &Supervisor,
) -> Result<(), JudgeError> {
    let source = Source::new(language, PathBuf::from("./empty"), language.empty_program());
    let program = match Program::build_as_it_is(source, limits, supervisor) {
        Err(JudgeError::CompileError(said)) => Err(JudgeError::BrokenToolchain(language, said)),
        built => built,
    }?;
    let (run, _) = Runner::new(&program, supervisor).run("", limits, Start::Fresh)?;
    match run.ending {
        Ending::Crashed(_) => Err(JudgeError::BrokenToolchain(language, run.stderr + &run.stdout)),
        _ => Ok(()),
    }
}
