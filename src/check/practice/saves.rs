//! Notices that a program has been saved.
//!
//! It looks at the files by their names a few times a second. So it makes no difference whether an
//! editor writes in place, renames a new file over the old one, or sits on another machine.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// A save counts once the files have stayed the same for so long, since it may take several writes.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// Of a longer file, only the time tells of a change further on.
const MOST_BYTES: u64 = 1 << 20;

/// How a file is now. The bytes tell of a save that a coarse clock hides.
#[derive(PartialEq, Eq)]
struct Version {
    modified: Option<SystemTime>,
    bytes: Vec<u8>,
}

/// The files of one program. Each has a version, or `None` while it cannot be read.
pub(super) struct Saves {
    paths: Vec<PathBuf>,
    at_first: Vec<Option<Version>>,
    /// How they were at the last look, if that was not as at first.
    changed: Option<Vec<Option<Version>>>,
    last_look: Instant,
}

fn version(path: &Path) -> Option<Version> {
    let (file, mut bytes) = (File::open(path).ok()?, Vec::new());
    let modified = file.metadata().ok()?.modified().ok();
    file.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    Some(Version { modified, bytes })
}

impl Saves {
    pub fn from_now_on(paths: Vec<PathBuf>) -> Self {
        let at_first = paths.iter().map(|path| version(path)).collect();
        Self { paths, at_first, changed: None, last_look: Instant::now() }
    }

    /// Whether a save has come, and is complete.
    pub fn has_one(&mut self) -> bool {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return false;
        }
        self.last_look = Instant::now();
        let now: Vec<Option<Version>> = self.paths.iter().map(|path| version(path)).collect();
        let is_complete = self.changed.as_ref() == Some(&now);
        self.changed = Some(now).filter(|now| *now != self.at_first);
        is_complete
    }
}
