//! Prints what `wallbreak check` has found: the verdict, the input, one explanation, the next command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::judging::Judged;
use super::{explanation, next};
use crate::check::cause::ProgramCause;
use crate::check::follow::Unfollowed;
use crate::check::judge::{Finding, Hint, Origin, Rejection, Scope, Unshown};
use crate::check::os;
use crate::check::program::{Form, testcase};
use crate::check::words::{check as says, watch};
use crate::console::Console;
use crate::source;
use crate::text::{Phrase, shown};

/// A maze with more cells than this is not printed, nor written into a command.
pub(crate) const MOST_PRINTED_CELLS: usize = 1200;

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
    }
    if let Some(finding) = &report.finding {
        return print_finding(finding, judged, origin, kept, console);
    } else if report.rejection.is_none() {
        console.line(says::accepted(voice, report.runs))?;
    }
    for reservation in says::reservations(voice, report, judged.limits, judged.scope) {
        console.paragraph(&reservation)?;
    }
    console.paragraph(&says::limits(voice, judged.limits, judged.favoured))
}

fn print_rejection(
    Rejection { trial, hints, .. }: &Rejection,
    judged: &Judged,
    console: &mut Console,
) -> io::Result<()> {
    let voice = console.voice;
    console.line(format_args!("{}.", voice.say(says::verdict(trial.verdict()))))?;
    // The failure of the search has its own input and answers below.
    if judged.report.finding.is_none() {
        let answers = says::expected_and_got(voice, &trial.expected(), &trial.reply);
        console.line(format_args!("\n{answers}\n"))?;
    }
    for &hint in hints {
        console.paragraph(voice.say(says::hint(hint)))?;
    }
    console.paragraph(&format!("{}\n", says::search_apart(voice, &judged.report)))
}

fn print_finding(
    finding: &Finding,
    judged: &Judged,
    origin: &Origin,
    kept: Option<&Path>,
    console: &mut Console,
) -> io::Result<()> {
    let (voice, trial) = (console.voice, &finding.trial);
    let is_printed = trial.maze.area() <= MOST_PRINTED_CELLS;
    console.line(says::headline(voice, trial, judged.form, is_printed))?;
    if judged.form == Form::Function {
        let cases: String = judged.report.mazes_up_to(trial).map(testcase).collect();
        console.line(format_args!("\n{}", cases.trim_end()))?;
    } else if is_printed {
        console.line(format_args!("\n{}", judged.problem.input_of(&trial.maze).trim_end()))?;
    }
    if let Some(answers) = says::long_answers(voice, trial, finding.crash_site.is_some()) {
        console.line(format_args!("\n{answers}"))?;
    }
    console.line("")?;
    for paragraph in explanation::of(voice, finding, judged) {
        console.prose_and_code(&paragraph.text)?;
    }
    if let Some(Hint::KeepsState | Hint::ReadsFileHere) = finding.hint {
        // This maze is not to blame, so there is nothing to see in it.
        return Ok(());
    }

    console.line("")?;
    let file = match kept {
        Some(path) => Some(path.to_owned()),
        None if is_printed && source::inline(&trial.maze).is_some() => None,
        None => keep(&judged.problem.input_of(&trial.maze)).ok(),
    };
    let name = file.as_ref().map(|path| os::quote(&shown(path)));
    let is_kept_for_next_time = kept.is_some() && judged.scope != Scope::OnlyOwn;
    if let Some(name) = &name
        && (is_kept_for_next_time || !is_printed)
    {
        console.paragraph(&says::after_a_fix(voice, judged.problem, name))?;
    }
    let (lead, command) = next_command(finding, judged, origin, name.as_deref());
    console.line(format_args!("{}\n  {command}", voice.say(lead)))
}

fn next_command(
    finding: &Finding,
    judged: &Judged,
    origin: &Origin,
    file: Option<&str>,
) -> (Phrase, String) {
    use Unfollowed::{CutOff, NoSearch, NoSense, NothingSeen};
    let is_misread = matches!(finding.cause, Some(ProgramCause::MisreadInput(_)));
    let again = || (says::CHECK_AGAIN, next::check(origin, judged));
    let own = || next::watch(origin, judged, finding, file);
    match &finding.search {
        _ if is_misread || explanation::is_unfinished(finding, judged) => again(),
        Some(Err(Unshown::Unfollowed(NoSearch))) => again(),
        Some(Ok(_)) => (watch::OWN_SEARCH, own()),
        Some(Err(Unshown::Unfollowed(NothingSeen | NoSense | CutOff)))
            if finding.likeness().is_none() =>
        {
            (watch::WITH_A_LINE, own())
        }
        _ => (says::WATCH, next::viewer(&finding.trial.maze, finding.likeness(), file)),
    }
}

/// Writes a maze that cannot stand in a command to a temporary file that stays.
fn keep(input: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("wallbreak-").suffix(".txt").tempfile()?;
    file.write_all(input.as_bytes())?;
    Ok(file.keep()?.1)
}
