//! Recognises the header: `N M` or `N M K`.

use super::error::{Cause, Flaw};
use super::lines::Lines;
use super::remark::number;
use super::row::{self, Alphabet, Row};
use crate::maze::MAX_SIDE;

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub rows: usize,
    pub cols: usize,
    pub breaks: Option<u32>,
    /// Where it stands, for errors.
    pub at: &'a str,
    /// The rest of its line: a remark, or the rows if the line ends were lost.
    pub rest: &'a str,
}

/// A number of the header, with the text from it on and the text after it.
#[derive(Clone, Copy)]
struct Number<'a> {
    value: i64,
    at: &'a str,
    rest: &'a str,
}

impl<'a> Header<'a> {
    /// The header on the current line, if that holds one.
    pub fn read(lines: Lines<'a>) -> Option<Result<Self, Flaw<'a>>> {
        let numbers =
            leading(lines).or_else(|| split_over_lines(lines)).or_else(|| trailing(lines));
        Some(Self::from_numbers(&numbers?))
    }

    fn from_numbers(numbers: &[Number<'a>]) -> Result<Self, Flaw<'a>> {
        let side = |number: Number<'a>| match usize::try_from(number.value) {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ if number.value < 1 => Err(Cause::SideTooSmall.at(number.at)),
            _ => Err(Cause::SideTooBig.at(number.at)),
        };
        Ok(Self {
            rows: side(numbers[0])?,
            cols: side(numbers[1])?,
            breaks: numbers.get(2).map(|number| breaks(number.value, number.at)).transpose()?,
            at: numbers[0].at,
            rest: numbers[numbers.len() - 1].rest,
        })
    }
}

/// K as a maze holds it. One that is too big to hold is as good as the biggest.
pub(super) fn breaks(value: i64, at: &str) -> Result<u32, Flaw<'_>> {
    match value {
        ..0 => Err(Cause::BadBreaks.at(at)),
        _ => Ok(u32::try_from(value).unwrap_or(u32::MAX)),
    }
}

/// Up to `most` numbers at the start of a text: `3 6`, `3,6`, `3x6` or `N = 3, M = 6`.
fn numbers(text: &str, most: usize) -> Vec<Number<'_>> {
    let mut found = Vec::new();
    let mut rest = text;
    while found.len() < most {
        let mut at = rest.trim_start_matches(row::is_separator);
        if found.len() == 1 {
            at = at.strip_prefix(['x', 'X', '×', '*']).unwrap_or(at).trim_start();
        }
        let names = ["nNrRhH", "mMcCwW", "kK", ""][found.len().min(3)];
        let named = at.strip_prefix(|c| names.contains(c)).map(str::trim_start);
        at = named.and_then(|after| after.strip_prefix(['=', ':'])).unwrap_or(at).trim_start();
        let Some((value, after)) = number(at) else { break };
        found.push(Number { value, at, rest: after });
        rest = after;
    }
    found
}

/// A header that starts its line.
fn leading(lines: Lines<'_>) -> Option<Vec<Number<'_>>> {
    let mut found = numbers(lines.line(), 4);
    let [first, _, ..] = found[..] else { return None };
    // A maze starts with an open cell, and a header never starts with 0.
    let could_be_row =
        |number: &Number| number.at.starts_with('0') || number.value > MAX_SIDE as i64;
    if found[..2].iter().any(could_be_row) && Row::read(lines.line()).is_ok() {
        return None;
    }
    if first.at.starts_with('0') && !found[1].rest.trim().is_empty() {
        return None;
    }
    found.truncate(if third_is_breaks(&found, lines) { 3 } else { 2 });
    let rest = found[found.len() - 1].rest.trim_start_matches(row::is_separator);
    let is_alone = rest.is_empty() || rest.starts_with(|c: char| Alphabet::of(c).is_some());
    (is_alone || starts_rows(lines.following())).then_some(found)
}

/// Where the line ends were lost, the third number may be the first row, which starts with 0.
fn third_is_breaks(found: &[Number], lines: Lines) -> bool {
    let digits = |number: &Number| number.at.len() - number.rest.len();
    match found {
        [_, _, third, ..] if !third.at.starts_with('0') => true,
        [_, _, third, ..] if digits(third) > 1 => false,
        [_, cols, _] => cols.value > 1 || starts_rows(lines.following()),
        [_, _, _, fourth] => digits(fourth) > 1,
        _ => false,
    }
}

fn starts_rows(line: &str) -> bool {
    Row::read(line).is_ok() || line.trim_start().starts_with(['[', '{'])
}

/// A header whose numbers stand on a line each, above a row that they fit.
fn split_over_lines(mut lines: Lines<'_>) -> Option<Vec<Number<'_>>> {
    let mut found = Vec::new();
    while let [only] = numbers(lines.line(), 2)[..] {
        if only.at.starts_with('0') || !only.rest.trim().is_empty() || found.len() == 3 {
            break;
        }
        found.push(only);
        lines.next_line();
    }
    let cols = found.get(1)?.value;
    (Row::read(lines.line()).ok()?.width() as i64 == cols).then_some(found)
}

/// A header that ends a line of other words, such as `input = 3 6`, above a row that it fits.
fn trailing(lines: Lines<'_>) -> Option<Vec<Number<'_>>> {
    let line = lines.line();
    let words = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    if !words.contains(|c: char| c.is_alphabetic() || c == '(') {
        return None;
    }
    let found = numbers(&line[words.len()..], 5);
    let last = |count| found.get(found.len().checked_sub(count)?..);
    last(2)?;
    let cols = Row::read(lines.following()).ok()?.width() as i64;
    [3, 2].into_iter().filter_map(last).find(|tail| tail[1].value == cols).map(<[_]>::to_vec)
}
