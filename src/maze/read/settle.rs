//! Stage 4: gives each remark to one maze, and settles the K and the answer of each.

use std::mem::discriminant;

use super::draft::Draft;
use super::error::{Cause, Flaw};
use super::gap::{self, LINE, Placed, REACH};
use super::lines::Lines;
use super::remark::{self, Claim, Remark, Wording};
use crate::maze::{Case, Caveat, Stated};

/// A remark that has been given to a maze.
struct Given<'a> {
    remark: Remark<'a>,
    distance: u64,
    is_below: bool,
}

pub(super) fn settle<'a>(text: &'a str, mazes: &[Draft<'a>]) -> Result<Vec<Case>, Flaw<'a>> {
    let own = |remark| Given { remark, distance: 0, is_below: false };
    let mut said: Vec<Vec<Given>> =
        mazes.iter().map(|draft| in_header(text, draft).into_iter().map(own).collect()).collect();
    let (mut lead_in, mut leading) = ("", Vec::new());
    let kind = |remark: &Remark| (discriminant(&remark.claim), remark.wording);
    for index in 0..=mazes.len() {
        let (above, below) = (mazes[..index].last(), mazes.get(index));
        let start = above.map_or(0, |draft| draft.span.end);
        let mut gap = &text[start..below.map_or(text.len(), |draft| draft.span.start)];
        if let Some(draft) = above.filter(|draft| draft.is_literal) {
            said[index - 1]
                .splice(..0, gap::arguments(&mut gap, lead_in, draft).into_iter().map(own));
        }
        lead_in = gap.rsplit('\n').next().unwrap_or_default();
        let placed = gap::read(gap, above.is_some());
        // The kinds of remark that stand above the first maze stand above the others too.
        if above.is_none() {
            let closest = placed.iter().rev().take(20).filter(|placed| placed.down < LINE);
            leading = closest.map(|placed| kind(&placed.remark)).collect();
        }
        // As many numbers as mazes, all at the end, are the output of one run.
        let is_output =
            |one: &Placed| matches!(one.remark.claim, Claim::Number(_) | Claim::Output(_));
        let is_run = below.is_none()
            && placed.len() == index
            && placed.iter().all(is_output)
            && placed[index - 1].up < placed[0].up + LINE;
        for (number, Placed { remark, up, down }) in placed.into_iter().enumerate() {
            let is_below = match (up == 0, down == 0) {
                _ if above.is_none() => false,
                _ if below.is_none() || matches!(remark.claim, Claim::Number(_)) => true,
                (touches_above, touches_below) if touches_above != touches_below => touches_above,
                _ => down >= REACH || up < REACH && !leading.contains(&kind(&remark)),
            };
            let mut owner = index - usize::from(is_below);
            if is_run && !mazes[owner].is_literal {
                owner = number;
            }
            said[owner].push(Given {
                remark,
                distance: if is_below { up } else { down },
                is_below,
            });
        }
    }
    // A sentence about K above the first maze may be meant for all.
    let is_in_doubt = said[0].iter().any(|given| !given.is_below && given.raises_doubt());
    mazes.iter().zip(said).map(|(draft, said)| case(draft, said, is_in_doubt)).collect()
}

/// What a header says, and the words between it and the rows. A bare number there is K.
fn in_header<'a>(text: &'a str, draft: &Draft<'a>) -> Vec<Remark<'a>> {
    let (Some(header), Some(first)) = (draft.header, draft.rows.first()) else { return Vec::new() };
    let inside = &text[Lines::new(text).offset(header.rest)..Lines::new(text).offset(first)];
    let third = remark::numbers(header.at).skip(2).map(|(_, at)| at);
    let as_breaks = |remark: Remark<'a>| match remark.claim {
        Claim::Number(breaks) => Remark { claim: Claim::Breaks(breaks), ..remark },
        _ => remark,
    };
    third.chain(inside.lines()).flat_map(remark::read).map(as_breaks).collect()
}

impl Given<'_> {
    fn raises_doubt(&self) -> bool {
        matches!(self.remark.claim, Claim::Breaks(2..)) && self.remark.wording != Wording::Plain
    }

    /// Whether it is near enough, and said plainly enough, to count.
    fn counts(&self, draft: &Draft, is_answered: bool) -> bool {
        match (&self.remark.claim, self.remark.wording) {
            (Claim::Field(field), _) => self.distance < LINE || field.is_known(),
            (Claim::Number(_), _) => self.distance < if self.is_below { LINE } else { 1 },
            (Claim::Breaks(_), Wording::Plain) => true,
            (Claim::Breaks(_), Wording::Assignment) if self.distance == 0 => true,
            // After the answer, a sentence about some other K is an aside.
            (Claim::Breaks(_), Wording::Prose) => self.distance < REACH && !is_answered,
            // Code that goes with a list has a K. Other code has counters, most of them set to 0.
            (Claim::Breaks(0), _) => draft.is_literal && self.distance < LINE,
            (Claim::Breaks(_), _) => self.distance < if draft.is_literal { REACH } else { LINE },
            (_, Wording::Assignment) => {
                self.is_below && self.distance == 0 && self.remark.at != "0"
            }
            _ => self.distance < REACH,
        }
    }
}

fn case<'a>(draft: &Draft, said: Vec<Given<'a>>, is_in_doubt: bool) -> Result<Case, Flaw<'a>> {
    let needs_breaks = draft.is_literal && draft.header.is_none();
    let is_in_doubt = is_in_doubt || needs_breaks || said.iter().any(Given::raises_doubt);
    let mut case = Case::from(draft.maze());
    // Each number comes with what there is to doubt about it. The least doubtful counts.
    let (mut breaks, mut answers) = (Vec::<((Wording, u64), i64, &str)>::new(), Vec::new());
    for given in said {
        if !given.counts(draft, given.is_below && !answers.is_empty()) {
            continue;
        }
        let Given { remark: Remark { claim, wording, at }, distance, is_below } = given;
        let lacks_breaks = draft.is_literal && breaks.iter().all(|said| said.0.0 == Wording::Prose);
        let is_preface = !is_below && wording == Wording::Prose;
        match claim {
            Claim::Field(field) => case.fields.push(field),
            Claim::Breaks(k) if distance >= REACH => {
                breaks.push(((Wording::Prose, distance), k, at))
            }
            Claim::Breaks(k) if wording == Wording::Assignment => {
                breaks.push(((Wording::Code, distance), k, at))
            }
            Claim::Breaks(k) => breaks.push(((wording, distance), k, at)),
            // LeetCode's test cases give K on the line after the list.
            Claim::Number(k @ 0..) if lacks_breaks && is_below => {
                breaks.push(((wording, 0), k, at))
            }
            Claim::Number(0..) if lacks_breaks => return Err(Cause::UnclearNumber.at(at)),
            // The count of mazes, or of rows.
            Claim::Number(0..) if !is_below && !draft.could_answer(at) => {}
            Claim::Number(answer) => answers.push(((!is_below, 1), answer)),
            Claim::Output(answer) => answers.push(((is_preface, 1), answer)),
            Claim::Answer(answer) => answers.push(((is_preface, 0), answer)),
        }
    }
    let answer = answers.into_iter().min_by_key(|&(doubt, _)| doubt);
    case.stated = answer.map(|(_, answer)| Stated { answer, may_count_moves: draft.is_literal });

    let Some(&((wording, _), k, at)) = breaks.iter().min_by_key(|&&(doubt, ..)| doubt) else {
        case.caveats.extend(is_in_doubt.then_some(Caveat::BreaksAssumed));
        return Ok(case);
    };
    let held = |k: i64, at| u32::try_from(k).map_err(|_| Cause::BadBreaks.at(at));
    let rival = breaks.iter().find(|&&((how, _), other, _)| how == Wording::Plain && other != k);
    if let Some(&(_, other, place)) = rival {
        return Err(Cause::TwoBreaks(held(k, at)?, held(other, place)?).at(place));
    }
    case.maze.set_breaks(held(k, at)?);
    if wording != Wording::Plain && (needs_breaks || k != 1) {
        case.caveats.push(Caveat::BreaksInferred);
    }
    Ok(case)
}
