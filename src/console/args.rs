//! The arguments that several commands share.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::{Console, Failure};
use super::words;
use crate::check::{JudgeError, Language, Origin, Watch};
use crate::maze::words::input;
use crate::maze::{Cause, Cell, Entry, LoadCause, LoadError, Order, Remark, parse_count, source};
use crate::rules::Problem;
use crate::search::{Strategy, solver};
use crate::story::Show;
use crate::story::words::strategy::not_for;
use crate::text::{Phrase, Voice};

#[derive(clap::Args, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct RuleFlags {
    #[arg(long, value_parser = order, default_value_t)]
    pub order: Order,
    #[arg(short = 'k', long = "breaks", value_name = "K", value_parser = allowance)]
    pub allowance: Option<u32>,
    #[arg(long, value_parser = problem())]
    pub problem: Option<&'static Problem>,
}

#[derive(clap::Args)]
pub(crate) struct Input {
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// How somebody's program is run.
#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct RunFlags {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=(1 << 30) - 1))]
    pub memory_limit: Option<u64>,
    #[arg(long)]
    pypy: bool,
}

impl RunFlags {
    pub fn python(self) -> Language {
        if self.pypy { Language::PyPy } else { Language::Python }
    }

    pub fn watch(self, origin: Origin, problem: &'static Problem) -> Result<Watch, JudgeError> {
        Watch::new(origin, problem, self.time_limit, self.memory_limit)
    }
}

/// What is wrong with the value of a flag. It is given its language when it is printed.
#[derive(Debug)]
pub(crate) struct BadValue(pub fn(Voice) -> String);

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0(Voice::default()))
    }
}

impl std::error::Error for BadValue {}

fn order(letters: &str) -> Result<Order, BadValue> {
    Order::from_letters(letters).ok_or(BadValue(words::bad_order))
}

pub(crate) fn allowance(text: &str) -> Result<u32, BadValue> {
    parse_count(text).ok_or(BadValue(words::bad_allowance))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue(words::bad_seconds))
}

pub(crate) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::all().into_iter().map(Strategy::name))
        .map(|name| Strategy::named(&name).unwrap_or(Strategy::Layered))
}

pub(crate) fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(Problem::ALL.map(|problem| problem.number))
        .map(|number| Problem::numbered(&number).unwrap_or(Problem::WALLS))
}

pub(crate) fn show() -> impl TypedValueParser<Value = Show> {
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
pub(crate) fn pair(cell: Cell) -> [usize; 2] {
    [cell.row() + 1, cell.col() + 1]
}

/// The mazes that are piped in; `None` if nothing is.
pub(crate) fn piped(problem: Option<&'static Problem>) -> Result<Option<Vec<Entry>>, LoadError> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    match source::load(Path::new("-"), problem) {
        Err(LoadError { cause: LoadCause::Read(error), .. })
            if matches!(error.cause, Cause::Empty | Cause::EmptyFor(_)) =>
        {
            Ok(None)
        }
        loaded => loaded.map(Some),
    }
}

/// Fails if a strategy is for another puzzle than a problem's.
pub(crate) fn check_strategy(
    voice: Voice,
    strategy: Strategy,
    problem: &Problem,
) -> Result<(), String> {
    if strategy.is_for(problem.puzzle) { Ok(()) } else { Err(not_for(voice, strategy, problem)) }
}

impl RuleFlags {
    /// Fails if a maze of a problem cannot have the K that is given, or else its own.
    pub fn check_allowance(&self, voice: Voice, problem: &Problem, own: u32) -> Result<(), String> {
        let allowance = self.allowance.unwrap_or(own);
        if self.problem == Some(Problem::ONE_BREAK) && allowance != 1 {
            return Err(words::needs_k(voice, allowance));
        }
        let limit = problem.check_allowance(allowance).err();
        limit.map_or(Ok(()), |limit| {
            Err(format!("-k {allowance}: {}", input::limit(voice, problem, limit)))
        })
    }

    /// Fails if these rules, or a strategy, do not go with a maze.
    pub fn check(
        &self,
        voice: Voice,
        entry: &Entry,
        strategy: Option<Strategy>,
    ) -> Result<(), String> {
        let maze = &entry.case.maze;
        self.check_allowance(voice, maze.problem(), maze.allowance())
            .and(
                strategy.map_or(Ok(()), |strategy| check_strategy(voice, strategy, maze.problem())),
            )
            .map_err(|reason| format!("{}: {reason}", entry.name))
    }
}

/// Says what the reader was not sure of.
pub(crate) fn tell_caveats(entry: &Entry, way_to_set: Phrase, console: &mut Console) {
    for &caveat in &entry.case.caveats {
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
        Some(Remark::Note(note)) => console.tell(words::NOTE, &note),
        Some(Remark::Warning(warning)) => console.tell(words::WARNING, &warning),
        None => {}
    }
}

impl Input {
    /// Every maze of the input, with its stated answer checked and then K overridden.
    /// `strategy` is the one that will search them, if only one will.
    pub fn load(
        &self,
        strategy: Option<Strategy>,
        console: &mut Console,
    ) -> Result<Vec<Entry>, Failure> {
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
    ) -> Result<Vec<Entry>, Failure> {
        for entry in &entries {
            self.rules.check(console.voice, entry, strategy)?;
        }
        Ok(self.prepare(entries, console))
    }

    pub fn prepare(&self, mut entries: Vec<Entry>, console: &mut Console) -> Vec<Entry> {
        for entry in &mut entries {
            let maze = &entry.case.maze;
            // An answer that is stated for the file's K says nothing about another.
            if self.rules.allowance.is_none_or(|allowance| allowance == maze.allowance()) {
                tell_of_stated_answer(entry, console);
            }
            if let Some(allowance) = self.rules.allowance {
                entry.case.set_allowance(allowance);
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
