//! What a followed run leaves behind, as events.
//!
//! A logger writes a line for each event: `+` for a push, `-` for a pop, `?` for a look at the next
//! entry, or `<` for the return to a recursive call; a number for the container; the line of the
//! source, or 0; and the entry as the program has it. A line with only `!` says that it logs no more.

use std::collections::HashMap;

use super::side_lists;
use crate::text::printable;

/// An entry is read no further than this.
const MOST_NUMBERS: usize = 8;
const MOST_CHARACTERS: usize = 160;

/// All that a run has logged.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub queues: Excerpt,
    pub stderr: Excerpt,
    /// See [`super::decision`].
    pub tests: Excerpt,
}

/// The beginning of a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    pub text: String,
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EventKind {
    Push,
    Pop,
    Peek,
    /// A recursive call has ended, and the entry is that of its caller.
    Return,
    /// A line on stderr, which stands for a pop with no pushes to go with it.
    Print,
}

#[derive(Clone, Debug)]
pub(crate) struct LogEvent {
    pub kind: EventKind,
    /// How many events the log has up to and with this one.
    pub count: usize,
    pub container: u64,
    pub line: Option<u32>,
    /// Safe to print.
    pub text: String,
    pub numbers: Vec<i64>,
}

/// Where in a log a program's entries may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LogStyle {
    /// In the containers whose first entry has so many numbers.
    Whole { numbers: usize },
    /// Each is pushed in several parts, to one queue or to a queue for each part.
    InParts,
    /// On stderr.
    Printed,
}

/// The events of a log, before it is known which of them matter.
pub(super) struct Events {
    of_queues: Vec<LogEvent>,
    printed: Vec<LogEvent>,
    is_log_cut: bool,
    is_stderr_cut: bool,
}

impl LogEvent {
    fn new(kind: EventKind, container: u64, line: Option<u32>, text: &str) -> Self {
        let text = printable(&text.trim().chars().take(MOST_CHARACTERS).collect::<String>());
        let numbers = words(&text).filter_map(number).take(MOST_NUMBERS).collect();
        Self { kind, count: 0, container, line, text, numbers }
    }

    fn parse((count, line): (usize, &str)) -> Option<Self> {
        let mut parts = line.splitn(4, ' ');
        let kind = match parts.next()? {
            "+" => EventKind::Push,
            "-" => EventKind::Pop,
            "?" => EventKind::Peek,
            "<" => EventKind::Return,
            _ => return None,
        };
        let container = parts.next()?.parse().ok()?;
        let line = parts.next()?.parse().ok().filter(|&line| line > 0);
        Some(Self { count, ..Self::new(kind, container, line, parts.next()?) })
    }

    /// One entry made of these parts, which are not none.
    fn joined(parts: &[&LogEvent]) -> Self {
        let text: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
        let whole = Self::new(parts[0].kind, 0, parts[0].line, &format!("({})", text.join(", ")));
        Self { count: parts[0].count, ..whole }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter))
}

pub(crate) fn number(word: &str) -> Option<i64> {
    // Small enough that no sum or difference overflows.
    const MOST: f64 = 1e15;
    match word {
        "true" | "True" => Some(1),
        "false" | "False" => Some(0),
        _ => word.parse().ok().map(|number: f64| number.clamp(-MOST, MOST) as i64),
    }
}

impl Log {
    /// How many events its queues have.
    pub fn events(&self) -> usize {
        self.queues.whole_lines().count()
    }
}

impl Excerpt {
    /// A program may be stopped in the middle of its last line.
    pub(super) fn whole_lines(&self) -> impl Iterator<Item = &str> {
        self.text.rsplit_once('\n').map_or("", |(whole, _)| whole).lines()
    }
}

impl Events {
    pub fn of(log: &Log) -> Self {
        let of_queues = (1..).zip(log.queues.whole_lines()).filter_map(LogEvent::parse);
        let printed =
            log.stderr.whole_lines().map(|line| LogEvent::new(EventKind::Print, 0, None, line));
        Self {
            of_queues: of_queues.filter(|event| !event.numbers.is_empty()).collect(),
            printed: commonest_form(printed.filter(|event| event.numbers.len() >= 2).collect()),
            is_log_cut: log.queues.is_cut || log.queues.whole_lines().last() == Some("!"),
            is_stderr_cut: log.stderr.is_cut,
        }
    }

    /// The styles in which it holds any entries.
    pub fn styles(&self) -> Vec<LogStyle> {
        let mut sizes: Vec<usize> = self.sizes().into_values().collect();
        sizes.sort();
        sizes.dedup();
        let mut styles: Vec<_> =
            sizes.into_iter().map(|numbers| LogStyle::Whole { numbers }).collect();
        styles.extend(self.parts_of_an_entry().map(|_| LogStyle::InParts));
        styles.extend(self.printed.first().map(|_| LogStyle::Printed));
        styles
    }

    pub fn in_style(&self, style: LogStyle) -> Vec<LogEvent> {
        match style {
            LogStyle::Whole { numbers } => {
                let sizes = self.sizes();
                let fits = |event: &&LogEvent| sizes.get(&event.container) == Some(&numbers);
                side_lists::without(self.of_queues.iter().filter(fits).cloned().collect())
            }
            LogStyle::InParts => self.parts_of_an_entry().map_or(Vec::new(), |n| self.joined(n)),
            LogStyle::Printed => self.printed.clone(),
        }
    }

    /// Whether the program went on after the last of its events in a style.
    pub fn is_cut(&self, style: LogStyle) -> bool {
        if style == LogStyle::Printed { self.is_stderr_cut } else { self.is_log_cut }
    }

    /// How many numbers the first entry of each container has. Later ones may hold a growing path.
    fn sizes(&self) -> HashMap<u64, usize> {
        self.of_queues.iter().rev().map(|event| (event.container, event.numbers.len())).collect()
    }

    /// The pushes that the start takes, if it takes several.
    fn parts_of_an_entry(&self) -> Option<usize> {
        let parts = self.of_queues.iter().take_while(|event| event.kind == EventKind::Push).count();
        (2..=MOST_NUMBERS).contains(&parts).then_some(parts)
    }

    fn joined(&self, parts: usize) -> Vec<LogEvent> {
        let events: Vec<&LogEvent> =
            self.of_queues.iter().filter(|event| event.kind != EventKind::Peek).collect();
        // Parallel queues need not be popped in the order in which they are pushed.
        let first: Vec<u64> = events.iter().take(parts).map(|event| event.container).collect();
        let join = |chunk: &[&LogEvent]| {
            let mut chunk = chunk.to_vec();
            chunk.sort_by_key(|event| first.iter().position(|&known| known == event.container));
            LogEvent::joined(&chunk)
        };
        events.chunks_exact(parts).map(join).collect()
    }
}

/// The lines that differ from the most others only in their numbers. That leaves out the report of
/// a crash, and other debug lines.
fn commonest_form(mut lines: Vec<LogEvent>) -> Vec<LogEvent> {
    let form = |event: &LogEvent| {
        let label = words(&event.text).find(|word| !word.is_empty());
        (label.filter(|word| number(word).is_none()).map(str::to_owned), event.numbers.len())
    };
    let mut counts = HashMap::new();
    for line in &lines {
        *counts.entry(form(line)).or_insert(0) += 1;
    }
    let commonest = lines.iter().rev().map(form).max_by_key(|form| counts[form]);
    lines.retain(|line| Some(form(line)) == commonest);
    lines
}
