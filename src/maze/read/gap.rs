//! Reads the text between two mazes, and measures how far each remark stands from them.

use regex::regex;

use super::draft::Draft;
use super::format::Format;
use super::limits::MAX_CASES;
use super::lines::{Lines, is_blank};
use super::remark::{self, Claim, Remark, Wording};

/// A distance counts 1 for each blank line, this much for each line of other text, and nothing for
/// other remarks. At 0 a remark touches its maze.
pub(super) const LINE: u64 = 1 << 32;
/// A remark is next to a maze if it is nearer than this.
pub(super) const REACH: u64 = 5 * LINE;
/// Further into a gap than this many bytes, only titles and notes are read.
const WINDOW: usize = 1 << 18;

/// A remark, and where it stands.
pub(super) struct Placed<'a> {
    pub remark: Remark<'a>,
    /// The distances from the maze above and from the maze below.
    pub up: u64,
    pub down: u64,
    pub side: RemarkSide,
}

/// The side of its own maze on which a remark stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RemarkSide {
    Above,
    Below,
    Unsettled,
}

/// The remarks in a gap. Its first and last lines are what the mazes leave of theirs.
pub(super) fn read<'a>(
    gap: &'a str,
    format: &'static Format,
    has_maze_above: bool,
) -> Vec<Placed<'a>> {
    let mut ends = gap.lines().skip(1).take(50).chain(gap.lines().rev().take(50));
    let has_code = ends.any(|line| remark::is_code(line) && remark::rules(line).is_empty());
    let mut lines = Lines::new(gap, format);
    let mut up = 0;
    let mut placed = Vec::new();
    while !lines.is_done() && placed.len() < 2 * MAX_CASES {
        let line = lines.line();
        let offset = lines.offset(lines.line());
        let (is_first, is_last) = (has_maze_above && offset == 0, line == lines.rest());
        let is_far = offset.min(lines.rest().len()) > WINDOW && !remark::is_title_or_note(line);
        let mut remarks = if is_far { Vec::new() } else { read_line(&mut lines, has_code) };
        remarks.retain(|remark| format.problem.k.is_some() || !matches!(remark.claim, Claim::K(_)));
        if remarks.is_empty() && !is_first && !is_last {
            up += if is_blank(line) { 1 } else { LINE };
        }
        for remark in remarks {
            let side = match remark.claim {
                _ if is_first && !is_last => RemarkSide::Below,
                _ if is_last && !is_first => RemarkSide::Above,
                // `With K = 2:` leads in to what follows.
                Claim::K(_) if !is_first && lines.line().trim_end().ends_with(':') => {
                    RemarkSide::Above
                }
                _ => RemarkSide::Unsettled,
            };
            placed.push(Placed { remark, up, down: 0, side });
        }
        lines.next_line();
    }
    for one in &mut placed {
        one.down = up - one.up;
    }
    placed
}

/// What the current line says. A title such as `Output` takes the number under it along.
fn read_line<'a>(lines: &mut Lines<'a>, has_code: bool) -> Vec<Remark<'a>> {
    let line = lines.line();
    let mut ahead = *lines;
    let field = || {
        remark::field(line).map(|field| Remark {
            claim: Claim::Field(field),
            wording: Wording::Plain,
            at: line,
        })
    };
    if is_blank(line) || remark::is_title_or_note(line) {
        return field().into_iter().collect();
    }
    ahead.next_with_text();
    // Some pages put a bracket on each side of a sample.
    if matches!(ahead.line().trim(), "[" | "{" | "(") {
        ahead.next_with_text();
    }
    // A `k` that is set just before a loop on it is that loop's counter.
    let sets_k = regex!(r"(?-u)^(\w+ )*k *=").is_match(line);
    if sets_k && regex!(r"(?-u)^while\b[ -~]*\bk\b").is_match(ahead.line()) {
        return Vec::new();
    }
    // Under `answer 3`, a `[2]` starts the next case.
    let is_label = ahead.line().starts_with('[')
        && line.ends_with(char::is_numeric)
        && !remark::is_output_title(line);
    if remark::lone_number(ahead.line()).is_some() && !is_label {
        let number_start = lines.offset(ahead.line());
        let rest = lines.rest();
        let both = remark::read(&rest[..rest.len() - ahead.rest().len() + ahead.line().len()]);
        if both.iter().any(|remark| lines.offset(remark.at) >= number_start) {
            *lines = ahead;
            return both;
        }
    }
    let mut remarks = remark::read(line);
    if has_code && regex!(r"(?-u)^\w+ *=").is_match(line) {
        for remark in &mut remarks {
            remark.wording = Wording::Assignment;
        }
    } else if remarks.iter().all(|remark| remark.wording != Wording::Plain) {
        remarks.extend(field());
    }
    let wording = if has_code { Wording::Code } else { Wording::Plain };
    remarks.extend(remark::rules(line).into_iter().map(|at| Remark {
        claim: Claim::Rule,
        wording,
        at,
    }));
    remarks
}

/// Takes from the gap after a literal the numbers that are passed along with it: K, and then the
/// answer. `lead_in` stands before the literal on its line, as `grid = ` or `solve(` does.
pub(super) fn arguments<'a>(gap: &mut &'a str, lead_in: &str, draft: &Draft) -> Vec<Remark<'a>> {
    // The bracket that closes `np.array(…)` does not end the call.
    let is_wrapped = regex!(r"(?i-u)(array|list|vec|tensor)[\w<>]*\( *$").is_match(lead_in);
    let wording = if lead_in.contains('(') { Wording::Code } else { Wording::Plain };
    let lacks_k = draft
        .format
        .problem
        .k
        .is_some_and(|place| draft.header.is_some() || draft.given(place).is_none());
    let mut remarks = Vec::new();
    while let Some((whole, [closed, at])) =
        regex!(r"^([ )\]}]*)(?:,[ \n]*|\| *)?(-?[0-9]+)").captures(gap).map(|found| found.extract())
        && let Some(value) = remark::number(at)
    {
        *gap = &gap[whole.len()..];
        let is_outside = closed.matches(')').count() > usize::from(is_wrapped)
            && value + 2 >= (draft.rows.len() + draft.cols()) as i64;
        if lacks_k && remarks.is_empty() && value >= 0 && !is_outside {
            remarks.push(Remark { claim: Claim::K(value), wording, at });
        } else {
            remarks.push(Remark { claim: Claim::Output(value), wording: Wording::Plain, at });
        }
    }
    // A later call may pass it by name, as in `solve(grid, 2)`.
    let near = &gap[..gap.floor_char_boundary(2000)];
    for call in regex!(r"(?i-u)(?:sol|short|path|\bf)\w*\((\w+), *(\d+)\)").captures_iter(near) {
        let (_, [name, at]) = call.extract();
        if lacks_k && lead_in.split([' ', '[', ':', '=']).any(|word| word == name) {
            let claim = Claim::K(remark::number(at).unwrap_or_default());
            remarks.push(Remark { claim, wording: Wording::Code, at });
        }
    }
    remarks
}
