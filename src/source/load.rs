//! Loads files, folders, the library and piped input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::choose::cases;
use crate::maze::read::{ReadCause, ReadError, limits};
use crate::maze::{Caveat, Entry, Maze, library};
use crate::rules::Problem;
use crate::text::printable;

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
    /// The same maze for the problem that is asked for. That must be one of its own family, or a
    /// file whose rules allow it.
    pub fn under(self, asked: Option<&'static Problem>) -> Result<Self, LoadError> {
        let declared = self.case.maze.problem();
        let Some(other) = asked.filter(|asked| asked.family() != declared.family()) else {
            return Ok(Self { case: self.case.under(asked), ..self });
        };
        match self.case.maze.respelt_for(other).filter(|_| other.path.is_some()) {
            // Its answer and its notes were for other rules.
            Some(maze) => Ok(Self { case: maze.into(), ..self }),
            None => {
                let cause = ReadCause::OtherProblem(declared);
                Err(error(&self.name, LoadCause::Read(cause.of(other))))
            }
        }
    }
}

fn error(name: &str, cause: LoadCause) -> LoadError {
    LoadError { name: printable(name), cause }
}

/// Reads a file, a library maze, an [`inline`] maze, or `-` for piped input. A file comes first.
/// `problem` is the one that the user has asked for.
pub(crate) fn load(
    source: &Path,
    problem: Option<&'static Problem>,
) -> Result<Vec<Entry>, LoadError> {
    let name = source.to_string_lossy();
    if name == "-" {
        return from_reader("stdin", io::stdin().lock(), problem);
    }
    if !source.is_file()
        && let Some(entry) = Entry::built_in(&name)
    {
        return Ok(vec![entry.under(problem)?]);
    }
    if !source.exists()
        && let Some(input) = input_of_inline(&name, problem)
    {
        return from_reader(&name, input.as_bytes(), problem);
    }
    let file = match File::open(source) {
        _ if source.is_dir() => return Err(error(&name, LoadCause::IsFolder)),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            return Err(error(&name, LoadCause::Unknown(library::nearest(&name))));
        }
        opened => opened.map_err(|cause| error(&name, LoadCause::Io(cause)))?,
    };
    let mut entries = read_in(source.parent(), &name, file, problem)?;
    if let [only] = &mut entries[..] {
        only.path = Some(source.to_owned());
    }
    Ok(entries)
}

/// The input that a name stands for, if it is a maze written out as [`inline`] writes it.
fn input_of_inline(name: &str, problem: Option<&'static Problem>) -> Option<String> {
    let problem = problem.filter(|problem| !problem.is_walls());
    if problem.is_some()
        && name.starts_with(|c: char| c.is_ascii_digit())
        && name.contains(' ')
        && name.contains('/')
    {
        return Some(name.replace('/', "\n"));
    }
    // Any digit counts, so that the reader can point at a slip of the finger.
    let is_stray_digit = |c: char| c.is_ascii_digit() && name.contains('/');
    let Some(problem) = problem else {
        let is_cell = |c| matches!(c, '0' | '1' | '/') || is_stray_digit(c);
        return (name.starts_with('0') && name.chars().all(is_cell))
            .then(|| input_of_rows(name, Problem::one_break()));
    };
    let tiles = || name.chars().filter_map(|c| problem.tile(c));
    let starts = problem.start.site.tiles();
    let has_start = starts.first().is_none() || tiles().any(|tile| starts.has(tile));
    let is_cell = |c| c == '/' || is_stray_digit(c) || problem.tile(c).is_some();
    (has_start && tiles().next().is_some() && name.chars().all(is_cell))
        .then(|| input_of_rows(name, problem))
}

/// Rows with `/` between them, among a problem's usual numbers.
fn input_of_rows(rows: &str, problem: &Problem) -> String {
    let numbers = problem
        .usual_numbers(rows.split('/').count(), rows.chars().take_while(|&c| c != '/').count());
    let [above, below] =
        [&problem.input.above, &problem.input.below].map(|lines| numbers.written(lines));
    format!("{above}{}\n{below}", rows.replace('/', "\n"))
}

/// A maze as one word for a command line, if it can be one. That is its rows, such as `00110/10010`,
/// which say nothing of K, or its whole input if that has other numbers.
pub(crate) fn inline(maze: &Maze) -> Option<String> {
    let problem = maze.problem();
    let word = if problem.has_only_k() {
        maze.spelt_rows().collect::<Vec<_>>().join("/")
    } else {
        maze.to_string().trim_end().replace('\n', "/")
    };
    (problem.tile('/').is_none() && !word.starts_with('-') && !Path::new(&word).exists())
        .then_some(word)
}

/// Reads to the end, or just past the limit, so that endless input ends too.
pub(crate) fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    // Room for a full-size judge input, which costs nothing until it is used.
    let mut bytes = Vec::with_capacity(1 << 20);
    source.take(limits::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads every maze in a text. Several are called `name #1`, `name #2` and so on.
pub(crate) fn from_reader(
    name: &str,
    reader: impl Read,
    problem: Option<&'static Problem>,
) -> Result<Vec<Entry>, LoadError> {
    read_in(None, name, reader, problem)
}

/// The same for the text of a file in a folder.
fn read_in(
    folder: Option<&Path>,
    name: &str,
    reader: impl Read,
    problem: Option<&'static Problem>,
) -> Result<Vec<Entry>, LoadError> {
    let bytes = bounded(reader).map_err(|cause| error(name, LoadCause::Io(cause)))?;
    let cases =
        cases(folder, bytes, problem).map_err(|cause| error(name, LoadCause::Read(cause)))?;
    let is_alone = cases.len() == 1;
    let entry = |(case, number)| {
        if is_alone {
            Entry::new(name, case)
        } else {
            Entry::new(&format!("{name} #{number}"), case)
        }
    };
    Ok(cases.into_iter().zip(1_usize..).map(entry).collect())
}

/// Reads where the user has no way to name the problem. It tries the `likely` one unless the text
/// is plainly for another, and takes up the reader's own suggestion. A guess is told as a caveat.
pub(crate) fn guessing(
    likely: Option<&'static Problem>,
    read: impl Fn(Option<&'static Problem>) -> Result<Vec<Entry>, LoadError>,
) -> Result<Vec<Entry>, LoadError> {
    let unasked = read(None);
    let is_of_walls = |entry: &Entry| entry.case.maze.problem() == Problem::walls();
    let guess = match &unasked {
        Err(LoadError { cause: LoadCause::Read(error), .. })
            if matches!(error.cause, ReadCause::InDoubt { .. }) =>
        {
            likely.filter(|likely| error.likely.contains(likely)).or(error.likely.first().copied())
        }
        // The text names its own problem, or proves it.
        Ok(entries) if !entries.iter().all(is_of_walls) => None,
        _ => likely.filter(|problem| problem.of_mazes() != Problem::walls()),
    };
    let Some(guess) = guess else { return unasked };
    match read(Some(guess)) {
        Ok(mut entries) => {
            entries[0].case.caveats.insert(0, Caveat::ReadAs(guess));
            Ok(entries)
        }
        // A maze past the limits of the likely problem is still meant for it.
        Err(LoadError { cause: LoadCause::Read(error), .. })
            if unasked.is_ok() && !matches!(error.cause, ReadCause::PastLimit(_)) =>
        {
            unasked
        }
        failed => failed,
    }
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
pub(crate) fn load_folder(
    folder: &Path,
    problem: Option<&'static Problem>,
) -> Result<(Vec<Entry>, Vec<LoadError>), LoadError> {
    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    for file in browse(folder)?.1 {
        match load(&file, problem) {
            Ok(more) => entries.extend(more),
            Err(error) => errors.push(error),
        }
    }
    if entries.is_empty() {
        let no_file = || error(&folder.to_string_lossy(), LoadCause::EmptyFolder);
        return Err(errors.into_iter().next().unwrap_or_else(no_file));
    }
    Ok((entries, errors))
}
