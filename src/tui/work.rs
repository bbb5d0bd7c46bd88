//! What the editor has worked out about its maze, or is working on. None of it blocks a key.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::task::{Reporter, Task};
use crate::hunt::{self, Target};
use crate::maze::Maze;
use crate::replay::{Setup, Stage, Verdict};
use crate::text::editor::Status;

pub(super) enum Work {
    Answering(Task<Stage, Option<Verdict>>, Stage),
    Shrinking {
        /// It reports each smaller maze.
        task: Task<Maze, ()>,
        cells_before: usize,
        /// One of them has been taken, and the others undo with it.
        is_begun: bool,
    },
    Done(Box<Verdict>),
    Stopped,
}

impl Work {
    pub fn answer(setup: Setup) -> Self {
        let stage = Stage::first(&setup.maze);
        let find =
            move |reporter: Reporter<Stage>| Verdict::find(setup, |stage| reporter.report(stage));
        Self::Answering(Task::start(find), stage)
    }

    pub fn shrink(Setup { maze, order, rival }: Setup) -> Self {
        let (target, cells, breaks) =
            (Target { strategy: rival, order: Some(order) }, maze.area(), maze.breaks());
        let task = Task::start(move |reporter| {
            let first_failing = |batch: &[Maze]| {
                let fails = |maze: &Maze| maze.breaks() == breaks && target.is_defeated_by(maze);
                let found = batch.iter().position(fails)?;
                let _ = reporter.report(batch[found].clone());
                Some(found)
            };
            hunt::shrink(maze, || reporter.is_wanted(), first_failing);
        });
        Self::Shrinking { task, cells_before: cells, is_begun: false }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Done(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Answering(..) | Self::Shrinking { .. })
    }

    /// Waits at most this long for the answers, if they are being worked out.
    pub fn await_answers(&mut self, patience: Duration) {
        let Self::Answering(task, stage) = self else { return };
        match task.wait(patience) {
            Err(RecvTimeoutError::Timeout) => {
                *stage = task.take_news().unwrap_or(*stage);
            }
            Ok(Some(verdict)) => *self = Self::Done(Box::new(verdict)),
            _ => *self = Self::Stopped,
        }
    }

    pub fn status(&self) -> Status<'_> {
        match self {
            Self::Answering(task, stage) => Status::Answering(*stage, task.elapsed()),
            Self::Shrinking { task, cells_before, .. } => {
                Status::Shrinking(*cells_before, task.elapsed())
            }
            Self::Done(verdict) => Status::Done(verdict),
            Self::Stopped => Status::Stopped,
        }
    }
}
