//! Tells the main files among some sources from those that are only parts of a program.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::check::program::{Language, Source};

/// A file that no other program needs.
pub(super) struct Main {
    pub path: PathBuf,
    /// `false` if nothing in it would run, as in a class that has no `main`.
    pub is_a_program: bool,
}

/// One whose text can be looked into.
struct File<'a> {
    path: &'a Path,
    source: Source,
    is_a_program: bool,
}

/// The files that are neither a part of another nor a test of one, in the order given.
pub(super) fn among(paths: &[PathBuf]) -> Vec<Main> {
    let mut files = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        if let Ok(source) = Source::read(path, Language::Python) {
            files.push(File { path, is_a_program: source.is_a_program(), source });
        }
    }
    let mut programs: Vec<&File> = files.iter().filter(|file| file.is_a_program).collect();
    let tests: Vec<&File> = files.iter().filter(|file| file.tests_one_of(&programs)).collect();
    programs.retain(|program| tests.iter().all(|test| test.path != program.path));

    let mut mains = Vec::new();
    for path in paths {
        let file = files.iter().find(|file| file.path == path);
        let is_a_part = file.is_some_and(|file| programs.iter().any(|it| file.is_a_part_of(it)));
        if !is_a_part && tests.iter().all(|test| test.path != path) {
            let is_a_program = file.is_none_or(|file| file.is_a_program);
            mains.push(Main { path: path.clone(), is_a_program });
        }
    }
    mains
}

impl File<'_> {
    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Whether it is such as `test_main.py` beside `main.py`.
    fn tests_one_of(&self, programs: &[&File]) -> bool {
        let is_tested = |program: &&File| self.source.needs(&program.source);
        self.stem().contains("test") && programs.iter().any(is_tested)
    }

    /// Of two programs that need each other, one must stand for both.
    fn is_a_part_of(&self, program: &File) -> bool {
        let rank = |file: &File| (file.is_a_program, file.stem() == "main", Reverse(file.stem()));
        program.source.needs(&self.source)
            && (!self.source.needs(&program.source) || rank(program) > rank(self))
    }
}
