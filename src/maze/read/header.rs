//! Recognises the numbers of an input: those above the rows, such as `N M K`, and any below them.

use regex::regex;

use super::error::{Flaw, ReadCause};
use super::lines::{Lines, is_blank};
use super::patterns::NumberPattern;
use super::remark;
use crate::rules::{MAX_SIDE, Numbers};

/// One number of an input.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    /// Its place among the numbers of the problem.
    pub place: usize,
    pub value: i64,
    pub at: &'a str,
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub rows: usize,
    pub cols: usize,
    /// The numbers on its last line.
    pub at: &'a str,
    /// Just after them. The rest of that line is a remark, or the rows if the line ends were lost.
    pub end: Lines<'a>,
    /// Whether it has the judge's own lines, with bare numbers on them.
    pub is_as_judged: bool,
    /// A side that is out of range.
    pub flaw: Option<Flaw<'a>>,
}

/// Takes the numbers that come next, and stops just after the last.
pub(super) fn take<'a>(pattern: &NumberPattern, lines: &mut Lines<'a>) -> Option<Vec<Given<'a>>> {
    // Most lines are no match, and this test needs no memory for the groups.
    pattern.regex.is_match(lines.rest()).then_some(())?;
    let found = pattern.regex.captures(lines.rest())?;
    let mut numbers = Vec::new();
    for (&place, at) in pattern.places.iter().zip(found.iter().skip(1)) {
        let at = at?.as_str();
        numbers.push(Given { place, value: remark::number(at)?, at });
        lines.move_to(&at[at.len()..]);
    }
    Some(numbers)
}

/// The header that starts on the current line, if one does, and its numbers.
pub(super) fn read(lines: Lines<'_>) -> Option<(Header<'_>, Vec<Given<'_>>)> {
    lines.line().bytes().any(|byte| byte.is_ascii_digit()).then_some(())?;
    let (format, patterns) = (lines.format, &lines.format.patterns);
    let mut sure = patterns.headers.iter().filter_map(|pattern| Header::new(pattern, lines));
    let sure = sure.find(|(header, _)| !header.ends_with_cell());
    sure.filter(|(header, _)| header.stands_out(lines)).or_else(|| {
        lines.line().trim_end().ends_with(|c: char| c.is_ascii_digit()).then_some(())?;
        let fits = |header: &Header| {
            format.row(header.end.following()).is_ok_and(|row| row.width == header.cols)
        };
        let mut weak =
            patterns.weak_headers.iter().filter_map(|pattern| Header::new(pattern, lines));
        // In a column of numbers, a 0 is a row.
        weak.find(|(header, _)| fits(header) && header.rows > 0 && !header.at.starts_with('0'))
    })
}

impl<'a> Header<'a> {
    fn new(pattern: &NumberPattern, lines: Lines<'a>) -> Option<(Self, Vec<Given<'a>>)> {
        let mut end = lines;
        let numbers = take(pattern, &mut end)?;
        let side = |place| numbers.iter().find(|given| given.place == place);
        let sides = [side(Numbers::ROWS)?, side(Numbers::COLS)?];
        let flaw = sides.into_iter().find_map(|side| match side.value {
            ..1 => Some(ReadCause::SideTooSmall.at(side.at)),
            value => (value > MAX_SIDE as i64).then_some(ReadCause::SideTooBig.at(side.at)),
        });
        let [rows, cols] = sides.map(|side| side.value.max(0) as usize);

        let mut start = lines;
        start.move_to(numbers[0].at);
        let text = &start.rest()[..start.rest().len() - end.rest().len()];
        let (input, line_count) = (&lines.format.problem.input, text.lines().count());
        // Blank lines may stand in it, if they also stand under it.
        let is_as_judged = pattern.places == input.above.concat()
            && text.lines().filter(|line| !is_blank(line)).count() == input.above.len()
            && line_count - input.above.len() <= { end }.next_with_text() * input.above.len()
            && !regex!(r"(?i-u)^ *[knmhwrct] *[=:]").is_match(lines.line());
        let at = text.rsplit('\n').next()?.trim_start();
        Some((Self { rows, cols, at, end, is_as_judged, flaw }, numbers))
    }

    /// Where the line ends were lost, a 0 in the place of K may be the first cell.
    fn ends_with_cell(&self) -> bool {
        let (rest, format) = (self.end.line(), self.end.format);
        let is_only_cell =
            self.cols == 1 && rest.trim().is_empty() && format.row(self.end.following()).is_err();
        self.flaw.is_none()
            && regex!(r"[^0-9]0$").is_match(self.at)
            && (is_only_cell || regex!(r"(?-u)^[ ,;|/]+[01]\b").is_match(rest))
    }

    /// Whether it is more than a row, or than numbers at the start of a sentence.
    fn stands_out(&self, start: Lines) -> bool {
        let (rest, below, format) = (self.end.line(), self.end.following(), start.format);
        let mut last = start;
        last.move_to_line_of(self.at);
        // No side is written with a 0 in front, so `0 1` and `10 0110` are rows.
        let may_be_row = regex!(r"^([0-9]+[^0-9]+)?0").is_match(self.at) || self.flaw.is_some();
        let is_row =
            format.row(last.line()).is_ok() || last.line().starts_with('0') && self.cols < 2;
        // The number under `Sample Output 1` is an answer, and no first line of a header.
        let title = start.above(0).take(5).find(|line| !is_blank(line));
        let is_answer = last.line() != start.line() && title.is_some_and(remark::is_output_title);
        let is_alone = regex!(r"^[ ,;|/]*($|#)").is_match(rest) || self.first_run().is_some();
        let rows_follow = regex!(r"^[ |+]*[01.#\[{]").is_match(below) || format.row(below).is_ok();
        !(may_be_row && is_row || is_answer) && (is_alone || rows_follow && !rest.starts_with('.'))
    }

    /// The first cells on its own line, where a paste lost the line ends.
    pub fn first_run(&self) -> Option<&'a str> {
        let (rest, format) = (self.end.line(), self.end.format);
        let cells = rest.trim_start_matches(|c| format.is_separator(c));
        let run = Some(format.run(cells)).filter(|run| !run.is_empty() && cells != rest)?;
        // One cell alone is rather a number too many.
        (self.cols == 1 || cells.trim_end().len() > 1).then_some(())?;
        // A `#` or a letter may as well start a remark.
        let is_all = || format.row(cells).is_ok_and(|row| row.width == self.rows * self.cols);
        let is_sure = run.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        (is_sure || !format.has_digits && self.flaw.is_none() && is_all()).then_some(run)
    }

    /// Whether it may as well be a date: `2024 3 15`, `03 15` or `3/15`.
    pub fn may_be_date(&self) -> bool {
        regex!(r"(?-u)\b(19|20)\d\d\b|\b0\d|/").is_match(self.at)
    }
}
