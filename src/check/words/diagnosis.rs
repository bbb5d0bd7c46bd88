//! What a diagnosis says.

use super::advice::{Advice, advice};
use crate::check::judge::{Diagnosis, Mistake};
use crate::rules::Problem;
use crate::text::{Phrase, Voice};

/// The mistake that the program behaves as if it had.
pub(crate) fn likeness(voice: Voice, problem: &'static Problem, diagnosis: &Diagnosis) -> String {
    let (what, label) = (what(voice, problem, diagnosis), label(voice, problem, diagnosis));
    if diagnosis.mistake == Mistake::SearchPerWall {
        say!(
            voice,
            "Those are the times of a program that {what} ({label}).",
            "실행 시간으로 본 원인: {what}({label})."
        )
    } else {
        say!(
            voice,
            "It answers like a program that {what} ({label}).",
            "출력으로 본 원인: {what}({label})."
        )
    }
}

/// How to mend that mistake, and any that it has besides.
pub(crate) fn fixes(voice: Voice, problem: &'static Problem, diagnosis: &Diagnosis) -> String {
    let mut fixes: Vec<String> =
        diagnosis.candidates().map(|it| advice(voice, problem, it).fix).collect();
    fixes.dedup();
    let mut text = fix(voice, &fixes.join(voice.say(Phrase(" Or: ", " 또는: "))));
    for &mistake in &diagnosis.also {
        let (Advice { what, fix }, name) =
            (advice(voice, problem, mistake), mistake.label(problem));
        text += &say!(
            voice,
            "\nIt also {what} ({name}): {fix}",
            "\n또 다른 원인: {what}({name}). {fix}"
        );
    }
    text
}

pub(crate) fn fix(voice: Voice, fix: &str) -> String {
    say!(voice, "Fix: {fix}", "해결: {fix}")
}

/// The name of its mistake, and of each that may stand in the place of that.
pub(crate) fn label(voice: Voice, problem: &Problem, diagnosis: &Diagnosis) -> String {
    let labels: Vec<String> =
        diagnosis.candidates().map(|mistake| mistake.label(problem)).collect();
    labels.join(voice.say(Phrase(" or ", " 또는 ")))
}

/// What a program with any of those does.
pub(crate) fn what(voice: Voice, problem: &'static Problem, diagnosis: &Diagnosis) -> String {
    let what = |mistake| advice(voice, problem, mistake).what;
    let whats: Vec<String> = diagnosis.candidates().map(what).collect();
    whats.join(voice.say(Phrase(", or ", ". 또는 ")))
}
