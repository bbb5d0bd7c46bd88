//! Prints what `wallbreak check` has found.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::judging::Judged;
use super::watching;
use crate::check::follow::Unfollowed;
use crate::check::judge::{Finding, Hint, Likeness, Origin, Rejection, Reply, Scope, Unshown};
use crate::check::os;
use crate::check::program::{Form, Language, testcase};
use crate::check::words::{check as says, diagnosis, growth, pattern, watch};
use crate::console::Console;
use crate::maze::{Maze, Order};
use crate::rules::Problem;
use crate::search::Strategy;
use crate::source;
use crate::story::{Replay, Show};
use crate::text::{shown, table};
use crate::viewer::{Appearance, Window, plain};

/// A maze with more cells than this is not printed, nor written into a command.
pub(super) const MOST_PRINTED_CELLS: usize = 1200;

/// `kept` is the file that the maze has been saved in.
pub(super) fn print(
    judged: &Judged,
    origin: &Origin,
    kept: Option<&Path>,
    console: &mut Console,
) -> io::Result<()> {
    let (voice, report) = (console.voice, &judged.report);
    if let Some(rejection) = &report.rejection {
        print_rejection(rejection, judged, console)?;
    } else {
        console.line(says::headline(voice, report.verdict(), report.runs))?;
    }
    if let Some(finding) = &report.finding {
        return print_finding(finding, judged, origin, kept, console);
    }
    if let Some(slow) = &report.slow {
        console.paragraph(&says::too_slow_for_the_judge(voice, slow, judged.limits))?;
    }
    if report.untried > 0 {
        console.paragraph(&says::partly_tried(voice, report))?;
    }
    console.paragraph(&says::passed(voice, judged.scope))?;
    console.paragraph(&says::limits(voice, judged.limits, judged.favoured))
}

fn print_rejection(
    rejection: &Rejection,
    judged: &Judged,
    console: &mut Console,
) -> io::Result<()> {
    let (voice, trial) = (console.voice, &rejection.trial);
    console.line(says::headline(voice, trial.verdict(), rejection.runs))?;
    console.line(format_args!(
        "\n{}\n",
        says::expected_and_got(voice, &trial.expected(), &trial.reply)
    ))?;
    for &hint in &rejection.hints {
        console.paragraph(&format!("{}\n", voice.say(says::hint(hint))))?;
    }
    console.paragraph(&says::search_apart(voice, &judged.report))
}

fn print_finding(
    finding: &Finding,
    judged: &Judged,
    origin: &Origin,
    kept: Option<&Path>,
    console: &mut Console,
) -> io::Result<()> {
    let (voice, maze) = (console.voice, &finding.trial.maze);
    let is_printed = maze.area() <= MOST_PRINTED_CELLS;
    let heading =
        says::input_heading(voice, maze, finding.shrunk_from.as_ref(), judged.form, is_printed);
    console.line(format_args!("\n{heading}"))?;
    if judged.form == Form::Function {
        let cases: String = judged.report.mazes_up_to(&finding.trial).map(testcase).collect();
        console.line(format_args!("\n{}", cases.trim_end()))?;
    } else if is_printed {
        console.line(format_args!("\n{}", judged.problem.input_of(maze).trim_end()))?;
    }
    console.line(format_args!(
        "\n{}\n",
        says::expected_and_got(voice, &finding.trial.expected(), &finding.trial.reply)
    ))?;
    if let Some(hint @ (Hint::KeepsState | Hint::ReadsFileHere)) = finding.hint {
        // This maze is not to blame, so there is nothing to see in it.
        return console.paragraph(voice.say(says::hint(hint)));
    }
    print_cause(finding, judged, console)?;
    match finding.followed() {
        Some(followed) if followed.replay.failure.is_some() => watching::print(followed, console)?,
        _ if is_printed && matches!(finding.trial.reply, Reply::Printed(_)) => {
            picture(finding, console)?
        }
        _ => {}
    }

    let file = match kept {
        Some(path) => Some(path.to_owned()),
        None if is_printed && source::inline(maze).is_some() => None,
        None => keep(&judged.problem.input_of(&finding.trial.maze)).ok(),
    };
    let name = file.as_ref().map(|path| os::quote(&shown(path)));
    match &name {
        _ if judged.scope == Scope::OnlyOwn => {}
        Some(name) => console.paragraph(&says::after_a_fix(voice, judged.problem, name))?,
        None => console.paragraph(voice.say(says::HOW_TO_SAVE))?,
    }
    let own = watch_command(origin, judged, maze, name.as_deref());
    if finding.followed().is_some() {
        return console.line(format_args!("{}\n  {own}", voice.say(watch::OWN_SEARCH)));
    }
    let command = viewer_command(finding, name.as_deref());
    console.line(format_args!("{}\n  {command}", voice.say(says::WATCH)))?;
    if let Some(Err(Unshown::Unfollowed(
        Unfollowed::NothingSeen | Unfollowed::NoSense | Unfollowed::CutOff,
    ))) = finding.search
    {
        console.line(format_args!("{}\n  {own}", voice.say(watch::WITH_A_LINE)))?;
    }
    Ok(())
}

/// All that is known of why the program fails.
fn print_cause(finding: &Finding, judged: &Judged, console: &mut Console) -> io::Result<()> {
    let (voice, reply) = (console.voice, &finding.trial.reply);
    let mut paragraphs = Vec::new();
    if matches!(reply, Reply::OutOfTime | Reply::OutOfMemory) {
        console.paragraph(&format!("{}\n", says::limits(voice, judged.limits, judged.favoured)))?;
        match &finding.growth {
            _ if finding.trial.has_stalled => paragraphs.push(says::stalled(voice, &finding.trial)),
            Some(found) => {
                let rows = growth::rows(voice, found, &finding.trial);
                console.line(format_args!("{}\n", table(&rows, 1..3)))?;
                paragraphs.push(growth::explain(voice, found));
            }
            None => paragraphs.push(voice.say(says::over_the_limit(reply)).to_owned()),
        }
    }
    paragraphs.extend(finding.hint.map(|hint| voice.say(says::hint(hint)).to_owned()));
    if let Some(found) = &finding.diagnosis {
        let mut words = diagnosis::explain(voice, judged.problem, found);
        if let Some(order) = found.order.filter(|_| finding.followed().is_none()) {
            words += &format!("\n{}", diagnosis::fitting_order(voice, order));
        }
        paragraphs.push(words);
    }
    if let Some(found) = &finding.pattern {
        paragraphs.push(pattern::explain(voice, judged.problem, found));
    }
    if judged.may_be_for_another_problem() {
        paragraphs.push(says::which_problem(voice, judged.problem));
    }
    paragraphs.extend(finding.was_hurried.then(|| voice.say(says::NO_TIME_TO_EXPLAIN).to_owned()));
    paragraphs.iter().try_for_each(|words| console.paragraph(&format!("{words}\n")))
}

/// The problem of a maze, unless it is the one that goes without saying.
pub(super) fn problem_to_name(maze: &Maze) -> Option<&'static Problem> {
    Some(maze.problem()).filter(|&problem| problem != Problem::walls())
}

/// The command that opens the maze of a finding in the viewer. `file` holds the maze, and is quoted already.
pub(super) fn viewer_command(finding: &Finding, file: Option<&str>) -> String {
    let maze = &finding.trial.maze;
    let command = format!("wallbreak {}", maze_arguments(maze, problem_to_name(maze), file));
    match finding.likeness() {
        Some(Likeness { strategy, order }) => {
            format!("{command} --strategy {strategy} --order {order}")
        }
        None => format!("{command} --strategy {}", Strategy::Layered),
    }
}

/// The command that shows a program's own search of a maze.
fn watch_command(origin: &Origin, judged: &Judged, maze: &Maze, file: Option<&str>) -> String {
    let goes_without_saying = judged.problem.is_one_break()
        || judged.form == Form::Function && judged.problem.is_known_by_its_call();
    let maze = maze_arguments(maze, Some(judged.problem).filter(|_| !goes_without_saying), file);
    let quoted = |word: &OsStr| os::quote(&shown(word));
    match origin {
        Origin::File { path, python } => {
            let pypy = if *python == Language::PyPy { " --pypy" } else { "" };
            format!("wallbreak watch {} {maze}{pypy}", quoted(path.as_ref()))
        }
        Origin::Built(path) => format!("wallbreak watch {} {maze}", quoted(path.as_ref())),
        Origin::Command(words) => {
            let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
            format!("wallbreak watch {maze} -- {}", words.join(" "))
        }
    }
}

fn maze_arguments(maze: &Maze, problem: Option<&Problem>, file: Option<&str>) -> String {
    let mut arguments =
        file.map_or_else(|| os::quote(&source::inline(maze).unwrap_or_default()), str::to_owned);
    if let Some(problem) = problem {
        arguments += &format!(" --problem {}", os::quote(&problem.name));
    }
    if file.is_none()
        && maze.problem().has_k()
        && maze.problem().has_only_k()
        && maze.k() != maze.problem().usual_k(None)
    {
        arguments += &format!(" -k {}", maze.k());
    }
    arguments
}

/// How the strategy that is to blame loses the true route, or else that route alone.
fn picture(finding: &Finding, console: &mut Console) -> io::Result<()> {
    let right = Likeness { strategy: Strategy::Layered, order: Order::default() };
    let Likeness { strategy, order } = finding.likeness().unwrap_or(right);
    let (voice, maze) = (console.voice, &finding.trial.maze);
    let window = Window::around(maze, maze.start());
    let Ok(replay) = Replay::of(maze.clone(), order, strategy) else {
        return Ok(());
    };
    if window.is_whole(maze) && replay.truth.is_some() {
        let journeys = replay.failure_journeys(voice);
        let boards = plain::boards(Appearance::of_output(console), &replay, &journeys, &window);
        console.line(format_args!("{boards}\n"))?;
    }
    if let Some(failure) = &replay.failure {
        let story = replay.narrator.failure(voice, &replay, Show::Rival, failure);
        console.paragraph(&format!("{}\n", story.sentences.join(" ")))?;
    }
    Ok(())
}

/// Writes a maze that is cannot stand in a command to a temporary file that stays.
fn keep(input: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("wallbreak-").suffix(".txt").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(file.keep()?.1)
}
