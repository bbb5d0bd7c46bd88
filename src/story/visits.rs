//! Finds the searchers that have stood on a cell, without going through a whole search.

use std::collections::HashMap;

use crate::maze::{Cell, Maze, State};
use crate::search::{Id, Mark, Searcher, Visited};

/// An index from cells to searchers.
#[derive(Debug)]
pub(crate) enum Visits {
    /// A cell is entered once per layer, so the marks are the index.
    Once(Visited),
    /// A cell is entered again and again: all ids, sorted by cell, and where each cell's begin.
    Many { cols: usize, begins: Vec<u32>, ids: Vec<Id> },
    /// A program may enter any state again, and run too many searches for an array each.
    ByState(HashMap<State, Vec<Id>>),
}

/// The searchers on one cell of one layer.
#[derive(Clone, Copy)]
pub(crate) struct Visitors {
    pub first: Id,
    pub last: Id,
    pub count: usize,
}

impl Visits {
    pub fn many(maze: &Maze, found: &[Searcher]) -> Self {
        // A counting sort, filled from the back so that each cell's end becomes its beginning.
        let mut begins = vec![0; maze.area() + 1];
        for searcher in found {
            begins[maze.index(searcher.state.cell)] += 1;
        }
        for index in 1..begins.len() {
            begins[index] += begins[index - 1];
        }
        let mut ids = vec![0; found.len()];
        for (id, searcher) in found.iter().enumerate().rev() {
            let begin = &mut begins[maze.index(searcher.state.cell)];
            *begin -= 1;
            ids[*begin as usize] = id as Id;
        }
        Self::Many { cols: maze.cols(), begins, ids }
    }

    pub fn by_state(searchers: impl Iterator<Item = (Id, State)>) -> Self {
        let mut index: HashMap<State, Vec<Id>> = HashMap::new();
        for (id, state) in searchers {
            index.entry(state).or_default().push(id);
        }
        Self::ByState(index)
    }

    /// The layers of a strategy's search that hold a mark.
    pub fn layers(&self) -> Vec<u16> {
        match self {
            Self::Once(marks) => marks.marked_layers().collect(),
            Self::Many { .. } | Self::ByState(_) => vec![0],
        }
    }

    /// Those of the first `found` searchers who stood on this cell of the maze.
    pub fn at(&self, layer: u16, cell: Cell, found: Id) -> Option<Visitors> {
        match self {
            Self::Once(marks) => marks
                .get(Mark { cell, layer })
                .filter(|&id| id < found)
                .map(|id| Visitors { first: id, last: id, count: 1 }),
            Self::Many { cols, begins, ids } => {
                let &[begin, end] = begins.get(cell.row() * cols + cell.col()..)?.first_chunk()?;
                Visitors::among(&ids[begin as usize..end as usize], found)
            }
            Self::ByState(index) => {
                Visitors::among(index.get(&State { cell, carried: layer })?, found)
            }
        }
    }
}

impl Visitors {
    /// Those of some ids, in rising order, that are among the first `found`.
    fn among(ids: &[Id], found: Id) -> Option<Self> {
        let so_far = &ids[..ids.partition_point(|&id| id < found)];
        Some(Self { first: *so_far.first()?, last: *so_far.last()?, count: so_far.len() })
    }
}
