//! A report as JSON. Its fields are a promise.

use serde::Serialize;

use super::judging::Judged;
use crate::judge::{Form, Reply, Trial, testcase};
use crate::text::output;

const MOST_GOT_CHARACTERS: usize = 200;

#[derive(Default, Serialize)]
pub(super) struct Json {
    /// Null only for one of several programs, which could not be judged.
    pub verdict: Option<&'static str>,
    runs: usize,
    maze: Option<String>,
    pub expected: Option<i64>,
    pub got: Option<String>,
    diagnosis: Option<&'static str>,
    also: Vec<&'static str>,
    order: Option<String>,
    hint: Option<&'static str>,
    stderr: Option<String>,
    problem: Option<&'static str>,
    testcase: Option<String>,
    hints: Vec<&'static str>,
    search: Option<Search>,
    warning: Option<&'static str>,
}

/// What the program comes to once its habits are looked past.
#[derive(Serialize)]
struct Search {
    verdict: &'static str,
    runs: usize,
    got: Option<String>,
}

fn got(trial: &Trial) -> Option<String> {
    Some(trial.reply.output()?.chars().take(MOST_GOT_CHARACTERS).collect())
}

impl Json {
    pub fn of(Judged { report, problem, form, .. }: &Judged) -> Self {
        let (failure, diagnosis) = (report.failure(), report.diagnosis());
        let hints: Vec<&str> = report.hints().map(|hint| hint.name()).collect();
        Self {
            verdict: Some(report.verdict().name()),
            runs: report.rejection.as_ref().map_or(report.runs, |rejection| rejection.runs),
            maze: failure.map(|trial| problem.input(&trial.maze)),
            expected: failure.map(|trial| trial.truth.map_or(-1, i64::from)),
            got: failure.and_then(got),
            diagnosis: diagnosis.map(|diagnosis| diagnosis.mistake.name()),
            also: diagnosis.iter().flat_map(|found| &found.also).map(|also| also.name()).collect(),
            order: diagnosis.and_then(|diagnosis| diagnosis.order).map(|order| order.to_string()),
            hint: hints.first().copied(),
            stderr: failure.and_then(|trial| match &trial.reply {
                Reply::Crashed { stderr, .. } => Some(output::crash(stderr)),
                _ => None,
            }),
            problem: Some(problem.number),
            testcase: failure
                .filter(|_| *form == Form::Function)
                .map(|trial| testcase(&trial.maze)),
            hints,
            search: report.rejection.as_ref().map(|_| Search {
                verdict: report.verdict_on_search().name(),
                runs: report.runs,
                got: report.finding.as_ref().and_then(|finding| got(&finding.trial)),
            }),
            warning: report.slow.as_ref().map(|_| "slower-than-the-judge-allows"),
        }
    }
}
