//! What a mark remembers of a state. This is all that the right search and the usual wrong one
//! differ in.

use crate::maze::{Cell, Maze, State};
use crate::rules::NamedMark;

/// A place in the visited array: `visited[row][col][layer]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub cell: Cell,
    pub layer: u16,
}

impl Mark {
    /// Its place in one flat array that has every layer of a maze.
    pub fn index_in(self, maze: &Maze) -> usize {
        usize::from(self.layer) * maze.area() + maze.index(self.cell)
    }
}

/// How much of what a searcher carries goes into its mark.
#[derive(Clone, Copy, Debug)]
pub(crate) enum VisitedKey {
    /// `visited[r][c][carried]`. Searchers that carry different things never shut each other out.
    Everything,
    /// `visited[r][c]`. Whoever comes first shuts out all others, whatever they carry.
    CellOnly,
    /// `visited[r][c][part(carried)]`. Those who differ only in the rest shut each other out.
    Part(&'static NamedMark),
}

impl VisitedKey {
    #[inline(always)]
    pub fn mark(self, maze: &Maze, State { cell, carried }: State) -> Mark {
        match self {
            Self::Everything => Mark { cell, layer: carried },
            Self::CellOnly => Mark { cell, layer: 0 },
            Self::Part(part) => Mark { cell, layer: maze.rules().remembered(part, carried) },
        }
    }
}
