//! Builds a copy of a source with the flags that the judge uses.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use lazy_regex::regex;
use lazy_regex::regex::NoExpand;

use super::{Form, Language, Script, Source, java, leetcode, toolchain};
use crate::judge::run::Ending;
use crate::judge::{JudgeError, Limits, Supervisor};
use crate::os;

/// How to start what has been built.
#[derive(Default)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    /// The words that start a worker, if the language has one. See [`crate::judge::run`].
    pub worker: Option<Vec<OsString>>,
    /// The files that must lie in the folder in which it runs.
    pub scripts: Vec<Script>,
    /// The name that the copy of the source has.
    pub copy: String,
}

/// One build, in a folder of its own.
pub(super) struct Build<'a> {
    pub source: &'a Source,
    pub folder: &'a Path,
    pub limits: Limits,
    pub supervisor: &'a Supervisor,
}

/// The words of a command.
fn words(tool: &Path, arguments: &[&str]) -> Vec<OsString> {
    [tool.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

impl Build<'_> {
    pub fn run(&self) -> Result<Launch, JudgeError> {
        match self.source.language {
            Language::C | Language::Cpp => self.c_or_cpp(),
            Language::Rust => self.rust(),
            Language::Go => self.go(),
            Language::Java => self.java(),
            Language::Kotlin => self.kotlin(),
            Language::JavaScript => self.javascript(),
            Language::Python | Language::PyPy => self.python(),
        }
    }

    fn c_or_cpp(&self) -> Result<Launch, JudgeError> {
        // Most solutions are written for C++17, and some need C++20. A `.c` file that is no C may
        // still be C++.
        let (copy, standards) = match self.source.language {
            Language::C => ("solution.c", [(Language::C, "gnu11"), (Language::Cpp, "gnu++17")]),
            _ => ("solution.cpp", [(Language::Cpp, "gnu++17"), (Language::Cpp, "gnu++2a")]),
        };
        self.write(copy, &self.text())?;
        self.write("spare/bits/stdc++.h", include_str!("support/stdc++.h"))?;
        let beside = self.source.path.parent().unwrap_or(self.folder);
        let compiler = first_success(standards, |(language, standard)| {
            let compiler = toolchain::compiler(language)?;
            self.compile(
                Command::new(&compiler)
                    .args(["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", &format!("-std={standard}")])
                    .args(["-idirafter", "spare", "-iquote"])
                    .arg(beside)
                    .args(["-c", copy, "-o", "solution.o"]),
            )?;
            Ok(compiler)
        })?;
        first_success([os::LINK_FLAGS, &[]], |flags| {
            let mut linker = Command::new(&compiler);
            self.compile(linker.args(flags).args(["solution.o", "-lm", "-o"]).arg(self.binary()))
        })?;
        Ok(self.native(copy))
    }

    fn rust(&self) -> Result<Launch, JudgeError> {
        let copy = "solution.rs";
        self.write(copy, &self.text())?;
        let mut rustc = Command::new(toolchain::compiler(Language::Rust)?);
        self.compile(
            rustc.args(["-O", "--edition=2021", "-Awarnings", copy, "-o"]).arg(self.binary()),
        )?;
        Ok(self.native(copy))
    }

    fn go(&self) -> Result<Launch, JudgeError> {
        let copy = "solution.go";
        self.write(copy, &self.text())?;
        let mut go = Command::new(toolchain::compiler(Language::Go)?);
        go.args(["build", "-trimpath", "-o"]).arg(self.binary()).arg(copy);
        if self.source.form == Form::Function {
            go.arg(self.write("driver.go", leetcode::GO_DRIVER)?);
        }
        self.compile(&mut go)?;
        Ok(self.native(copy))
    }

    fn java(&self) -> Result<Launch, JudgeError> {
        let mut names = java::names(&self.source.code());
        let copy = format!("{}.java", names.file);
        let mut files = vec![self.write(&copy, &self.text())?];
        if self.source.form == Form::Function {
            files.push(self.write("javafx/util/Pair.java", leetcode::JAVA_PAIR)?);
            names.main = "WallbreakDriver".to_owned();
        }
        let compiler = toolchain::compiler(Language::Java)?;
        self.javac(&compiler, &files)?;
        let mut words = self.jvm(&toolchain::java(Language::Java, &compiler)?);
        words.extend(["-cp".into(), self.folder.into(), names.main.into()]);
        Ok(Launch { words, copy, ..Launch::default() })
    }

    fn kotlin(&self) -> Result<Launch, JudgeError> {
        let (copy, jar) = ("solution.kt", self.folder.join("solution.jar"));
        self.write(copy, &self.text())?;
        let compiler = toolchain::compiler(Language::Kotlin)?;
        self.compile(
            Command::new(&compiler)
                .args(["-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime", copy, "-d"])
                .arg(&jar),
        )?;
        let mut words = self.jvm(&toolchain::java(Language::Kotlin, &compiler)?);
        words.extend(["-jar".into(), jar.into()]);
        Ok(Launch { words, copy: copy.to_owned(), ..Launch::default() })
    }

    fn javascript(&self) -> Result<Launch, JudgeError> {
        let node = toolchain::interpreter(Language::JavaScript, self.supervisor)?;
        let is_module = self.source.name().to_ascii_lowercase().ends_with(".mjs");
        let copy = if is_module { "solution.mjs" } else { "solution.js" };
        let scripts = vec![
            Script { name: copy, text: self.text() },
            Script { name: "judge.cjs", text: include_str!("support/judge.cjs").to_owned() },
        ];
        let words = words(&node, &["--stack-size=65536", "--require", "./judge.cjs", copy]);
        Ok(Launch { words, worker: None, scripts, copy: copy.to_owned() })
    }

    fn python(&self) -> Result<Launch, JudgeError> {
        let python = toolchain::interpreter(self.source.language, self.supervisor)?;
        let copy = "solution.py";
        let (mut scripts, mut main) = (vec![Script { name: copy, text: self.text() }], copy);
        if self.source.form == Form::Function {
            main = "driver.py";
            scripts.push(Script { name: main, text: leetcode::PYTHON_DRIVER.to_owned() });
        }
        Ok(Launch { words: words(&python, &[main]), worker: None, scripts, copy: copy.to_owned() })
    }

    /// The text that is built.
    fn text(&self) -> String {
        match self.source.form {
            Form::Program => self.source.text.clone(),
            Form::Function => leetcode::completed(self.source),
        }
    }

    /// Writes a file into the folder, and returns its name again.
    fn write<'n>(&self, name: &'n str, text: &str) -> Result<&'n str, JudgeError> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(path, text)?;
        Ok(name)
    }

    fn binary(&self) -> PathBuf {
        self.folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX))
    }

    fn native(&self, copy: &str) -> Launch {
        Launch { words: words(&self.binary(), &[]), copy: copy.to_owned(), ..Launch::default() }
    }

    fn javac(&self, compiler: &Path, files: &[&str]) -> Result<(), JudgeError> {
        self.compile(
            Command::new(compiler)
                .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"])
                .args(["-encoding", "UTF-8", "-nowarn", "-d", "."])
                .args(files),
        )
    }

    /// The words that start Java, up to the class.
    fn jvm(&self, java: &Path) -> Vec<OsString> {
        // Left alone, Java fills the memory with garbage before it collects any.
        let heap = format!("-Xmx{}m", (self.limits.megabytes * 4 / 5).max(8));
        let judge = ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8"];
        words(java, &[&judge[..], &[&heap, "-XX:+UseSerialGC", "-XX:-UsePerfData"]].concat())
    }

    fn compile(&self, compiler: &mut Command) -> Result<(), JudgeError> {
        // A compiler's own temporary files then go with the folder, even after Ctrl-C.
        let scratch = self.folder.join("tmp");
        fs::create_dir_all(&scratch)?;
        compiler.current_dir(self.folder).env("GOTMPDIR", &scratch).env("TMPDIR", &scratch);
        let run = toolchain::run(compiler, self.supervisor)?;
        if run.ending == Ending::Finished {
            return Ok(());
        }
        let (said, name) = (run.stderr + &run.stdout, self.source.name());
        let copy = regex!(r"\bsolution\.(?:cpp|c|rs|go|kt)\b");
        Err(JudgeError::CompileError(copy.replace_all(&said, NoExpand(&name)).into_owned()))
    }
}

/// Tries one way, and after a compile error the other. If both fail, the first has the last word.
fn first_success<W, T>(
    [first, second]: [W; 2],
    attempt: impl Fn(W) -> Result<T, JudgeError>,
) -> Result<T, JudgeError> {
    match attempt(first) {
        Err(error @ JudgeError::CompileError(_)) => attempt(second).map_err(|_| error),
        result => result,
    }
}
