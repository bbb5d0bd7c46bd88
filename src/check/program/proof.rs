//! Tells a broken program from a broken toolchain, by building one that does nothing.

use std::path::PathBuf;

use super::language::Language;
use super::runnable::{Built, Program};
use super::runner::{ProcessKind, Runner};
use super::source::Source;
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::run::{Ending, Supervisor};

impl Program {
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

    /// Fails if its toolchain cannot even run a program that does nothing.
    pub fn check_toolchain(&self, supervisor: &Supervisor) -> Result<(), JudgeError> {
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
    let (run, _) = Runner::new(&program, supervisor).run("", limits, ProcessKind::Fresh)?;
    match run.ending {
        Ending::Crashed(_) => Err(JudgeError::BrokenToolchain(language, run.stderr + &run.stdout)),
        _ => Ok(()),
    }
}
