//! The arguments that several commands share.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use super::words;

use crate::maze::{Cell, Entry, Order, parse_count};
use crate::rules::{Problem, Rules};
use crate::search::Strategy;
use crate::story::Show;
use crate::story::words::strategy::not_for;
use crate::text::{Voice, shown};

#[derive(clap::Args, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct RuleFlags {
    #[arg(long, value_parser = order, default_value_t)]
    pub order: Order,
    #[arg(short = 'k', long = "breaks", value_name = "K", value_parser = k)]
    pub k: Option<u32>,
    #[arg(long, value_parser = problem())]
    pub problem: Option<&'static Problem>,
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

pub(crate) fn k(text: &str) -> Result<u32, BadValue> {
    parse_count(text).ok_or(BadValue(words::bad_k))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadValue(words::bad_seconds))
}

/// A parser that takes more than the values which the help and the completions offer. Those are
/// worked out only when they are asked for.
#[derive(Clone)]
struct Offering<P> {
    parser: P,
    offered: fn() -> Vec<&'static str>,
}

impl<P: TypedValueParser> TypedValueParser for Offering<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.offered)().into_iter().map(PossibleValue::new)))
    }
}

/// Whether a problem has it is seen later, by [`check_strategy`].
pub(crate) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    Offering {
        parser: OsStringValueParser::new().map(|name| Strategy::named(shown(name).leak())),
        offered: || Strategy::all().into_iter().map(Strategy::name).collect(),
    }
}

pub(crate) fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    Offering {
        parser: OsStringValueParser::new()
            .try_map(|name: OsString| Problem::named(Path::new(&name))),
        offered: || Problem::built_in_names().collect(),
    }
}

pub(crate) fn show() -> impl TypedValueParser<Value = Show> {
    PossibleValuesParser::new(["all", "layers", "single"]).map(|name| match name.as_str() {
        "layers" => Show::Layers,
        "single" => Show::Rival,
        _ => Show::Both,
    })
}

/// A cell as JSON has it, counted from 1.
pub(crate) fn pair(cell: Cell) -> [usize; 2] {
    [cell.row() + 1, cell.col() + 1]
}

/// Fails unless a strategy is for a problem.
pub(crate) fn check_strategy(
    voice: Voice,
    strategy: Strategy,
    problem: &'static Problem,
) -> Result<(), String> {
    if strategy.is_for(problem) { Ok(()) } else { Err(not_for(voice, strategy, problem)) }
}

impl RuleFlags {
    /// Fails if a maze with these rules cannot have the K that is given, or else its own.
    pub fn check_k(&self, voice: Voice, rules: &Rules) -> Result<(), String> {
        let (problem, k) = (rules.problem, self.k.unwrap_or(rules.k()));
        if self.problem.is_some_and(Problem::is_one_break) && k != 1 {
            return Err(words::needs_k(voice, k));
        }
        let checked = match problem.k {
            Some(place) => Rules::new(problem, rules.numbers().with(place, k)).check(),
            None => problem.check_k(self.k.unwrap_or(0)),
        };
        checked.map_err(|limit| format!("-k {k}: {}", problem.limit_told(voice, limit)))
    }

    /// Fails if these rules, or a strategy, do not go with a maze.
    pub fn check(
        &self,
        voice: Voice,
        entry: &Entry,
        strategy: Option<Strategy>,
    ) -> Result<(), String> {
        let maze = &entry.case.maze;
        self.check_k(voice, maze.rules())
            .and(
                strategy.map_or(Ok(()), |strategy| check_strategy(voice, strategy, maze.problem())),
            )
            .map_err(|reason| format!("{}: {reason}", entry.name))
    }
}

/// A value that is no whole number between these two.
#[derive(Debug)]
pub(crate) struct NotInRange(pub u64, pub u64);

impl fmt::Display for NotInRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&words::bad_number(Voice::default(), self.0, self.1))
    }
}

impl std::error::Error for NotInRange {}

pub(crate) fn whole_number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Into<u64> + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or(NotInRange((*range.start()).into(), (*range.end()).into()))
    }
}
