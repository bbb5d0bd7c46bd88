//! The lines of a program's source, and the little that is read from their text.

use regex::regex;

use crate::check::program::Source;
use crate::text::printable;

/// So many lines under a test are looked at for what it leads to.
const BLOCK_LINES: usize = 4;

/// A command has no name and no lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// That of its file, safe to print.
    pub name: String,
    /// Safe to print.
    pub lines: Vec<String>,
    /// The same, without comments and strings.
    code: Vec<String>,
}

/// One line, to be quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// Counted from 1.
    pub number: u32,
    pub text: String,
}

impl Listing {
    pub fn of(source: &Source) -> Self {
        let spaced = |line: &str| printable(&line.replace('\t', "    "));
        Self {
            name: source.file_name(),
            lines: source.lines().iter().map(|line| spaced(line)).collect(),
            code: source.code().lines().map(spaced).collect(),
        }
    }

    pub fn line(&self, number: u32) -> Option<SourceLine> {
        let text = self.lines.get((number as usize).checked_sub(1)?)?.clone();
        Some(SourceLine { number, text })
    }

    /// A line without its comments and strings, or nothing.
    pub(super) fn code(&self, number: u32) -> &str {
        (number as usize).checked_sub(1).and_then(|at| self.code.get(at)).map_or("", String::as_str)
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        1..=self.lines.len() as u32
    }

    /// The `return`, `break` or `exit` that the test on a line leads to, with no other test between.
    pub(super) fn exit_after(&self, test: u32) -> Option<SourceLine> {
        let indent = |number| self.code(number).len() - self.code(number).trim_start().len();
        let is_in_the_block = |&number: &u32| {
            let code = self.code(number);
            (indent(number) > indent(test) || matches!(code.trim(), "" | "{"))
                && !regex!(r"\b(?:if|for|while)\b").is_match(code)
        };
        let block = (test + 1..).take(BLOCK_LINES).take_while(is_in_the_block);
        let leaves =
            |&number: &u32| regex!(r"\b(?:return|break|exit|quit)\b").is_match(self.code(number));
        self.line([test].into_iter().chain(block).find(leaves)?)
    }

    /// The line of this file on which a crash happened, as its stderr names it.
    pub fn site_of_crash(&self, stderr: &str) -> Option<SourceLine> {
        let number_after = |text: &str| regex!(r"^\d+").find(text)?.as_str().parse().ok();
        // Python names the innermost call last, and the others first.
        let in_python = stderr.rsplit_once(&format!("{}\", line ", self.name));
        let in_others = || {
            let mut frames = regex!(r"([^\s(/\\]+):(\d+)").captures_iter(stderr);
            frames.find(|frame| frame[1] == self.name)?[2].parse().ok()
        };
        self.line(in_python.and_then(|(_, rest)| number_after(rest)).or_else(in_others)?)
    }
}
