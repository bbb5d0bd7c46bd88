//! Recognises the header: `N M` or `N M K`.

use regex::regex;

use super::error::{Flaw, ReadCause};
use super::lines::Lines;
use super::remark::numbers;
use super::row::Row;
use crate::rules::MAX_SIDE;

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub rows: usize,
    pub cols: usize,
    /// Its own text: two numbers, or three with K.
    pub at: &'a str,
    /// The rest of its line: a remark, or the rows if the line ends were lost.
    pub rest: &'a str,
    /// A side that is out of range.
    pub flaw: Option<Flaw<'a>>,
}

impl<'a> Header<'a> {
    /// The header on the current line, if that holds one.
    pub fn read(lines: Lines<'a>) -> Option<Self> {
        let line = lines.line();
        let text = lines.rest();
        if let Some(header) = Self::leading(lines) {
            return Some(header);
        }
        // A number on each line, or numbers after words as in `input = 3 6`. The row must fit.
        let weaker = [
            regex!(r"(?i-u)^( *([nrh] *[=:] *)?[1-9]\d* *)(\n *[1-9]\d* *){1,2}(?m:$)")
                .find(text)
                .map(|found| found.as_str()),
            regex!(r"(?-u)\d+ +\d+ +\d+ *$").find(line).map(|found| found.as_str()),
            regex!(r"(?-u)\d+ +\d+ *$").find(line).map(|found| found.as_str()),
        ];
        let has_words = || line.contains(|c: char| c.is_alphabetic() || c == '(');
        weaker.into_iter().flatten().find_map(|at| {
            let header = Self::new(at, lines)?;
            let mut end = lines;
            end.move_to(header.rest);
            let fits = Row::read(end.following()).ok()?.width() == header.cols;
            (fits && (at.contains('\n') || has_words())).then_some(header)
        })
    }

    /// A header that starts its line: `3 6`, `3,6,2`, `3x6` or `N = 3, M = 6`.
    fn leading(lines: Lines<'a>) -> Option<Self> {
        let line = lines.line();
        let size = regex!(
            r"(?ix-u) ^ [\s,;|/]* ([nrh]\s*[=:]\s*)? -?\d+
                      (\s*(x|×|\*)\s* | [\s,;|/]+) ([mcw]\s*[=:]\s*)? -?\d+"
        )
        .find(line)?
        .as_str();
        let third = regex!(r"(?i-u)^[ ,;|/]+(k *[=:] *)?(-?[1-9]\d*|0\b)")
            .find(&line[size.len()..])
            .map(|found| found.as_str());
        let short = Self::new(size, lines)?;
        let rows_follow = || regex!(r"^[ |+]*[01.#\[{]").is_match(lines.following());
        // Where the line ends were lost, a 0 in third place may be the first cell.
        let is_cell = regex!(r"(?-u)^[ ,;|/]+0[ ,;|/]+[01]\b").is_match(short.rest)
            || short.cols == 1 && short.rest.trim() == "0" && !rows_follow();
        let header = match third {
            Some(third) if !is_cell => Self::new(&line[..size.len() + third.len()], lines)?,
            _ => short,
        };
        // No side is written with a 0 in front, so `0 1` and `10 0110` are rows.
        let may_be_row = regex!(r"(?-u)\b0").is_match(size) || header.flaw.is_some();
        if may_be_row && (Row::read(line).is_ok() || line.starts_with('0') && header.cols < 2) {
            return None;
        }
        let is_alone = regex!(r"^[ ,;|/]*($|#)|^[ ,;|/]+[01.]").is_match(header.rest);
        (is_alone || rows_follow() && !header.rest.starts_with('.')).then_some(header)
    }

    fn new(at: &'a str, mut lines: Lines<'a>) -> Option<Self> {
        let mut numbers = numbers(at);
        let sides = [numbers.next()?, numbers.next()?];
        let flaw = sides.into_iter().find_map(|(side, at)| match side {
            ..1 => Some(ReadCause::SideTooSmall.at(at)),
            _ => (side > MAX_SIDE as i64).then_some(ReadCause::SideTooBig.at(at)),
        });
        let [rows, cols] = sides.map(|(side, _)| side.max(0) as usize);
        lines.move_to(&at[at.len()..]);
        Some(Self { rows, cols, at, rest: lines.line(), flaw })
    }

    /// Whether it may as well be a date: `2024 3 15`, `03 15` or `3/15`.
    pub fn may_be_date(&self) -> bool {
        regex!(r"(?-u)\b(19|20)\d\d\b|\b0\d|/").is_match(self.at)
    }
}
