//! A program's run, recorded beside the layers.

use std::sync::Arc;

use super::find::find;
use super::run::ProgramRun;
use crate::maze::Maze;
use crate::story::{Progress, Recording, Replay, Unrecorded};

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
}
