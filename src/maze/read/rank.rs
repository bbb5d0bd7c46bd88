//! Stage 3: finds all that could be a maze, and keeps what has the strongest evidence.

use regex::regex;

use super::draft::{Draft, Evidence};
use super::error::{Flaw, ReadCause};
use super::header;
use super::limits::MAX_CASES;
use super::lines::{Lines, is_blank};
use super::{bare, headed, leftover, literal, remark};

/// Each thing that only looks like a maze counts as five rows at least.
const MAX_FLAWED_ROWS: usize = 100_000;

/// The mazes, and the first of the losers that somebody may have meant as one.
pub(super) fn rank(mut lines: Lines<'_>) -> Result<(Vec<Draft<'_>>, Option<Draft<'_>>), Flaw<'_>> {
    let text = lines.rest();
    let mut drafts = Vec::new();
    let mut best = Evidence::Faint;
    let mut last = Evidence::None;
    let mut first_flaw = None;
    // Rows are looked for in the rest of a line and in the next. With very many mazes on one line
    // that would take quadratic time, so the looking is rationed.
    let mut ration = 8 * text.len() + (16 << 20);
    let (mut flawed, mut free) = (0, 0);
    let mut start = lines;
    while let Some(mut draft) = next_draft(&mut lines, last == Evidence::Header) {
        last = draft.evidence;
        take_trailing(&mut draft, &mut lines);
        draft.span.end = lines.offset(lines.line());
        if draft.evidence == Evidence::Header {
            start.move_to(&text[draft.span.start..]);
            draft.leftover = leftover::find(&draft, start, lines, free);
        }
        if draft.evidence >= Evidence::Rows && !draft.rows.is_empty() {
            free = draft.span.end;
        }
        // A line may go on with another maze of the same form.
        let goes_on = if draft.is_literal {
            literal::opens(lines).is_some()
        } else {
            regex!(r"^[ ,;|/]*[1-9]").is_match(lines.line())
        };
        if !goes_on {
            lines.next_line();
        } else if !draft.is_literal {
            let looked_at = lines.line().len() + lines.following().len();
            ration =
                ration.checked_sub(looked_at).ok_or(ReadCause::CrowdedLine.at(lines.line()))?;
        }
        if draft.evidence > best {
            (best, first_flaw) = (draft.evidence, None);
        }
        let checked = draft.check();
        flawed += if checked.is_err() || draft.evidence == Evidence::None && drafts.is_empty() {
            draft.rows.len().max(5)
        } else {
            0
        };
        match checked {
            Ok(()) if flawed > MAX_FLAWED_ROWS => break,
            Ok(()) if draft.evidence == Evidence::None => {}
            Ok(()) if drafts.len() == MAX_CASES => {
                return Err(ReadCause::TooManyCases.at(lines.line()));
            }
            Ok(()) => drafts.push(draft),
            // A text with this many flawed rows is no page.
            Err(flaw) if flawed > MAX_FLAWED_ROWS => return Err(first_flaw.unwrap_or(flaw)),
            Err(flaw) if draft.is_case || draft.evidence == Evidence::Header => return Err(flaw),
            Err(flaw) if draft.evidence == best => first_flaw = first_flaw.or(Some(flaw)),
            Err(_) => {}
        }
    }
    // In a program, a lone 0 or a list of zeros is the program's own.
    let code = text.lines().take(1000).filter(|line| remark::is_code(line));
    if best == Evidence::Faint && code.count() >= drafts.len() + 2 {
        drafts.clear();
    } else if let Some(flaw) = first_flaw {
        return Err(flaw);
    }
    let (mazes, losers): (_, Vec<_>) =
        drafts.into_iter().partition(|draft| draft.evidence == best || draft.is_case);
    let looks_meant = |draft: &Draft| match best {
        Evidence::Header => draft.header.is_some() || draft.rows.len() > 1 && draft.has_wall(),
        _ => draft.is_literal || draft.rows.len() > 1 || best == Evidence::Rows,
    };
    Ok((mazes, losers.into_iter().find(looks_meant)))
}

/// Takes the numbers that follow the rows: the last lines of the input, or the rest of a call.
fn take_trailing<'a>(draft: &mut Draft<'a>, lines: &mut Lines<'a>) {
    let patterns = &draft.format.patterns;
    let passed = patterns.arguments.as_ref().filter(|_| draft.is_literal && draft.header.is_none());
    let Some(pattern) = passed.or(patterns.footer.as_ref()) else { return };
    let (rest, missing) = (lines.rest(), ReadCause::BadFooter.at(lines.following()));
    match header::take(pattern, lines) {
        Some(numbers) => {
            let line_count = rest[..rest.len() - lines.rest().len()].matches('\n').count();
            if let Some(header) = &mut draft.header {
                header.is_as_judged &= line_count >= draft.format.problem.input.below.len();
            }
            draft.numbers.extend(numbers);
        }
        None => draft.flaw = draft.flaw.or(draft.check_shape().err()).or(Some(missing)),
    }
}

/// Reads the next thing that could be a maze, and stops just after it.
fn next_draft<'a>(lines: &mut Lines<'a>, is_after_maze: bool) -> Option<Draft<'a>> {
    let format = lines.format;
    loop {
        // The lines of a header that stand above a clue need not hold one.
        let mut clue = *lines;
        clue.move_to_line_of(format.patterns.clue.find(lines.rest())?.as_str());
        let above = clue.above(lines.offset(lines.line())).filter(|line| !is_blank(line));
        let numbers = above.take_while(|line| line.contains(|c: char| c.is_ascii_digit()));
        lines.move_to(
            numbers.take(format.problem.input.numbers.len()).last().unwrap_or(clue.line()),
        );
        while lines.offset(lines.line()) <= clue.offset(clue.line()) {
            let draft = match lines.line() {
                line if remark::is_title_or_note(line) => None,
                line if lines.offset(line) < clue.offset(clue.line()) => {
                    headed::read(lines, is_after_maze)
                }
                _ => literal::read(lines)
                    .or_else(|| headed::read(lines, is_after_maze))
                    .or_else(|| bare::read(lines)),
            };
            if draft.is_some() {
                return draft;
            }
            lines.next_line();
        }
    }
}
