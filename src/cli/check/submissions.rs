//! Finds the programs among the files that a class has handed in.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::judge::{Language, command_for};
use crate::maze::{printable, read};

/// Folders that archives and tools leave behind, and that hold nobody's solution.
const LITTER: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];

/// The files of a class, each folder's in the order of their names.
#[derive(Default)]
pub(super) struct Submissions {
    /// Each gets a row, even if it then cannot be read or built.
    pub programs: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
}

/// A file that is named is taken for a program, and one in a folder if its extension says so.
pub(super) fn find(named: &[PathBuf]) -> Submissions {
    let mut found = Submissions::default();
    for path in named {
        if !path.is_dir() {
            found.programs.push(path.clone());
            continue;
        }
        let walk = WalkDir::new(path).sort_by_key(|entry| name(entry.path()));
        for item in walk.into_iter().filter_entry(|entry| entry.depth() == 0 || !is_litter(entry)) {
            match item.map(DirEntry::into_path) {
                // Its row will say why it cannot be read.
                Err(error) => found.programs.extend(error.path().map(Path::to_owned)),
                Ok(path) if path.is_dir() => {}
                Ok(path) if is_source(&path) => found.programs.push(path),
                Ok(path) => found.others.push(path),
            }
        }
    }
    found
}

fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || LITTER.contains(&&*name)
}

fn is_source(path: &Path) -> bool {
    // Reading a pipe would never end. A link that leads nowhere gets a row, to say so.
    let is_readable = path.is_file() || !path.exists();
    is_readable && (Language::of_source(path).is_some() || command_for(path).is_some())
}

/// A path as a person should see it. An archive from Windows may have left a Korean name in CP949,
/// and a Mac keeps each syllable as its separate letters.
pub(super) fn name(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
    let text: String = parts.map(read::decode).collect();
    printable(&text.nfc().collect::<String>())
}
