//! Builds C and C++, with GCC or Clang as the judge does, or else with Microsoft's compiler.

use std::path::Path;
use std::process::Command;

use super::build::{BINARY, Build, Launch};
use super::{Language, logger, toolchain};
use crate::judge::JudgeError;
use crate::os;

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

impl Build<'_> {
    pub(super) fn c_or_cpp(&self) -> Result<Launch, JudgeError> {
        // Most solutions are written for C++17. Some need C++20, and an old compiler has neither.
        // A `.c` file that is no C may still be C++.
        let (copy, standards): (_, &[Standard]) = match self.source.language {
            Language::C => ("solution.c", &[C11, CPP17]),
            _ => ("solution.cpp", &[CPP17, CPP20, CPP14]),
        };
        let mut text = self.text();
        if self.source.logs_queues {
            let header = self.write("wallbreak.hpp", logger::CPP)?;
            text.insert_str(0, &format!("#include \"{header}\"\n#line 1\n"));
        }
        self.write(copy, &text)?;
        self.write("spare/bits/stdc++.h", include_str!("support/stdc++.h"))?;
        first_success(standards, |standard| match toolchain::compiler(standard.language) {
            Ok(compiler) => self.with_gnu(&compiler, standard, copy),
            Err(missing) => self.with_msvc(os::msvc().ok_or(missing)?, standard, copy),
        })?;
        Ok(self.native(copy))
    }

    fn with_gnu(&self, compiler: &Path, standard: Standard, copy: &str) -> Result<(), JudgeError> {
        self.compile(
            Command::new(compiler)
                .args(["-O2", "-w", "-pipe", "-DONLINE_JUDGE", "-DBOJ"])
                .arg(format!("-std={}", standard.gnu))
                .args(["-idirafter", "spare", "-iquote"])
                .arg(self.beside_the_source())
                .args(["-c", copy, "-o", "solution.o"]),
        )?;
        first_success(&[os::LINK_FLAGS, &[]], |flags| {
            let mut linker = Command::new(compiler);
            self.compile(linker.args(flags).args(["solution.o", "-lm", "-o", BINARY]))
        })
    }

    fn with_msvc(&self, mut cl: Command, standard: Standard, copy: &str) -> Result<(), JudgeError> {
        let language = if standard.language == Language::C { "/TC" } else { "/TP" };
        self.compile(
            cl.args(["/nologo", "/O2", "/w", "/EHsc", "/utf-8", "/DONLINE_JUDGE", "/DBOJ"])
                .args([language, &format!("/std:{}", standard.msvc), "/Ispare", "/I"])
                .arg(self.beside_the_source())
                .args([copy, &format!("/Fe{BINARY}"), "/link", "/STACK:536870912"]),
        )
    }

    /// The folder that holds the program's own headers.
    fn beside_the_source(&self) -> &Path {
        self.source.path.parent().unwrap_or(self.folder)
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
