//! Somebody's program as the rival: its trace becomes a recording like any other.

mod arrival;
mod fault;
mod lost;
mod passes;
mod repeats;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use super::follow::{Queued, Trace};
use crate::maze::as_printed;
use crate::search::{Answer, Id};
use crate::story::{Event, Moment, Recording, Scene};
pub(crate) use fault::{IllegalMove, Misreading, find};
pub(crate) use lost::{How, Omission};
pub(crate) use passes::Lineage;
pub(crate) use repeats::Repetition;

/// One run of a program on a maze.
#[derive(Debug)]
pub(crate) struct ProgramRun {
    /// The name of its file, safe to print. A command has none, so this is empty.
    pub name: String,
    /// The lines of its source, safe to print. A command has none.
    pub source: Vec<String>,
    /// How the untouched program ended.
    pub outcome: Outcome,
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// What stands for its answer, safe to print.
    Printed(String),
    /// With this on stderr.
    Crashed(String),
    OutOfTime(Duration),
    OutOfMemory,
    Flooded,
}

impl Outcome {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Printed(text) => text.parse().ok(),
            _ => None,
        }
    }

    /// `truth` is the right answer; `None` is -1.
    pub fn is_right(&self, truth: Option<u32>) -> bool {
        *self == Self::Printed(as_printed(truth).to_string())
    }

    fn answer(&self) -> Answer {
        match self.number().map(u32::try_from) {
            Some(Ok(distance)) => Answer::Distance(distance),
            _ if self.number() == Some(-1) => Answer::NoRoute,
            _ => Answer::NotApplicable,
        }
    }
}

impl ProgramRun {
    /// A line of the source, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.source.get((number as usize).checked_sub(1)?).map(String::as_str)
    }
}

impl Recording {
    /// The entries of one pass, by id, if it is a program's.
    pub(crate) fn entries(&self, pass: usize) -> &[Queued] {
        let search = self.program.as_ref().and_then(|program| program.trace.searches.get(pass));
        search.map_or(&[], |search| &search.entries)
    }
}

impl<'a> Moment<'a> {
    /// A searcher as the program has it.
    pub fn entry(&self, id: Id) -> Option<&'a Queued> {
        self.recording.entries(self.pass).get(id as usize)
    }

    /// The line of the source that has just run.
    fn source_line(&self) -> Option<u32> {
        let Some(id) = self.active else {
            let newest = self.entry(self.frontier_ids().next()?)?;
            return newest.queued_on.or(newest.taken_on);
        };
        let child = self.record()?.lineage.as_ref()?.children[id as usize].first();
        child.and_then(|&child| self.entry(child)?.queued_on).or(self.entry(id)?.taken_on)
    }
}

impl Scene<'_> {
    /// The line of the program's source that an event is about.
    pub fn source_line(&self, event: &Event) -> Option<u32> {
        match event {
            Event::Failure(failure) => failure.line(),
            Event::Result => None,
            _ => self.rival.source_line(),
        }
    }
}
