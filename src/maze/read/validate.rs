//! Stage 4: holds each maze to the rules, and decides which maze each remark is about.

use super::MAX_CASES;
use super::draft::Draft;
use super::error::{Cause, Flaw};
use super::header;
use super::remark::{Label, Remark};
use crate::maze::{Case, Stated};

/// The cases so far, and the remarks made since the last of them.
#[derive(Default)]
pub(super) struct Cases<'a> {
    done: Vec<Case>,
    last: Option<Open>,
    waiting: Vec<Waiting<'a>>,
    /// How many blank lines or titles have come since the last maze.
    gaps: usize,
    /// The kinds of remark that stood above the first maze, and so stand above the others too.
    leading: Vec<std::mem::Discriminant<Remark>>,
    /// A number above the first maze: the count of cases, or that maze's answer.
    first_number: Option<i64>,
}

struct Waiting<'a> {
    remark: Remark,
    at: &'a str,
    gaps_before: usize,
}

/// A case that may still get remarks.
struct Open {
    case: Case,
    is_literal: bool,
    has_breaks: bool,
    /// The label of the stated answer, which a surer one replaces.
    label: Label,
}

impl<'a> Cases<'a> {
    pub fn gap(&mut self) {
        self.gaps += 1;
    }

    /// Whether the last remark was the answer to the last maze.
    pub fn has_just_answered(&self) -> bool {
        self.last.is_some()
            && self.waiting.last().is_some_and(|last| matches!(last.remark, Remark::Answer(..)))
    }

    pub fn remark(&mut self, remark: Remark, at: &'a str) {
        // A text with more remarks than this in a row is no maze file; keep memory bounded.
        // K changes the answer, so it has room of its own.
        let is_repeat = self.waiting.last().is_some_and(|last| last.remark == remark);
        if self.waiting.len() < MAX_CASES
            || matches!(remark, Remark::Breaks(_))
                && !is_repeat
                && self.waiting.len() < 2 * MAX_CASES
        {
            self.waiting.push(Waiting { remark, at, gaps_before: self.gaps });
        }
    }

    pub fn maze(&mut self, draft: &Draft<'a>) -> Result<(), Flaw<'a>> {
        let breaks = draft.header.and_then(|header| header.breaks);
        let mut next = Open {
            case: draft.finish()?.with_breaks(breaks.unwrap_or(1)).into(),
            is_literal: draft.is_literal,
            has_breaks: breaks.is_some(),
            label: Label::Wrong,
        };
        for waiting in std::mem::take(&mut self.waiting) {
            let kind = std::mem::discriminant(&waiting.remark);
            let looks_ahead = match (waiting.gaps_before == 0, waiting.gaps_before == self.gaps) {
                _ if matches!(waiting.remark, Remark::Number(_)) => false,
                (touches_last, touches_next) if touches_last != touches_next => touches_next,
                _ => self.leading.contains(&kind),
            };
            match (&mut self.last, waiting.remark) {
                (Some(last), remark) if !looks_ahead => last.take(remark, waiting.at)?,
                (None, Remark::Number(_)) if draft.is_literal => {
                    return Err(Cause::UnclearNumber.at(waiting.at));
                }
                (None, Remark::Number(number)) => {
                    let is_height = draft.header.is_none() && number == draft.rows.len() as i64;
                    self.first_number = Some(number).filter(|_| !is_height);
                }
                (last, remark) => {
                    if last.is_none() && !self.leading.contains(&kind) {
                        self.leading.push(kind);
                    }
                    next.take(remark, waiting.at)?;
                }
            }
        }
        self.gaps = 0;
        self.done.extend(self.last.replace(next).map(|open| open.case));
        match (self.done.len() < MAX_CASES, draft.rows.first()) {
            (false, Some(at)) => Err(Cause::TooManyCases.at(at)),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Vec<Case>, Flaw<'a>> {
        let Some(mut last) = self.last.take() else { return Ok(Vec::new()) };
        // As many numbers as mazes, all at the end, are the output of one run.
        let is_output = !last.is_literal
            && self.waiting.len() == self.done.len() + 1
            && self.done.iter().all(|case| case.stated.is_none());
        let mut unanswered = self.done.iter_mut().filter(|_| is_output);
        for Waiting { remark, at, .. } in self.waiting {
            match (&remark, unanswered.next()) {
                (&(Remark::Number(answer) | Remark::Answer(Label::Output, answer)), Some(case)) => {
                    case.stated = Some(Stated { answer, may_count_moves: false });
                }
                _ => last.take(remark, at)?,
            }
        }
        self.done.push(last.case);
        if let Some(answer) = self.first_number.filter(|&number| number != self.done.len() as i64) {
            self.done[0].stated.get_or_insert(Stated { answer, may_count_moves: false });
        }
        Ok(self.done)
    }
}

impl Open {
    fn take<'a>(&mut self, remark: Remark, at: &'a str) -> Result<(), Flaw<'a>> {
        match remark {
            // LeetCode's test cases give K on the line after the list.
            Remark::Number(breaks @ 0..) if self.is_literal && !self.has_breaks => {
                self.take(Remark::Breaks(breaks), at)?;
            }
            Remark::Number(answer) => self.take(Remark::Answer(Label::Output, answer), at)?,
            Remark::Answer(label, answer) if label > self.label => {
                self.label = label;
                self.case.stated = Some(Stated { answer, may_count_moves: self.is_literal });
            }
            Remark::Answer(..) => {}
            Remark::Breaks(value) => {
                let (old, new) = (self.case.maze.breaks(), header::breaks(value, at)?);
                if self.has_breaks && old != new {
                    return Err(Cause::TwoBreaks(old, new).at(at));
                }
                self.has_breaks = true;
                self.case.maze.set_breaks(new);
            }
            Remark::Field(field) => self.case.fields.push(field),
        }
        Ok(())
    }
}
