//! Both answers to a maze, quickly enough to give them after every edit.

use super::Replay;
use crate::maze::{Maze, Order};
use crate::search::{self, Answer, Strategy};

/// Bigger mazes get their answers without a route.
const MOST_RECORDED_CELLS: usize = 2500;
/// What a rival may spend on those: enough for one array on a million cells.
const BUDGET: usize = 2_000_000;

/// The right answer and a rival's.
#[derive(Debug)]
pub(crate) struct Verdict {
    pub truth: Option<u32>,
    pub rival: Strategy,
    pub got: Answer,
    /// The whole story, if the maze is small.
    pub replay: Option<Replay>,
}

impl Verdict {
    pub fn new(maze: &Maze, order: Order, rival: Strategy) -> Self {
        let replay = (maze.area() <= MOST_RECORDED_CELLS)
            .then(|| Replay::of(maze.clone(), order, rival).ok())
            .flatten();
        let got = match &replay {
            Some(replay) => replay.rival.run.answer,
            None => search::run_within(maze, order, rival, BUDGET).answer,
        };
        Self { truth: search::answer(maze), rival, got, replay }
    }

    pub fn is_counterexample(&self) -> bool {
        self.got.is_wrong(self.truth)
    }
}
