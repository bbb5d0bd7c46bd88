//! The visited array.

use super::key::Mark;
use super::searcher::Id;
use crate::maze::{Cell, Maze};

/// Marks are stored in upright strips of this many columns. A frontier runs diagonally, and row
/// by row each of its cells would lie on a memory page of its own.
const STRIP: usize = 8;

/// One array per layer. A mark says who left it, so that a refusal can be explained.
#[derive(Clone, Debug, Default)]
pub(crate) struct Visited {
    rows: usize,
    slots_per_layer: usize,
    /// A searcher's id plus one, or 0 for no mark. A layer is empty until it is first marked.
    layers: Vec<Vec<u32>>,
    layers_in_use: usize,
}

impl Visited {
    pub fn new(maze: &Maze) -> Self {
        let slots_per_layer = maze.rows() * maze.cols().next_multiple_of(STRIP);
        Self { rows: maze.rows(), slots_per_layer, ..Self::default() }
    }

    /// Who left this mark, whose cell must lie in the maze.
    #[inline(always)]
    pub fn get(&self, Mark { cell, layer }: Mark) -> Option<Id> {
        self.layers.get(usize::from(layer))?.get(self.slot(cell))?.checked_sub(1)
    }

    #[inline(always)]
    pub fn set(&mut self, Mark { cell, layer }: Mark, id: Id) {
        let layer = usize::from(layer);
        if self.layers.get(layer).is_none_or(Vec::is_empty) {
            self.add_layer(layer);
        }
        let slot = self.slot(cell);
        self.layers[layer][slot] = id + 1;
    }

    #[cold]
    fn add_layer(&mut self, layer: usize) {
        self.layers.resize(self.layers.len().max(layer + 1), Vec::new());
        self.layers[layer] = vec![0; self.slots_per_layer];
        self.layers_in_use += 1;
    }

    /// The layers that hold a mark, in rising order.
    pub fn marked_layers(&self) -> impl Iterator<Item = u16> {
        (0..=u16::MAX)
            .zip(&self.layers)
            .filter(|(_, marks)| !marks.is_empty())
            .map(|(layer, _)| layer)
    }

    /// How many there are of those.
    pub fn layers(&self) -> usize {
        self.layers_in_use
    }

    /// How many marks there is room for.
    pub fn slots(&self) -> usize {
        self.layers_in_use * self.slots_per_layer
    }

    fn slot(&self, cell: Cell) -> usize {
        (cell.col() / STRIP * self.rows + cell.row()) * STRIP + cell.col() % STRIP
    }
}
