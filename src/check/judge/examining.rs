//! Makes the further runs that show why a followed program fails.

use std::sync::Arc;
use std::time::Duration;

use super::following::{Following, Logged, Unshown, Untouched};
use super::need::Need;
use super::suite;
use super::verdict::{Reply, Verdict};
use crate::check::cause::{self, Experiments, FlippedRun, InputSlip, Listing, ProgramCause};
use crate::check::error::JudgeError;
use crate::check::fault::Followed;
use crate::check::follow::{Decision, Flip, Unfollowed};
use crate::check::limits::Limits;
use crate::check::program::{Form, ProcessKind};
use crate::maze::{Dice, Maze};
use crate::rules::Tile;
use crate::search::{is_within_limits, solver};

/// On a bigger maze, the runs would keep the first screen waiting.
const MOST_CELLS: usize = 2500;
/// A flip may send a program anywhere, so it is stopped this far past the end of its usual log.
const BYTES_PAST_THE_LOG: u64 = 16 << 10;
/// No further run is given less.
const LEAST_TIME: Duration = Duration::from_secs(1);
/// So many mazes must speak for the other spacing, before as many have not.
const SPACING_SAMPLES: usize = 4;
/// Among so many that need a move, one is looked for that a program answers rightly.
const OUTSIDE_SAMPLES: usize = 3;
const MAZES_FOR_SAMPLES: usize = 1000;

impl Following<'_> {
    pub(super) fn cause(
        &self,
        logged: &Logged,
        untouched: &Untouched,
        listing: &Listing,
        search: &mut Result<Followed, Unshown>,
    ) -> Result<Option<ProgramCause>, JudgeError> {
        let &Untouched { maze, reply, reading, .. } = untouched;
        let expected = &maze.printed(solver::answer(maze));
        let is_examined = reply.verdict(expected) != Verdict::Accepted && !reply.is_unfinished();
        if !is_examined || maze.area() > MOST_CELLS {
            return Ok(None);
        }
        let [decisions, probed] = &[&logged.log, &logged.probed].map(Decision::all);
        let misreading = match reply {
            _ if self.reads_the_other_spacing(logged, untouched, listing)? => {
                Some(cause::on_the_rows(InputSlip::OtherSpacing, self.problem, listing))
            }
            Reply::Crashed { stderr, .. } => cause::in_a_crash(stderr, self.problem, listing),
            _ => cause::in_the_tests(decisions, probed, self.problem, listing)
                .or_else(|| cause::in_a_comparison(self.problem, listing)),
        };
        if let Some(fault) = misreading {
            return Ok(Some(ProgramCause::MisreadInput(fault)));
        } else if let Reply::Crashed { .. } = reply {
            return Ok(cause::out_of_range(decisions, listing));
        }
        if let Ok(followed) = search
            && self.answers_outside_its_queue(followed, logged, untouched)?
        {
            followed.replay.failure = None;
            return Ok(None);
        }

        let limits = Limits {
            logged_bytes: Some(logged.log.queues.text.len() as u64 + BYTES_PAST_THE_LOG),
            ..self.short_limits(logged)
        };
        let known = search.as_ref().ok().map(|followed| Arc::clone(&followed.program));
        let known = known.as_ref().map(|program| &program.trace);
        let rerun = &|flip: Flip| {
            let (run, log) = self.run_on(maze, limits, Some(flip))?;
            Ok(FlippedRun {
                trace: self.read(maze, &log, &logged.probed, known).ok(),
                events: log.events(),
                is_right: reading.reply(run).verdict(expected) == Verdict::Accepted,
            })
        };
        let experiments =
            Experiments { decisions, probed, events: logged.log.events(), listing, rerun };
        match (search, reply) {
            (Ok(followed), _) => {
                if experiments.refutes_a_drop(followed) {
                    followed.find_the_lost_move_again();
                }
                experiments.cause_in(followed)
            }
            (Err(Unshown::Unfollowed(Unfollowed::NoSearch)), Reply::Printed(_)) => {
                Ok(Some(ProgramCause::StoppedEarly(experiments.shortcut()?)))
            }
            _ => Ok(None),
        }
    }

    /// Whether it does without a move that it has seemed to lose, as one does that adds up the way
    /// on from a sword. It then prints a length that is not in its queue, here or where it is right.
    fn answers_outside_its_queue(
        &self,
        followed: &Followed,
        logged: &Logged,
        untouched: &Untouched,
    ) -> Result<bool, JudgeError> {
        let Some(name) = followed.move_never_made() else { return Ok(false) };
        let (maze, outcome) = (untouched.maze, &followed.program.outcome);
        // One that has stopped in the wrong place prints less, and one with no route may print anything.
        let least = followed.replay.truth.map_or(0, |truth| i64::from(truth) - 1).max(1);
        let is_a_length =
            |number: i64| (least..=(maze.area() * maze.most_layers()) as i64).contains(&number);
        if outcome.number(maze).is_some_and(is_a_length)
            && followed.replay.rival.run.route.is_empty()
        {
            return Ok(followed
                .program
                .trace
                .searches
                .iter()
                .all(|it| it.taken.len() == it.entries.len()));
        }
        let needs_it = |maze: &Maze| Need::Move(name).answer_without(maze) != solver::answer(maze);
        for maze in self.samples(needs_it).take(OUTSIDE_SAMPLES) {
            let (run, log) = self.run_on(&maze, self.short_limits(logged), None)?;
            let expected = maze.printed(solver::answer(&maze));
            let Ok(trace) = self.read(&maze, &log, &logged.probed, None) else { continue };
            if untouched.reading.reply(run).output() == Some(&expected) {
                return Ok(trace.has_pushes && !trace.repertoire.has_move(name));
            }
        }
        Ok(false)
    }

    /// Small mazes of a kind, the same each time.
    fn samples(&self, is_wanted: impl Fn(&Maze) -> bool) -> impl Iterator<Item = Maze> {
        let (problem, mut dice) = (self.problem, Dice::new(0));
        let mazes = (0..MAZES_FOR_SAMPLES).map(move |_| suite::small_maze(problem, &mut dice));
        mazes.filter(move |maze| is_within_limits(maze, problem) && is_wanted(maze))
    }

    /// For a run that is like one which has ended.
    fn short_limits(&self, logged: &Logged) -> Limits {
        Limits { time: self.limits.time.min(LEAST_TIME + 4 * logged.run.took), ..self.limits }
    }

    /// Whether it does better once the cells are spaced the other way, on this maze and on half of
    /// some others: it is right, or it splits its rows and crashes no more.
    fn reads_the_other_spacing(
        &self,
        logged: &Logged,
        untouched: &Untouched,
        listing: &Listing,
    ) -> Result<bool, JudgeError> {
        let (problem, &Untouched { program, maze, reading, reply, .. }) = (self.problem, untouched);
        let (limits, as_judged) = (self.short_limits(logged), problem.input.is_spaced);
        let ending_is_enough =
            matches!(reply, Reply::Crashed { .. }) && !as_judged && cause::splits_rows(listing);
        let does_well = |maze: &Maze, is_spaced: bool| {
            let input = problem.input_spaced(maze, is_spaced);
            let reply = reading.reply(self.runner.run(&input, limits, ProcessKind::Fresh)?.0);
            let expected = maze.printed(solver::answer(maze));
            Ok::<_, JudgeError>(reply.output().is_some_and(|it| ending_is_enough || it == expected))
        };
        if program.form() == Form::Function || !does_well(maze, !as_judged)? {
            return Ok(false);
        }
        let (mut mended, mut others) = (0, 0);
        for maze in self.samples(depends_on_its_walls) {
            if does_well(&maze, !as_judged)? && !does_well(&maze, as_judged)? {
                mended += 1;
            } else {
                others += 1;
            }
            if mended.max(others) == SPACING_SAMPLES {
                break;
            }
        }
        Ok(mended == SPACING_SAMPLES)
    }
}

/// A program that sees no wall is right on any other maze, and one that sees no way on one with no route.
fn depends_on_its_walls(maze: &Maze) -> bool {
    let mut open = maze.clone();
    maze.walls().for_each(|wall| open.set_tile(wall, Tile::OPEN));
    let answer = solver::answer(maze);
    maze.cols() > 1 && answer.is_some() && answer != solver::answer(&open)
}
