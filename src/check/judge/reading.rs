//! Takes a program's answer from what it printed.

use regex::{Captures, regex};

use super::verdict::{Hint, Reply};
use crate::check::program::Form;
use crate::check::run::{Ending, Execution};
use crate::rules::Problem;

/// White space, as judges count it: these six. A no-break space or a byte order mark is output.
pub(super) const SPACE: [char; 6] = [' ', '\t', '\n', '\r', '\x0b', '\x0c'];

/// A program's answer with what cannot be seen spelt out, such as `\u{a0}`. Else a wrong one might
/// look like the right one.
pub(crate) fn spelt_out(answer: &str) -> String {
    let unseen = regex!(r"[\s\x00-\x1f\x7f\u{200b}-\u{200f}\u{2060}\u{feff}--[ \t\r\n]]");
    let spell = |found: &Captures| found[0].escape_unicode().to_string();
    unseen.replace_all(answer, spell).into_owned()
}

/// Where in the output the answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnswerPlace {
    /// It is all of it, as the judge demands.
    Whole,
    /// Where a driver puts it. LeetCode lets a function print what it likes.
    LastLine,
    // The rest read past debug lines. A lone number has a line to itself.
    LastLoneNumber,
    FirstLoneNumber,
    LastNumber,
    FirstNumber,
}

impl AnswerPlace {
    /// Where an answer may stand among debug lines, the likeliest first.
    pub const AMONG_DEBUG_LINES: [Self; 4] =
        [Self::LastLoneNumber, Self::FirstLoneNumber, Self::LastNumber, Self::FirstNumber];

    /// What stands in this place, or nothing. `none`, which is printed for no route, counts as a number.
    pub fn of<'o>(self, output: &'o str, none: &str) -> &'o str {
        if self == Self::Whole {
            return output.trim_matches(SPACE);
        }
        let number = regex!(r"-?[0-9]+(?:\.[0-9]+)?");
        let mut numbers: Vec<(usize, &str)> =
            number.find_iter(output).map(|found| (found.start(), found.as_str())).collect();
        numbers.extend(output.match_indices(none).filter(|_| !number.is_match(none)));
        numbers.sort_unstable();
        let mut numbers = numbers.into_iter().map(|(_, text)| text);
        let mut lone = output
            .lines()
            .map(str::trim)
            .filter(|line| *line == none || line.parse::<i64>().is_ok());
        let found = match self {
            Self::Whole | Self::LastLine => output.trim_end_matches(SPACE).lines().next_back(),
            Self::LastLoneNumber => lone.next_back(),
            Self::FirstLoneNumber => lone.next(),
            Self::LastNumber => numbers.next_back(),
            Self::FirstNumber => numbers.next(),
        };
        found.unwrap_or_default().trim_matches(SPACE)
    }
}

/// How a run is turned into a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub place: AnswerPlace,
    /// Whether an answer counts though a crash follows it.
    pub despite_crash: bool,
    /// What is printed for no route.
    pub none: &'static str,
}

impl Reading {
    /// As the judge reads.
    pub fn strict(form: Form, problem: &'static Problem) -> Self {
        let place = if form == Form::Function { AnswerPlace::LastLine } else { AnswerPlace::Whole };
        Self { place, despite_crash: false, none: &problem.none }
    }

    /// The reading that looks past the habits which one run shows, and a hint that names one.
    pub fn lenient(self, run: &Execution, expected: &str) -> (Self, Option<Hint>) {
        let printed = self.place.of(&run.stdout, self.none);
        let is_crashed = matches!(run.ending, Ending::Crashed(_));
        if is_crashed && (printed == expected || printed.parse::<i64>().is_ok()) {
            let hint = (printed == expected).then_some(Hint::CrashAfterAnswer);
            return (Self { despite_crash: true, ..self }, hint);
        }
        let places = || {
            AnswerPlace::AMONG_DEBUG_LINES
                .into_iter()
                .filter(|place| !place.of(printed, self.none).is_empty())
        };
        let place =
            places().find(|place| place.of(printed, self.none) == expected).or(places().next());
        match place.filter(|_| {
            self.place == AnswerPlace::Whole && printed.contains(SPACE) && printed != expected
        }) {
            Some(place) => (Self { place, ..self }, Some(Hint::DebugOutput)),
            None => (self, None),
        }
    }

    pub fn has_debug_lines(self) -> bool {
        AnswerPlace::AMONG_DEBUG_LINES.contains(&self.place)
    }

    pub fn reply(self, run: Execution) -> Reply {
        const OUT_OF_MEMORY: [&str; 5] =
            ["MemoryError", "bad_alloc", "out of memory", "memory allocation of", "OutOfMemory"];
        let printed = self.place.of(&run.stdout, self.none).to_owned();
        match run.ending {
            Ending::Finished => Reply::Printed(printed),
            Ending::Crashed(_) if self.despite_crash && !printed.is_empty() => {
                Reply::Printed(printed)
            }
            Ending::Crashed(_) if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) => {
                Reply::OutOfMemory
            }
            Ending::Crashed(status) => Reply::Crashed { status, printed, stderr: run.stderr },
            Ending::Flooded => Reply::Flooded(run.stdout),
            // Printing so much may be what took the time.
            Ending::OutOfTime if self.has_debug_lines() && run.stdout.len() > 100_000 => {
                Reply::Flooded(run.stdout)
            }
            Ending::OutOfTime | Ending::Stalled => Reply::OutOfTime,
            Ending::OutOfMemory => Reply::OutOfMemory,
        }
    }
}
