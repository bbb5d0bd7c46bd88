//! Builds C and C++, with GCC or Clang as the judge does, or else with Microsoft's compiler.

use std::path::Path;
use std::process::Command;

use super::build::{BINARY, Build, Launch};
use super::language::Language;
use super::source::Form;
use super::{leetcode, logger, toolchain};
use crate::check::error::JudgeError;
use crate::check::os;
use crate::check::run::Ending;

/// AddressSanitizer, with line numbers. Older ones fail to start at some of the random addresses
/// that Linux gives to a program, so it is given a fixed one.
const SANITIZER: [&str; 4] = ["-fsanitize=address", "-g1", "-no-pie", "-DWALLBREAK_SANITIZED"];

/// A language and its edition.
#[derive(Clone, Copy)]
struct Standard {
    language: Language,
    /// Its name for GCC and Clang.
    gnu: &'static str,
    /// Its name for Microsoft's compiler.
    msvc: &'static str,
}

const C11: Standard = Standard { language: Language::C, gnu: "gnu11", msvc: "c11" };
const CPP14: Standard = Standard { language: Language::Cpp, gnu: "gnu++14", msvc: "c++14" };
const CPP17: Standard = Standard { language: Language::Cpp, gnu: "gnu++17", msvc: "c++17" };
const CPP20: Standard = Standard { language: Language::Cpp, gnu: "gnu++2a", msvc: "c++20" };
const CPP23: Standard = Standard { language: Language::Cpp, gnu: "gnu++2b", msvc: "c++latest" };

impl Build<'_> {
    pub(super) fn c_or_cpp(&self) -> Result<Launch, JudgeError> {
        self.write("spare/bits/stdc++.h", include_str!("support/stdc++.h"))?;
        if self.source.form() == Form::Function {
            return self.as_on_leetcode();
        }
        // Most solutions are written for C++17. Some need C++20, and an old compiler has neither.
        // A `.c` file that is no C may still be C++.
        let (copy, standards): (_, &[Standard]) = match self.source.language {
            Language::C => ("wallbreak_main.c", &[C11, CPP17]),
            _ => ("wallbreak_main.cpp", &[CPP17, CPP20, CPP14]),
        };
        let mut files = self.write_other_parts()?;
        files.insert(0, self.write_with_logger(copy, &self.text())?);
        first_success(standards, |standard| match toolchain::compiler(standard.language) {
            Ok(compiler) => self.with_gnu(&compiler, standard, &files),
            Err(missing) => self.with_msvc(os::msvc().ok_or(missing)?, standard, &files),
        })?;
        Ok(self.native(copy))
    }

    /// With the newest standard that the compiler knows, and AddressSanitizer if that works.
    fn as_on_leetcode(&self) -> Result<Launch, JudgeError> {
        let copy = self.write("wallbreak_main.cpp", &self.text())?;
        let prelude = self.write("prelude.hpp", leetcode::CPP_PRELUDE)?;
        let driver = [self.write_with_logger(
            "wallbreak_driver.cpp",
            &leetcode::driver(leetcode::CPP_DRIVER, self.source),
        )?];
        let mut launch = self.native(copy);
        let compiler = match toolchain::compiler(Language::Cpp) {
            Ok(compiler) => compiler,
            Err(missing) => {
                return self.with_msvc(os::msvc().ok_or(missing)?, CPP23, &driver).map(|()| launch);
            }
        };
        let empty = self.write("empty.cpp", "int main() {}")?;
        let gnu = |standard| self.gnu(&compiler, standard);
        let is_known =
            |&standard: &Standard| self.compile(gnu(standard).args(["-E", empty])).is_ok();
        let standard = [CPP23, CPP20, CPP17].into_iter().find(is_known).unwrap_or(CPP14);
        let sanitized =
            |file| self.compile(gnu(standard).args(SANITIZER).args([file, "-o", BINARY]));

        let built = if sanitized(empty).is_ok() && self.starts() {
            launch.worker = Some([&launch.words[..], &["worker".into()]].concat());
            sanitized(&driver[0])
        } else {
            self.with_gnu(&compiler, standard, &driver)
        };
        if built.is_err() {
            // Without the driver, the compiler's words are about nothing but the student's file.
            self.compile(gnu(standard).args(["-fsyntax-only", "-include", prelude, copy]))?;
        }
        built.map(|()| launch)
    }

    /// Whether what has just been built runs to a good end.
    fn starts(&self) -> bool {
        let mut program = Command::new(self.folder.join(BINARY));
        let run = self.supervisor.run(program.env("ASAN_OPTIONS", "detect_leaks=0"), self.limits);
        run.is_ok_and(|run| run.ending == Ending::Finished)
    }

    fn write_with_logger(&self, name: &str, text: &str) -> Result<String, JudgeError> {
        let mut text = text.to_owned();
        if self.source.logs_queues {
            let header = self.write("wallbreak.hpp", logger::CPP)?;
            text.insert_str(0, &format!("#include \"{header}\"\n#line 1\n"));
        }
        Ok(self.write(name, &text)?.to_owned())
    }

    fn gnu(&self, compiler: &Path, standard: Standard) -> Command {
        let mut command = Command::new(compiler);
        command
            .args(["-O2", "-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ"])
            .arg(format!("-std={}", standard.gnu))
            .args(["-idirafter", "spare", "-iquote"])
            .arg(self.source.folder());
        command
    }

    fn with_gnu(
        &self,
        compiler: &Path,
        standard: Standard,
        files: &[String],
    ) -> Result<(), JudgeError> {
        let objects: Vec<String> = files.iter().map(|file| format!("{file}.o")).collect();
        for (file, object) in files.iter().zip(&objects) {
            self.compile(self.gnu(compiler, standard).args(["-c", file, "-o", object]))?;
        }
        // On Linux the flags only make it start sooner, which repays no copy that runs a few times.
        let is_a_copy = self.source.logs_queues && cfg!(target_os = "linux");
        first_success(&[if is_a_copy { &[] } else { os::LINK_FLAGS }, &[]], |flags| {
            let mut linker = Command::new(compiler);
            self.compile(linker.args(flags).args(&objects).args(["-lm", "-o", BINARY]))
        })
    }

    fn with_msvc(
        &self,
        mut cl: Command,
        standard: Standard,
        files: &[String],
    ) -> Result<(), JudgeError> {
        let language = if standard.language == Language::C { "/TC" } else { "/TP" };
        self.compile(
            cl.args(["/nologo", "/O2", "/w", "/EHsc", "/utf-8", "/DONLINE_JUDGE", "/DBOJ"])
                .args([language, &format!("/std:{}", standard.msvc), "/Ispare", "/I"])
                .arg(self.source.folder())
                .args(files)
                .args([&format!("/Fe{BINARY}"), "/link", "/STACK:536870912"]),
        )
    }
}

/// Tries one way after another, for as long as they end in compile errors. If all fail, the first
/// has the last word.
fn first_success<W: Copy>(
    ways: &[W],
    attempt: impl Fn(W) -> Result<(), JudgeError>,
) -> Result<(), JudgeError> {
    let mut results = ways.iter().map(|&way| attempt(way));
    match results.next() {
        Some(Err(JudgeError::CompileError(_))) if results.any(|result| result.is_ok()) => Ok(()),
        first => first.unwrap_or(Ok(())),
    }
}
