//! Names a mistake, but only one that fits every answer. A false diagnosis is worse than none.

mod bug_model;

mod inquiry;
mod mistake;
mod model_search;
mod orders;
mod recursion_bug;
mod slips;

mod wrong_search;

use super::plan::Plan;
use super::stage::Stage;
use super::suite::{self, shaping};
use super::trial::{Ask, InputForm, Trial};
use super::verdict::{Reply, Verdict};
use crate::check::error::JudgeError;
use crate::maze::{Dice, Maze};
use crate::search::is_within_limits;
use inquiry::{BATCH, Conclusion, Inquiry};
pub(crate) use mistake::{Diagnosis, Likeness, Mistake};
pub(crate) use wrong_search::{WrongSearch, wrong_searches};

/// In an open maze of this side, a search that queues states again and again never gets across.
const HALL_SIDE: usize = 14;

/// A diagnosis, and the failure to report with it.
pub(super) struct Diagnosed {
    pub diagnosis: Diagnosis,
    pub example: Trial,
    /// The small mazes that were failed on the way.
    pub failed: Vec<Maze>,
}

/// The mistake behind `shown`, given all that has been `seen` and leave to `ask` more.
pub(super) fn diagnose(
    shown: &Trial,
    seen: &[Trial],
    plan: &Plan,
    ask: &mut Ask,
) -> Result<Option<Diagnosed>, JudgeError> {
    let (problem, mut dice) = (plan.problem, Dice::new(plan.seed));
    let mut pool: Vec<Maze> = (0..2000).map(|_| suite::small_maze(problem, &mut dice)).collect();
    pool.retain(|maze| is_within_limits(maze, problem));
    // Random mazes alone would hardly ever be bare, or need a step up.
    pool.extend(plan.mazes(Stage::Rooms).iter().chain(plan.mazes(Stage::Detours)).cloned());
    let pool = dice.shuffled(pool);
    let (edges, counterexamples) = (plan.mazes(Stage::Edges), plan.mazes(Stage::Counterexamples));
    let mut inquiry = Inquiry::new(problem, pool.iter().chain(edges).chain(counterexamples));
    inquiry.hear(seen.to_vec());

    // What no diagnosis can do without comes first, as a slow program will not be asked all.
    let hall = shaping::open_room(HALL_SIDE, HALL_SIDE, problem);
    inquiry.put(pool.iter().take(BATCH), ask)?;
    inquiry.aim(ask)?;
    inquiry.put([&hall], ask)?;
    inquiry.put(edges.iter().filter(|maze| maze.area() <= 20), ask)?;
    inquiry.put(counterexamples.iter().step_by(3), ask)?;
    inquiry.put(pool.iter().filter(|maze| suite::must_detour(maze)).take(BATCH), ask)?;
    match inquiry.conclude(&mut dice, ask)? {
        Some(conclusion) => Ok(with_example(&conclusion, shown, inquiry.failures)),
        None => Ok(swapped_sides(shown, seen, &pool, ask)?.map(|diagnosis| Diagnosed {
            diagnosis,
            example: shown.clone(),
            failed: Vec::new(),
        })),
    }
}

/// The diagnosis of `shown`. That failure may hang on an order of moves which the viewer cannot
/// take; then the smallest one that the viewer can show is the better example.
fn with_example(
    Conclusion { model, alike }: &Conclusion,
    shown: &Trial,
    mut failures: Vec<Trial>,
) -> Option<Diagnosed> {
    let diagnosis = model.diagnosis(shown, alike)?;
    let failed = failures.iter().map(|trial| trial.maze.clone()).collect();
    if matches!(diagnosis.mistake, Mistake::Strategy(_)) && diagnosis.likeness.is_none() {
        failures.sort_by_key(|trial| trial.maze.area());
        for example in failures {
            if let Some(diagnosis) = model.diagnosis(&example, alike)
                && diagnosis.likeness.is_some()
            {
                return Some(Diagnosed { diagnosis, example, failed });
            }
        }
    }
    Some(Diagnosed { diagnosis, example: shown.clone(), failed })
}

/// A program that mixes up the two sides is right on every square maze. On the others it is right once
/// the header is swapped, or else it never gets to the goal.
fn swapped_sides(
    shown: &Trial,
    seen: &[Trial],
    pool: &[Maze],
    ask: &mut Ask,
) -> Result<Option<Diagnosis>, JudgeError> {
    let is_square = |maze: &Maze| maze.rows() == maze.cols();
    let is_right = |trial: &Trial| trial.verdict() == Verdict::Accepted;
    let is_lost = |trial: &Trial| {
        matches!(trial.reply, Reply::Crashed { .. })
            || trial.reply.output() == Some(&trial.maze.problem().none)
    };
    if is_square(&shown.maze) || seen.iter().any(|trial| is_square(&trial.maze) && !is_right(trial))
    {
        return Ok(None);
    }
    let (mut squares, mut oblongs): (Vec<Maze>, Vec<Maze>) =
        pool.iter().cloned().partition(is_square);
    squares.truncate(2 * BATCH);
    oblongs.truncate(2 * BATCH);
    oblongs.insert(0, shown.maze.clone());
    let mut all = |mazes: &[Maze], input, fits: &dyn Fn(&Trial) -> bool| {
        for batch in mazes.chunks(BATCH / 4) {
            let trials = ask(batch, input)?;
            if trials.len() < batch.len() || !trials.iter().all(fits) {
                return Ok::<_, JudgeError>(false);
            }
        }
        Ok(true)
    };
    let was_always_lost = seen.iter().all(|trial| is_square(&trial.maze) || is_lost(trial));
    let fits = (all(&oblongs, InputForm::SidesSwapped, &is_right)?
        || was_always_lost && all(&oblongs, InputForm::AsJudged, &is_lost)?)
        && all(&squares, InputForm::AsJudged, &is_right)?;
    Ok(fits.then(|| Diagnosis::of(Mistake::SwapsSides, squares.len() + oblongs.len())))
}
