//! The command that a report ends with.

use std::ffi::OsStr;

use super::judging::Judged;
use crate::check::judge::{Finding, Likeness, Origin};
use crate::check::os;
use crate::check::program::{Form, Language};
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::Strategy;
use crate::source;
use crate::text::shown;

/// The problem of a maze, unless it is the one that goes without saying.
pub(super) fn problem_to_name(maze: &Maze) -> Option<&'static Problem> {
    Some(maze.problem()).filter(|&problem| problem != Problem::walls())
}

/// Opens a maze in the viewer, beside the strategy that a finding is like. `file` holds the maze,
/// and is quoted already.
pub(super) fn viewer(maze: &Maze, likeness: Option<Likeness>, file: Option<&str>) -> String {
    let problem = problem_to_name(maze).map(problem_flag).unwrap_or_default();
    let (maze, k) = maze_arguments(maze, file);
    match likeness {
        Some(Likeness { strategy, order }) => {
            format!("wallbreak {maze}{problem}{k} --strategy {strategy} --order {order}")
        }
        None => format!("wallbreak {maze}{problem}{k} --strategy {}", Strategy::Layered),
    }
}

/// Shows a program's own search of the maze of a finding.
pub(super) fn watch(
    origin: &Origin,
    judged: &Judged,
    finding: &Finding,
    file: Option<&str>,
) -> String {
    let (maze, k) = maze_arguments(&finding.trial.maze, file);
    on_program("watch", origin, &format!(" {maze}{}{k}", own_problem_flag(judged)))
}

/// Checks a program again.
pub(super) fn check(origin: &Origin, judged: &Judged) -> String {
    on_program("check", origin, &own_problem_flag(judged))
}

/// Each of `arguments` has a space before it.
fn on_program(command: &str, origin: &Origin, arguments: &str) -> String {
    let quoted = |word: &OsStr| os::quote(&shown(word));
    match origin {
        Origin::File { path, python: Language::PyPy } => {
            format!("wallbreak {command} {}{arguments} --pypy", quoted(path.as_ref()))
        }
        Origin::File { path, .. } | Origin::Built(path) => {
            format!("wallbreak {command} {}{arguments}", quoted(path.as_ref()))
        }
        Origin::Command(words) => {
            let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
            format!("wallbreak {command}{arguments} -- {}", words.join(" "))
        }
    }
}

fn own_problem_flag(&Judged { problem, form, .. }: &Judged) -> String {
    let goes_without_saying =
        problem.is_one_break() || form == Form::Function && problem.is_known_by_its_call();
    if goes_without_saying { String::new() } else { problem_flag(problem) }
}

fn problem_flag(problem: &Problem) -> String {
    format!(" --problem {}", os::quote(&problem.name))
}

/// The maze, and the flag for its K if it needs one.
fn maze_arguments(maze: &Maze, file: Option<&str>) -> (String, String) {
    if let Some(file) = file {
        return (file.to_owned(), String::new());
    }
    let problem = maze.problem();
    let needs_k = problem.has_k() && problem.has_only_k() && maze.k() != problem.usual_k(None);
    let k = if needs_k { format!(" -k {}", maze.k()) } else { String::new() };
    (os::quote(&source::inline(maze).unwrap_or_default()), k)
}
