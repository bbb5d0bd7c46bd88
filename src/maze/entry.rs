//! A maze with its name.

use std::path::PathBuf;

use super::case::Case;
use super::library;
use crate::rules::Problem;
use crate::text::printable;

/// A maze, and what to call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Safe to print.
    pub name: String,
    /// The file that holds this maze and no other.
    pub path: Option<PathBuf>,
    pub case: Case,
}

impl Entry {
    pub fn new(name: &str, case: Case) -> Self {
        Self { name: printable(name), path: None, case }
    }

    /// A maze of the library.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self::new(name, library::case(name)?))
    }

    /// The whole library, problem by problem.
    #[cfg(test)]
    pub fn library() -> Vec<Self> {
        library::names().filter_map(Self::built_in).collect()
    }

    /// The library's mazes for one problem.
    pub fn library_of(problem: &'static Problem) -> Vec<Self> {
        library::names_of(problem).filter_map(Self::built_in).collect()
    }
}
