//! A report as JSON. Its fields are a promise.

use std::path::PathBuf;

use serde::Serialize;

use super::judging::Judged;
use super::watching;
use crate::check::error::JudgeError;
use crate::check::judge::{Reply, Symptom, Trial};
use crate::check::program::{Form, testcase};
use crate::check::words::{check, output};
use crate::text::Voice;

const MOST_GOT_CHARACTERS: usize = 200;

#[derive(Default, Serialize)]
pub(super) struct CheckJson {
    /// Null only for one of several programs, which could not be judged.
    verdict: Option<&'static str>,
    runs: usize,
    untried: usize,
    maze: Option<String>,
    expected: Option<i64>,
    got: Option<String>,
    diagnosis: Option<String>,
    also: Vec<String>,
    alike: Vec<String>,
    order: Option<String>,
    hint: Option<&'static str>,
    stderr: Option<String>,
    problem: Option<&'static str>,
    testcase: Option<String>,
    hints: Vec<&'static str>,
    search: Option<SearchJson>,
    pattern: Option<PatternJson>,
    growth: Option<&'static str>,
    warning: Option<&'static str>,
    followed: bool,
    finding: Option<watching::FindingJson>,
    line: Option<u32>,
    cause: Option<watching::CauseJson>,
    file: Option<String>,
    /// Why there is no verdict, by name and in words.
    error: Option<&'static str>,
    message: Option<String>,
}

/// What the failures have in common.
#[derive(Serialize)]
struct PatternJson {
    mazes: usize,
    failures: usize,
    symptom: Option<&'static str>,
    only_on: Option<String>,
    no_route: Option<String>,
}

/// What the program comes to once its habits are looked past.
#[derive(Serialize)]
struct SearchJson {
    verdict: &'static str,
    runs: usize,
    got: Option<String>,
}

fn got(trial: &Trial) -> Option<String> {
    trial.reply.output().map(shortened)
}

pub(crate) fn shortened(output: &str) -> String {
    output.chars().take(MOST_GOT_CHARACTERS).collect()
}

impl CheckJson {
    pub fn of(file: Option<&PathBuf>, outcome: Result<&Judged, &JudgeError>, voice: Voice) -> Self {
        let line = match outcome {
            Ok(judged) => Self::of_report(judged),
            Err(error) => Self {
                error: Some(error.name()),
                message: Some(check::judge_error(voice, error)),
                ..Self::default()
            },
        };
        Self { file: file.map(|path| path.to_string_lossy().into_owned()), ..line }
    }

    fn of_report(Judged { report, problem, form, .. }: &Judged) -> Self {
        let (failure, diagnosis) = (report.failure(), report.diagnosis());
        let finding = report.finding.as_ref();
        let replay =
            finding.and_then(|finding| finding.followed()).map(|followed| &followed.replay);
        let hints: Vec<&str> = report.hints().map(|hint| hint.name()).collect();
        Self {
            verdict: Some(report.verdict().name()),
            runs: report.rejection.as_ref().map_or(report.runs, |rejection| rejection.runs),
            untried: report.untried,
            maze: failure.map(|trial| problem.input_of(&trial.maze)),
            expected: failure.map(Trial::answer),
            got: failure.and_then(got),
            diagnosis: diagnosis.map(|diagnosis| diagnosis.mistake.name(problem)),
            also: diagnosis
                .iter()
                .flat_map(|found| &found.also)
                .map(|also| also.name(problem))
                .collect(),
            alike: diagnosis
                .iter()
                .flat_map(|found| &found.alike)
                .map(|one| one.name(problem))
                .collect(),
            order: diagnosis.and_then(|diagnosis| diagnosis.order).map(|order| order.to_string()),
            hint: hints.first().copied(),
            stderr: failure.and_then(|trial| match &trial.reply {
                Reply::Crashed { stderr, .. } => Some(output::crash(stderr)),
                _ => None,
            }),
            problem: Some(&problem.name),
            testcase: failure
                .filter(|_| *form == Form::Function)
                .map(|trial| report.mazes_up_to(trial).map(testcase).collect()),
            hints,
            search: report.rejection.as_ref().map(|_| SearchJson {
                verdict: report.verdict_on_search().name(),
                runs: report.runs,
                got: finding.and_then(|finding| got(&finding.trial)),
            }),
            pattern: finding.and_then(|finding| finding.pattern.as_ref()).map(|pattern| {
                PatternJson {
                    mazes: pattern.mazes,
                    failures: pattern.failures(),
                    symptom: pattern.symptom.as_ref().map(Symptom::name),
                    only_on: pattern.only_on.map(|(condition, _)| condition.name(problem)),
                    no_route: pattern.no_route.as_deref().map(shortened),
                }
            }),
            growth: finding
                .and_then(|finding| finding.growth.as_ref())
                .map(|growth| growth.rate.name()),
            followed: replay.is_some(),
            finding: replay.and_then(watching::FindingJson::of),
            line: replay.and_then(|replay| replay.failure.as_ref()?.line()),
            cause: watching::CauseJson::of(finding.and_then(|finding| finding.cause.as_ref())),
            warning: report.slow.as_ref().map(|_| "slower-than-the-judge-allows"),
            ..Self::default()
        }
    }
}
