//! All reading and saving of files. No file loses anything unless the user agrees.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::maze::{self, Case, Entry};
use crate::rules::Problem;
use crate::source::{self, Contents, LoadError};
use crate::text::shown;

/// The mazes of a file or a folder.
pub(super) struct Loaded {
    pub entries: Vec<Entry>,
    /// Why files of the folder were left out.
    pub skipped: Vec<LoadError>,
}

/// What there is to choose from in a folder.
pub(crate) struct Listing {
    /// The folder itself, from the root if that can be told.
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

/// The file that a maze was opened from or last saved to, and what it held then.
#[derive(Clone, Copy)]
pub(crate) struct OwnFile<'a> {
    pub path: &'a Path,
    pub case: &'a Case,
}

/// The mazes of a file or a folder, which are `likely` to be for some problem.
pub(super) fn load(path: &Path, likely: Option<&'static Problem>) -> Result<Loaded, LoadError> {
    if path.is_dir() {
        let (entries, skipped) = source::load_folder(path, likely)?;
        Ok(Loaded { entries, skipped })
    } else {
        let entries = source::guessing(likely, |problem| source::load(path, problem))?;
        Ok(Loaded { entries, skipped: Vec::new() })
    }
}

pub(super) fn list(folder: &Path) -> Result<Listing, LoadError> {
    let (folders, files) = source::browse(folder)?;
    let path = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    Ok(Listing { path, folders, files })
}

/// A name under which saving loses nothing: the maze's own file if that is unchanged, or else a
/// free one. It is empty if none is found.
pub(super) fn safe_name(own: Option<OwnFile>) -> String {
    if let Some(own) = own
        && Contents::of(own.path).is_only(own.case)
    {
        return shown(own.path);
    }
    let numbered = (2..1000).map(|number| format!("maze-{number}.txt"));
    let mut names = std::iter::once("maze.txt".to_owned()).chain(numbered);
    names.find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_default()
}

/// What saving to a path would lose. `None` if there is no file, or only the maze's own, unchanged.
pub(super) fn at_stake(path: &Path, own: Option<OwnFile>) -> Option<Contents> {
    if !path.is_file() {
        return None;
    }
    let contents = Contents::of(path);
    if let Some(own) = own
        && own.path.canonicalize().ok() == path.canonicalize().ok()
        && contents.is_only(own.case)
    {
        return None;
    }
    Some(contents)
}

/// Writes a whole file or, on any failure, leaves the old one as it was.
pub(super) fn save(path: &Path, case: &Case) -> io::Result<()> {
    maze::save(path, case.text_in(path.parent()).as_bytes())
}
