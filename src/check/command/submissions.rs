//! Sorts what a class has handed in into rows, so that each student has one.

use std::fs;
use std::path::{Path, PathBuf};

use regex::regex;
use unicode_normalization::UnicodeNormalization;

use super::mains::{self, Main};
use crate::check::program::{Language, command_for};
use crate::text::{self, printable};

/// Folders that archives and tools leave behind, and that hold nobody's solution.
const LITTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles", "Thumbs.db"];

/// One row.
pub(super) enum Submission {
    /// A program, or its main file. It may yet turn out not to be readable.
    Program(PathBuf),
    /// A file or an empty folder that someone has handed in, in place of a source.
    NoSource(PathBuf),
}

impl Submission {
    pub fn path(&self) -> &Path {
        match self {
            Self::Program(path) | Self::NoSource(path) => path,
        }
    }
}

/// The files of a class, each folder's in the order of their names.
#[derive(Default)]
pub(super) struct Submissions {
    pub rows: Vec<Submission>,
    /// What has no row, and is no part of a program that has one.
    pub skipped: Vec<PathBuf>,
}

/// `own` are the teacher's files that the command names, which are nobody's submission.
pub(super) fn find(named: &[PathBuf], own: &[&PathBuf]) -> Submissions {
    let mut finder = SubmissionFinder {
        own: own.iter().flat_map(fs::canonicalize).collect(),
        found: Submissions::default(),
    };
    let is_a_folder = |path: &PathBuf| path.read_dir().is_ok();
    let files: Vec<PathBuf> = named.iter().filter(|path| !is_a_folder(path)).cloned().collect();
    let mains = mains::among(&files);
    for path in named {
        if is_a_folder(path) {
            let folder = Folder::read(path);
            let mains = mains::among(&folder.sources());
            // A folder that is named alone is the class.
            if named.len() == 1 && !folder.is_a_project() {
                finder.add_each_in(&folder, &mains);
            } else {
                finder.add(&folder, &mains);
            }
        } else if mains.iter().any(|main| main.path == *path) {
            finder.found.rows.push(Submission::Program(path.clone()));
        }
    }
    finder.found
}

struct SubmissionFinder {
    own: Vec<PathBuf>,
    found: Submissions,
}

impl SubmissionFinder {
    /// A folder is one student's, unless it holds several programs or nothing but other folders.
    fn add(&mut self, folder: &Folder, mains: &[Main]) {
        let inside: Vec<&Main> =
            mains.iter().filter(|main| main.path.starts_with(&folder.path)).collect();
        let programs: Vec<&Main> =
            inside.iter().copied().filter(|main| main.is_a_program).collect();
        let only_holds_folders = !folder.folders.is_empty()
            && !folder.is_a_project()
            && folder.files.iter().all(|file| self.is_of_the_course(file));
        if programs.len() > 1 || only_holds_folders {
            return self.add_each_in(folder, mains);
        }

        let mut others = folder.all_files();
        others.retain(|file| !is_source(file));
        others.sort_by_key(|file| self.is_of_the_course(file));
        let row = match programs.first().or(inside.first()) {
            Some(main) => Submission::Program(main.path.clone()),
            // Its sources are parts of a program in the folder above.
            None if !folder.sources().is_empty() => return self.found.skipped.extend(others),
            None => Submission::NoSource(others.first().unwrap_or(&folder.path).clone()),
        };
        others.extend(inside.iter().map(|main| main.path.clone()));
        self.found.skipped.extend(others.into_iter().filter(|file| file != row.path()));
        self.found.rows.push(row);
    }

    /// Takes each thing in a folder for a submission of its own.
    fn add_each_in(&mut self, folder: &Folder, mains: &[Main]) {
        let first_row = self.found.rows.len();
        let mut stems: Vec<_> = folder
            .files
            .iter()
            .filter(|file| is_source(file))
            .map(|file| file.file_stem())
            .collect();
        stems.extend(folder.folders.iter().map(|inner| inner.path.file_name()));
        for file in &folder.files {
            if is_source(file) {
                let main = mains.iter().find(|main| main.path == *file);
                self.found.rows.extend(main.map(|_| Submission::Program(file.clone())));
            } else if self.is_of_the_course(file) || stems.contains(&file.file_stem()) {
                self.found.skipped.push(file.clone());
            } else {
                stems.push(file.file_stem());
                self.found.rows.push(Submission::NoSource(file.clone()));
            }
        }
        for inner in &folder.folders {
            if inner.is_of_a_project() && inner.sources().is_empty() {
                self.found.skipped.extend(inner.all_files());
            } else {
                self.add(inner, mains);
            }
        }
        self.found.rows[first_row..].sort_by_cached_key(|row| PathBuf::from(name(row.path())));
    }

    /// Whether a file is one that lies beside the submissions: test data, a sheet, a list.
    fn is_of_the_course(&self, file: &Path) -> bool {
        let is_usual = regex!(r"(?i)^(?:readme|license|makefile|index|desktop|a\.out|(?:in|out)put[ _-]?\d*)\b|\.(?:in|ans|csv|tsv|xlsx?|md|json|toml|xml|iml|h|hpp|o|class)$|\d\.out$").is_match(&file.file_name().unwrap_or_default().to_string_lossy());
        is_usual || fs::canonicalize(file).is_ok_and(|file| self.own.contains(&file))
    }
}

/// What a folder holds, to any depth.
struct Folder {
    path: PathBuf,
    files: Vec<PathBuf>,
    folders: Vec<Folder>,
}

impl Folder {
    fn read(path: &Path) -> Self {
        let mut folder = Self { path: path.to_owned(), files: Vec::new(), folders: Vec::new() };
        let mut items: Vec<_> = fs::read_dir(path).into_iter().flatten().flatten().collect();
        items.sort_by_cached_key(|item| name(&item.path()));
        for item in items {
            let name = item.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') || LITTER.contains(&&*name) {
                continue;
            }
            // A link is not followed, as it may lead round in a circle.
            if item.file_type().is_ok_and(|kind| kind.is_dir()) {
                folder.folders.push(Self::read(&item.path()));
            } else {
                folder.files.push(item.path());
            }
        }
        folder
    }

    fn all_files(&self) -> Vec<PathBuf> {
        self.files.iter().cloned().chain(self.folders.iter().flat_map(Self::all_files)).collect()
    }

    fn sources(&self) -> Vec<PathBuf> {
        self.all_files().into_iter().filter(|file| is_source(file)).collect()
    }

    /// Whether it is laid out as an IDE does it, or a tidy student.
    fn is_a_project(&self) -> bool {
        self.folders.iter().any(|inner| inner.is_of_a_project() && !inner.sources().is_empty())
    }

    fn is_of_a_project(&self) -> bool {
        regex!(r"(?i)^(?:src|source|code|bin|build|out|target|debug|release|lib|docs?|data|cases|tests?)$").is_match(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }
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
    let text: String = parts.map(text::decode_fragment).collect();
    printable(&text.nfc().collect::<String>())
}
