//! Numbers that touch a maze and have no place in its input. They are a sign of another problem.

use regex::regex;

use super::draft::Draft;
use super::lines::{Lines, is_blank};
use super::remark::{Claim, Remark};
use super::{headed, remark};

/// Such numbers just above a header, beside it, or just below its rows. `end` is at the
/// draft's end, and `free` is the offset at which the last maze ended.
pub(super) fn find<'a>(
    draft: &Draft<'a>,
    start: Lines<'a>,
    end: Lines<'a>,
    free: usize,
) -> Option<&'a str> {
    let mut above = start.above(free).map(str::trim);
    let upper = above.next().filter(|line| is_numbers(line));
    let upper = upper.filter(|line| match remark::lone_number(line) {
        // A long number is a title, such as that of the problem.
        Some(100..) => false,
        Some(number) => !is_spoken_for(number, above, free > 0) && !draft.is_answer_above(line),
        None => true,
    });
    let mut below = end;
    below.next_line();
    // A route or a table of distances is longer.
    let count = below.rest().lines().take(5).take_while(|line| is_numbers(line.trim())).count();
    let line = below.line().trim();
    let is_extra = (1..5).contains(&count) && line.contains(' ');
    let is_table =
        count > 2 && count == draft.rows.len() && line.split_whitespace().count() == draft.cols();
    let header = draft.header.filter(|header| header.first_run().is_none());
    let beside = header.map(|header| header.end.line().trim()).filter(|rest| is_numbers(rest));
    upper.or(beside).or((is_extra && !is_table && !headed::ends_rows(below)).then_some(line))
}

/// The first such line of any maze, unless it counts the mazes or numbers its own.
pub(super) fn first<'a>(mazes: &[Draft<'a>]) -> Option<&'a str> {
    let is_count = |line: &str, number| {
        line.parse().is_ok_and(|value| [1, number, mazes.len()].contains(&value))
    };
    mazes.iter().zip(1..).find_map(|(draft, number)| {
        draft
            .leftover
            .filter(|line| !is_count(line, number) || line.as_ptr() > draft.start().as_ptr())
    })
}

/// Whether a line is a few numbers, and neither a date nor a whole maze.
fn is_numbers(line: &str) -> bool {
    regex!(r"^(0|[1-9][0-9]*)( +(0|[1-9][0-9]*)){0,7}$").is_match(line)
        && !regex!(r"^(19|20)[0-9][0-9] |^[0-9]+ [0-9]+( [0-9]+)?( [01]){2,}$").is_match(line)
}

/// Whether the lines above a number make it an answer, a K, or the last line number of a listing.
fn is_spoken_for<'a>(
    number: i64,
    mut above: impl Iterator<Item = &'a str>,
    has_maze_above: bool,
) -> bool {
    let Some(label) = above.find(|line| !is_blank(line)) else { return has_maze_above };
    let is_own = |remark: &Remark| has_maze_above || matches!(remark.claim, Claim::K(_));
    let is_labelled = remark::read(&format!("{label}\n{number}")).iter().any(is_own);
    is_labelled || remark::lone_number(label) == Some(number - 1)
}
