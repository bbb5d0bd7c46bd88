//! A route that can be asked about any cell at once.

use crate::maze::{Cell, Maze};
use crate::search::State;

/// A route, which may be empty.
#[derive(Debug)]
pub(crate) struct Trail {
    pub states: Vec<State>,
    cols: usize,
    /// For each cell of the maze its distance along the route, or 0.
    distances: Vec<u32>,
}

impl Trail {
    pub fn new(maze: &Maze, states: &[State]) -> Self {
        let mut distances = vec![0; maze.area()];
        for (state, distance) in states.iter().zip(1..) {
            distances[maze.index(state.cell)] = distance;
        }
        Self { states: states.to_vec(), cols: maze.cols(), distances }
    }

    /// Where in `states` the route passes this cell of the maze, if it does.
    pub fn position(&self, cell: Cell) -> Option<usize> {
        (*self.distances.get(cell.row() * self.cols + cell.col())? as usize).checked_sub(1)
    }

    /// The walls that it breaks, in order.
    pub fn broken(&self) -> impl Iterator<Item = Cell> {
        broken(&self.states)
    }
}

pub(super) fn broken(route: &[State]) -> impl Iterator<Item = Cell> {
    route.windows(2).filter(|pair| pair[0].breaks < pair[1].breaks).map(|pair| pair[1].cell)
}
