//! What a file holds, which is what replacing it would lose.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

use super::choose::cases;
use super::load::bounded;
use crate::maze::Case;
use crate::rules::MAX_SIDE;
use crate::text::{self, printable};

/// A file of more bytes or lines than these is not looked into, since that could take seconds.
/// The biggest maze fits, with its line ends and its notes.
const MOST_BYTES: u64 = (MAX_SIDE * (MAX_SIDE + 100)) as u64;
const MOST_LINES: usize = 50_000;

#[derive(Debug)]
pub(crate) enum Contents {
    /// Mazes as they are saved, and nothing else. There are none in an empty file.
    Mazes(Vec<Case>),
    /// A text with other lines than those. The first of them is safe to print.
    Text { lines: usize, mazes: usize, first_other: String },
    /// This many bytes that are no text, or were not looked into.
    Bytes(u64),
}

impl Contents {
    pub fn of(path: &Path) -> Self {
        let size = fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        // A pipe or a device could keep a reader waiting for ever.
        let bytes = size.filter(|&size| size <= MOST_BYTES).map(|_| File::open(path));
        let found =
            bytes.and_then(|file| Self::of_bytes(&bounded(file.ok()?).ok()?, path.parent()));
        found.unwrap_or(Self::Bytes(size.unwrap_or(0)))
    }

    fn of_bytes(bytes: &[u8], folder: Option<&Path>) -> Option<Self> {
        let text = text::decode(bytes);
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        if text.contains('\0') || lines.clone().nth(MOST_LINES).is_some() {
            return None;
        }
        let cases = cases(folder, bytes, None).unwrap_or_default();
        let mut written: HashMap<String, usize> = HashMap::new();
        for case in &cases {
            // A K of 1 in the header and a bare answer are saved in another spelling, not lost.
            let Case { maze, stated, .. } = case;
            let header = format!("{} {} {}", maze.rows(), maze.cols(), maze.k());
            let answer = stated.map(|stated| stated.answer.to_string()).unwrap_or_default();
            for line in case.text_in(folder).lines().chain([&*header, &*answer]) {
                *written.entry(squeezed(line)).or_default() += 1;
            }
        }
        let is_other = |line: &&str| match written.get_mut(&squeezed(line)) {
            Some(left @ 1..) => {
                *left -= 1;
                false
            }
            _ => true,
        };
        Some(match lines.clone().find(is_other) {
            None => Self::Mazes(cases),
            Some(other) => {
                let first_other =
                    printable(&other[..other.floor_char_boundary(400)]).trim().to_owned();
                Self::Text { lines: text.lines().count(), mazes: cases.len(), first_other }
            }
        })
    }

    /// Whether it is this case and nothing else. K and the stated answer may differ.
    pub fn is_only(&self, case: &Case) -> bool {
        let Self::Mazes(cases) = self else { return false };
        let [only] = &cases[..] else { return false };
        only.fields == case.fields
            && only.maze.problem() == case.maze.problem()
            && only.maze.lines().eq(case.maze.lines())
    }
}

/// A line without its spaces and its capitals.
fn squeezed(line: &str) -> String {
    line.split_whitespace().collect::<String>().to_ascii_lowercase()
}
