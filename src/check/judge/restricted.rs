//! A right search that may not make certain moves. It tells what a maze needs.

use std::collections::VecDeque;

use crate::maze::{Maze, Order, State};
use crate::rules::{Direction, Feat, Move};

/// One move of a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct TakenMove {
    pub from: State,
    pub by: Move,
    pub into: State,
}

impl TakenMove {
    /// Whether it is a step in one of these directions.
    pub fn goes(self, directions: &[Direction]) -> bool {
        self.by.direction().is_some_and(|direction| directions.contains(&direction))
    }

    /// Whether it breaks a wall from inside another.
    pub fn is_wall_to_wall(self, maze: &Maze) -> bool {
        maze.is_wall(self.from.cell) && maze.feat(self.from, self.into) == Some(Feat::Break)
    }
}

/// The answer of a right search that makes no forbidden move.
pub(super) fn answer_without(maze: &Maze, is_forbidden: impl Fn(TakenMove) -> bool) -> Option<u32> {
    let moves = maze.moves(Order::default());
    let mut layers: Vec<Vec<bool>> = Vec::new();
    let mut queue = VecDeque::from([(maze.first_state(), 0)]);
    while let Some((from, length)) = queue.pop_front() {
        if maze.is_goal(from.cell) {
            return Some(maze.distance_after(length));
        }
        for &by in &moves {
            let Ok(into) = maze.next(from, by) else { continue };
            let layer = usize::from(into.carried);
            if layers.len() <= layer {
                layers.resize(layer + 1, vec![false; maze.area()]);
            }
            let mark = &mut layers[layer][maze.index(into.cell)];
            if !*mark && !is_forbidden(TakenMove { from, by, into }) {
                *mark = true;
                queue.push_back((into, length + 1));
            }
        }
    }
    None
}
