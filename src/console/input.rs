//! The mazes that a command is given.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::RuleFlags;
use super::output::{CommandError, Console};
use super::words;
use crate::maze::words::input;
use crate::maze::{Entry, ReadCause, StatedRemark};
use crate::rules::Problem;
use crate::search::{Strategy, solver};
use crate::source::{self, LoadCause, LoadError};
use crate::text::Phrase;

#[derive(clap::Args)]
pub(crate) struct MazeArgs {
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// The mazes that are piped in; `None` if nothing is.
pub(crate) fn piped(problem: Option<&'static Problem>) -> Result<Option<Vec<Entry>>, LoadError> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    match source::load(Path::new("-"), problem) {
        Err(LoadError { cause: LoadCause::Read(error), .. }) if error.cause == ReadCause::Empty => {
            Ok(None)
        }
        loaded => loaded.map(Some),
    }
}

/// Says what the reader was not sure of.
pub(crate) fn tell_caveats(entry: &Entry, way_to_set: Phrase, console: &mut Console) {
    for caveat in &entry.case.caveats {
        let said = input::caveat(console.voice, &entry.case, caveat, way_to_set);
        console.tell(words::NOTE, &format!("{}: {said}", entry.name));
    }
}

/// Says so if the answer that stands with a maze is not its answer.
pub(crate) fn tell_of_stated_answer(entry: &Entry, console: &mut Console) {
    if entry.case.stated.is_none() {
        return;
    }
    match input::stated(console.voice, entry, solver::answer(&entry.case.maze)) {
        Some(StatedRemark::Note(note)) => console.tell(words::NOTE, &note),
        Some(StatedRemark::Warning(warning)) => console.tell(words::WARNING, &warning),
        None => {}
    }
}

impl MazeArgs {
    /// Every maze of the input, with its stated answer checked and then K overridden.
    /// `strategy` is the one that will search them, if only one will.
    pub fn load(
        &self,
        strategy: Option<Strategy>,
        console: &mut Console,
    ) -> Result<Vec<Entry>, CommandError> {
        let problem = self.rules.problem;
        let entries = match &self.maze {
            Some(source) => source::load(source, problem)?,
            None if io::stdin().is_terminal() => {
                return Err(console.voice.say(words::NO_MAZE).to_owned().into());
            }
            None => source::load(Path::new("-"), problem)?,
        };
        self.accept(entries, strategy, console)
    }

    /// The same for mazes that have been read already.
    pub fn accept(
        &self,
        entries: Vec<Entry>,
        strategy: Option<Strategy>,
        console: &mut Console,
    ) -> Result<Vec<Entry>, CommandError> {
        for entry in &entries {
            self.rules.check(console.voice, entry, strategy)?;
        }
        Ok(self.prepare(entries, console))
    }

    pub fn prepare(&self, mut entries: Vec<Entry>, console: &mut Console) -> Vec<Entry> {
        for entry in &mut entries {
            let maze = &entry.case.maze;
            // An answer that is stated for the file's K says nothing about another.
            if self.rules.k.is_none_or(|k| k == maze.k()) {
                tell_of_stated_answer(entry, console);
            }
            if let Some(k) = self.rules.k {
                entry.case.set_k(k);
            }
            tell_caveats(entry, input::WITH_FLAG, console);
        }
        entries
    }

    /// The maze of an input that may hold only one.
    pub fn only(entries: Vec<Entry>) -> Result<Entry, LoadError> {
        <[Entry; 1]>::try_from(entries).map(|[entry]| entry).map_err(|several| {
            let name = several
                .first()
                .map(|entry| entry.name.trim_end_matches(" #1").to_owned())
                .unwrap_or_default();
            LoadError {
                name,
                cause: LoadCause::Read(ReadCause::Several(several.len()).of(Problem::walls())),
            }
        })
    }
}
