//! Goes through the mazes of a plan until the program fails one, or the time is up.

use std::collections::HashSet;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Instant;

use super::plan::Plan;
use super::stage::Stage;
use super::trial::{Judge, Trial};
use super::verdict::Reply;
use crate::check::error::JudgeError;
use crate::check::program::{Form, ProcessKind, check_crash};
use crate::maze::Maze;

/// So many mazes of a round that no verdict can do without are tried, however late it is.
const LEAST_OF_A_ROUND: usize = 12;

/// What the mazes of a plan have shown.
pub(super) struct Found {
    /// The trials, up to and with the first that fails. That failure was seen in a process of its
    /// own, and a time that counts was taken while nothing else ran.
    pub seen: Vec<Trial>,
    /// How many mazes were tried. A second run of one does not count.
    pub runs: usize,
    /// How many there was no time for, if none has failed.
    pub untried: usize,
}

pub(super) fn find(judge: &Judge, plan: &Plan) -> Result<Found, JudgeError> {
    let mut finder = FailureFinder { judge, plan, seen: Vec::new(), runs: 0 };
    finder.try_all(Stage::Yours)?;
    (judge.setup.on_own_mazes)(&finder.seen);
    let is_in_time = finder.try_in_order()?;
    if is_in_time {
        finder.repeat_without_workers()?;
        finder.try_all(Stage::FullSize)?;
    } else {
        finder.try_most_telling_first()?;
    }
    let mut untried = 0;
    if !is_in_time && !finder.has_failed() {
        untried = plan.stages().map(|stage| finder.untried(plan.mazes(stage)).len()).sum();
    }
    Ok(Found { seen: finder.seen, runs: finder.runs, untried })
}

/// The trials of edge cases that were run in a worker.
pub(super) fn edges_run_warm<'t>(
    plan: &'t Plan,
    seen: &'t [Trial],
) -> impl Iterator<Item = &'t Trial> {
    let edges: HashSet<&Maze> = plan.tried_mazes(Stage::Edges).iter().collect();
    seen.iter().filter(move |trial| trial.start == ProcessKind::Warm && edges.contains(&trial.maze))
}

/// Each round of mazes does nothing once one has failed.
struct FailureFinder<'a> {
    judge: &'a Judge<'a>,
    plan: &'a Plan,
    seen: Vec<Trial>,
    runs: usize,
}

/// Asked after each maze whether the round should end.
type IsLate<'a> = &'a (dyn Fn() -> bool + Sync);

impl FailureFinder<'_> {
    fn has_failed(&self) -> bool {
        self.seen.last().is_some_and(Trial::fails)
    }

    fn untried(&self, mazes: &[Maze]) -> Vec<Maze> {
        let tried: HashSet<&Maze> = self.seen.iter().map(|trial| &trial.maze).collect();
        mazes.iter().filter(|maze| !tried.contains(maze)).cloned().collect()
    }

    /// The user's own mazes and the full-size ones are few, and nothing stands in for them.
    fn try_all(&mut self, stage: Stage) -> Result<(), JudgeError> {
        if self.has_failed() {
            return Ok(());
        }
        self.round(stage, self.plan.tried_mazes(stage), ProcessKind::Fresh, &|| false)
    }

    /// Tries the bulk of the suite, cheapest first. It gives up, and says `false`, as soon as the
    /// program's pace shows that it would not get through.
    fn try_in_order(&mut self) -> Result<bool, JudgeError> {
        let (plan, budget, started) = (self.plan, self.judge.setup.budget, Instant::now());
        let (done, is_too_slow) = (AtomicUsize::new(0), AtomicBool::new(false));
        let is_late = || {
            let (done, taken) = (done.fetch_add(1, SeqCst) + 1, started.elapsed());
            if budget.shows_the_pace(taken) {
                let left = plan.small_mazes().count().saturating_sub(done);
                let has_room = budget.has_room_for(taken.mul_f64(left as f64 / done as f64));
                is_too_slow.fetch_or(!has_room, SeqCst);
            }
            is_too_slow.load(SeqCst)
        };
        for stage in plan.bulk() {
            if !self.has_failed() && !is_too_slow.load(SeqCst) {
                self.round(stage, plan.mazes(stage), ProcessKind::Warm, &is_late)?;
            }
        }
        Ok(self.has_failed() || !is_too_slow.into_inner())
    }

    /// For a slow program: what a judge would try, and then as much of the rest as there is time for.
    fn try_most_telling_first(&mut self) -> Result<(), JudgeError> {
        let (plan, budget) = (self.plan, self.judge.setup.budget);
        (self.judge.setup.on_progress)(Stage::Telling, 0, 1);
        self.fresh_round(Stage::Telling, &self.untried(plan.most_telling()))?;
        self.try_all(Stage::FullSize)?;
        self.repeat_without_workers()?;
        for stage in plan.bulk() {
            let start = if stage == Stage::Edges { ProcessKind::Fresh } else { ProcessKind::Warm };
            if !budget.is_spent() {
                self.round(stage, &self.untried(plan.mazes(stage)), start, &|| budget.is_spent())?;
            }
        }
        Ok(())
    }

    /// A worker may hide a fault, so the edge cases that it has passed get a process each.
    /// LeetCode gives them all to one, as [`crate::check::judge::leftovers`] will.
    fn repeat_without_workers(&mut self) -> Result<(), JudgeError> {
        if self.has_failed() || self.judge.program().form() == Form::Function {
            return Ok(());
        }
        let unproven = edges_run_warm(self.plan, &self.seen);
        let mut mazes: Vec<Maze> = unproven.map(|trial| trial.maze.clone()).collect();
        mazes.sort_by_key(Maze::area);
        let runs = self.runs;
        self.fresh_round(Stage::Fresh, &mazes)?;
        self.runs = runs;
        if self.has_failed() {
            self.judge.give_up_workers();
            self.seen.retain(|trial| trial.start == ProcessKind::Fresh);
        }
        Ok(())
    }

    fn fresh_round(&mut self, stage: Stage, mazes: &[Maze]) -> Result<(), JudgeError> {
        let (budget, done) = (self.judge.setup.budget, AtomicUsize::new(0));
        let is_late = || done.fetch_add(1, SeqCst) >= LEAST_OF_A_ROUND && budget.is_spent();
        self.round(stage, mazes, ProcessKind::Fresh, &is_late)
    }

    fn round(
        &mut self,
        stage: Stage,
        mut mazes: &[Maze],
        start: ProcessKind,
        is_late: IsLate,
    ) -> Result<(), JudgeError> {
        let was_late = AtomicBool::new(false);
        let is_late = || was_late.fetch_or(is_late(), SeqCst) || was_late.load(SeqCst);
        while let Some(next) = mazes.first()
            && !self.has_failed()
            && !was_late.load(SeqCst)
        {
            let trials = if self.seen.is_empty() {
                // The very first maze runs alone: a program that cannot start is seen to at once.
                (self.judge.setup.on_progress)(stage, 0, mazes.len());
                vec![self.judge.try_alone(next, stage)?]
            } else {
                self.try_until_suspect(stage, mazes, start, &is_late)?
            };
            mazes = &mazes[trials.len()..];
            self.runs += trials.len();
            self.seen.extend(trials);
            self.check_blame()?;
        }
        Ok(())
    }

    /// Tries mazes as fast as it can, until one looks bad. That one is looked at properly.
    fn try_until_suspect(
        &self,
        stage: Stage,
        mazes: &[Maze],
        start: ProcessKind,
        is_late: IsLate,
    ) -> Result<Vec<Trial>, JudgeError> {
        let judge = self.judge;
        let terms = match (start, self.seen.first()) {
            (ProcessKind::Warm, Some(first)) => judge.hasty_terms(stage, first),
            _ => judge.terms(stage),
        };
        // One slow run is enough for a warning.
        let is_slow = |trial: &Trial| trial.took > judge.setup.limits.judged_time;
        let was_slow = self.seen.iter().any(is_slow);
        let is_suspect = |trial: &Trial| trial.fails() || is_slow(trial) && !was_slow;

        let mut trials = judge.try_until(mazes, terms, |trial| is_late() || is_suspect(trial))?;
        if let Some(last) = trials.last_mut().filter(|last| is_suspect(last)) {
            // Runs that share caches and cores cost each other some processor time.
            let was_hindered = terms.time < judge.setup.limits.time
                || judge.setup.jobs.min(mazes.len()) > 1 && !last.has_stalled;
            if last.start == ProcessKind::Warm || last.is_about_time() && was_hindered {
                *last = judge.confirm(last, stage)?;
            }
        }
        Ok(trials)
    }

    /// Fails if the last trial is a crash that is not the fault of the program's search.
    fn check_blame(&self) -> Result<(), JudgeError> {
        let last = self.seen.last().map(|trial| &trial.reply);
        let Some(Reply::Crashed { status, stderr, .. }) = last else { return Ok(()) };
        if self.runs == 1 {
            self.judge.program().check_toolchain(self.judge.setup.supervisor)?;
        }
        check_crash(status, stderr)
    }
}
