//! The arguments that several commands share.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::console::{Console, Failure};
use crate::maze::read::Cause;
use crate::maze::source::{self, LoadCause, LoadError};
use crate::maze::{Cell, Entry, Order, parse_count};
use crate::replay::Show;
use crate::search::Strategy;
use crate::solver;
use crate::text::input::{self, Remark};
use crate::text::{Phrase, Voice, command};

#[derive(clap::Args, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Rules {
    #[arg(long, value_parser = order, default_value_t, hide_default_value = true)]
    pub order: Order,
    #[arg(short = 'k', long, value_name = "K", value_parser = breaks)]
    pub breaks: Option<u32>,
}

#[derive(clap::Args)]
pub(super) struct Input {
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
}

/// What is wrong with the value of a flag. It is given its language when it is printed.
#[derive(Debug)]
pub(super) struct BadValue(pub fn(Voice) -> String);

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0(Voice::default()))
    }
}

impl std::error::Error for BadValue {}

fn order(letters: &str) -> Result<Order, BadValue> {
    Order::from_letters(letters).ok_or(BadValue(command::bad_order))
}

fn breaks(text: &str) -> Result<u32, BadValue> {
    parse_count(text).ok_or(BadValue(command::bad_breaks))
}

pub(super) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .map(|name| Strategy::named(&name).unwrap_or(Strategy::Layered))
}

pub(super) fn show() -> impl TypedValueParser<Value = Show> {
    let names = [
        PossibleValue::new("all").aliases(["both", "compare"]),
        PossibleValue::new("layers").alias("layered"),
        PossibleValue::new("single").aliases(["other", "strategy"]),
    ];
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "layers" | "layered" => Show::Layers,
        "single" | "other" | "strategy" => Show::Rival,
        _ => Show::Both,
    })
}

/// A cell as JSON has it, counted from 1.
pub(super) fn pair(cell: Cell) -> [usize; 2] {
    [cell.row() + 1, cell.col() + 1]
}

/// The mazes that are piped in; `None` if nothing is.
pub(super) fn piped() -> Result<Option<Vec<Entry>>, LoadError> {
    match io::stdin().is_terminal() {
        true => Ok(None),
        false => match source::load(Path::new("-")) {
            Err(LoadError { cause: LoadCause::Read(error), .. }) if error.cause == Cause::Empty => {
                Ok(None)
            }
            loaded => loaded.map(Some),
        },
    }
}

/// Says what the reader was not sure of.
pub(super) fn tell_caveats(entry: &Entry, way_to_set: Phrase, console: &mut Console) {
    for &caveat in &entry.case.caveats {
        let said = input::caveat(console.voice, &entry.case, caveat, way_to_set);
        console.tell(command::NOTE, &format!("{}: {said}", entry.name));
    }
}

impl Input {
    /// Every maze of the input, with its stated answer checked and then K overridden.
    pub fn load(&self, console: &mut Console) -> Result<Vec<Entry>, Failure> {
        let entries = match &self.maze {
            Some(source) => source::load(source)?,
            None if io::stdin().is_terminal() => {
                return Err(console.voice.say(command::NO_MAZE).to_owned().into());
            }
            None => source::load(Path::new("-"))?,
        };
        Ok(self.prepare(entries, console))
    }

    pub fn prepare(&self, mut entries: Vec<Entry>, console: &mut Console) -> Vec<Entry> {
        for entry in &mut entries {
            let maze = &entry.case.maze;
            // An answer that is stated for the file's K says nothing about another.
            if entry.case.stated.is_some()
                && self.rules.breaks.is_none_or(|breaks| breaks == maze.breaks())
            {
                match input::stated(console.voice, entry, solver::answer(maze)) {
                    Some(Remark::Note(note)) => console.tell(command::NOTE, &note),
                    Some(Remark::Warning(warning)) => console.tell(command::WARNING, &warning),
                    None => {}
                }
            }
            if let Some(breaks) = self.rules.breaks {
                entry.case.set_breaks(breaks);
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
            LoadError { name, cause: LoadCause::Read(Cause::Several(several.len()).into()) }
        })
    }
}
