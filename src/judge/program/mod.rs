//! Turns a source file or a command into something that can be run.

pub(super) mod java;
mod language;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

pub(crate) use language::{Factors, Language, Limits};

use super::run::Ending;
use super::{JudgeError, Supervisor};
use crate::maze::{read, source};

const COMPILE_LIMITS: Limits = Limits { time: Duration::from_secs(180), megabytes: 4096 };

/// A program that is ready to run.
pub(crate) struct Program {
    pub language: Option<Language>,
    /// Whether its source seems to open a file for its input.
    pub(super) opens_a_file: bool,
    words: Vec<OsString>,
    /// Where it was built and runs. The folder goes when the program does.
    folder: Option<TempDir>,
}

impl Program {
    /// A command, to be run as it is, from here, and never through a shell.
    pub fn command(words: Vec<OsString>) -> Self {
        let language = words.first().and_then(|name| Language::of_command(Path::new(name)));
        Self { language, opens_a_file: false, words, folder: None }
    }

    /// Builds a source file in a temporary folder, with the user's own toolchain. `python` is the
    /// interpreter for a Python file.
    pub fn build(
        path: &Path,
        python: Language,
        supervisor: &Supervisor,
    ) -> Result<Self, JudgeError> {
        let bytes = File::open(path)
            .and_then(source::bounded)
            .map_err(|error| JudgeError::Unreadable(path.to_owned(), error))?;
        let language = match Language::of_source(path)
            .ok_or_else(|| JudgeError::UnknownLanguage(path.to_owned()))?
        {
            Language::Python => python,
            language => language,
        };
        let tool = find_tool(language, language.tools())?;
        let (source, folder) =
            (read::decode(&bytes), tempfile::Builder::new().prefix("wallbreak-").tempdir()?);
        let class = java::names(if language == Language::Java { &source } else { "" });
        let file = folder.path().join(match language {
            Language::Java => format!("{}.java", class.file).into(),
            Language::Go => "main.go".into(),
            _ => Path::new("solution")
                .with_extension(path.extension().unwrap_or_default().to_ascii_lowercase()),
        });
        // The copy is UTF-8, unless it declares its own encoding as Python can.
        let is_declared =
            source.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));
        fs::write(&file, if is_declared { &bytes } else { source.as_bytes() })?;

        let binary = folder.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let beside = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        let mut compiler = Command::new(&tool);
        let words: Vec<OsString> = match language {
            Language::Python | Language::PyPy | Language::JavaScript => {
                vec![tool.into(), file.into()]
            }
            Language::Java => {
                compiler.args(["-encoding", "UTF-8", "-nowarn", "-d", "."]).arg(file);
                let java = find_tool(language, &["java"])?;
                [java.into()]
                    .into_iter()
                    .chain(
                        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", &class.main]
                            .map(OsString::from),
                    )
                    .collect()
            }
            Language::C | Language::Cpp => {
                compiler
                    .args(["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote"])
                    .arg(beside)
                    .arg(file);
                compiler
                    .args((language == Language::Cpp).then_some("-std=gnu++17"))
                    .arg("-lm")
                    .arg("-o")
                    .arg(&binary);
                vec![binary.into()]
            }
            Language::Rust => {
                compiler.args(["-O", "--edition=2021", "-Awarnings", "-o"]).arg(&binary).arg(file);
                vec![binary.into()]
            }
            Language::Go => {
                compiler.args(["build", "-o"]).arg(&binary).arg(file);
                vec![binary.into()]
            }
        };
        if compiler.get_args().len() > 0 {
            compile(compiler, folder.path(), supervisor)?;
        }
        Ok(Self {
            language: Some(language),
            opens_a_file: opens_a_file(&source),
            words,
            folder: Some(folder),
        })
    }

    pub(super) fn to_command(&self, limits: Limits) -> Command {
        let mut command = Command::new(self.words.first().cloned().unwrap_or_default());
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
            // Left alone, Java fills the memory with garbage before it collects any.
            command.args(
                (self.language == Some(Language::Java))
                    .then(|| format!("-Xmx{}m", (limits.megabytes * 4 / 5).max(8))),
            );
        }
        command.args(self.words.iter().skip(1));
        command
    }
}

fn find_tool(language: Language, names: &'static [&'static str]) -> Result<PathBuf, JudgeError> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or(JudgeError::NoToolchain(language, names))
}

fn compile(
    mut compiler: Command,
    folder: &Path,
    supervisor: &Supervisor,
) -> Result<(), JudgeError> {
    // A compiler's own temporary files then go with the folder, even after Ctrl-C.
    compiler.current_dir(folder).env("GOTMPDIR", folder).env("TMPDIR", folder.join("tmp"));
    fs::create_dir(folder.join("tmp"))?;
    let mut run = supervisor.run(&mut compiler, "", COMPILE_LIMITS)?;
    let is_built = |ending: &Ending| matches!(ending, Ending::Exited(status) if status.success());
    // C++17 is what most solutions are written for; the rest need C++20.
    if !is_built(&run.ending) && compiler.get_args().any(|word| word == "-std=gnu++17") {
        run = Some(supervisor.run(compiler.arg("-std=gnu++2a"), "", COMPILE_LIMITS)?)
            .filter(|run| is_built(&run.ending))
            .unwrap_or(run);
    }
    let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    if is_built(&run.ending) {
        Ok(())
    } else {
        Err(JudgeError::CompileError((run.stderr_start + &run.stdout).replace(&prefix, "")))
    }
}

/// Whether a line that is no comment names a file such as `input.txt`.
fn opens_a_file(source: &str) -> bool {
    let code = source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/', '*']));
    code.into_iter()
        .any(|line| [".txt\"", ".txt'", ".in\"", ".in'"].iter().any(|name| line.contains(name)))
}
