//! Finds one maze that each of several programs fails.

use super::reading::Reading;
use super::stage::Stage;
use super::trial::{Judge, RunSettings, Trial};
use super::verdict::Verdict;
use crate::check::error::JudgeError;
use crate::check::program::Program;
use crate::maze::Maze;
use crate::rules::Problem;

/// The first of some mazes that all the programs fail, each in a process of its own, as the
/// first program's trial. Time is no failure here: it would keep a class waiting, and shows it nothing.
pub(crate) fn failed_by_all(
    programs: &[(&Program, RunSettings)],
    problem: &'static Problem,
    mazes: &[&Maze],
) -> Result<Option<Trial>, JudgeError> {
    let judges: Vec<Judge> = programs
        .iter()
        .map(|&(program, setup)| {
            Judge::new(program, problem, setup, Reading::strict(program.form(), problem))
        })
        .collect();
    // The one that has passed the last maze is the likeliest to pass the next.
    let mut first = 0;
    'mazes: for maze in mazes {
        let mut of_the_first = None;
        for at in (first..judges.len()).chain(0..first) {
            let judge = &judges[at];
            if judge.setup.budget.is_spent() {
                return Ok(None);
            }
            let trial = judge.try_one(maze, judge.terms(Stage::Diagnosing))?;
            if !matches!(trial.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
                first = at;
                continue 'mazes;
            }
            of_the_first = of_the_first.or((at == 0).then_some(trial));
        }
        return Ok(of_the_first);
    }
    Ok(None)
}
