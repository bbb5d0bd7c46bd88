//! The input and output of a run.
//!
//! They are files and not pipes. So a program that never reads, or a child that keeps the output
//! open, blocks nothing.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::maze::read::decode;

// The names of the files. The workers in `program/support` know them too.
pub(in crate::judge) const INPUT: &str = "wallbreak.in";
pub(in crate::judge) const OUTPUT: &str = "wallbreak.out";
const ERRORS: &str = "wallbreak.err";

/// More than this on stdout is a flood. Stderr starts afresh each time it passes it.
const MOST_OUTPUT: u64 = 8 << 20;
/// How much is read back of each end of an output.
const KEPT: u64 = 64 << 10;

/// A temporary folder, which goes when it is dropped.
pub(in crate::judge) fn scratch_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("wallbreak-").tempdir()
}

/// The three files of one run.
pub(super) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    /// Makes them in a folder, in place of those of an earlier run.
    pub fn new(folder: &Path, input: &str) -> io::Result<Self> {
        let create = |name| {
            // A new file, since a file system may write one that is emptied out to the disk.
            let path = folder.join(name);
            let _ = fs::remove_file(&path);
            File::options().read(true).write(true).create(true).truncate(true).open(path)
        };
        let mut stdin = create(INPUT)?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        Ok(Self { stdin, stdout: create(OUTPUT)?, stderr: create(ERRORS)? })
    }

    /// Makes them a command's own.
    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Ok(())
    }

    pub fn is_flooded(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > MOST_OUTPUT)
    }

    /// Keeps stderr from filling the disk.
    pub fn limit_stderr(&self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > MOST_OUTPUT {
            self.stderr.set_len(0)?;
            (&self.stderr).rewind()?;
        }
        Ok(())
    }

    pub fn stdout(&self) -> io::Result<String> {
        both_ends(&self.stdout)
    }

    pub fn stderr(&self) -> io::Result<String> {
        both_ends(&self.stderr)
    }
}

/// The text of a file, without its middle if it is long.
fn both_ends(mut file: &File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let mut read = |from: u64, count: u64| {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(from))?;
        file.take(count).read_to_end(&mut bytes)?;
        Ok::<_, io::Error>(decode(&bytes).into_owned())
    };
    if length <= 2 * KEPT {
        read(0, length)
    } else {
        Ok(read(0, KEPT)? + "\n...\n" + &read(length - KEPT, KEPT)?)
    }
}
