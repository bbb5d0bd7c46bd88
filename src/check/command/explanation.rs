//! The one best account of a failure: what happened, the line that decided, and how to mend it.

use regex::regex;

use super::judging::Judged;
use crate::check::cause::{InputSlip, ProgramCause};
use crate::check::fault::Followed;
use crate::check::follow::Unfollowed;
use crate::check::judge::{Finding, Hint, Miss, Mistake, Reply, Symptom, Unshown};
use crate::check::program::{Form, Source};
use crate::check::words::{cause, check, diagnosis, fault, growth, pattern, watch};
use crate::story::{Failure, Omitted};
use crate::text::{Voice, table};

/// How much a paragraph gives away. `check` prints them all, and `practice` holds the deeper back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// What any judge or any run would tell.
    Verdict,
    /// What the program did, and on which line.
    Seen,
    Fix,
}

/// One that begins with a space is code or a table, and is not to be wrapped.
pub(crate) struct Paragraph {
    pub depth: Depth,
    pub text: String,
}

fn at(depth: Depth, texts: impl IntoIterator<Item = String>) -> impl Iterator<Item = Paragraph> {
    texts.into_iter().map(move |text| Paragraph { depth, text })
}

pub(crate) fn of(voice: Voice, finding: &Finding, judged: &Judged) -> Vec<Paragraph> {
    if is_unfinished(finding, judged) {
        let task = cause::task(voice, judged.problem, judged.form);
        return at(Depth::Verdict, [format!("{} {task}", voice.say(check::NO_SEARCH_YET))])
            .collect();
    }
    if judged.form == Form::Function
        && let Some(found @ ProgramCause::MisreadInput(fault)) = &finding.cause
        && fault.slip == InputSlip::Crash
    {
        let told = [voice.say(check::FUNCTION_READS).to_owned()];
        return at(Depth::Verdict, told.into_iter().chain(cause::quoted(found))).collect();
    }
    let (mut parts, reply) = (Vec::new(), &finding.trial.reply);
    if matches!(reply, Reply::OutOfTime | Reply::OutOfMemory) {
        parts.extend(at(Depth::Verdict, [check::limits(voice, judged.limits, judged.favoured)]));
        parts.extend(at(Depth::Seen, why_over_the_limit(voice, finding)));
    }
    if let Some(hint) = finding.hint {
        parts.extend(at(Depth::Verdict, [voice.say(check::hint(hint)).to_owned()]));
        if !matches!(hint, Hint::NoOutput | Hint::Recursion | Hint::Flood) {
            return parts;
        }
    }
    let happened = what_happened(voice, finding);
    let is_explained = !happened.is_empty();
    let has_crashed = matches!(reply, Reply::Crashed { .. });
    parts.extend(at(if has_crashed { Depth::Verdict } else { Depth::Seen }, happened));

    if let Some(found) = &finding.diagnosis {
        // Its answers are all that was seen of a program that was not followed.
        let depth = if is_explained { Depth::Fix } else { Depth::Seen };
        parts.extend(at(depth, [diagnosis::likeness(voice, judged.problem, found)]));
        parts.extend(at(Depth::Fix, [diagnosis::fixes(voice, judged.problem, found)]));
    } else if let Some(fix) = finding.cause.as_ref().and_then(|it| cause::fix(judged.problem, it)) {
        parts.extend(at(Depth::Fix, [diagnosis::fix(voice, voice.say(fix))]));
    } else if is_explained && finding.cause.is_none() {
        parts.extend(at(Depth::Fix, clue(voice, finding, judged)));
    } else if !is_explained && (has_crashed || matches!(reply, Reply::Printed(_))) {
        let common = finding.pattern.as_ref().map(|it| pattern::explain(voice, judged.problem, it));
        let hurry = finding.was_hurried.then(|| voice.say(check::NO_TIME_TO_EXPLAIN).to_owned());
        parts.extend(at(
            Depth::Seen,
            [why_no_finding(voice, finding), common, hurry].into_iter().flatten(),
        ));
    }
    let reads_it_otherwise = matches!(&finding.cause, Some(ProgramCause::MisreadInput(fault)) if fault.slip != InputSlip::Crash);
    if judged.may_be_for_another_problem() && !reads_it_otherwise {
        parts.extend(at(Depth::Verdict, [check::which_problem(voice, judged.problem)]));
    }
    parts
}

/// Whether it shows no search, has too few tests to be one, and gives one answer to most mazes.
pub(crate) fn is_unfinished(finding: &Finding, judged: &Judged) -> bool {
    const LEAST_TESTS_OF_A_SEARCH: usize = 3;
    let tests = |source: &Source| regex!(r"\bif\b").find_iter(&source.code()).count();
    let is_constant = finding.pattern.as_ref().is_some_and(|pattern| {
        pattern.is_mostly_wrong()
            && matches!(
                pattern.symptom,
                Some(Symptom::Constant(_) | Symptom::Always(Miss::FalseNoRoute))
            )
    });
    is_constant
        && judged.program.source().is_none_or(|source| tests(source) < LEAST_TESTS_OF_A_SEARCH)
        && matches!(finding.search, Some(Err(Unshown::Unfollowed(Unfollowed::NothingSeen))))
}

/// What the program was seen to do. Nothing, if that shows no fault.
fn what_happened(voice: Voice, finding: &Finding) -> Vec<String> {
    let cause = finding.cause.as_ref();
    let sentences = match (finding.followed(), cause) {
        // Its moves were made in another maze.
        (_, None)
            if finding.diagnosis.as_ref().is_some_and(|it| it.mistake == Mistake::SwapsSides) =>
        {
            Vec::new()
        }
        (Some(Followed { program, replay }), _) => fault::sentences(voice, replay, program),
        (None, Some(cause)) => fault::without_a_search(voice, &finding.trial.maze, cause),
        (None, None) => Vec::new(),
    };
    let mut parts = Vec::from_iter((!sentences.is_empty()).then(|| sentences.join(" ")));
    parts.extend(cause.map(cause::quoted).unwrap_or_default());
    if let (None, Some(site)) = (cause, &finding.crash_site) {
        parts.push(check::crashed_on(voice, site.number));
        parts.extend(cause::quote(&[site]));
    }
    parts
}

/// Where to look, after a finding that has neither a cause nor a known mistake.
fn clue(voice: Voice, finding: &Finding, judged: &Judged) -> Option<String> {
    let pattern = finding.pattern.as_ref();
    match finding.followed()?.replay.failure.as_ref()? {
        Failure::Stopped(fatal) if matches!(fatal.omission?.how, Omitted::NeverGoes(_)) => {
            Some(voice.say(check::LOOK_AT_THE_MOVES).to_owned())
        }
        Failure::Stopped(_) => pattern::needed_move(voice, judged.problem, pattern?),
        Failure::Misread(_) => {
            let common = pattern.and_then(|it| {
                pattern::off_by(voice, it)
                    .or_else(|| pattern::needed_move(voice, judged.problem, it))
            });
            let advice = voice.say(check::LOOK_AT_THE_ANSWER).to_owned();
            Some(common.map_or(advice.clone(), |common| format!("{advice} {common}")))
        }
        Failure::Repeats(_) => Some(diagnosis::fix(voice, voice.say(check::MARK_WHEN_QUEUED))),
        _ => None,
    }
}

fn why_no_finding(voice: Voice, finding: &Finding) -> Option<String> {
    Some(match finding.search.as_ref()? {
        Ok(Followed { program, replay }) => watch::no_finding(voice, replay, program),
        Err(why) => watch::why_unshown(voice, *why),
    })
}

/// What is known of a program that has passed a limit, such as how its time grows.
fn why_over_the_limit(voice: Voice, finding: &Finding) -> Vec<String> {
    let (trial, mut parts) = (&finding.trial, Vec::new());
    match &finding.growth {
        _ if trial.has_stalled => parts.push(check::stalled(voice, trial)),
        // Its own search tells more than its times do.
        _ if finding.followed().is_some_and(|followed| followed.replay.failure.is_some()) => {}
        Some(found) => {
            let times = table(&growth::rows(voice, found, trial), 1..3);
            parts.extend(times.lines().map(|row| format!("  {row}")));
            parts.push(growth::explain(voice, found));
        }
        None => parts.push(voice.say(check::over_the_limit(&trial.reply)).to_owned()),
    }
    parts
}
