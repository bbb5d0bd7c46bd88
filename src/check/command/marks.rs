//! What each program of a class has come to.

use std::path::PathBuf;

use super::judging::Judged;
use crate::check::cause::ProgramCause;
use crate::check::error::JudgeError;
use crate::check::judge::Verdict;
use crate::check::words::{advice, cause, check, class as says, diagnosis, pattern};
use crate::text::{Phrase, Voice};

/// One program's result.
pub(super) struct StudentResult {
    pub path: PathBuf,
    /// Safe to print.
    pub name: String,
    pub outcome: Result<Judged, JudgeError>,
}

/// One thing that is wrong with a program.
pub(super) struct Fault {
    /// A few words.
    pub label: String,
    /// What a program with it does, if it is a mistake with a name.
    pub what: Option<String>,
    /// Whether the mazes of the program's finding show it.
    pub has_mazes: bool,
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

    pub fn faults(&self, voice: Voice) -> Vec<Fault> {
        let Ok(Judged { report, problem, .. }) = &self.outcome else { return Vec::new() };
        let named = |label: &str, what: &str, has_mazes| Fault {
            label: label.to_owned(),
            what: Some(what.to_owned()),
            has_mazes,
        };
        let mut faults: Vec<Fault> = report
            .hints()
            .map(|hint| named(hint.name(), voice.say(says::hint(hint)), false))
            .collect();
        let Some(finding) = &report.finding else { return faults };
        if let Some(found) = &finding.diagnosis {
            let label = diagnosis::label(voice, problem, found);
            faults.push(named(&label, &diagnosis::what(voice, problem, found), true));
            for &mistake in &found.also {
                let what = advice::advice(voice, problem, mistake).what;
                faults.push(named(&mistake.label(problem), &what, false));
            }
        } else if let Some(ProgramCause::MisreadInput(fault)) = &finding.cause
            && let Some((label, what)) = says::misreading(&fault.slip)
        {
            faults.push(named(label, voice.say(what), true));
        } else if finding.hint.is_none() {
            let of_cause = finding.cause.as_ref().map(|found| cause::gist(voice, found));
            let gist =
                of_cause.or_else(|| pattern::gist(voice, problem, finding.pattern.as_ref()?));
            let label = gist.unwrap_or_else(|| voice.say(says::unexplained(finding)).to_owned());
            faults.push(Fault { label, what: None, has_mazes: true });
        }
        faults
    }
}
