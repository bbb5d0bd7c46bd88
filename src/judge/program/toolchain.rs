//! Finds the user's compilers and interpreters.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::Language;
use crate::judge::run::{Ending, Execution};
use crate::judge::{JudgeError, Limits, Supervisor};

/// What a compiler may use, or any other part of a toolchain.
const TOOL_LIMITS: Limits = Limits::exactly(Duration::from_secs(180), 4096);

/// The first of a language's tools that is installed.
pub(super) fn compiler(language: Language) -> Result<PathBuf, JudgeError> {
    installed(language.tools()).next().ok_or(JudgeError::NoToolchain(language, language.tools()))
}

/// The `java` that runs what a compiler has built. One beside the compiler is of the same version.
pub(super) fn java(language: Language, compiler: &Path) -> Result<PathBuf, JudgeError> {
    let real = compiler.canonicalize().unwrap_or_else(|_| compiler.to_owned());
    let beside = which::which(real.with_file_name("java"));
    beside
        .or_else(|_| which::which("java"))
        .map_err(|_| JudgeError::NoToolchain(language, &["java"]))
}

/// The first of a language's interpreters that works. What is on the PATH may be the script of a
/// version manager, which is slow to start, so it is asked where the real one is.
pub(super) fn interpreter(
    language: Language,
    supervisor: &Supervisor,
) -> Result<PathBuf, JudgeError> {
    let question = if language.is_python() {
        [
            "-c",
            "import sys; sys.version_info < (3,) and sys.exit('Python 2'); print(sys.executable)",
        ]
    } else {
        ["-p", "process.execPath"]
    };
    let mut first_error = None;
    for tool in installed(language.tools()) {
        let said = match run(Command::new(&tool).args(question), supervisor) {
            Ok(answer) if answer.ending == Ending::Finished => {
                let real = PathBuf::from(answer.stdout.trim());
                return Ok(if real.is_file() { real } else { tool });
            }
            Ok(answer) => answer.stderr + &answer.stdout,
            Err(JudgeError::CannotRun(_, error)) => error.to_string(),
            Err(error) => return Err(error),
        };
        let said = format!("{}: {said}", tool.display());
        first_error.get_or_insert(JudgeError::BrokenToolchain(language, said));
    }
    Err(first_error.unwrap_or(JudgeError::NoToolchain(language, language.tools())))
}

/// Runs a tool to its end.
pub(super) fn run(tool: &mut Command, supervisor: &Supervisor) -> Result<Execution, JudgeError> {
    supervisor.run(tool, TOOL_LIMITS)
}

fn installed(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().filter_map(|name| which::which(name).ok())
}
