//! A folder in which the Windows program is run.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::common::{PATIENCE, Ran, finish};

/// The Windows program.
pub fn exe() -> String {
    env::var("WALLBREAK_EXE").unwrap()
}

/// A path as Windows writes it. Wine's drive Z is the root.
pub fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', r"\")
}

/// A student's computer: a folder with a Korean name, and the folders on the PATH.
pub struct Laptop {
    pub home: TempDir,
    pub path: Vec<PathBuf>,
}

impl Laptop {
    /// One with nothing installed.
    pub fn new() -> Self {
        Self {
            home: tempfile::Builder::new().prefix("홍 길동").tempdir().unwrap(),
            path: Vec::new(),
        }
    }

    /// One with Python, Node, Java and an old MinGW.
    pub fn with_toolchains() -> Self {
        let tools = PathBuf::from(env::var("WALLBREAK_WINDOWS_TOOLS").unwrap());
        let folders = ["", "Library/lib/jvm/bin", "Library/mingw-w64/bin"];
        Self { path: folders.map(|folder| tools.join(folder)).into(), ..Self::new() }
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Makes a Windows program of a text in C.
    pub fn build(&self, name: &str, text: &str) -> PathBuf {
        let (source, program) = (self.write("sources/next.c", text), self.write(name, ""));
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        assert!(gcc.arg("-w").arg(source).arg("-o").arg(&program).status().unwrap().success());
        program
    }

    /// The same, in a folder that comes first on the PATH.
    pub fn install(&mut self, name: &str, text: &str) {
        let program = self.build(name, text);
        self.path.insert(0, program.parent().unwrap().to_owned());
    }

    /// What its PATH has beside Wine's own folders.
    pub fn search_path(&self) -> String {
        self.path.iter().map(|folder| windows_path(folder)).collect::<Vec<_>>().join(";")
    }

    /// Runs `wallbreak` with these arguments, parted by spaces.
    pub fn run(&self, line: &str, stdin: &str) -> Ran {
        let mut wine = assert_cmd::Command::new("wine");
        wine.arg(exe()).args(line.split_whitespace()).current_dir(&self.home);
        wine.env("WINEPATH", self.search_path()).env("LC_ALL", "C.UTF-8");
        finish(wine.timeout(PATIENCE * 5).write_stdin(stdin))
    }
}
