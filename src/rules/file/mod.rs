//! Reads a problem's file. `docs/problem-files.md` is its format.

mod carry;
mod error;
mod input;
mod looks;
mod moves;
mod node;
mod reader;
mod words;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits::MOST_BYTES;
use super::problem::Problem;
use crate::text::{self, TextPlace, printable, shown};
use error::Flaw;
pub(crate) use error::ProblemError;
pub(super) use error::{Expected, Fault, Noun, Plenty};
use node::Node;

/// Every file that has been read. Mazes that name one file then have one problem.
static READ: Mutex<Vec<&'static Problem>> = Mutex::new(Vec::new());

impl Problem {
    /// The problem that `--problem` names: a built-in one, or else a file.
    pub fn named(name: &Path) -> Result<&'static Self, ProblemError> {
        match name.to_str().and_then(Self::built_in) {
            Some(built_in) => Ok(built_in),
            None if Self::is_file_name(name) || name.is_file() => Self::of_file(name),
            None => Err(ProblemError::new(shown(name), Fault::NoSuchProblem)),
        }
    }

    pub fn is_file_name(name: &Path) -> bool {
        name.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
    }

    pub fn of_file(path: &Path) -> Result<&'static Self, ProblemError> {
        let name = shown(path);
        let unreadable =
            |error: io::Error| ProblemError::new(name.clone(), Fault::Unreadable(error.kind()));
        let bytes = bytes_of(path).map_err(unreadable)?;
        if bytes.len() > MOST_BYTES {
            return Err(ProblemError::new(name, Fault::TooMany(Plenty::Bytes)));
        }
        let (text, path) =
            (as_typed(&text::decode(&bytes)), Some(fs::canonicalize(path).map_err(unreadable)?));
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = read.iter().find(|known| known.path == path && known.text == text) {
            return Ok(known);
        }
        let problem = Box::leak(Box::new(Self { path, ..parse(&name, &text)? }));
        read.push(problem);
        Ok(problem)
    }
}

/// A text without what copying it from a page or a chat has added. Each line stays where it was.
fn as_typed(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    text.split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect()
}

/// All of a file, or just more than the limit. A pipe or a device could keep a reader waiting.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(if found.is_dir() {
            io::ErrorKind::IsADirectory
        } else {
            io::ErrorKind::Unsupported
        }
        .into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The problem in a text.
pub(super) fn parse(name: &str, text: &str) -> Result<Problem, ProblemError> {
    let locate = |Flaw { fault, at }| ProblemError {
        place: at.map(|at| Box::new(TextPlace::at(text, text.floor_char_boundary(at)))),
        ..ProblemError::new(name.to_owned(), fault)
    };
    let table = DeTable::parse(text).map_err(|error| {
        let fault = Fault::NoToml(printable(error.message()));
        locate(Flaw { fault, at: error.span().map(|span| span.start) })
    })?;
    let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let root = Node::root(&root);
    // What random mazes are built of must be the second tile, but only the rules may tell which that is.
    let mut problem = reader::read(root, "wall").map_err(locate)?;
    if let Some(wall) = looks::most_like_a_wall(&problem) {
        problem = reader::read(root, &wall).map_err(locate)?;
    }
    looks::settle(&mut problem);
    Ok(Problem { name: name.to_owned(), text: text.to_owned(), ..problem })
}
