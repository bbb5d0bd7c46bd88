//! The files that a program opens in place of stdin and stdout.
//!
//! Their names may lead anywhere on the student's disk, so no file is put there. A second copy of
//! the source is given the names of the run's own input and output.

use lazy_regex::regex_is_match;

use super::Source;
use crate::judge::run::{INPUT, OUTPUT};

/// A source whose files are its stdin and stdout.
pub(in crate::judge) struct Redirected {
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
        if !regex_is_match!(r"(?i).\.(?:txt|in|inp|dat|out)$|^(?:in|out)put\d*$", name) {
            return None;
        }
        if [INPUT, OUTPUT].contains(&name) {
            return None;
        }
        let new_name = if regex_is_match!(r"(?i)out", name) {
            writes = true;
            OUTPUT
        } else if regex_is_match!(r#"^\s*,\s*["'][wa]"#, after) {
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
