//! Which files a judge wants, and under which names.

use super::icpc;
use crate::check::judge::TestCase;
use crate::rules::Problem;
use crate::text::Voice;

/// The values of `--layout`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Layout {
    // DMOJ and Hydro.
    Named,
    // QingdaoU.
    Numbered,
    // DOMjudge and Kattis.
    Icpc,
}

/// One file to write.
pub(super) struct PackageFile {
    /// From the folder of the package.
    pub path: String,
    pub text: String,
}

impl PackageFile {
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }

    /// The input of a case, and its answer in a file with this ending.
    pub fn pair(problem: &Problem, case: &TestCase, stem: &str, ending: &str) -> [Self; 2] {
        [
            Self::new(format!("{stem}.in"), problem.input_of(&case.maze)),
            Self::new(format!("{stem}.{ending}"), case.maze.printed(case.answer) + "\n"),
        ]
    }
}

impl Layout {
    pub fn files(
        self,
        voice: Voice,
        problem: &'static Problem,
        cases: &[TestCase],
    ) -> Vec<PackageFile> {
        let pairs = |stem: fn(usize, &str) -> String| {
            let pair = |(number, case): (usize, &TestCase)| {
                PackageFile::pair(problem, case, &stem(number, &case.name), "out")
            };
            (1..).zip(cases).flat_map(pair).collect()
        };
        match self {
            Self::Named => pairs(|number, name| format!("{number:02}-{name}")),
            Self::Numbered => pairs(|number, _| number.to_string()),
            Self::Icpc => icpc::files(voice, problem, cases),
        }
    }
}
