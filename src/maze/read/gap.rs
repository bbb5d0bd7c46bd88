//! Reads the text between two mazes, and measures how far each remark stands from them.

use lazy_regex::{regex, regex_captures, regex_is_match};

use super::MAX_CASES;
use super::draft::Draft;
use super::lines::{Lines, is_blank};
use super::remark::{self, Claim, Remark, Wording};

/// A distance counts 1 for each blank line, this much for each line of other text, and nothing for
/// other remarks. At 0 a remark touches its maze.
pub(super) const LINE: u64 = 1 << 32;
/// A remark is next to a maze if it is nearer than this.
pub(super) const REACH: u64 = 5 * LINE;
/// Further into a gap than this many bytes, only titles and notes are read.
const WINDOW: usize = 1 << 18;

/// A remark, and its distances from the maze above and from the maze below.
pub(super) struct Placed<'a> {
    pub remark: Remark<'a>,
    pub up: u64,
    pub down: u64,
}

/// The remarks in a gap. Its first and last lines are what the mazes leave of theirs.
pub(super) fn read(gap: &str, has_maze_above: bool) -> Vec<Placed<'_>> {
    let has_code =
        gap.lines().skip(1).take(50).chain(gap.lines().rev().take(50)).any(remark::is_code);
    let (mut lines, mut distance, mut found) = (Lines::new(gap), 0, Vec::new());
    while !lines.is_done() {
        let (line, offset) = (lines.line(), lines.offset(lines.line()));
        let (is_first, is_last) = (has_maze_above && offset == 0, line == lines.rest());
        let is_far = offset.min(lines.rest().len()) > WINDOW && !remark::is_title_or_note(line);
        let is_read = !is_far && found.len() < 2 * MAX_CASES;
        let remarks = if is_read { read_line(&mut lines, has_code) } else { Vec::new() };
        if remarks.is_empty() && !is_first && !is_last {
            distance += if is_blank(line) { 1 } else { LINE };
        }
        found.extend(remarks.into_iter().map(|remark| (remark, distance, is_first, is_last)));
        lines.next_line();
    }
    // What shares a line with one maze only is out of the other's reach.
    let place = |(remark, up, is_first, is_last): (_, _, bool, bool)| Placed {
        remark,
        up: if is_last && !is_first { REACH } else { up },
        down: if is_first && !is_last { REACH } else { distance - up },
    };
    found.into_iter().map(place).collect()
}

/// What the current line says. A title such as `Output` takes the number under it along.
fn read_line<'a>(lines: &mut Lines<'a>, has_code: bool) -> Vec<Remark<'a>> {
    let (line, mut ahead) = (lines.line(), *lines);
    if is_blank(line) || remark::is_title_or_note(line) {
        return remark::field(line).into_iter().collect();
    }
    ahead.next_with_text();
    if regex_is_match!(r"(?-u)^while\b[ -~]*\bk\b", ahead.line()) {
        // What is set just before such a loop is its counter.
        return Vec::new();
    }
    // All that cleaning leaves of a Markdown fence is the name of its language.
    if ["text", "txt", "plaintext"].contains(&ahead.line().trim()) {
        ahead.next_line();
    }
    if remark::lone_number(ahead.line()).is_some() {
        let (number_start, rest) = (lines.offset(ahead.line()), lines.rest());
        let both = remark::read(&rest[..rest.len() - ahead.rest().len() + ahead.line().len()]);
        if both.iter().any(|remark| lines.offset(remark.at) >= number_start) {
            *lines = ahead;
            return both;
        }
    }
    let mut remarks = remark::read(line);
    if has_code && regex_is_match!(r"(?-u)^\w+ *=", line) {
        remarks.iter_mut().for_each(|remark| remark.wording = Wording::Assignment);
    } else if remarks.iter().all(|remark| remark.wording != Wording::Plain) {
        remarks.extend(remark::field(line));
    }
    remarks
}

/// Takes from the gap after a literal the numbers that are passed along with it: K, and then the
/// answer. `lead_in` stands before the literal on its line, as `grid = ` or `solve(` does.
pub(super) fn arguments<'a>(gap: &mut &'a str, lead_in: &str, draft: &Draft) -> Vec<Remark<'a>> {
    // The bracket that closes `np.array(…)` does not end the call.
    let is_wrapped = regex_is_match!(r"(?i-u)(array|list|vec|tensor)[\w<>]*\( *$", lead_in);
    let wording = if lead_in.contains('(') { Wording::Code } else { Wording::Plain };
    let mut remarks = Vec::new();
    while let Some((whole, closed, at)) = regex_captures!(r"^([ )\]}]*)(?:,[ \n]*)?(-?[0-9]+)", gap)
        && let Some(value) = remark::number(at)
    {
        *gap = &gap[whole.len()..];
        let is_outside = closed.matches(')').count() > usize::from(is_wrapped)
            && value + 2 >= (draft.rows.len() + draft.cols()) as i64;
        remarks.push(match remarks.is_empty() && value >= 0 && !is_outside {
            true => Remark { claim: Claim::Breaks(value), wording, at },
            false => Remark { claim: Claim::Output(value), wording: Wording::Plain, at },
        });
    }
    // A later call may pass it by name, as in `solve(grid, 2)`.
    let near = &gap[..gap.floor_char_boundary(2000)];
    for call in regex!(r"(?-u)[( ]([a-zA-Z_]\w*), *(\d+)\)").captures_iter(near) {
        let (_, [name, at]) = call.extract();
        if lead_in.split([' ', '[', ':', '=']).any(|word| word == name) {
            let claim = Claim::Breaks(remark::number(at).unwrap_or_default());
            remarks.push(Remark { claim, wording: Wording::Code, at });
        }
    }
    remarks
}
