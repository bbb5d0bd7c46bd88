//! The input and output of a run.
//!
//! They are files and not pipes. So a program that never reads, or a child that keeps the output
//! open, blocks nothing.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::check::follow::{Excerpt, Log};
use crate::text::decode_fragment;

// The names of the files. The workers and the loggers in `program/support` know them too.
pub(crate) const INPUT: &str = "wallbreak.in";
pub(crate) const OUTPUT: &str = "wallbreak.out";
const ERRORS: &str = "wallbreak.err";
const LOG: &str = "wallbreak.log";
const TESTS: &str = "wallbreak.tests";
pub(crate) const FLIP: &str = "wallbreak.flip";

/// More than this on stdout is a flood. Each time that stderr passes it, only its head is kept.
const MOST_OUTPUT: u64 = 8 << 20;
const HEAD_OF_STDERR: u64 = 2 << 20;
/// No logger writes more than this, unless its entries are very long.
const MOST_LOG: u64 = 16 << 20;
/// How much is kept of each end of an output.
const KEPT: usize = 64 << 10;

/// A temporary folder, which goes when it is dropped.
pub(crate) fn scratch_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("wallbreak-").tempdir()
}

/// The three files of one run.
pub(crate) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    log: PathBuf,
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
        Ok(Self { stdin, stdout: create(OUTPUT)?, stderr: create(ERRORS)?, log: folder.join(LOG) })
    }

    /// Makes them a command's own.
    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Ok(())
    }

    /// The program's stdin shares its position with ours.
    pub fn was_read(&self) -> io::Result<bool> {
        Ok((&self.stdin).stream_position()? > 0)
    }

    pub fn is_flooded(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > MOST_OUTPUT)
    }

    /// Whether the log or stderr has so many bytes.
    pub fn has_logged(&self, bytes: u64) -> bool {
        let files = [fs::metadata(&self.log), self.stderr.metadata()];
        files.into_iter().flatten().any(|file| file.len() >= bytes)
    }

    /// Keeps stderr from filling the disk.
    pub fn limit_stderr(&self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > MOST_OUTPUT {
            self.stderr.set_len(HEAD_OF_STDERR)?;
            (&self.stderr).seek(SeekFrom::End(0))?;
            (&self.stderr).write_all(b"\n")?;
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

/// What the one run in a folder has logged.
pub(crate) fn read_log(folder: &Path) -> io::Result<Log> {
    let head = |name, most| {
        let mut bytes = Vec::new();
        if let Ok(file) = File::open(folder.join(name)) {
            file.take(most).read_to_end(&mut bytes)?;
        }
        let is_cut = bytes.len() as u64 == most;
        Ok::<_, io::Error>(Excerpt { text: decode_fragment(&bytes).into_owned(), is_cut })
    };
    Ok(Log {
        queues: head(LOG, MOST_LOG)?,
        stderr: head(ERRORS, HEAD_OF_STDERR)?,
        tests: head(TESTS, MOST_LOG)?,
    })
}

/// The text of a file, without its middle if it is long.
fn both_ends(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(4 * MOST_OUTPUT).read_to_end(&mut bytes)?;
    let text = decode_fragment(&bytes);
    if text.len() <= 2 * KEPT {
        return Ok(text.into_owned());
    }
    let (head, tail) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    Ok(format!("{}\n...\n{}", &text[..head], &text[tail..]))
}
