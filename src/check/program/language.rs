//! The languages that can be built, and how to run some that cannot.

use std::path::Path;

use crate::check::os::PYTHONS;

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

/// The extensions of other languages, the command that runs a file in each, and its [`line_to_add`].
const OTHERS: [(&str, &str, &str); 14] = [
    ("cs", "dotnet run", r#"Console.Error.WriteLine($"{r} {c} {state} {dist}");"#),
    ("d", "rdmd", r#"stderr.writeln(r, " ", c, " ", state, " ", dist);"#),
    ("dart", "dart", "stderr.writeln('$r $c $state $dist');"),
    ("exs", "elixir", r##"IO.puts(:stderr, "#{r} #{c} #{state} #{dist}")"##),
    ("hs", "runghc", "hPrint stderr (r, c, state, dist)"),
    ("jl", "julia", r#"println(stderr, "$r $c $state $dist")"#),
    ("lua", "lua", r#"io.stderr:write(r, " ", c, " ", tostring(state), " ", dist, "\n")"#),
    ("ml", "ocaml", r#"Printf.eprintf "%d %d %d %d\n" r c state dist;"#),
    ("php", "php", r#"fwrite(STDERR, "$r $c " . (int)$state . " $dist\n");"#),
    ("pl", "perl", r#"print STDERR "$r $c $state $dist\n";"#),
    ("rb", "ruby", r##"warn "#{r} #{c} #{state} #{dist}""##),
    ("scala", "scala", r#"System.err.println(s"$r $c $state $dist")"#),
    ("swift", "swift", r#"fputs("\(r) \(c) \(state) \(dist)\n", stderr)"#),
    ("ts", "tsx", "console.error(r, c, state, dist);"),
];

fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The command that runs a source file in a language that is not built here.
pub(crate) fn command_for(path: &Path) -> Option<&'static str> {
    let extension = extension(path)?;
    OTHERS.into_iter().find(|&(known, ..)| known == extension).map(|(_, command, _)| command)
}

/// The line with which a program in this file prints a state to stderr, so that it can be followed.
pub(crate) fn line_to_add(path: &Path) -> Option<&'static str> {
    let Some(language) = Language::of_source(path) else {
        let extension = extension(path)?;
        return OTHERS.into_iter().find(|&(known, ..)| known == extension).map(|(.., line)| line);
    };
    Some(match language {
        Language::C | Language::Cpp => r#"fprintf(stderr, "%d %d %d %d\n", r, c, state, dist);"#,
        Language::Rust => r#"eprintln!("{r} {c} {state} {dist}");"#,
        Language::Go => "println(r, c, state, dist)",
        Language::Java => r#"System.err.println(r + " " + c + " " + state + " " + dist);"#,
        Language::Kotlin => r#"System.err.println("$r $c $state $dist")"#,
        Language::JavaScript => "console.error(r, c, state, dist);",
        Language::Python | Language::PyPy => {
            r#"print(r, c, state, dist, file=__import__("sys").stderr)"#
        }
    })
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
            Self::Python => PYTHONS,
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
