//! What a program's failures have in common, where no known mistake explains them.
//!
//! A claim is formed on one set of mazes, and made only if a further set leaves it standing.

mod bound;
mod condition;
mod symptom;

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use super::plan::Plan;
use super::suite::{self};
use super::trial::{Ask, InputForm, Trial};
use super::verdict::Reply;
use crate::check::error::JudgeError;
use crate::maze::{Dice, Maze};
use crate::rules::Problem;
use crate::search::is_within_limits;
pub(crate) use condition::{Condition, Measure};
pub(crate) use symptom::{Miss, Symptom};

/// With fewer failures than this, nothing is said of all of them.
const LEAST_FAILURES: usize = 8;
/// How many mazes of the suite are surveyed, and how many of each kind then test a claim.
const SURVEYED: usize = 500;
const FURTHER: usize = 80;
/// How often a claim may change before none is made.
const MOST_TESTS: usize = 6;

/// What has been seen of a program's failures. 1x1 is a case of its own, and is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub mazes: usize,
    /// How many failures there are of each kind.
    pub misses: BTreeMap<Miss, usize>,
    /// What it prints for no route, if that is wrong. That is not counted as a failure.
    pub no_route: Option<String>,
    /// `None` where too little is known.
    pub symptom: Option<Symptom>,
    /// What holds for every maze that it fails, and for how many mazes in all.
    pub only_on: Option<(Condition, usize)>,
}

impl Pattern {
    pub fn failures(&self) -> usize {
        self.misses.values().sum()
    }

    /// So it is with a program that is meant for another problem.
    pub fn is_mostly_wrong(&self) -> bool {
        2 * self.failures() > self.mazes
    }

    fn of(survey: &Survey) -> Self {
        let Survey { problem, trials, .. } = survey;
        let no_route = symptom::stand_in_for_no_route(trials, &problem.none);
        let (mut misses, mut failures) = (BTreeMap::new(), Vec::new());
        for trial in trials {
            if let Some(miss) = Miss::of(trial, no_route.unwrap_or(&problem.none)) {
                *misses.entry(miss).or_default() += 1;
                failures.push(trial);
            }
        }
        let is_enough = failures.len() >= LEAST_FAILURES;
        Self {
            mazes: trials.len(),
            no_route: no_route.map(str::to_owned),
            symptom: is_enough.then(|| Symptom::of(&failures, &misses)),
            only_on: is_enough.then(|| narrowest_condition(survey, &failures)).flatten(),
            misses,
        }
    }
}

/// The condition that holds for every failure and for the fewest other mazes, and their number.
fn narrowest_condition(
    Survey { problem, trials, harmless, .. }: &Survey,
    failures: &[&Trial],
) -> Option<(Condition, usize)> {
    let mut best: Option<(Condition, usize)> = None;
    for condition in Condition::all(problem, trials, failures) {
        let is_refuted =
            matches!(condition, Condition::Over(measure, _) if harmless.contains(&measure));
        if is_refuted || !failures.iter().all(|trial| condition.holds(trial)) {
            continue;
        }
        let holders = trials.iter().filter(|trial| condition.holds(trial)).count();
        // The chance that so many failures would all fall among these mazes.
        let luck = (holders as f64 / trials.len() as f64).powf(failures.len() as f64);
        let is_telling =
            luck < 0.001 && 100 * failures.len() >= condition.least_percent() * holders;
        if is_telling && best.is_none_or(|(_, fewest)| holders < fewest) {
            best = Some((condition, holders));
        }
    }
    best
}

/// The pattern in all that has been `seen`, and in what more there is leave to `ask`.
/// A slow program is asked no more once a survey or a test has taken `time_for_each`.
pub(super) fn pattern(
    seen: Vec<Trial>,
    plan: &Plan,
    time_for_each: Duration,
    ask: &mut Ask,
) -> Result<Pattern, JudgeError> {
    let mut survey = Survey {
        problem: plan.problem,
        trials: Vec::new(),
        asked: HashSet::new(),
        harmless: Vec::new(),
        time_for_each,
    };
    survey.hear(seen);
    let stride = plan.small_mazes().count() / SURVEYED + 1;
    survey.put(plan.small_mazes().step_by(stride).cloned().collect(), ask)?;

    let dice = &mut Dice::new(!plan.seed);
    let mut claim = Pattern::of(&survey);
    for _ in 0..MOST_TESTS {
        let tested = survey.trials.len();
        if let Some((Condition::Over(measure, bound), _)) = claim.only_on {
            survey.test_bound(measure, bound, dice, ask)?;
        }
        survey.put(survey.further_mazes(dice), ask)?;
        let now = Pattern::of(&survey);
        let condition = |pattern: &Pattern| pattern.only_on.map(|(condition, _)| condition);
        let was_tested = now.failures() > claim.failures() && now.mazes >= tested + LEAST_FAILURES;
        if was_tested
            && now.symptom.is_some()
            && now.symptom == claim.symptom
            && condition(&now) == condition(&claim)
        {
            return Ok(now);
        }
        claim = now;
    }
    Ok(Pattern { symptom: None, only_on: None, ..claim })
}

/// The answers so far, one for each maze.
struct Survey {
    problem: &'static Problem,
    trials: Vec<Trial>,
    asked: HashSet<Maze>,
    /// The sizes that are not to blame, though the failures may all be past some bound.
    harmless: Vec<Measure>,
    time_for_each: Duration,
}

impl Survey {
    fn hear(&mut self, trials: Vec<Trial>) {
        for trial in trials {
            let has_ended = matches!(trial.reply, Reply::Printed(_) | Reply::Crashed { .. });
            if self.asked.insert(trial.maze.clone()) && has_ended && trial.maze.area() > 1 {
                self.trials.push(trial);
            }
        }
    }

    /// Puts mazes to the program, the smallest first, until one takes too long or the time is up.
    fn put(&mut self, mut mazes: Vec<Maze>, ask: &mut Ask) -> Result<(), JudgeError> {
        mazes.retain(|maze| !self.asked.contains(maze) && is_within_limits(maze, self.problem));
        mazes.sort_by_key(Maze::area);
        let started = Instant::now();
        for batch in mazes.chunks(LEAST_FAILURES) {
            let trials = ask(batch, InputForm::AsJudged)?;
            let is_stuck = trials.last().is_none_or(|trial| trial.reply == Reply::OutOfTime);
            self.hear(trials);
            if is_stuck || started.elapsed() > self.time_for_each {
                break;
            }
        }
        Ok(())
    }

    /// Puts mazes on both sides of a bound. Those at it may move it, and those past it clear it.
    fn test_bound(
        &mut self,
        measure: Measure,
        bound: usize,
        dice: &mut Dice,
        ask: &mut Ask,
    ) -> Result<(), JudgeError> {
        let problem = self.problem;
        if measure == Measure::K {
            // Few mazes with a great K need it, so those that pass clear nothing.
            return self.put(bound::at(measure, bound, &self.failures(), problem, dice), ask);
        }
        let failures = self.failures();
        let at = bound::at(measure, bound, &failures, problem, dice);
        let past = bound::just_past(measure, &failures, problem, dice);
        self.put(at, ask)?;
        self.put(past.clone(), ask)?;
        let answered = self.trials.iter().filter(|trial| past.contains(&trial.maze)).count();
        let failed = self.failures().iter().filter(|trial| past.contains(&trial.maze)).count();
        if answered == 0
            || 100 * failed < Condition::Over(measure, bound).least_percent() * answered
        {
            self.harmless.push(measure);
        }
        Ok(())
    }

    /// Without those that only say "no route" in another way.
    fn failures(&self) -> Vec<&Trial> {
        let none = &self.problem.none;
        let no_route = symptom::stand_in_for_no_route(&self.trials, none).unwrap_or(none);
        self.trials.iter().filter(|trial| Miss::of(trial, no_route).is_some()).collect()
    }

    /// New mazes, and variations of those that were failed. The variations are the harder test: they
    /// are likely to fail too, and each lacks something that its original had.
    fn further_mazes(&self, dice: &mut Dice) -> Vec<Maze> {
        let (problem, failures) = (self.problem, self.failures());
        let (mut mazes, mut cells) = (Vec::new(), 0);
        for _ in 0..FURTHER {
            mazes.extend([suite::small_maze(problem, dice), suite::winding_maze(problem, dice)]);
        }
        while let Some(failure) = failures.get(dice.below(failures.len()))
            && mazes.len() < 4 * FURTHER
            && cells < 5_000_000
        {
            cells += failure.maze.area();
            mazes.push(suite::variation(&failure.maze, problem, dice));
        }
        mazes
    }
}
