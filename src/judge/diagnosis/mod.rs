//! Names a mistake, but only one that fits every answer. A false diagnosis is worse than none.

mod core;
mod mishandling;
mod mistake;
mod model;
mod orders;
mod recursion;
mod search;
mod slip;
mod wrapping;

use std::collections::HashSet;

pub(crate) use mistake::{Diagnosis, Likeness, Mistake};
use model::Model;
pub(super) use search::{WrongSearch, wrong_searches};

use super::trial::{Ask, Input, Trial};
use super::{JudgeError, Plan, Reply, Stage, Verdict, suite};
use crate::hunt::Dice;
use crate::maze::Maze;

/// A wrong search is named only after it has predicted this many wrong answers.
const LEAST_TELLING: usize = 8;
/// A maze with this many cells or more counts as big.
const BIG: usize = 200;
/// Of trials that come at once, all models are held to no more than this many.
const MOST_AT_ONCE: usize = 150;
/// How many mazes are put before the models are looked at again.
const BATCH: usize = 24;

/// A diagnosis, and the failure to report with it.
pub(super) struct Diagnosed {
    pub diagnosis: Diagnosis,
    pub example: Trial,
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
    // Random mazes alone would hardly ever be bare, or need a step up.
    pool.extend(plan.mazes(Stage::Rooms).iter().chain(plan.mazes(Stage::Detours)).cloned());
    let pool = dice.shuffled(pool);
    let mut inquiry = Inquiry {
        models: Model::all(problem),
        asked: HashSet::new(),
        put_off: Vec::new(),
        failures: Vec::new(),
    };
    inquiry.hear(seen.to_vec());

    let edges = plan.mazes(Stage::Edges);
    inquiry.put(edges.iter().filter(|maze| maze.area() <= 20).chain(&pool[..BATCH]), ask)?;
    if !inquiry.models.is_empty() {
        inquiry.put(plan.mazes(Stage::Counterexamples).iter().step_by(3), ask)?;
        inquiry.put(pool.iter().filter(|maze| suite::must_detour(maze)).take(BATCH), ask)?;
    }
    // Now aim at the leading model: where it is wrong, and where it parts from each other mistake.
    // With jumps, many mazes hang on the order, so it takes more of them to part two models.
    let searched = if problem.puzzle.longest_reach() > 1 { pool.len() } else { 800 };
    for _ in 0..4 {
        let Some(leader) = inquiry.models.first().cloned() else { break };
        let mut others: Vec<Model> = inquiry
            .models
            .iter()
            .filter(|model| model.mistake() != leader.mistake())
            .cloned()
            .collect();
        others.dedup_by_key(|model| model.mistake());
        let is_wrong = |maze: &&Maze| leader.is_wrong_on(maze);
        let parts = |maze: &&Maze| others.iter().any(|other| other.parts_from(&leader, maze));
        inquiry.put(
            pool.iter()
                .filter(is_wrong)
                .take(BATCH)
                .chain(pool[..searched].iter().filter(parts).take(BATCH)),
            ask,
        )?;
        if inquiry.models.first().is_some_and(|model| model.mistake() == leader.mistake()) {
            break;
        }
    }
    match inquiry.conclusion() {
        Some(model) => Ok(with_example(&model, shown, inquiry.failures)),
        None => Ok(swapped_sides(shown, seen, &pool, ask)?
            .map(|diagnosis| Diagnosed { diagnosis, example: shown.clone() })),
    }
}

/// The diagnosis of `shown`. That failure may hang on an order of moves which the viewer cannot
/// take; then the smallest one that the viewer can show is the better example.
fn with_example(model: &Model, shown: &Trial, mut failures: Vec<Trial>) -> Option<Diagnosed> {
    let diagnosis = model.diagnosis(shown)?;
    if matches!(diagnosis.mistake, Mistake::Strategy(_)) && diagnosis.likeness.is_none() {
        failures.sort_by_key(|trial| trial.maze.area());
        for example in failures {
            if let Some(diagnosis) = model.diagnosis(&example)
                && diagnosis.likeness.is_some()
            {
                return Some(Diagnosed { diagnosis, example });
            }
        }
    }
    Some(Diagnosed { diagnosis, example: shown.clone() })
}

/// The models that are still standing.
struct Inquiry {
    models: Vec<Model>,
    asked: HashSet<Maze>,
    /// What only the last model standing is held to: big mazes and great numbers of them,
    /// which are slow to run every model on, and 1x1, which makes sense only once the rest is known.
    put_off: Vec<Trial>,
    /// The wrong answers on all other mazes.
    failures: Vec<Trial>,
}

impl Inquiry {
    fn hear(&mut self, mut trials: Vec<Trial>) {
        // Failures refute most models, and small mazes cost least.
        trials.sort_by_key(|trial| (!trial.fails(), trial.maze.area()));
        trials.retain(|trial| self.asked.insert(trial.maze.clone()));
        for (index, trial) in trials.into_iter().enumerate() {
            if matches!(trial.maze.area(), 1 | BIG..) || index >= MOST_AT_ONCE {
                self.put_off.push(trial);
                continue;
            }
            self.models.retain_mut(|model| model.fits(&trial));
            if trial.verdict() == Verdict::WrongAnswer {
                self.failures.push(trial);
            }
        }
    }

    fn put<'m>(
        &mut self,
        mazes: impl IntoIterator<Item = &'m Maze>,
        ask: &mut Ask,
    ) -> Result<(), JudgeError> {
        let mut mazes = mazes.into_iter();
        while let Some(leader) = self.models.first() {
            // Where the leading model explodes, the program probably would too. And where it hangs
            // on the order, little can be learnt.
            let is_worth_asking =
                |maze: &&Maze| !self.asked.contains(maze) && leader.prediction(maze).is_some();
            let batch: Vec<Maze> =
                mazes.by_ref().filter(is_worth_asking).take(BATCH).cloned().collect();
            if batch.is_empty() {
                break;
            }
            self.hear(ask(&batch, Input::AsJudged)?);
        }
        Ok(())
    }

    fn conclusion(&self) -> Option<Model> {
        let mut model = self.models.first()?.clone();
        let fits = self.put_off.iter().all(|trial| model.fits(trial));
        (fits && (model.mistake().is_none() || model.telling >= LEAST_TELLING)).then_some(model)
    }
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
            || trial.reply == Reply::Printed("-1".to_owned())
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
    let fits = (all(&oblongs, Input::SidesSwapped, &is_right)?
        || was_always_lost && all(&oblongs, Input::AsJudged, &is_lost)?)
        && all(&squares, Input::AsJudged, &is_right)?;
    Ok(fits.then(|| Diagnosis::of(Mistake::SwapsSides, squares.len() + oblongs.len())))
}
