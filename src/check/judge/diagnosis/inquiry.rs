//! Asks a program about mazes until one model is left, or none, or only some that answer alike.

use std::collections::HashSet;

use super::bug_model::BugModel;
use super::mistake::Mistake;
use crate::check::error::JudgeError;
use crate::check::judge::suite;
use crate::check::judge::trial::{Ask, InputForm, Trial};
use crate::check::judge::verdict::Verdict;
use crate::maze::{Dice, Maze};
use crate::rules::Problem;
use crate::search::{Answer, solver};

/// A wrong search is named only after it has predicted this many wrong answers.
const LEAST_TELLING: usize = 8;
/// A maze with this many cells or more counts as big.
const BIG: usize = 200;
/// Of trials that come at once, all models are held to no more than this many.
const MOST_AT_ONCE: usize = 150;
/// How many mazes are put before the models are looked at again.
pub(super) const BATCH: usize = 24;
/// How many mazes are put to part the leading model from each other one.
const PARTING: usize = 3;
/// Among how many they are looked for, if that one explodes where the program does not.
const FEW: usize = 100;
/// How many more are made, before two mistakes are said to answer alike.
const NEAR_FAILURES: usize = 8000;

/// The models that are still standing. The first of them leads.
pub(super) struct Inquiry {
    problem: &'static Problem,
    models: Vec<BugModel>,
    /// The mazes among which telling ones are looked for.
    pool: Vec<Maze>,
    leader: Option<Leader>,
    asked: HashSet<Maze>,
    /// What only the last models standing are held to: big mazes and great numbers of them,
    /// which are slow to run every model on, and 1x1, which makes sense only once the rest is known.
    put_off: Vec<Trial>,
    /// The wrong answers on all other mazes.
    pub failures: Vec<Trial>,
}

/// What has been worked out for the leading model.
struct Leader {
    model: BugModel,
    /// Its likely answers to the first mazes of the pool.
    answers: Vec<Option<Answer>>,
    /// The models that no maze of the pool parts from it.
    twins: Vec<BugModel>,
}

/// A model that fits every answer, and the other mistakes that do so too.
pub(super) struct Conclusion {
    pub model: BugModel,
    pub alike: Vec<Mistake>,
}

impl Inquiry {
    pub fn new<'a>(problem: &'static Problem, pool: impl Iterator<Item = &'a Maze>) -> Self {
        Self {
            problem,
            models: BugModel::all(problem),
            pool: pool.filter(|maze| (2..BIG).contains(&maze.area())).cloned().collect(),
            leader: None,
            asked: HashSet::new(),
            put_off: Vec::new(),
            failures: Vec::new(),
        }
    }

    pub fn hear(&mut self, mut trials: Vec<Trial>) {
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

    /// Puts mazes to the program, for as long as a model stands and answers come.
    pub fn put<'m>(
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
            if !self.ask(&batch, ask)? {
                break;
            }
        }
        Ok(())
    }

    /// Asks where the leading model is wrong, and where it parts from each other mistake, until
    /// there is no such maze left. `false` if the answers stop coming before that.
    pub fn aim(&mut self, ask: &mut Ask) -> Result<bool, JudgeError> {
        loop {
            let mut mazes = self.wrong_for_the_leader();
            if mazes.is_empty() {
                mazes = self.parting_mazes();
            }
            if mazes.is_empty() {
                return Ok(true);
            } else if !self.ask(&mazes, ask)? {
                return Ok(false);
            }
        }
    }

    /// The model that has been parted from all others that can be, if there is one.
    pub fn conclude(
        &mut self,
        dice: &mut Dice,
        ask: &mut Ask,
    ) -> Result<Option<Conclusion>, JudgeError> {
        match self.conclude_from_the_pool(ask)? {
            Some(Conclusion { model, alike }) if !alike.is_empty() => {
                self.add_mazes_near_the_failures(&model, dice);
                self.conclude_from_the_pool(ask)
            }
            conclusion => Ok(conclusion),
        }
    }

    /// Two wrong searches part mostly where one of them is wrong, which random mazes seldom are.
    fn add_mazes_near_the_failures(&mut self, model: &BugModel, dice: &mut Dice) {
        let mut failed: Vec<Maze> = self.failures.iter().map(|trial| trial.maze.clone()).collect();
        for _ in 0..NEAR_FAILURES {
            let Some(near) = failed.get(dice.below(failed.len().max(1))) else { break };
            let maze = suite::variation(near, self.problem, dice);
            if (2..BIG).contains(&maze.area()) {
                let truth = solver::answer(&maze);
                if model.likely_answer(&maze).is_some_and(|answer| answer.is_wrong(truth)) {
                    failed.push(maze.clone());
                }
                self.pool.push(maze);
            }
        }
        self.leader = None;
    }

    fn conclude_from_the_pool(&mut self, ask: &mut Ask) -> Result<Option<Conclusion>, JudgeError> {
        let is_a_small_failure = |trial: &Trial| trial.fails() && trial.maze.area() < BIG;
        while self.aim(ask)? {
            let Some(leader) = self.models.first() else { break };
            let Some(model) = self.held_to_all(leader) else {
                // It is right on every small maze, and no known mistake needs a big one.
                if leader.mistake().is_none() && !self.put_off.iter().any(is_a_small_failure) {
                    break;
                }
                self.models.remove(0);
                continue;
            };
            // What answers as the right search does is no mistake.
            if model.mistake().is_none() {
                return Ok(Some(Conclusion { model, alike: Vec::new() }));
            }
            let mut alike = Vec::new();
            for other in &self.models {
                let Some(mistake) = other.mistake() else { continue };
                let mut named = alike.iter().copied().chain(model.mistake());
                let is_new = named
                    .all(|named: Mistake| named.name(self.problem) != mistake.name(self.problem));
                // A search that explodes fits any answer, but the program has not exploded.
                let may_be = is_new && other.explosions <= leader.explosions;
                alike.extend((may_be && self.held_to_all(other).is_some()).then_some(mistake));
            }
            let is_sure = model.telling >= LEAST_TELLING && model.has_seen_a_route();
            return Ok(is_sure.then_some(Conclusion { model, alike }));
        }
        Ok(None)
    }

    /// Whether any answer came.
    fn ask(&mut self, mazes: &[Maze], ask: &mut Ask) -> Result<bool, JudgeError> {
        let trials = ask(mazes, InputForm::AsJudged)?;
        let has_answers = !trials.is_empty();
        self.hear(trials);
        Ok(has_answers)
    }

    fn held_to_all(&self, model: &BugModel) -> Option<BugModel> {
        let mut model = model.clone();
        self.put_off.iter().all(|trial| model.fits(trial)).then_some(model)
    }

    /// New mazes on which the leading model is wrong, unless it has been borne out often enough.
    fn wrong_for_the_leader(&self) -> Vec<Maze> {
        let Some(leader) = self.models.first() else { return Vec::new() };
        if leader.mistake().is_none() || leader.telling >= 2 * LEAST_TELLING {
            return Vec::new();
        }
        let new = self.pool.iter().filter(|maze| !self.asked.contains(maze));
        new.filter(|maze| leader.is_wrong_on(maze)).take(2 * LEAST_TELLING).cloned().collect()
    }

    /// For each other mistake, new mazes that part one of its models from the leader.
    fn parting_mazes(&mut self) -> Vec<Maze> {
        let Some(first) = self.models.first() else { return Vec::new() };
        self.leader.take_if(|leader| !leader.model.is_same_as(first));
        let new = || Leader { model: first.clone(), answers: Vec::new(), twins: Vec::new() };
        let leader = self.leader.get_or_insert_with(new);
        let mut mazes = Vec::new();
        for others in self.models.chunk_by(|one, next| one.mistake() == next.mistake()) {
            // One model that stays is enough to keep its mistake in question.
            let sound = others.iter().find(|other| other.explosions <= first.explosions);
            let other = sound.unwrap_or(&others[0]);
            let is_twin = leader.twins.iter().any(|twin| twin.is_same_as(other));
            if is_twin || other.mistake() == first.mistake() {
                continue;
            }
            let pool =
                if sound.is_some() { &self.pool } else { &self.pool[..FEW.min(self.pool.len())] };
            let parting = leader.parting_from(other, pool, &self.asked);
            if parting.is_empty() {
                leader.twins.push(other.clone());
            }
            mazes.extend(
                parting.into_iter().filter(|maze| !mazes.contains(maze)).collect::<Vec<_>>(),
            );
        }
        mazes
    }
}

impl Leader {
    fn parting_from(
        &mut self,
        other: &BugModel,
        pool: &[Maze],
        asked: &HashSet<Maze>,
    ) -> Vec<Maze> {
        let mut mazes = Vec::new();
        for (index, maze) in pool.iter().enumerate() {
            if index == self.answers.len() {
                self.answers.push(self.model.likely_answer(maze));
            }
            let parts = self.answers[index] != other.likely_answer(maze)
                && !asked.contains(maze)
                && (self.model.parts_from(other, maze) || other.parts_from(&self.model, maze));
            mazes.extend(parts.then(|| maze.clone()));
            if mazes.len() == PARTING {
                break;
            }
        }
        mazes
    }
}
