//! Stage 3: goes through the cleaned text once, and tells mazes from the remarks around them.

use super::draft::Draft;
use super::error::{Cause, Flaw};
use super::header::Header;
use super::lines::Lines;
use super::remark::{self, Label, Remark};
use super::validate::Cases;
use super::{block, literal, row};
use crate::maze::Case;

pub(super) fn recognise(text: &str) -> Result<Vec<Case>, Flaw<'_>> {
    let mut reader = Reader { lines: Lines::new(text), cases: Cases::default() };
    // Each maze may look through the rest of its line and the next. With very many mazes on one
    // line that would take quadratic time, so the looking is rationed.
    let mut ration = 8 * text.len() + (16 << 20);
    loop {
        if reader.lines.skip_blank() > 0 {
            reader.cases.gap();
        }
        if reader.lines.is_done() {
            return reader.cases.finish();
        }
        let (line, looked_at) =
            (reader.lines.line(), reader.lines.line().len() + reader.lines.following().len());
        ration = ration.checked_sub(looked_at).ok_or(Cause::CrowdedLine.at(line))?;
        reader.read_on()?;
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    cases: Cases<'a>,
}

impl<'a> Reader<'a> {
    /// Reads whatever starts at the cursor: a maze or a line of words.
    fn read_on(&mut self) -> Result<(), Flaw<'a>> {
        let line = self.lines.line();
        if remark::is_title_or_note(line) {
            remark::field(line).into_iter().for_each(|field| self.cases.remark(field, line));
            self.lines.next_line();
        } else if let Some((before, _)) = literal::find(self.lines)? {
            self.labels(before);
            let draft = literal::read(&mut self.lines)?;
            check_arguments(before, &draft)?;
            self.cases.maze(&draft)?;
            self.arguments();
        } else if let Some(header) = Header::read(self.lines) {
            let header = header?;
            self.lines.move_to(header.rest);
            let draft = block::under_header(header, &mut self.lines)?;
            self.cases.maze(&draft)?;
            if header.rest.trim_start().starts_with(['#', '/', '(', '<']) {
                self.labels(header.rest);
            }
            self.end_of_maze();
        } else if let Some(draft) = block::without_header(&mut self.lines)? {
            self.cases.maze(&draft)?;
            self.end_of_maze();
        } else {
            self.words();
        }
        Ok(())
    }

    /// Moves on from a maze's last line, unless more is written there.
    fn end_of_maze(&mut self) {
        let rest = self.lines.line().trim_start_matches(row::is_separator);
        if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            self.labels(rest);
            self.lines.next_line();
        }
    }

    /// Reads the numbers after a literal: K inside the call, the answer outside it.
    fn arguments(&mut self) {
        let mut is_outside = false;
        loop {
            let line = self.lines.line();
            let rest = line.trim_start_matches([' ', ',', ')', ']', '}']);
            is_outside |= line[..line.len() - rest.len()].contains(')');
            let Some((value, after)) = remark::number(rest) else { return };
            let remark = if is_outside {
                Remark::Answer(Label::Output, value)
            } else {
                Remark::Number(value)
            };
            self.cases.remark(remark, rest);
            self.lines.move_to(after);
        }
    }

    /// Takes the labelled numbers from a part of a line.
    fn labels(&mut self, text: &'a str) {
        remark::read(text)
            .remarks
            .into_iter()
            .for_each(|(remark, at)| self.cases.remark(remark, at));
    }

    /// Reads a line that holds no maze.
    fn words(&mut self) {
        let line = self.lines.line();
        let mut said = remark::read(line);
        self.lines.next_line();
        // After the answer, a sentence about some other K is an aside.
        let names_breaks =
            said.remarks.iter().any(|(remark, _)| matches!(remark, Remark::Breaks(_)));
        if remark::is_code(line)
            || names_breaks && remark::is_wordy(line) && self.cases.has_just_answered()
        {
            return self.cases.gap();
        }
        if let Some((label, in_title)) = said.open {
            let mut ahead = self.lines;
            ahead.skip_blank();
            // All that cleaning leaves of a Markdown fence is the name of its language.
            if ["text", "txt", "plaintext"].contains(&ahead.line().trim()) {
                ahead.next_line();
            }
            let is_row = ahead.line().trim_start().starts_with('0');
            if let Some(value) = remark::lone_number(ahead.line()).filter(|_| !is_row) {
                said.remarks.push((Remark::Answer(label, value), line));
                ahead.next_line();
                self.lines = ahead;
            } else if let Some(value) = in_title {
                said.remarks.push((Remark::Answer(label, value), line));
            }
        }
        if said.remarks.is_empty() {
            let other =
                remark::lone_number(line).map(Remark::Number).or_else(|| remark::field(line));
            said.remarks.extend(other.map(|remark| (remark, line)));
        }
        if said.remarks.is_empty() {
            self.cases.gap();
        }
        said.remarks.into_iter().for_each(|(remark, at)| self.cases.remark(remark, at));
    }
}

/// Numbers passed before a literal, as in `solve(3, 6, [[…]])`, must be its size: others may be K.
fn check_arguments<'a>(before: &'a str, draft: &Draft<'a>) -> Result<(), Flaw<'a>> {
    let call = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == ',');
    let arguments = &before[call.len()..];
    let numbers = arguments.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok());
    let is_size = numbers.clone().eq([draft.rows.len(), draft.cols()]);
    match call.ends_with(['(', '=']) && numbers.count() > 0 && !is_size {
        true => Err(Cause::UnclearNumber.at(arguments)),
        false => Ok(()),
    }
}
