//! Builds a copy of a source with the flags that the judge uses.
//!
//! The program's other files keep their names, so all that is added has `wallbreak` in its own.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use regex::{NoExpand, regex};

use super::language::Language;
use super::source::{Form, Part, Source};
use super::{java, leetcode, logger, toolchain};
use crate::check::error::JudgeError;
use crate::check::limits::Limits;
use crate::check::os;
use crate::check::run::{Ending, Supervisor};

pub(super) const JAVA_STACK: &str = "-Xss512m";
/// What a compiler makes. It is told no folder, whose name an old one may not be able to read.
pub(super) const BINARY: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// How to start what has been built.
#[derive(Default)]
pub(super) struct Launch {
    pub words: Vec<OsString>,
    /// The words that start a worker, if the language has one. See [`crate::check::command::run_check`].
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

fn script(path: &str, text: &str) -> Script {
    Script { path: path.into(), text: text.to_owned() }
}

/// Writes a file, and makes its folder if need be.
pub(super) fn write_file(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, text)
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

    fn rust(&self) -> Result<Launch, JudgeError> {
        let copy = "wallbreak_main.rs";
        self.write(copy, &self.text())?;
        for module in self.imported_parts() {
            write_file(&self.folder.join(module.path), &module.text)?;
        }
        let mut rustc = Command::new(toolchain::compiler(Language::Rust)?);
        self.compile(rustc.args(["-O", "--edition=2021", "-Awarnings", copy, "-o", BINARY]))?;
        Ok(self.native(copy))
    }

    fn go(&self) -> Result<Launch, JudgeError> {
        let copy = "wallbreak_main.go";
        self.write(copy, &self.text())?;
        let mut go = Command::new(toolchain::compiler(Language::Go)?);
        go.args(["build", "-trimpath", "-o", BINARY, copy]).args(self.write_other_parts()?);
        if self.source.form() == Form::Function {
            go.arg(self.write(
                "wallbreak_driver.go",
                &leetcode::driver(leetcode::GO_DRIVER, self.source),
            )?);
        }
        self.compile(&mut go)?;
        Ok(self.native(copy))
    }

    fn java(&self) -> Result<Launch, JudgeError> {
        let mut names = java::names(&self.source.code());
        let copy = format!("{}.java", names.file);
        let support = if self.source.logs_queues {
            self.write("wallbreak/Followed.java", logger::JAVA)?
        } else {
            self.write_java_worker()?
        };
        let mut files = vec![self.write(&copy, &self.text())?, support];
        let parts = self.write_other_parts()?;
        files.extend(parts.iter().map(String::as_str));
        if self.source.form() == Form::Function {
            files.push(self.write(
                "wallbreak/Driver.java",
                &leetcode::driver(leetcode::JAVA_DRIVER, self.source),
            )?);
            files.push(self.write("javafx/util/Pair.java", leetcode::JAVA_PAIR)?);
            names.main = "WallbreakDriver".to_owned();
        }
        let compiler = toolchain::compiler(Language::Java)?;
        self.javac(&compiler, &files)?;
        let java = toolchain::java(Language::Java, &compiler)?;
        let (classes, main) = (self.folder.as_os_str(), OsStr::new(&names.main));
        let words = self.jvm(&java, &["-cp".as_ref(), classes, main]);
        let worker = (!self.source.logs_queues).then(|| self.java_worker(&java, classes, main));
        Ok(Launch { words, worker, scripts: Vec::new(), copy })
    }

    fn kotlin(&self) -> Result<Launch, JudgeError> {
        let (copy, jar) = ("wallbreak_main.kt", self.folder.join("solution.jar"));
        self.write(copy, &self.text())?;
        let compiler = toolchain::compiler(Language::Kotlin)?;
        self.compile(
            Command::new(&compiler)
                .args(["-J-XX:TieredStopAtLevel=1", "-nowarn", "-include-runtime", copy, "-d"])
                .arg(&jar)
                .args(self.write_other_parts()?),
        )?;
        let java = toolchain::java(Language::Kotlin, &compiler)?;
        // The worker is in Java, whose compiler a user of Kotlin need not have.
        let worker = toolchain::compiler(Language::Java)
            .and_then(|javac| self.javac(&javac, &[self.write_java_worker()?]))
            .ok()
            .and_then(|()| env::join_paths([self.folder, &jar]).ok())
            .map(|classes| self.java_worker(&java, &classes, jar.as_os_str()));
        let words = self.jvm(&java, &["-jar".as_ref(), jar.as_os_str()]);
        Ok(Launch { words, worker, scripts: Vec::new(), copy: copy.to_owned() })
    }

    fn javascript(&self) -> Result<Launch, JudgeError> {
        let node = toolchain::interpreter(Language::JavaScript, self.supervisor)?;
        let is_module = self.source.name().to_ascii_lowercase().ends_with(".mjs");
        let copy = if is_module { "wallbreak_main.mjs" } else { "wallbreak_main.js" };
        let (judge, worker) = ("./wallbreak/judge.cjs", "wallbreak/worker.cjs");
        let mut scripts = self.imported_parts();
        scripts.push(script(copy, &self.text()));
        scripts.push(script(judge, include_str!("support/judge.cjs")));
        scripts.push(script(worker, include_str!("support/worker/worker.cjs")));
        let mut main = vec![copy];
        if self.source.form() == Form::Function {
            main.insert(0, "wallbreak/driver.cjs");
            scripts
                .push(script(main[0], &leetcode::driver(leetcode::JAVASCRIPT_DRIVER, self.source)));
        }
        let start = |first: &[&str]| {
            words(&node, &[&[os::NODE_STACK, "--require", judge], first, &main].concat())
        };
        let worker = Some(start(&[worker]));
        Ok(Launch { words: start(&[]), worker, scripts, copy: copy.to_owned() })
    }

    fn python(&self) -> Result<Launch, JudgeError> {
        let python = toolchain::interpreter(self.source.language, self.supervisor)?;
        let (copy, worker, follow) =
            ("wallbreak_main.py", "wallbreak/worker.py", "wallbreak/follow.py");
        let mut scripts = self.imported_parts();
        scripts.push(script(copy, &self.text()));
        let mut main = copy;
        if self.source.form() == Form::Function {
            main = "wallbreak/driver.py";
            scripts.push(script(main, &leetcode::driver(leetcode::PYTHON_DRIVER, self.source)));
        }
        // As on the judge, and unlike on Windows, its files and streams are in UTF-8.
        let start = |rest: &[&str]| words(&python, &[&["-X", "utf8"], rest].concat());
        if self.source.logs_queues {
            scripts.push(script(follow, logger::PYTHON));
            scripts.push(script("wallbreak/wallbreak_tests.py", logger::PYTHON_TESTS));
            let words = start(&[follow, main]);
            return Ok(Launch { words, worker: None, scripts, copy: copy.to_owned() });
        }
        scripts.push(script(worker, include_str!("support/worker/worker.py")));
        let worker = Some(start(&[worker, main]));
        Ok(Launch { words: start(&[main]), worker, scripts, copy: copy.to_owned() })
    }

    /// The files that the program imports from its folder or from those below it.
    fn imported_parts(&self) -> Vec<Script> {
        let parts = self.source.parts.iter().map(|part| &part.source);
        let inside = |path: &PathBuf| Some(path.strip_prefix(self.source.folder()).ok()?.into());
        parts
            .filter_map(|part| Some(Script { path: inside(&part.path)?, text: part.text.clone() }))
            .collect()
    }

    /// Writes the files that the compiler must be told of, and returns their names.
    pub fn write_other_parts(&self) -> Result<Vec<String>, JudgeError> {
        let mut names = Vec::new();
        for Part { source, .. } in self.source.parts.iter().filter(|part| !part.is_imported) {
            let name = match source.language {
                Language::Java => java::names(&source.code()).file + ".java",
                // The dot keeps it from being taken for a flag.
                _ => format!("./{}", source.name()),
            };
            self.write(&name, &source.text)?;
            names.push(name);
        }
        Ok(names)
    }

    /// The text that is built.
    pub fn text(&self) -> String {
        match self.source.form() {
            Form::Program => self.source.text.clone(),
            Form::Function => leetcode::completed(self.source),
        }
    }

    /// Writes a file into the folder, and returns its name again.
    pub fn write<'n>(&self, name: &'n str, text: &str) -> Result<&'n str, JudgeError> {
        write_file(&self.folder.join(name), text)?;
        Ok(name)
    }

    pub fn native(&self, copy: &str) -> Launch {
        let words = words(&self.folder.join(BINARY), &[]);
        Launch { words, copy: copy.to_owned(), ..Launch::default() }
    }

    fn javac(&self, compiler: &Path, files: &[&str]) -> Result<(), JudgeError> {
        self.compile(
            Command::new(compiler)
                .args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"])
                .args(["-encoding", "UTF-8", "-nowarn", "-d", "."])
                .args(files),
        )
    }

    fn write_java_worker(&self) -> Result<&'static str, JudgeError> {
        self.write("wallbreak/Worker.java", include_str!("support/worker/Worker.java"))
    }

    fn java_worker(&self, java: &Path, classes: &OsStr, main: &OsStr) -> Vec<OsString> {
        // Classes that live for one run never repay the slower of the two compilers.
        let quickly = "-XX:TieredStopAtLevel=1".as_ref();
        self.jvm(java, &[quickly, "-cp".as_ref(), classes, "wallbreak.Worker".as_ref(), main])
    }

    /// The words that start Java, and then the rest.
    fn jvm(&self, java: &Path, rest: &[&OsStr]) -> Vec<OsString> {
        // Left alone, Java fills the memory with garbage before it collects any.
        let heap = format!("-Xmx{}m", (self.limits.megabytes * 4 / 5).max(8));
        let judge = [JAVA_STACK, "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8"];
        let mut all = words(java, &judge);
        all.extend([&heap, "-XX:+UseSerialGC", "-XX:-UsePerfData"].map(OsString::from));
        all.extend(rest.iter().map(OsString::from));
        all
    }

    pub fn compile(&self, compiler: &mut Command) -> Result<(), JudgeError> {
        // A compiler's own temporary files then go with the folder, even after Ctrl-C.
        let scratch = self.folder.join("tmp");
        fs::create_dir_all(&scratch)?;
        compiler.current_dir(self.folder);
        compiler.envs(["GOTMPDIR", "TMPDIR", "TMP"].map(|name| (name, &scratch)));
        let run = toolchain::run(compiler, self.supervisor)?;
        if run.ending == Ending::Finished {
            return Ok(());
        }
        let (said, name) = (run.stderr + &run.stdout, self.source.name());
        let copy = regex!(r"\bwallbreak_main\.(?:cpp|c|rs|go|kt)\b");
        Err(JudgeError::CompileError(copy.replace_all(&said, NoExpand(&name)).into_owned()))
    }
}

/// A file that an interpreter needs.
pub(super) struct Script {
    /// From the folder in which the program runs.
    pub(super) path: PathBuf,
    pub(super) text: String,
}
