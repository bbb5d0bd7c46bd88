//! Judges many programs, one after another, and sums up.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::CheckArgs;
use super::destination::Destination;
use super::json::CheckJson;
use super::judging::{self, Judging, ProgramToJudge};
use super::marks::StudentResult;
use super::progress::CheckProgress;
use super::submissions::{self, Submission};
use super::tally::{self, Example, Group};
use super::{next, sheet};
use crate::check::error::JudgeError;
use crate::check::judge::{Origin, Plan};
use crate::check::run::Supervisor;
use crate::check::words::{check, class as says};
use crate::console::{CommandError, CommandResult, Console, FOUND_FAILURE, words};
use crate::source;
use crate::text::table;

pub(super) fn run(
    args: &CheckArgs,
    sheet: Option<&Destination>,
    console: &mut Console,
) -> CommandResult {
    let voice = console.voice;
    if args.open || args.save.is_some() {
        return Err(voice.say(says::ONE_PROGRAM_ONLY).to_owned().into());
    }
    let own: Vec<&PathBuf> = args.cases.iter().chain(&args.only).chain(&args.csv).collect();
    let found = submissions::find(&args.sources, &own);
    if !found.skipped.is_empty() {
        let names: Vec<String> = found.skipped.iter().map(|path| submissions::name(path)).collect();
        console.tell(words::NOTE, &says::passed_over(voice, &names));
    }
    if found.rows.iter().all(|row| matches!(row, Submission::NoSource(_))) {
        return Err(voice.say(says::NO_PROGRAMS).to_owned().into());
    }

    let (all, supervisor) = (found.rows.len(), &Supervisor::new()?);
    let ClassResults { marks, interruption, printed } =
        mark_all(found.rows, args, supervisor, console)?;
    // The marks so far are worth keeping, whatever has gone wrong.
    let saved = sheet::save(sheet, &marks, console);
    let mut printed =
        if args.json { printed } else { print_summary(&marks, all, args, supervisor, console) };
    let mut judged = marks.iter().filter_map(|mark| mark.outcome.as_ref().ok());
    if let Some(odd) = judged.find(|judged| judged.may_be_for_another_problem()) {
        let words = says::which_problem(voice, odd.problem);
        if args.json {
            console.tell(words::NOTE, &words);
        } else {
            printed = printed.and_then(|()| console.paragraph(&format!("\n{words}")));
        }
    }
    saved?;
    match interruption {
        Some(signal) => Err(CommandError::interrupted(signal)),
        None if marks.iter().all(StudentResult::has_passed) => Ok(printed?),
        None => Err(CommandError::Exit(FOUND_FAILURE)),
    }
}

/// What has come of marking a class.
struct ClassResults {
    marks: Vec<StudentResult>,
    /// The signal that has cut it short, if one has.
    interruption: Option<usize>,
    /// Whether the JSON got out. The marking goes on though nobody reads that.
    printed: io::Result<()>,
}

fn mark_all(
    rows: Vec<Submission>,
    args: &CheckArgs,
    supervisor: &Supervisor,
    console: &mut Console,
) -> Result<ClassResults, CommandError> {
    let read = |row: &Submission| match row {
        Submission::Program(path) => {
            ProgramToJudge::read(Origin::of_file(path, args.run.python()), args)
        }
        Submission::NoSource(path) => Err(JudgeError::no_source(path)),
    };
    let candidates: Vec<_> = rows.iter().map(read).collect();
    let mut plans: Vec<Plan> = Vec::new();
    for problem in candidates.iter().flatten().map(|candidate| candidate.problem(args)) {
        if plans.iter().all(|plan| plan.problem != problem) {
            plans.push(judging::plan(problem, args, console)?);
        }
    }

    let (voice, all) = (console.voice, rows.len());
    let (mut marks, mut printed) = (Vec::new(), Ok(()));
    for (path, candidate) in rows.iter().map(|row| row.path().to_owned()).zip(candidates) {
        let name = short_name(&path, args);
        let label = format!("[{}/{all}] {name}", marks.len() + 1);
        let progress = CheckProgress::new(format!("{label}: "), console);
        let outcome = candidate.and_then(|candidate| {
            let own = candidate.problem(args);
            let plan = plans.iter().find(|plan| plan.problem == own);
            let plan = plan.ok_or(JudgeError::OtherProblem { asked: own, own })?;
            let on_progress = &|work, done, all| progress.show(work, done, all);
            Judging { args, supervisor, on_progress, on_own_mazes: &|_| {}, follows: true }
                .judge(candidate, plan)
        });
        drop(progress);
        if let Err(JudgeError::Interrupted(signal)) = outcome {
            return Ok(ClassResults { marks, interruption: Some(signal), printed });
        }
        let mark = StudentResult { name, path, outcome };
        if args.json && printed.is_ok() {
            let line = CheckJson::of(Some(&mark.path), mark.outcome.as_ref(), voice);
            printed = console.json(&line).and_then(|()| console.out.flush());
        }
        let _ = writeln!(io::stderr(), "{label}: {}", voice.say(mark.verdict()));
        marks.push(mark);
    }
    Ok(ClassResults { marks, interruption: None, printed })
}

/// A file's name, without the folder that holds them all.
fn short_name(path: &Path, args: &CheckArgs) -> String {
    let inside = match &args.sources[..] {
        [folder] => path.strip_prefix(folder).ok().filter(|rest| !rest.as_os_str().is_empty()),
        _ => None,
    };
    submissions::name(inside.unwrap_or(path))
}

fn print_summary(
    marks: &[StudentResult],
    all: usize,
    args: &CheckArgs,
    supervisor: &Supervisor,
    console: &mut Console,
) -> io::Result<()> {
    let voice = console.voice;
    let mut rows = vec![says::COLUMNS.map(|column| voice.say(column).to_owned()).to_vec()];
    for mark in marks {
        rows.push(vec![
            mark.name.clone(),
            voice.say(mark.verdict()).to_owned(),
            mark.notes(voice).join(", "),
        ]);
    }
    let passed = marks.iter().filter(|mark| mark.has_passed()).count();
    console.line(format_args!("\n{}\n", table(&rows, 0..0)))?;
    console.paragraph(&says::summary(voice, passed, marks.len(), all - marks.len()))?;
    console.paragraph(&check::passed(voice, args.scope()))?;

    for group in tally::groups(marks, voice) {
        print_group(&group, supervisor, console)?;
    }
    if passed < marks.len() {
        console.line("")?;
        console.paragraph(voice.say(says::FOR_DETAILS))?;
    }
    Ok(())
}

fn print_group(group: &Group, supervisor: &Supervisor, console: &mut Console) -> io::Result<()> {
    let voice = console.voice;
    let names: Vec<&str> = group.members.iter().map(|&(name, _)| name).collect();
    console.line("")?;
    console.paragraph(&says::group(voice, &group.label, &group.what, names.len()))?;
    console.indented(&names.join(", "))?;
    // After Ctrl-C nothing more is run, and the marks stand without their mazes.
    let Ok(Some(Example { trial, likeness })) = group.example(supervisor) else { return Ok(()) };
    let input = group.problem.input_of(&trial.maze).trim_end().replace('\n', "\n    ");
    console.line(format_args!("\n    {input}\n"))?;
    console.indented(&says::expected_and_got(voice, names[0], &trial, names.len()))?;
    if source::inline(&trial.maze).is_some() {
        console.line(format_args!("  {}", next::viewer(&trial.maze, likeness, None)))?;
    }
    Ok(())
}
