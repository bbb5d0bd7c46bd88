//! Finds the user's compilers and interpreters.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::language::Language;
use super::startup;
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::os;
use crate::check::run::{Ending, Execution, Supervisor};

/// What a compiler may use, or any other part of a toolchain.
const TOOL_LIMITS: Limits = Limits::exactly(Duration::from_secs(180), 4096);

/// The first of a language's tools that is installed.
pub(super) fn compiler(language: Language) -> Result<PathBuf, JudgeError> {
    installed(language.tools()).next().ok_or(JudgeError::NoToolchain(language, language.tools()))
}

/// The `java` that runs what a compiler has built. One beside the compiler is of the same version.
pub(super) fn java(language: Language, compiler: &Path) -> Result<PathBuf, JudgeError> {
    // Java cannot start from the kind of path that `canonicalize` gives on Windows.
    let real = dunce::canonicalize(compiler).unwrap_or_else(|_| compiler.to_owned());
    let beside = which::which(real.with_file_name("java"));
    beside
        .or_else(|_| which::which("java"))
        .map_err(|_| JudgeError::NoToolchain(language, &["java"]))
}

/// The first of a language's interpreters that works. What is on the PATH may be the script of a
/// version manager, which is slow to start, so it is asked once where the real one is.
pub(super) fn interpreter(
    language: Language,
    supervisor: &Supervisor,
) -> Result<PathBuf, JudgeError> {
    static FOUND: Mutex<Vec<(Language, PathBuf)>> = Mutex::new(Vec::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, path)) = found.iter().find(|(known, _)| *known == language) {
        return Ok(path.clone());
    }
    let path = ask_for_interpreter(language, supervisor)?;
    found.push((language, path.clone()));
    Ok(path)
}

fn ask_for_interpreter(language: Language, supervisor: &Supervisor) -> Result<PathBuf, JudgeError> {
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
        let said = match run(Command::new(&tool).args(question).env("PYTHONUTF8", "1"), supervisor)
        {
            Ok(answer) if answer.ending == Ending::Finished => {
                let real = PathBuf::from(answer.stdout.trim());
                return Ok(if real.is_file() { real } else { tool });
            }
            Ok(Execution { ending: Ending::Crashed(status), .. })
                if startup::is_not_installed(&status) =>
            {
                continue;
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

/// The program that the first word of a command names: one on the PATH, or in the current folder.
pub(super) fn locate(word: &OsStr) -> OsString {
    let on_path = || installed(&[word]).next();
    let here = || which::which(Path::new(".").join(word)).ok();
    let found =
        if os::LOOKS_HERE_FIRST { here().or_else(on_path) } else { on_path().or_else(here) };
    found.map_or_else(|| word.to_owned(), PathBuf::into_os_string)
}

/// Every program on the PATH that has one of these names, with the Store's aliases last.
fn installed(names: &[impl AsRef<OsStr>]) -> std::vec::IntoIter<PathBuf> {
    let mut found: Vec<PathBuf> = Vec::new();
    for name in names {
        found.extend(which::which_all(name).into_iter().flatten());
    }
    found.sort_by_key(|program| os::is_store_alias(program));
    found.into_iter()
}
