//! A program's run, recorded beside the layers.

use std::sync::Arc;

use super::find::{as_lost, find};
use super::run::ProgramRun;
use crate::check::cause::ProgramCause;
use crate::maze::Maze;
use crate::rules::MoveName;
use crate::story::{Cause, Failure, Progress, Recording, Replay, Unrecorded};

/// A program's run, and its replay beside the layers in the program's own order.
#[derive(Debug)]
pub(crate) struct Followed {
    pub program: Arc<ProgramRun>,
    pub replay: Replay,
}

impl Followed {
    pub fn record(
        maze: Maze,
        program: ProgramRun,
        progress: &Progress,
    ) -> Result<Self, Unrecorded> {
        let program = Arc::new(program);
        let (order, recording) =
            (program.trace.repertoire.order(), Recording::of_program(&maze, &program));
        let mut replay = Replay::beside(maze, order, recording, program.clone(), progress)?;
        if let Some((failure, route)) = find(&replay, &program) {
            replay.set_failure(failure, route);
        }
        Ok(Self { program, replay })
    }

    /// Adds why it fails. What was only inferred goes, if the cause speaks against it: a mark, or a
    /// last move to the goal.
    pub fn explain(&mut self, cause: ProgramCause) {
        if let (Some(Failure::Misread(_)), ProgramCause::StoppedEarly(_)) =
            (&self.replay.failure, &cause)
        {
            self.replay.rival.run.route.clear();
            self.find_the_lost_move_again();
        }
        if let Some(Failure::Stopped(fatal)) = &mut self.replay.failure
            && !cause.may_be_a_mark()
        {
            fatal.cause = Cause::Unknown;
        }
        self.program.cause.get_or_init(|| cause);
    }

    /// For one whose tests have shown that it has neither arrived nor thrown an entry away.
    pub fn find_the_lost_move_again(&mut self) {
        self.replay.failure = None;
        if let Some((failure, route)) = as_lost(&self.replay, &self.program) {
            self.replay.set_failure(failure, route);
        }
    }

    /// A kind of move on the lost route that it was never seen to make.
    pub fn move_never_made(&self) -> Option<MoveName> {
        let (replay, repertoire) = (&self.replay, &self.program.trace.repertoire);
        let rest = &replay.route[replay.failure.as_ref()?.fatal_move()?.walked - 1..];
        let specials =
            rest.array_windows().filter_map(|&[from, into]| replay.maze.special(from, into));
        specials.map(|special| special.name).find(|&name| !repertoire.has_move(name))
    }
}
