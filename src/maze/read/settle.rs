//! Stage 4: gives each remark to one maze, and settles the K and the answer of each.

use std::mem::discriminant;

use super::draft::Draft;
use super::error::{Flaw, ReadCause};
use super::gap::{self, LINE, Placed, REACH, RemarkSide};
use super::header::Given;
use super::lines::Lines;
use super::remark::{self, Claim, Remark, Wording};
use crate::maze::case::{Case, Caveat, Stated};

pub(super) fn settle<'a>(whole: Lines<'a>, mazes: &[Draft<'a>]) -> Result<Vec<Case>, Flaw<'a>> {
    let text = whole.rest();
    let mut lead_in = "";
    let mut leading = Vec::new();
    let own = |remark| Placed { remark, up: 0, down: 0, side: RemarkSide::Above };
    let kind = |one: &Placed| (discriminant(&one.remark.claim), one.remark.wording);
    let mut said: Vec<Vec<Placed>> =
        mazes.iter().map(|draft| in_header(whole, draft).into_iter().map(own).collect()).collect();
    for index in 0..=mazes.len() {
        let (above, below) = (mazes[..index].last(), mazes.get(index));
        let start = above.map_or(0, |draft| draft.span.end);
        let mut gap = &text[start..below.map_or(text.len(), |draft| draft.span.start)];
        if let Some(draft) = above.filter(|draft| draft.is_literal) {
            let passed = gap::arguments(&mut gap, lead_in, draft);
            said[index - 1].splice(..0, passed.into_iter().map(own));
        }
        lead_in = gap.rsplit('\n').next().unwrap_or_default();
        let placed = gap::read(gap, whole.format, above.is_some());
        // The kinds of remark that stand above the first maze stand above the others too.
        if above.is_none() {
            leading =
                placed.iter().rev().take(20).filter(|one| one.down < LINE).map(kind).collect();
        }
        // As many numbers as mazes, all at the end, are the output of one run.
        let is_output = |one: &Placed| {
            matches!(one.remark.claim, Claim::Number(_) | Claim::Output(_))
                && one.up < placed[0].up + LINE
        };
        let is_run = below.is_none()
            && !mazes[0].is_literal
            && placed.len() == index
            && placed.iter().all(is_output);
        for (number, mut one) in placed.into_iter().enumerate() {
            let is_below = match (one.up == 0, one.down == 0) {
                _ if above.is_none() || below.is_none() => above.is_some(),
                _ if one.side != RemarkSide::Unsettled => one.side == RemarkSide::Below,
                _ if matches!(one.remark.claim, Claim::Number(_)) => true,
                (touches_above, touches_below) if touches_above != touches_below => touches_above,
                _ => one.down >= REACH || one.up < REACH && !leading.contains(&kind(&one)),
            };
            one.side = if is_below { RemarkSide::Below } else { RemarkSide::Above };
            said[if is_run { number } else { index - usize::from(is_below) }].push(one);
        }
    }
    // A sentence about K above the first maze may be meant for all.
    let is_in_doubt = said[0].iter().any(|one| one.side == RemarkSide::Above && raises_doubt(one));
    mazes.iter().zip(said).map(|(draft, said)| case(draft, said, is_in_doubt)).collect()
}

/// What a header says, and the words between it and the rows. A bare number there is K.
fn in_header<'a>(whole: Lines<'a>, draft: &Draft<'a>) -> Vec<Remark<'a>> {
    let Some(place) = draft.format.problem.k else { return Vec::new() };
    let given = draft.given(place).map(|Given { value, at, .. }| Remark {
        claim: Claim::K(value),
        wording: Wording::Plain,
        at,
    });
    let (Some(header), Some(first)) = (draft.header, draft.rows.first()) else {
        return given.into_iter().collect();
    };
    let inside = &whole.rest()[whole.offset(header.end.line())..whole.offset(first)];
    let as_k = |remark: Remark<'a>| match remark.claim {
        Claim::Number(k) => Remark { claim: Claim::K(k), ..remark },
        _ => remark,
    };
    let lines = inside.lines().filter(|line| Some(line.trim()) != draft.leftover);
    given.into_iter().chain(lines.flat_map(remark::read).map(as_k)).collect()
}

fn raises_doubt(Placed { remark, .. }: &Placed) -> bool {
    matches!(remark.claim, Claim::K(2..)) && remark.wording != Wording::Plain
}

fn distance(one: &Placed) -> u64 {
    if one.side == RemarkSide::Below { one.up } else { one.down }
}

/// Whether a remark is near enough to its maze, and said plainly enough, to count.
fn counts(one: &Placed, draft: &Draft, is_answered: bool) -> bool {
    let distance = distance(one);
    let is_below = one.side == RemarkSide::Below;
    let is_small = |number| number < draft.answers().start as i64;
    match (&one.remark.claim, one.remark.wording) {
        (Claim::Field(field), _) => distance < LINE || field.is_known(),
        (Claim::Rule, Wording::Code) => distance == 0,
        // It may be the count of mazes or of rows, or the number of the next case.
        (&Claim::Number(0..), _) if !is_below => {
            distance == 0
                && (draft.is_literal && draft.format.problem.k.is_some()
                    || draft.is_answer_above(one.remark.at))
        }
        (&Claim::Number(number @ 0..), _) if is_small(number) && !draft.is_literal => distance == 0,
        (Claim::Number(_), _) => distance == 0 || is_below && distance < LINE,
        (Claim::K(_), Wording::Plain) => true,
        (Claim::K(_), Wording::Aside) => false,
        (Claim::K(_), Wording::Assignment) if distance == 0 => true,
        // After the answer, a sentence about some other K is an aside.
        (Claim::K(_), Wording::Prose) => distance < REACH && !is_answered,
        // Code that goes with a list has a K. Other code has counters, most of them set to 0.
        (Claim::K(0), _) => draft.is_literal && distance < LINE,
        (Claim::K(_), _) => distance < if draft.is_literal { REACH } else { LINE },
        (Claim::Answer(_), Wording::Assignment) => is_below && distance == 0,
        (_, Wording::Assignment) => false,
        _ => distance < REACH,
    }
}

fn case<'a>(
    draft: &Draft<'a>,
    mut said: Vec<Placed<'a>>,
    is_in_doubt: bool,
) -> Result<Case, Flaw<'a>> {
    let problem = draft.format.problem;
    // Only a wall maze has a K that goes without saying.
    let needs_k = draft.header.is_none() && (draft.is_literal || !problem.is_walls());
    let is_in_doubt = is_in_doubt || needs_k || said.iter().any(raises_doubt);
    let mut has_k = problem.k.is_none();
    let mut is_answered = false;
    said.retain_mut(|one| {
        let counts = counts(one, draft, is_answered);
        let is_below = one.side == RemarkSide::Below;
        match one.remark.claim {
            _ if !counts => {}
            // LeetCode's test cases give K on the line after the list.
            Claim::Number(k @ 0..) if draft.is_literal && !has_k && is_below => {
                (one.remark.claim, has_k) = (Claim::K(k), true);
            }
            Claim::K(_) => has_k |= one.remark.wording != Wording::Prose,
            Claim::Field(_) | Claim::Rule => {}
            _ => is_answered |= is_below,
        }
        counts
    });
    let answer = answer(draft, &said)?;
    let k = problem.k.map_or(Ok(None), |place| k(&said, place))?;
    let mut case = Case::from(draft.maze(k.map(|(given, _)| given))?);
    let may_count_otherwise = draft.is_literal && problem.is_walls();
    case.stated = answer.map(|answer| Stated { answer, may_count_otherwise });
    match k {
        None if problem.k.is_none() => {}
        None if draft.header.is_some() && !problem.is_walls() => {
            return Err(ReadCause::BadHeader.at(draft.start()));
        }
        None => case.caveats.extend(is_in_doubt.then_some(Caveat::KAssumed)),
        Some((k, wording)) => {
            let is_unsure = wording != Wording::Plain && (needs_k || k.value != 1);
            case.caveats.extend(is_unsure.then_some(Caveat::KInferred));
        }
    }
    let mut rules = Vec::new();
    for Placed { remark, .. } in said {
        match remark.claim {
            Claim::Field(field) if !field.names(problem) => case.fields.push(field),
            Claim::Rule => rules.push(remark.at.to_owned()),
            _ => {}
        }
    }
    case.caveats.extend((!rules.is_empty()).then_some(Caveat::NotFollowed(rules)));
    Ok(case)
}

/// The first of the surest: an answer before an output, and either before a sentence above.
fn answer<'a>(draft: &Draft, said: &[Placed<'a>]) -> Result<Option<i64>, Flaw<'a>> {
    let mut answers = Vec::new();
    for Placed { remark, side, .. } in said {
        let is_below = *side == RemarkSide::Below;
        let is_preface = !is_below && remark.wording == Wording::Prose;
        match remark.claim {
            Claim::Answer(answer) => answers.push(((is_preface, 0), answer)),
            Claim::Output(answer) => answers.push(((is_preface, 1), answer)),
            Claim::Number(0..) if draft.is_literal && !is_below => {
                return Err(ReadCause::UnclearNumber.at(remark.at));
            }
            Claim::Number(answer) => answers.push(((!is_below, 1), answer)),
            _ => {}
        }
    }
    Ok(answers.into_iter().min_by_key(|&(doubt, _)| doubt).map(|(_, answer)| answer))
}

/// A plain K, on which all plain ones must agree; or else the nearest, code before prose.
fn k<'a>(said: &[Placed<'a>], place: usize) -> Result<Option<(Given<'a>, Wording)>, Flaw<'a>> {
    let mut best: Option<(Given, _, _)> = None;
    for one in said {
        let Remark { claim: Claim::K(value), wording, at } = one.remark else { continue };
        let distance = distance(one);
        let k = u32::try_from(value).map_err(|_| ReadCause::Negative(place).at(at))?;
        let wording = match wording {
            _ if distance >= REACH => Wording::Prose,
            Wording::Assignment => Wording::Code,
            wording => wording,
        };
        match best {
            Some((first, Wording::Plain, _))
                if wording == Wording::Plain && first.value != value =>
            {
                return Err(ReadCause::TwoKs(first.value as u32, k).at(at));
            }
            Some((_, how, how_far)) if (how, how_far) <= (wording, distance) => {}
            _ => best = Some((Given { place, value, at }, wording, distance)),
        }
    }
    Ok(best.map(|(given, wording, _)| (given, wording)))
}
