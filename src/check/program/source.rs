//! A source file, and what can be told from its text. The file itself is only ever read.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use regex::{Captures, Regex, regex};

use super::language::Language;
use crate::check::error::JudgeError;
use crate::rules::{Call, Problem};
use crate::source;
use crate::text::{self, printable};

/// How a program gets its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// It reads stdin and prints.
    Program,
    /// It is the function that a site calls.
    Function,
}

/// The text of a program, in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub language: Language,
    /// The problem whose function it is, unless it is a whole program.
    pub called_by: Option<&'static Problem>,
    pub(super) path: PathBuf,
    pub(super) text: String,
    /// Whether it is a copy that is to be built with its language's logger.
    pub(super) logs_queues: bool,
    pub(super) parts: Vec<Part>,
}

impl Source {
    /// Reads one file, in any usual encoding and with any line ends.
    pub(super) fn read_alone(path: &Path, language: Language) -> Result<Self, JudgeError> {
        let unreadable = |error| JudgeError::Unreadable(path.to_owned(), error);
        let bytes = File::open(path).and_then(source::bounded).map_err(unreadable)?;
        let path = plain_path(path).map_err(unreadable)?;
        let text = text::decode(&bytes);
        Ok(Self::new(language, path, &regex!(r"\r\n?").replace_all(&text, "\n")))
    }

    pub fn new(language: Language, path: PathBuf, text: &str) -> Self {
        let (called_by, logs_queues, parts) = (None, false, Vec::new());
        let mut source =
            Self { language, called_by, path, text: text.to_owned(), logs_queues, parts };
        if language.is_python() {
            // The copy that runs is UTF-8, whatever its first two lines declare.
            source.text = regex!(r"\A((?:.*\n)?[ \t]*#.*?)coding").replace(text, "$1").into_owned();
        }
        if language == Language::C && looks_like_cpp(&source.code()) {
            source.language = Language::Cpp;
        }
        source.called_by =
            Problem::known_by_their_calls().find(|problem| is_function(&source, problem));
        source
    }

    /// The same source as a solution to a problem. It fails if it is the function of another.
    pub fn for_problem(self, asked: Option<&'static Problem>) -> Result<Self, JudgeError> {
        match (asked, self.called_by) {
            (Some(asked), _) if is_function(&self, asked) => {
                Ok(Self { called_by: Some(asked), parts: Vec::new(), ..self })
            }
            (Some(asked), Some(own)) => Err(JudgeError::OtherProblem { asked, own }),
            _ => Ok(self),
        }
    }

    pub fn form(&self) -> Form {
        if self.called_by.is_some() { Form::Function } else { Form::Program }
    }

    /// Whether running it would do anything. If not, it only offers something to other files.
    pub fn is_a_program(&self) -> bool {
        let code = self.code();
        match self.language {
            _ if self.form() == Form::Function => true,
            Language::Python | Language::PyPy => {
                let mut statements =
                    regex!(r"(?m)^\w.*").find_iter(&code).map(|line| line.as_str());
                statements.any(|line| {
                    regex!(r"^(?:(?:if|for|while|try|with)\b|[\w.]+ *\()|\binput *\(")
                        .is_match(line)
                })
            }
            Language::JavaScript => self.reads_input() || !regex!(r"\bexports?\b").is_match(&code),
            _ => regex!(r"\bmain\s*\(").is_match(&code),
        }
    }

    /// Whether a function in it is called as a method of `Solution`.
    pub(super) fn has_method(&self, function: &str) -> bool {
        let code = self.code();
        let class = regex!(r"\b(?:class|struct)\s+Solution\b").find(&code);
        class.is_some_and(|class| {
            words_before_a_bracket(&code[class.end()..]).any(|word| word == function)
        })
    }

    /// Whether another source is one of its files.
    pub fn needs(&self, other: &Self) -> bool {
        self.path != other.path && self.parts.iter().any(|part| part.source.path == other.path)
    }

    /// The paths of its files but the main one.
    pub fn other_files(&self) -> impl Iterator<Item = PathBuf> {
        self.parts.iter().map(|part| part.source.path.clone())
    }

    pub(super) fn reads_input(&self) -> bool {
        regex!(r"\b(?:input|open|scanf|getchar|getline|readFileSync)\s*\(|\bcin\s*>>|\b[sS]tdin\b|System\.in\b|\bFile(?:Reader|InputStream)\b|\bfmt\.Scan").is_match(&self.code())
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The file's name, without its folder.
    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Safe to print.
    pub fn file_name(&self) -> String {
        printable(&self.name())
    }

    pub fn lines(&self) -> Vec<String> {
        self.text.lines().map(str::to_owned).collect()
    }

    /// The text with spaces in place of each comment and string. All else stays where it was.
    pub fn code(&self) -> String {
        let spaces = |found: &Captures| " ".repeat(found[0].len());
        self.comments_and_strings().replace_all(&self.text, spaces).into_owned()
    }

    /// The text with other strings in it. `replace` is given a string with its quotes, the text
    /// before it and the text after it.
    pub(super) fn with_strings(
        &self,
        mut replace: impl FnMut(&str, &str, &str) -> Option<String>,
    ) -> String {
        let text = &self.text;
        let replaced = self.comments_and_strings().replace_all(text, |found: &Captures| {
            let new = found.name("string").and_then(|string| {
                replace(string.as_str(), &text[..string.start()], &text[string.end()..])
            });
            new.unwrap_or_else(|| found[0].to_owned())
        });
        replaced.into_owned()
    }

    fn comments_and_strings(&self) -> &'static Regex {
        if self.language.is_python() {
            regex!(
                r#"#.*|(?s:""".*?"""|'''.*?''')|(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#
            )
        } else {
            regex!(
                r#"//.*|(?s:/\*.*?\*/)|(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)"#
            )
        }
    }
}

fn looks_like_cpp(code: &str) -> bool {
    regex!(r"#\s*include\s*<(?:\w+|bits/.*)>|using\s+namespace|std::").is_match(code)
}

/// The whole path of a file, with no `..` or link among its folders, so that it has only one.
fn plain_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let folder = dunce::canonicalize(path.parent().unwrap_or(&path))?;
    Ok(folder.join(path.file_name().unwrap_or_default()))
}

/// One more file of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Part {
    pub source: Source,
    /// Whether another file's text leads to it, so that no compiler need be told of it.
    pub is_imported: bool,
}

/// Whether a source has the function of a problem, and does not call it on a maze that it reads itself.
fn is_function(source: &Source, problem: &Problem) -> bool {
    let Some(Call { function, .. }) = &problem.input.call else { return false };
    let code = source.code();
    let defines =
        |definition: &Regex| definition.captures_iter(&code).any(|found| found[1] == *function);
    let has_function = match source.language {
        Language::Java => source.has_method(function),
        Language::Python | Language::PyPy => {
            source.has_method(function) || defines(regex!(r"(?m)^def\s+(\w+)"))
        }
        Language::Cpp => {
            source.has_method(function) || defines(regex!(r"(\w+)\s*\([^;{}]*\)\s*\{"))
        }
        Language::JavaScript | Language::Go => {
            defines(regex!(r"\b(?:var|let|const|function|func)\s+(\w+)"))
        }
        Language::C | Language::Rust | Language::Kotlin => false,
    };
    let is_called =
        regex!(r"\w+").find_iter(&code).filter(|word| word.as_str() == function).count() > 1;
    has_function && !(is_called && source.reads_input())
}

fn words_before_a_bracket(code: &str) -> impl Iterator<Item = &str> {
    regex!(r"\w+\s*\(").find_iter(code).map(|found| found.as_str().trim_end_matches('(').trim_end())
}
