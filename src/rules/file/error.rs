//! What can be wrong with a problem's file, and where. The words for it are in `rules::words`.

use std::io;

use crate::text::TextPlace;

/// Why there is no problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProblemError {
    /// Safe to print, as is all text in it.
    pub name: String,
    pub(in crate::rules) fault: Fault,
    pub(in crate::rules) place: Option<Box<TextPlace>>,
}

impl ProblemError {
    pub(super) fn new(name: String, fault: Fault) -> Self {
        Self { name, fault, place: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Fault {
    /// Neither a built-in problem nor a file.
    NoSuchProblem,
    Unreadable(io::ErrorKind),
    /// What the parser said.
    NoToml(String),
    /// A name that is not one of those which may stand there.
    Unknown {
        noun: Noun,
        name: String,
        known: Vec<String>,
    },
    Missing(&'static str),
    Expected(Expected),
    /// A tile, or a name, that may stand only once.
    Twice(Noun, String),
    /// The variable is not of the sorts that this key takes.
    WrongSort {
        variable: String,
        sorts: &'static str,
    },
    /// Just one of these keys may be given.
    OnlyOneOf(&'static str),
    /// The number cannot also be used in this way.
    TwoRoles(String),
    /// A mark has the name of a strategy.
    Taken(String),
    TooMany(Plenty),
}

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Noun {
    Key,
    Tile,
    Kind,
    Variable,
    Value,
    Number,
}

/// What should stand in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Expected {
    Table,
    Tables,
    Name,
    Text,
    Boolean,
    /// A whole number between these two.
    Whole(i64, i64),
    /// A list of two, like this one.
    Pair(&'static str),
    Characters,
    NotEmpty,
    Lines,
    Call,
}

/// Something of which a problem may have only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Plenty {
    Bytes,
    Tiles,
    Variables,
    Numbers,
    Layers,
    States,
    Rules,
    Moves,
}

/// A fault, and its offset in the text.
pub(super) struct Flaw {
    pub fault: Fault,
    pub at: Option<usize>,
}
