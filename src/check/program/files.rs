//! The files that a program opens in place of stdin and stdout.
//!
//! Their names may lead anywhere on the student's disk, so no file is put there. A second copy of
//! the source is given the names of the run's own input and output.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use regex::regex;

use super::source::Source;
use crate::check::run::{INPUT, OUTPUT};
use crate::source;

/// A source whose files are its stdin and stdout.
pub(crate) struct Redirected {
    pub source: Source,
    pub reads: bool,
    pub writes: bool,
}

/// `None` if the source names no such file.
pub(super) fn redirect(source: &Source) -> Option<Redirected> {
    let (mut reads, mut writes) = (false, false);
    let text = source.with_strings(|string, before, after| {
        let (quote, path) = (string.get(..1)?, string.get(1..string.len() - 1)?);
        let name = path.rsplit(['/', '\\']).next()?;
        if !holds_data(name) || [INPUT, OUTPUT].contains(&name) {
            return None;
        }
        let new_name = if regex!(r"(?i)out").is_match(name) {
            writes = true;
            OUTPUT
        } else if regex!(r#"^\s*,\s*["'][wa]"#).is_match(after) {
            // A log, perhaps.
            return None;
        } else {
            reads = true;
            INPUT
        };
        let follows_a_folder = before.trim_end().ends_with('+') && path.starts_with(['/', '\\']);
        Some(format!("{quote}{}{new_name}{quote}", if follows_a_folder { "/" } else { "" }))
    });
    (reads || writes).then(|| Redirected {
        source: Source { text, ..source.clone() },
        reads,
        writes,
    })
}

fn holds_data(name: &str) -> bool {
    regex!(r"(?i).\.(?:txt|in|inp|dat|out)$|^(?:in|out)put\d*$").is_match(name)
}

/// The files in the current folder whose names are those of a program's input.
pub(super) fn inputs_here() -> Vec<String> {
    let names = files_here().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    names
        .filter(|name| holds_data(name) && regex!(r"(?i)^in(?:put)?\d*\b|\.inp?$").is_match(name))
        .collect()
}

/// Whether a name stands in a command or in a file that it runs, as `java Main` does `Main.class`.
pub(super) fn is_mentioned(name: &str, words: &[OsString]) -> bool {
    let holds_it = |bytes: &[u8]| bytes.windows(name.len()).any(|part| part == name.as_bytes());
    let is_run = |path: &PathBuf| words.iter().any(|word| path.file_stem() == Some(word));
    let mut files = words.iter().map(PathBuf::from).chain(files_here().filter(is_run));
    let read = |path: &Path| File::open(path).and_then(source::bounded).unwrap_or_default();
    words.iter().any(|word| holds_it(word.as_encoded_bytes()))
        || files.any(|path| path.is_file() && holds_it(&read(&path)))
}

fn files_here() -> impl Iterator<Item = PathBuf> {
    let items = fs::read_dir(".").into_iter().flatten().flatten();
    items.map(|item| item.path()).filter(|path| path.is_file())
}
