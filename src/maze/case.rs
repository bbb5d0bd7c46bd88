//! A maze together with what its file says about it, and how that is written back.

use std::fmt;
use std::path::Path;

use super::grid::Maze;
use super::numbers::parse_count;
use crate::rules::{Count, Problem};
use crate::text::{printable, shown};

/// One maze of a file, with its stated answer, title and notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub maze: Maze,
    pub stated: Option<Stated>,
    pub fields: Vec<Field>,
    pub caveats: Vec<Caveat>,
}

/// Something that the reader decided without being sure, and that the user is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// K was taken from a sentence or from code.
    KInferred,
    /// K is 1 because none was found, where one was to be expected.
    KAssumed,
    /// What starts on this line could be a maze too, but the text holds surer ones.
    LeftOut { line: usize },
    /// The numbers on this line touch a maze, and have no place in its input.
    NotRead { line: usize },
    /// Lines with these names try to set a rule, as `goal: 2 3` does.
    NotFollowed(Vec<String>),
    /// It is read as a wall maze, though a line of it speaks of this problem.
    NotFor(&'static Problem),
    /// It names no problem, and was taken for input to this one.
    ReadAs(&'static Problem),
}

impl Caveat {
    pub fn is_about_k(&self) -> bool {
        matches!(self, Self::KInferred | Self::KAssumed)
    }
}

/// The answer that a file claims. It is checked, never trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stated {
    pub answer: i64,
    /// It may count moves where its problem counts cells, as under a list from LeetCode, or the
    /// other way round.
    pub may_count_otherwise: bool,
}

/// A `key: value` line such as `title.ko: …`. The value holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub key: String,
    pub value: String,
}

/// A `note` line: `note`, then in any order a distance and a language, as in `note.9.ko`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note<'a> {
    /// `None` for a note on the whole maze.
    pub distance: Option<u32>,
    pub is_korean: bool,
    pub text: &'a str,
}

impl Field {
    /// Whether its key is one that means something to this program.
    pub fn is_known(&self) -> bool {
        matches!(self.key.split('.').next(), Some("title" | "note" | "strategy" | "problem"))
    }

    /// Whether it is the `problem:` line that a maze of this problem writes by itself.
    pub fn names(&self, problem: &Problem) -> bool {
        let is_its_name = self.value == problem.name || problem.path.is_some();
        self.key == "problem" && is_its_name && !problem.is_walls()
    }

    fn note(&self) -> Option<Note<'_>> {
        let mut parts = self.key.split('.');
        let mut note = Note { distance: None, is_korean: false, text: &self.value };
        parts.next().filter(|&stem| stem == "note")?;
        for part in parts {
            match part {
                "ko" | "en" => note.is_korean = part == "ko",
                _ => note.distance = Some(parse_count(part)?),
            }
        }
        Some(note)
    }
}

impl Case {
    /// Its notes, in the order of the file.
    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        self.fields.iter().filter_map(Field::note)
    }

    /// The value of a field. Several lines with one key read as one text.
    pub fn field(&self, key: &str) -> Option<String> {
        let lines = self.fields.iter().filter(|field| field.key == key);
        let values: Vec<&str> = lines.map(|field| field.value.as_str()).collect();
        (!values.is_empty()).then(|| values.join(" "))
    }

    /// Replaces all lines with this key by one. An empty value leaves none.
    pub fn set_field(&mut self, key: &str, value: &str) {
        let first = self.fields.iter().position(|field| field.key == key);
        self.fields.retain(|field| field.key != key);
        let field = Field { key: key.to_owned(), value: printable(value).trim().to_owned() };
        if !field.value.is_empty() {
            self.fields.insert(first.unwrap_or(self.fields.len()), field);
        }
    }

    /// Takes the user's K, which leaves no doubt about it.
    pub fn set_k(&mut self, k: u32) {
        self.maze.set_k(k);
        self.caveats.retain(|caveat| !caveat.is_about_k());
    }

    /// A wall maze as one of the wall problem that is asked for, or else that a field names.
    pub fn under(mut self, asked: Option<&'static Problem>) -> Self {
        let named = self
            .field("problem")
            .and_then(|name| Problem::built_in(&name))
            .filter(|problem| problem.is_walls());
        let Some(problem) = asked.or(named).filter(|problem| problem.is_walls()) else {
            return self;
        };
        if named.unwrap_or(Problem::walls()).counts != problem.counts
            && let Some(stated) = &mut self.stated
        {
            stated.may_count_otherwise = true;
        }
        // The maze itself will say which problem it is for, unless that is the usual one.
        if named.is_some_and(|named| named.counts != Count::Cells || problem.counts != Count::Cells)
        {
            self.set_field("problem", "");
        }
        Self { maze: self.maze.for_problem(problem), ..self }
    }

    /// The same case, stating this answer; `None` is -1.
    pub fn stating(self, answer: Option<u32>) -> Self {
        let answer = as_printed(answer);
        Self { stated: Some(Stated { answer, may_count_otherwise: false }), ..self }
    }
}

impl From<Maze> for Case {
    fn from(maze: Maze) -> Self {
        Self { maze, stated: None, fields: Vec::new(), caveats: Vec::new() }
    }
}

impl Case {
    /// The maze file: the judge's input, then `key: value` lines. If it is to lie in a `folder`,
    /// it names its problem's file so that this is found from there.
    pub fn text_in(&self, folder: Option<&Path>) -> String {
        let (problem, mut text) = (self.maze.problem(), self.maze.to_string());
        if problem != Problem::walls() {
            let name = folder.zip(problem.path.as_deref()).map(|(folder, path)| {
                let folder = Path::new(".").join(folder).canonicalize().unwrap_or_default();
                shown(path.strip_prefix(folder).unwrap_or(path))
            });
            text += &format!("problem: {}\n", name.as_ref().unwrap_or(&problem.name));
        }
        if let Some(stated) = self.stated {
            text += &format!("ans: {}\n", problem.printed(stated.answer));
        }
        for Field { key, value } in &self.fields {
            text += &format!("{key}: {value}\n");
        }
        text
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text_in(None))
    }
}

/// An answer as one number: -1 if there is no route.
pub(crate) fn as_printed(answer: Option<u32>) -> i64 {
    answer.map_or(-1, i64::from)
}
