//! What the judge rejects a program for, though its search may be right: files of its own, debug
//! lines, a crash after the answer. Each can be looked past, to judge the search beneath.

use std::path::Path;

use super::plan::Plan;
use super::reading::{AnswerPlace, Reading, SPACE};
use super::stage::Stage;
use super::suite::shaping;
use super::trial::{InputForm, Judge, Terms, Trial};
use super::verdict::{Hint, Reply};
use crate::check::error::JudgeError;
use crate::check::program::Program;
use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use crate::source;

/// How many mazes show where the answer stands among debug lines.
const SAMPLES: usize = 24;

/// A habit, and how to look past it.
pub(super) struct Excuse {
    pub hints: Vec<Hint>,
    /// What runs in the program's place, if anything does.
    pub program: Option<Program>,
    pub reading: Reading,
}

/// The habit that is to blame for a failure, if one is.
pub(super) fn excuse(
    judge: &Judge,
    plan: &Plan,
    failure: &Trial,
) -> Result<Option<Excuse>, JudgeError> {
    if let Some(excuse) = own_files(judge)? {
        return Ok(Some(excuse));
    }
    match &failure.reply {
        Reply::Printed(_) if judge.reading.place == AnswerPlace::Whole => {
            debug_lines(judge, plan, failure)
        }
        Reply::Crashed { printed, .. } if printed.lines().next() == Some(&failure.expected()) => {
            crash_after_answer(judge, failure, printed).map(Some)
        }
        _ => Ok(None),
    }
}

pub(super) fn easy_maze(problem: &'static Problem) -> Maze {
    shaping::open_room(3, 3, problem)
}

/// A name in the source proves nothing, as the file may be opened only away from the judge. The
/// program must fail the easiest of mazes, and do otherwise once it has its files.
pub(super) fn own_files(judge: &Judge) -> Result<Option<Excuse>, JudgeError> {
    let Some(redirected) = judge.program().redirected() else { return Ok(None) };
    let easy = easy_maze(judge.problem);
    let without = judge.try_alone(&easy, Stage::Diagnosing)?;
    if !without.fails() {
        return Ok(None);
    }
    let program =
        match Program::build(redirected.source, judge.setup.limits, judge.setup.supervisor) {
            Err(JudgeError::CompileError(_)) => return Ok(None),
            built => built?,
        };
    let with = Judge::new(&program, judge.problem, judge.setup, judge.reading)
        .try_alone(&easy, Stage::Diagnosing)?;
    let mut hints = Vec::new();
    hints.extend(redirected.reads.then_some(Hint::ReadsFile));
    hints.extend(redirected.writes.then_some(Hint::WritesFile));
    let excuse = Excuse { hints, program: Some(program), reading: judge.reading };
    Ok((with.reply != without.reply).then_some(excuse))
}

/// Whether a command, which runs in the user's folder, reads a file there and not its maze. It must
/// leave stdin alone and give two mazes one reply, and the file must be to blame for that.
pub(super) fn reads_a_file_here(judge: &Judge, trial: &Trial) -> Result<bool, JudgeError> {
    if trial.has_read || trial.reply.is_unfinished() {
        return Ok(false);
    }
    let is_answered = |name: &str| {
        let entries = source::load(Path::new(name), Some(judge.problem)).unwrap_or_default();
        let answer =
            entries.first().map(|entry| entry.case.maze.printed(solver::answer(&entry.case.maze)));
        answer.is_some_and(|answer| trial.reply.output() == Some(&answer))
    };
    let is_to_blame = |name: &String| judge.program().mentions(name) || is_answered(name);
    if !judge.program().inputs_here().iter().any(is_to_blame) {
        return Ok(false);
    }
    // Node reads /dev/stdin by another way than the one that it is given.
    let least = *judge.problem.judged_sides()[1].start();
    let row = |more| shaping::open_room(1, least + more, judge.problem);
    let other = if solver::answer(&row(1)) == trial.truth { row(2) } else { row(1) };
    Ok(judge.try_alone(&other, Stage::Diagnosing)?.reply.is_like(&trial.reply))
}

fn debug_lines(judge: &Judge, plan: &Plan, failure: &Trial) -> Result<Option<Excuse>, JudgeError> {
    let output = failure.reply.output().unwrap_or_default();
    // One word is a wrong answer, unless it is the right one with a label.
    if (!output.contains(SPACE) || output == judge.reading.none)
        && AnswerPlace::LastNumber.of(output, judge.reading.none) != failure.expected()
    {
        return Ok(None);
    }
    let edges = plan.mazes(Stage::Edges);
    let mut samples = judge.try_until(
        &edges[..SAMPLES.min(edges.len())],
        judge.hasty_terms(Stage::Diagnosing, failure),
        |trial| trial.reply.output().is_none(),
    )?;
    samples.push(failure.clone());
    let fit =
        |place: &AnswerPlace| samples.iter().map(|trial| closeness(*place, trial)).sum::<usize>();
    // Of equals the last one wins, and the likeliest should.
    let place = AnswerPlace::AMONG_DEBUG_LINES.into_iter().rev().max_by_key(fit);
    Ok(place.filter(|place| fit(place) >= samples.len() / 2).map(|place| Excuse {
        hints: vec![Hint::DebugOutput],
        program: None,
        reading: Reading { place, ..judge.reading },
    }))
}

/// How well the number in a place of the output passes for the answer.
fn closeness(place: AnswerPlace, trial: &Trial) -> usize {
    let problem = trial.maze.problem();
    let number =
        problem.answer_in(place.of(trial.reply.output().unwrap_or_default(), &problem.none));
    match number.map(|number| number.abs_diff(trial.answer())) {
        Some(0) => 2,
        Some(1) => 1,
        _ => 0,
    }
}

/// One that answers again when it is given the maze twice has been reading on.
fn crash_after_answer(judge: &Judge, failure: &Trial, before: &str) -> Result<Excuse, JudgeError> {
    let terms = Terms { input: InputForm::Twice, ..judge.terms(Stage::Diagnosing) };
    let reads_on = match judge.try_one(&failure.maze, terms)?.reply {
        Reply::Printed(_) => true,
        Reply::Crashed { printed, .. } => printed != before,
        _ => false,
    };
    Ok(Excuse {
        hints: vec![if reads_on { Hint::ReadsPastInput } else { Hint::CrashAfterAnswer }],
        program: None,
        reading: Reading { despite_crash: true, ..judge.reading },
    })
}
