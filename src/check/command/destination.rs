//! The file of `--csv` or `--save`. Neither what it held nor what was meant for it is ever lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::check::words::destination as says;
use crate::console::{Console, words};
use crate::maze;
use crate::maze::read::limits;
use crate::rules::Problem;
use crate::source;
use crate::text::{self, Phrase, Voice, shown};

/// What a flag writes.
#[derive(Clone, Copy)]
pub(super) struct FileKind {
    /// Whether a text is an earlier one of these. Nothing else is replaced: not a source, not a note.
    pub is_one: fn(&str, Option<&'static Problem>) -> bool,
    /// The problem that was asked for, which that is told too.
    pub problem: Option<&'static Problem>,
    /// Why a file that holds something else is left alone.
    pub refusal: Phrase,
}

/// A file that will be written when the judging is done.
pub(super) struct Destination<'a> {
    path: &'a Path,
    kind: FileKind,
}

impl<'a> Destination<'a> {
    /// Fails, before any time is spent, if the file may not or cannot be written.
    pub fn claim(
        path: Option<&'a Path>,
        kind: FileKind,
        voice: Voice,
    ) -> Result<Option<Self>, String> {
        let Some(path) = path else { return Ok(None) };
        let this = Self { path, kind };
        this.earlier_content(voice)?;
        Ok(Some(this))
    }

    pub fn path(&self) -> &'a Path {
        self.path
    }

    /// Writes the file. It may have been edited or locked since it was claimed; if it can no longer
    /// be replaced, the bytes go beside it, and the error says where.
    pub fn write(&self, bytes: &[u8], console: &mut Console) -> Result<(), String> {
        let Err(why) = self.replace(bytes, console) else { return Ok(()) };
        match self.write_beside("new", bytes) {
            Ok(other) => Err(says::written_elsewhere(console.voice, &why, &shown(other))),
            Err(_) => Err(why),
        }
    }

    fn replace(&self, bytes: &[u8], console: &mut Console) -> Result<(), String> {
        let voice = console.voice;
        let earlier = self.earlier_content(voice)?;
        if !earlier.is_empty() && earlier != bytes {
            let copy =
                self.write_beside("old", &earlier).map_err(|error| self.error(&error, voice))?;
            console.tell(words::NOTE, &says::kept(voice, &shown(self.path), &shown(copy)));
        }
        maze::save(self.path, bytes).map_err(|error| self.error(&error, voice))
    }

    /// What the file holds now, if it can and may be replaced.
    fn earlier_content(&self, voice: Voice) -> Result<Vec<u8>, String> {
        maze::check_writable(self.path).map_err(|error| self.error(&error, voice))?;
        if !self.path.is_file() {
            return Ok(Vec::new());
        }
        let bytes = File::open(self.path).and_then(source::bounded);
        let bytes = bytes.map_err(|error| self.error(&error, voice))?;
        let text = text::decode(&bytes);
        let is_whole = bytes.len() <= limits::MAX_BYTES;
        if is_whole && (text.trim().is_empty() || (self.kind.is_one)(&text, self.kind.problem)) {
            Ok(bytes)
        } else {
            Err(format!("{}: {}", shown(self.path), voice.say(self.kind.refusal)))
        }
    }

    /// Writes a new file with the first free name such as `marks.old-1.csv`.
    fn write_beside(&self, label: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let earlier = fs::metadata(self.path).ok();
        if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        let mut number = 1;
        while self.name_beside(label, number).symlink_metadata().is_ok() {
            number += 1;
        }
        let path = self.name_beside(label, number);
        let mut file = File::create_new(&path)?;
        if let Some(earlier) = earlier {
            // Marks that were private stay so. Some disks have no permissions to set.
            let _ = file.set_permissions(earlier.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(path)
    }

    fn name_beside(&self, label: &str, number: u64) -> PathBuf {
        let mut path = self.path.with_extension(format!("{label}-{number}"));
        path.add_extension(self.path.extension().unwrap_or_default());
        path
    }

    fn error(&self, error: &io::Error, voice: Voice) -> String {
        words::cannot_write(voice, &shown(self.path), error)
    }
}
