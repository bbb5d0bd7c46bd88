//! What each program of a class has come to, and which of them go wrong alike.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::judging::Judged;
use crate::check::error::JudgeError;
use crate::check::judge::{Finding, Verdict};
use crate::check::words::{advice, check, class as says, diagnosis, pattern};
use crate::rules::Problem;
use crate::text::{Phrase, Voice};

/// One program's result.
pub(super) struct StudentResult {
    pub path: PathBuf,
    /// Safe to print.
    pub name: String,
    pub outcome: Result<Judged, JudgeError>,
}

/// One program's failure.
#[derive(Clone, Copy)]
pub(super) struct Example<'m> {
    pub name: &'m str,
    pub finding: &'m Finding,
    pub problem: &'static Problem,
}

/// One thing that is wrong with a program.
pub(super) struct Fault<'m> {
    /// A few words, which are the same for all who have it.
    pub label: String,
    /// What a program with it does, where the label does not say.
    pub what: Option<String>,
    /// A failure that shows it.
    pub example: Option<Example<'m>>,
}

/// The programs that have one fault.
pub(super) struct FaultGroup<'m> {
    pub label: String,
    pub what: Option<String>,
    pub names: Vec<&'m str>,
    /// The failure that is best shown to a class.
    pub example: Option<Example<'m>>,
}

impl StudentResult {
    pub fn has_passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|judged| judged.report.verdict() == Verdict::Accepted)
    }

    pub fn verdict(&self) -> Phrase {
        match &self.outcome {
            Ok(judged) => check::verdict(judged.report.verdict()),
            Err(_) => says::NOT_JUDGED,
        }
    }

    /// All that its row says beside the verdict.
    pub fn notes(&self, voice: Voice) -> Vec<String> {
        let mut notes: Vec<String> =
            self.faults(voice).into_iter().map(|fault| fault.label).collect();
        match &self.outcome {
            Err(error) => notes.push(says::obstacle(voice, error)),
            Ok(Judged { report, .. }) => {
                if report.rejection.is_some() && report.finding.is_none() {
                    notes.push(voice.say(says::SEARCH_IS_RIGHT).to_owned());
                }
                if report.untried > 0 {
                    notes.push(says::partly_tried(voice, report));
                }
                notes.extend(report.slow.as_ref().map(|_| voice.say(says::SLOW).to_owned()));
            }
        }
        notes
    }

    pub fn faults(&self, voice: Voice) -> Vec<Fault<'_>> {
        let Ok(Judged { report, problem, .. }) = &self.outcome else { return Vec::new() };
        let mut faults = Vec::new();
        for hint in report.hints() {
            let what = Some(voice.say(says::hint(hint)).to_owned());
            faults.push(Fault { label: hint.name().to_owned(), what, example: None });
        }
        let Some(finding) = &report.finding else { return faults };
        let example = Some(Example { name: &self.name, finding, problem });
        if let Some(found) = &finding.diagnosis {
            let what = Some(diagnosis::what(voice, problem, found));
            faults.push(Fault { label: diagnosis::label(voice, problem, found), what, example });
            for &mistake in &found.also {
                let what = Some(advice::advice(voice, problem, mistake).what);
                faults.push(Fault { label: mistake.label(problem), what, example: None });
            }
        } else if finding.hint.is_none() {
            let gist =
                finding.pattern.as_ref().and_then(|found| pattern::gist(voice, problem, found));
            let label = gist.unwrap_or_else(|| voice.say(says::unexplained(finding)).to_owned());
            faults.push(Fault { label, what: None, example });
        }
        faults
    }
}

/// The faults of a class, the commonest first.
pub(super) fn tally(marks: &[StudentResult], voice: Voice) -> Vec<FaultGroup<'_>> {
    // A failure that the viewer can play beside the layers is best, and then a small one.
    let rank = |Example { finding, .. }: &Example| {
        (finding.likeness().is_none(), finding.trial.maze.area())
    };
    let mut groups: Vec<FaultGroup> = Vec::new();
    for mark in marks {
        for Fault { label, what, example } in mark.faults(voice) {
            match groups.iter_mut().find(|group| group.label == label && group.what == what) {
                Some(group) => {
                    group.names.push(&mark.name);
                    group.example = group.example.into_iter().chain(example).min_by_key(rank);
                }
                None => groups.push(FaultGroup { label, what, names: vec![&mark.name], example }),
            }
        }
    }
    groups.sort_by_key(|group| Reverse(group.names.len()));
    groups
}
