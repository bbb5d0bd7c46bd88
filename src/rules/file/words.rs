//! Reads `title` and `words`.

use super::error::{Expected, Flaw, Noun};
use super::node::{Node, entries};
use crate::rules::problem::Problem;
use crate::rules::words::{FileText, FileWords};
use crate::text::printable;

const OF_PROBLEM: [&str; 14] = [
    "story",
    "route",
    "rule",
    "task",
    "rules",
    "searchers",
    "tip",
    "ending",
    "numbers",
    "tiles",
    "carry",
    "move",
    "marks",
    "mistakes",
];
const OF_VARIABLE: [&str; 7] = ["name", "state", "searcher", "any", "lack", "index", "one"];
/// What may be said otherwise of a count whose limit is 1.
const OF_ONE: [&str; 3] = ["state", "searcher", "index"];
const OF_MOVE: [&str; 3] = ["name", "verb", "verb_at"];
const OF_MARK: [&str; 2] = ["remembers", "moral"];
const OF_MISTAKE: [&str; 2] = ["what", "fix"];

pub(super) fn read(
    problem: &Problem,
    title: Option<Node>,
    words: Option<Node>,
) -> Result<FileWords, Flaw> {
    let mut all = FileWords::default();
    if let Some(title) = title {
        all.add(&["title"], text(title)?);
    }
    read_table(problem, words, &[], &mut all)?;
    Ok(all)
}

/// The keys that may stand at a path under `words`, and what they are; `None` where a text stands.
fn keys_at<'p>(problem: &'p Problem, path: &[&str]) -> Option<(Noun, Vec<&'p str>)> {
    Some(match path {
        [] => (Noun::Key, OF_PROBLEM.to_vec()),
        ["tiles"] => (Noun::Kind, problem.kinds.iter().map(|kind| kind.name.as_str()).collect()),
        ["carry"] => {
            (Noun::Variable, problem.variables.iter().map(|own| own.name.as_str()).collect())
        }
        ["carry", _] => (Noun::Key, OF_VARIABLE.to_vec()),
        ["carry", _, "one"] => (Noun::Key, OF_ONE.to_vec()),
        ["move"] => (Noun::Key, problem.move_names.iter().map(String::as_str).collect()),
        ["move", _] => (Noun::Key, OF_MOVE.to_vec()),
        ["marks"] => (Noun::Key, problem.marks.iter().map(|mark| mark.name.as_str()).collect()),
        ["marks", _] => (Noun::Key, OF_MARK.to_vec()),
        // `check` knows their names. One that it never gives does no harm.
        ["mistakes"] => (Noun::Key, Vec::new()),
        ["mistakes", _] => (Noun::Key, OF_MISTAKE.to_vec()),
        _ => return None,
    })
}

fn read_table(
    problem: &Problem,
    node: Option<Node>,
    path: &[&str],
    all: &mut FileWords,
) -> Result<(), Flaw> {
    let Some((noun, keys)) = keys_at(problem, path) else {
        return node.map_or(Ok(()), |node| text(node).map(|text| all.add(path, text)));
    };
    for entry in entries(node)? {
        if path != ["mistakes"] {
            entry.place_among(noun, keys.iter().copied())?;
        }
        read_table(problem, Some(entry.value), &[path, &[entry.key]].concat(), all)?;
    }
    Ok(())
}

fn text(node: Node) -> Result<FileText, Flaw> {
    if !node.is_table() {
        return Ok(FileText { english: forms(Some(node))?, korean: forms(Some(node))? });
    }
    let [english, korean] = node.fields(["en", "ko"])?;
    Ok(FileText { english: forms(english)?, korean: forms(korean)? })
}

/// One string, or one for each value. Line ends in them are spaces.
fn forms(node: Option<Node>) -> Result<Vec<String>, Flaw> {
    let mut forms = Vec::new();
    for form in super::node::items(node)? {
        let text = form.as_str().ok_or_else(|| form.expected(Expected::Text))?;
        let text = printable(&text.replace('\n', " ")).trim().to_owned();
        if text.is_empty() {
            return Err(form.expected(Expected::NotEmpty));
        }
        forms.push(text);
    }
    Ok(forms)
}
