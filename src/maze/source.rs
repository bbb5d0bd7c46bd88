//! Where mazes come from and go to: files, folders, the library and piped input.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Case, Maze, ReadError, library, printable, read};

/// A maze, and what to call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Safe to print.
    pub name: String,
    /// The file that holds this maze and no other.
    pub path: Option<PathBuf>,
    pub case: Case,
}

/// Why a source gave no maze.
#[derive(Debug)]
pub(crate) struct LoadError {
    /// The source, safe to print.
    pub name: String,
    pub cause: LoadCause,
}

#[derive(Debug)]
pub(crate) enum LoadCause {
    /// Neither a file nor a library maze, though perhaps close to the name of one.
    Unknown(Option<&'static str>),
    IsFolder,
    EmptyFolder,
    Io(io::Error),
    Read(ReadError),
}

impl Entry {
    pub fn new(name: &str, case: Case) -> Self {
        Self { name: printable(name), path: None, case }
    }

    /// A maze of the library.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self::new(name, library::case(name)?))
    }

    pub fn library() -> Vec<Self> {
        library::names().filter_map(Self::built_in).collect()
    }
}

fn error(name: &str, cause: LoadCause) -> LoadError {
    LoadError { name: printable(name), cause }
}

/// Reads a file, a library maze, an [`inline`] maze, or `-` for piped input. A file comes first.
pub(crate) fn load(source: &Path) -> Result<Vec<Entry>, LoadError> {
    let name = source.to_string_lossy();
    if name == "-" {
        return from_reader("stdin", io::stdin().lock());
    }
    if !source.is_file()
        && let Some(entry) = Entry::built_in(&name)
    {
        return Ok(vec![entry]);
    }
    if !source.exists() && is_inline(&name) {
        let (rows, cols) = (name.split('/').count(), name.find('/').unwrap_or(name.len()));
        return from_reader(
            &name,
            format!("{rows} {cols}\n{}", name.replace('/', "\n")).as_bytes(),
        );
    }
    let file = match File::open(source) {
        _ if source.is_dir() => return Err(error(&name, LoadCause::IsFolder)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            return Err(error(&name, LoadCause::Unknown(library::nearest(&name))));
        }
        opened => opened.map_err(|cause| error(&name, LoadCause::Io(cause)))?,
    };
    let mut entries = from_reader(&name, file)?;
    if let [only] = &mut entries[..] {
        only.path = Some(source.to_owned());
    }
    Ok(entries)
}

/// Whether a name is a maze written out, as [`inline`] writes it.
fn is_inline(name: &str) -> bool {
    name.starts_with('0') && name.chars().all(|c| "01/".contains(c))
}

/// A grid as one word for a command line, such as `00110/10010`.
pub(crate) fn inline(maze: &Maze) -> String {
    maze.to_string().lines().skip(1).collect::<Vec<_>>().join("/")
}

/// Reads to the end, or just past the limit, so that endless input ends too.
pub(crate) fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    // Room for a full-size judge input, which costs nothing until it is used.
    let mut bytes = Vec::with_capacity(1 << 20);
    source.take(read::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads every maze in a text. Several are called `name #1`, `name #2` and so on.
pub(crate) fn from_reader(name: &str, reader: impl Read) -> Result<Vec<Entry>, LoadError> {
    let bytes = bounded(reader).map_err(|cause| error(name, LoadCause::Io(cause)))?;
    let cases = read::cases(&bytes).map_err(|cause| error(name, LoadCause::Read(cause)))?;
    let is_alone = cases.len() == 1;
    let entry = |(case, number)| match is_alone {
        true => Entry::new(name, case),
        false => Entry::new(&format!("{name} #{number}"), case),
    };
    Ok(cases.into_iter().zip(1_usize..).map(entry).collect())
}

/// The folders in a folder, and the files that may hold mazes, each sorted by name.
pub(crate) fn browse(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), LoadError> {
    let items = fs::read_dir(folder)
        .map_err(|cause| error(&folder.to_string_lossy(), LoadCause::Io(cause)))?;
    let is_shown = |item: &fs::DirEntry| !item.file_name().to_string_lossy().starts_with('.');
    let mut paths: Vec<PathBuf> =
        items.flatten().filter(is_shown).map(|item| item.path()).collect();
    paths.sort();
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    let may_hold_mazes = |kind: &std::ffi::OsStr| {
        ["txt", "in", "maze", "csv", "json"].iter().any(|known| kind.eq_ignore_ascii_case(known))
    };
    files.retain(|path| path.is_file() && path.extension().is_some_and(may_hold_mazes));
    Ok((folders, files))
}

/// The mazes in a folder, and the errors of the files that could not be read.
pub(crate) fn load_folder(folder: &Path) -> Result<(Vec<Entry>, Vec<LoadError>), LoadError> {
    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    for file in browse(folder)?.1 {
        match load(&file) {
            Ok(more) => entries.extend(more),
            Err(error) => errors.push(error),
        }
    }
    match entries.is_empty() {
        true => Err(errors
            .into_iter()
            .next()
            .unwrap_or(error(&folder.to_string_lossy(), LoadCause::EmptyFolder))),
        false => Ok((entries, errors)),
    }
}

/// Writes a whole file or, on any failure, leaves the old one as it was.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Follow a link, so that the file behind it is replaced and not the link itself.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe is written to, never replaced.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
