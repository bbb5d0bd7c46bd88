//! The visited arrays.

use super::Id;
use crate::maze::{Cell, Maze};

/// Marks are stored in upright strips of this many columns. A frontier runs diagonally, and row
/// by row each of its cells would lie on a memory page of its own.
const STRIP: usize = 8;

/// One array per layer. A mark says who left it, so that a refusal can be explained.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    rows: usize,
    slots_per_layer: usize,
    /// A searcher's id plus one, or 0 for no mark. A layer is made when it is first marked.
    layers: Vec<Vec<u32>>,
}

impl Marks {
    pub fn new(maze: &Maze) -> Self {
        let slots_per_layer = maze.rows() * maze.cols().next_multiple_of(STRIP);
        Self { rows: maze.rows(), slots_per_layer, layers: Vec::new() }
    }

    /// Who marked this cell of the maze in this layer.
    pub fn get(&self, layer: usize, cell: Cell) -> Option<Id> {
        self.layers.get(layer)?.get(self.slot(cell))?.checked_sub(1)
    }

    pub fn set(&mut self, layer: usize, cell: Cell, id: Id) {
        if layer >= self.layers.len() {
            self.layers.resize_with(layer + 1, || vec![0; self.slots_per_layer]);
        }
        let slot = self.slot(cell);
        self.layers[layer][slot] = id + 1;
    }

    pub fn layers(&self) -> usize {
        self.layers.len()
    }

    /// How many marks there is room for.
    pub fn slots(&self) -> usize {
        self.layers.len() * self.slots_per_layer
    }

    fn slot(&self, cell: Cell) -> usize {
        (cell.col() / STRIP * self.rows + cell.row()) * STRIP + cell.col() % STRIP
    }
}
