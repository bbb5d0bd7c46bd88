//! Makes a copy of a source that logs its queues. Each language's logger is in `support/follow`.
//!
//! A Python copy is changed as it is run. In the others, the names of the containers are changed
//! here. Every line keeps its number.

mod structs;

use regex::{Captures, regex};

use super::language::Language;
use super::source::Source;

pub(super) const PYTHON: &str = include_str!("../support/follow/follow.py");
pub(super) const CPP: &str = include_str!("../support/follow/follow.hpp");
pub(super) const JAVA: &str = include_str!("../support/follow/Followed.java");

/// `None` for a language that has no logger.
pub(super) fn logging_copy(source: &Source) -> Option<Source> {
    let text = match source.language {
        Language::Python | Language::PyPy => source.text.clone(),
        Language::Cpp => cpp(source),
        Language::Java => java(source),
        _ => return None,
    };
    Some(Source { text, logs_queues: true, ..source.clone() })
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
