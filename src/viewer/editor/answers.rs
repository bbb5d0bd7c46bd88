//! Both answers to a maze, for the editor to give after every change.

use crate::maze::Maze;

use crate::search::{Answer, Steps, Strategy, solver};
use crate::story::{Progress, Replay, Setup};

/// The right answer and a rival's.
#[derive(Debug)]
pub(crate) struct Answers {
    pub truth: Option<u32>,
    pub rival: Strategy,
    pub got: Answer,
    /// The whole story, if the maze is small.
    pub replay: Option<Replay>,
}

/// How far the work on a verdict has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerStage {
    /// No route is shorter than this.
    Truth { at_least: u32 },
    /// The right answer is known, and the rival has queued this many states.
    Rival { truth: Option<u32>, states: usize },
}

impl AnswerStage {
    pub fn first(maze: &Maze) -> Self {
        // A jump or a nearer exit can beat the straight way.
        let is_walls = maze.problem().is_walls();
        let moves = if is_walls { maze.start().moves_to(maze.goal()) } else { 0 };
        Self::Truth { at_least: maze.distance_after(moves as usize) }
    }
}

impl Answers {
    /// Bigger mazes get their answers without a route.
    pub const MOST_RECORDED_CELLS: usize = 2500;

    /// `None` if the work is cancelled.
    pub fn find(
        Setup { maze, order, rival }: Setup,
        progress: &Progress<AnswerStage>,
    ) -> Option<Self> {
        if maze.area() <= Self::MOST_RECORDED_CELLS
            && let Ok(replay) = Replay::of(maze.clone(), order, rival)
        {
            let (truth, got) = (replay.truth, replay.rival.run.answer);
            return Some(Self { truth, rival, got, replay: Some(replay) });
        }
        let report = |stage| {
            *progress.news() = stage;
            progress.go_on()
        };
        let truth =
            solver::answer_watched(&maze, |at_least| report(AnswerStage::Truth { at_least }))
                .continue_value()?;
        let (mut steps, mut states) = (Steps::new(&maze, order, rival), 0);
        for step in &mut steps {
            states += step.ids.len();
            report(AnswerStage::Rival { truth, states }).continue_value()?;
        }
        Some(Self { truth, rival, got: steps.run().answer, replay: None })
    }

    pub fn is_counterexample(&self) -> bool {
        self.got.is_wrong(self.truth)
    }
}
