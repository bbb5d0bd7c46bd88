//! Both answers to a maze, for the editor to give after every change.

use std::ops::ControlFlow;

use crate::maze::Maze;
use crate::rules::Puzzle;
use crate::search::{self, Answer, Step, Strategy, solver};
use crate::story::{Replay, Setup};

/// The right answer and a rival's.
#[derive(Debug)]
pub(crate) struct Verdict {
    pub truth: Option<u32>,
    pub rival: Strategy,
    pub got: Answer,
    /// The whole story, if the maze is small.
    pub replay: Option<Replay>,
}

/// How far the work on a verdict has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// No route is shorter than this.
    Truth { at_least: u32 },
    /// The right answer is known, and the rival has queued this many states.
    Rival { truth: Option<u32>, states: usize },
}

impl Stage {
    pub fn first(maze: &Maze) -> Self {
        // A jump or a nearer exit can beat the straight way, but only a wall maze takes any time.
        let is_walls = maze.puzzle() == Puzzle::Walls;
        let moves = if is_walls { maze.start().moves_to(maze.goal()) } else { 0 };
        Self::Truth { at_least: maze.distance_after(moves as usize) }
    }
}

impl Verdict {
    /// Bigger mazes get their answers without a route.
    pub const MOST_RECORDED_CELLS: usize = 2500;

    /// `None` if `on_stage` stops the work.
    pub fn find(
        Setup { maze, order, rival }: Setup,
        mut on_stage: impl FnMut(Stage) -> ControlFlow<()>,
    ) -> Option<Self> {
        if maze.area() <= Self::MOST_RECORDED_CELLS
            && let Ok(replay) = Replay::of(maze.clone(), order, rival)
        {
            let (truth, got) = (replay.truth, replay.rival.run.answer);
            return Some(Self { truth, rival, got, replay: Some(replay) });
        }
        let truth = solver::answer_watched(&maze, |at_least| on_stage(Stage::Truth { at_least }))
            .continue_value()?;
        let (mut states, mut flow) = (0, ControlFlow::Continue(()));
        let mut on_step = |step: Step| {
            states += step.ids.len();
            flow = on_stage(Stage::Rival { truth, states });
            flow
        };
        let got = search::run_watched(&maze, order, rival, rival.budget(), &mut on_step).answer;
        flow.is_continue().then_some(Self { truth, rival, got, replay: None })
    }

    pub fn is_counterexample(&self) -> bool {
        self.got.is_wrong(self.truth)
    }
}
