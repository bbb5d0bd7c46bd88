//! The languages that can be built, and how to run some that cannot.

use std::path::Path;

/// A language, or for Python the interpreter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    JavaScript,
    Python,
    PyPy,
}

/// The extensions of other languages, and the command that runs a file in each.
const OTHERS: [(&str, &str); 14] = [
    ("cs", "dotnet run"),
    ("d", "rdmd"),
    ("dart", "dart"),
    ("exs", "elixir"),
    ("hs", "runghc"),
    ("jl", "julia"),
    ("lua", "lua"),
    ("ml", "ocaml"),
    ("php", "php"),
    ("pl", "perl"),
    ("rb", "ruby"),
    ("scala", "scala"),
    ("swift", "swift"),
    ("ts", "tsx"),
];

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The command that runs a source file in a language that is not built here.
pub(crate) fn command_for(path: &Path) -> Option<&'static str> {
    let extension = extension(path)?;
    OTHERS.into_iter().find(|&(known, _)| known == extension).map(|(_, command)| command)
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match extension(path)?.as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "py" => Self::Python,
            _ => return None,
        })
    }

    /// The language that a command runs, if its name or its extension tells.
    pub fn of_command(command: &Path) -> Option<Self> {
        let name = command.file_stem()?.to_str()?;
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "python" | "py" => Self::Python,
            "pypy" => Self::PyPy,
            "java" => Self::Java,
            "kotlin" => Self::Kotlin,
            "node" | "nodejs" | "deno" | "bun" => Self::JavaScript,
            _ => return Self::of_source(command),
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Go => "Go",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::PyPy => "PyPy",
        }
    }

    pub(super) fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::PyPy)
    }

    /// The compilers or interpreters that will do, the preferred one first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
            Self::Java => &["javac"],
            Self::Kotlin => &["kotlinc"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Python => crate::os::PYTHONS,
            Self::PyPy => &["pypy3", "pypy"],
        }
    }

    /// A program that does nothing. If it fails, the toolchain is to blame.
    pub(super) fn empty_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main() {}",
            Self::Cpp => "#include <cstdio>\nint main() {}",
            Self::Rust => "fn main() {}",
            Self::Go => "package main\nfunc main() {}",
            Self::Java => "class Main { public static void main(String[] words) {} }",
            Self::Kotlin => "fun main() {}",
            Self::JavaScript | Self::Python | Self::PyPy => "",
        }
    }
}
