//! A problem package in the legacy format of the ICPC, which is the one that both Kattis and
//! DOMjudge have long taken.

use super::layout::PackageFile;
use super::validator::validator;
use crate::check::code::solution;
use crate::check::judge::TestCase;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use crate::statement::{Markup, description, heading, samples, statement};
use crate::text::{Lang, Voice};

pub(super) fn files(
    voice: Voice,
    problem: &'static Problem,
    secret: &[TestCase],
) -> Vec<PackageFile> {
    let samples = samples(problem);
    let mut files = vec![
        PackageFile::new("problem.yaml", settings(voice, problem)),
        PackageFile::new("problem_statement/problem.en.tex", latex(Lang::English, problem)),
        PackageFile::new("problem_statement/problem.ko.tex", latex(Lang::Korean, problem)),
        PackageFile::new("input_validators/input.ctd", validator(problem)),
        PackageFile::new("submissions/accepted/layers.cpp", solution(problem)),
        // DOMjudge reads no LaTeX, and does not work out a time limit from the submissions.
        PackageFile::new("problem.txt", plain(voice, problem, &samples)),
        PackageFile::new("domjudge-problem.ini", format!("timelimit='{}'\n", problem.seconds)),
    ];
    for (number, maze) in (1..).zip(&samples) {
        let case =
            TestCase { name: String::new(), maze: maze.clone(), answer: solver::answer(maze) };
        files.extend(PackageFile::pair(problem, &case, &format!("data/sample/{number}"), "ans"));
    }
    for (number, case) in (1..).zip(secret.iter().filter(|case| !samples.contains(&case.maze))) {
        let stem = format!("data/secret/{number:02}-{}", case.name);
        files.extend(PackageFile::pair(problem, case, &stem, "ans"));
    }
    files
}

/// The licence, the author and the UUID are the teacher's to add.
fn settings(voice: Voice, problem: &Problem) -> String {
    // A string of JSON is one of YAML too.
    let name = serde_json::Value::from(problem.title(voice));
    format!("name: {name}\nlimits:\n  memory: {}\n", problem.megabytes)
}

/// The judge adds the samples, the time and the memory.
fn latex(lang: Lang, problem: &Problem) -> String {
    let (voice, markup) = (Voice { lang, zero_based: false }, Markup::Latex);
    let title = problem.title(voice);
    format!(
        "%% plainproblemname: {title}\n\\problemname{{{}}}\n\n{}",
        markup.text(&title),
        markup.written(&description(voice, markup, problem))
    )
}

fn plain(voice: Voice, problem: &Problem, samples: &[Maze]) -> String {
    let markup = Markup::Plain;
    let body = markup.written(&statement(voice, markup, problem, samples));
    format!("{}\n\n{body}", heading(voice, problem))
}
