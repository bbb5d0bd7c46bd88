//! What the editor has worked out about its maze, or is working on. None of it blocks a key.

use std::time::Duration;

use super::answers::{AnswerStage, Answers};
use super::history::UndoStep;
use crate::maze::{Maze, generate};
use crate::search::Target;
use crate::story::Setup;
use crate::viewer::task::{Task, Waited};
use crate::viewer::words::EditorStatus;

pub(super) enum Work {
    Answering(Task<AnswerStage, Option<Answers>>),
    Shrinking {
        /// Its news is a smaller maze that has not been taken yet.
        task: Task<Option<Maze>, ()>,
        cells_before: usize,
        /// All of them undo together with the first.
        undo_step: UndoStep,
    },
    Done(Box<Answers>),
    Stopped,
}

impl Work {
    pub fn answer(setup: Setup) -> Self {
        Self::Answering(Task::start(AnswerStage::first(&setup.maze), |progress| {
            Answers::find(setup, progress)
        }))
    }

    pub fn shrink(Setup { maze, order, rival }: Setup) -> Self {
        let target = Target { strategy: rival, order: Some(order) };
        let cells_before = maze.area();
        let k = maze.k();
        let task = Task::start(None, move |progress| {
            let first_failing = |batch: &[Maze]| {
                let fails = |maze: &Maze| maze.k() == k && target.is_defeated_by(maze);
                let found = batch.iter().position(fails)?;
                *progress.news() = Some(batch[found].clone());
                Some(found)
            };
            generate::shrink(maze, || progress.go_on().is_continue(), first_failing);
        });
        Self::Shrinking { task, cells_before, undo_step: UndoStep::New }
    }

    pub fn verdict(&self) -> Option<&Answers> {
        match self {
            Self::Done(verdict) => Some(verdict),
            _ => None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Answering(_) | Self::Shrinking { .. })
    }

    /// Waits at most this long for the answers, if they are being worked out.
    pub fn await_answers(&mut self, patience: Duration) {
        let Self::Answering(task) = self else { return };
        match task.wait(patience) {
            Waited::NotYet => {}
            Waited::Done(Some(verdict)) => *self = Self::Done(Box::new(verdict)),
            Waited::Done(None) | Waited::Lost => *self = Self::Stopped,
        }
    }

    pub fn status(&self) -> EditorStatus<'_> {
        match self {
            Self::Answering(task) => EditorStatus::Answering(*task.progress.news(), task.elapsed()),
            Self::Shrinking { task, cells_before, .. } => {
                EditorStatus::Shrinking(*cells_before, task.elapsed())
            }
            Self::Done(verdict) => EditorStatus::Done(verdict),
            Self::Stopped => EditorStatus::Stopped,
        }
    }
}
