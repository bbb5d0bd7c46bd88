//! The languages that can be built, and what each is allowed.

use std::path::Path;
use std::time::Duration;

use crate::maze::Problem;

/// A language, or for Python the interpreter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    JavaScript,
    Python,
    PyPy,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

/// What a problem's limits are multiplied by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Factors {
    pub time: u32,
    pub memory: u64,
}

impl Language {
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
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
            "java" | "kotlin" => Self::Java,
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
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::PyPy => "PyPy",
        }
    }

    /// The compilers or interpreters that will do, the preferred one first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Python => crate::os::PYTHONS,
            Self::PyPy => &["pypy3", "pypy"],
        }
    }

    /// How many times the problem's time and memory a program in it gets.
    pub fn factors(self) -> Factors {
        let (time, memory) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 1),
            Self::Go => (2, 2),
            Self::Java => (3, 3),
            Self::JavaScript | Self::PyPy => (4, 3),
            Self::Python => (8, 3),
        };
        Factors { time, memory }
    }
}

impl Limits {
    /// What the judge of a problem allows.
    pub fn of(problem: &Problem) -> Self {
        Self { time: Duration::from_secs(2), megabytes: problem.megabytes }
    }

    /// These limits with the extra that a language gets.
    pub fn for_language(self, language: Option<Language>) -> Self {
        let Some(Factors { time, memory }) = language.map(Language::factors) else { return self };
        Self { time: self.time * time, megabytes: self.megabytes * memory }
    }
}
