//! Makes a copy of a source that logs its queues and its tests. Each language's logger is in
//! `support/follow`.
//!
//! A Python copy is changed as it is run. In the others, the names of the containers and the
//! conditions are changed here. Every line keeps its number.

mod brackets;
mod conditions;
mod seen;
mod structs;

use regex::{Captures, regex};

use super::language::Language;
use super::source::Source;

pub(super) const PYTHON: &str = include_str!("../support/follow/follow.py");
pub(super) const PYTHON_TESTS: &str = include_str!("../support/follow/wallbreak_tests.py");
pub(super) const CPP: &str = include_str!("../support/follow/follow.hpp");
pub(super) const JAVA: &str = include_str!("../support/follow/Followed.java");

/// The copies to try, first to last. One that logs only its queues asks less of the compiler.
pub(super) fn logging_copies(source: &Source) -> Vec<Source> {
    let with_tests = || Source { text: conditions::logged(source), ..source.clone() };
    let texts = match source.language {
        Language::Python | Language::PyPy => vec![source.text.clone()],
        Language::Cpp => vec![cpp(&with_tests()), cpp(source)],
        Language::Java => vec![java(&with_tests()), java(source)],
        _ => Vec::new(),
    };
    texts.into_iter().map(|text| Source { text, logs_queues: true, ..source.clone() }).collect()
}

fn cpp(source: &Source) -> String {
    let container = regex!(r"\b((?:std\s*::\s*)?(queue|deque|priority_queue|stack|list)\s*)<");
    let text = structs::with_show_methods(source);
    let followed = |found: &Captures| {
        if defines(source, &found[2]) {
            found[0].to_owned()
        } else {
            format!("wallbreak::Followed<{}, ", &found[1])
        }
    };
    container.replace_all(&text, followed).into_owned()
}

fn java(source: &Source) -> String {
    let creation = regex!(r"\b(new\s+)(?:java\.util\.(?:concurrent\.)?)?(\w+)(\s*[<(])");
    let followed = |found: &Captures| {
        let class = match &found[2] {
            name if defines(source, name) => return found[0].to_owned(),
            name @ ("LinkedList" | "ArrayDeque" | "PriorityQueue" | "Stack" | "ArrayList") => name,
            // These are nearly always held as a `Queue` or a `Deque`.
            name if regex!(r"^(?:ConcurrentLinked|LinkedBlocking)").is_match(name) => "ArrayDeque",
            _ => return found[0].to_owned(),
        };
        format!("{}wallbreak.Followed.{class}{}", &found[1], &found[3])
    };
    creation.replace_all(&source.text, followed).into_owned()
}

/// Whether the program has a class of its own by this name.
fn defines(source: &Source, name: &str) -> bool {
    let mut classes = regex!(r"\b(?:class|struct)\s+(\w+)").captures_iter(&source.text);
    classes.any(|class| &class[1] == name)
}
