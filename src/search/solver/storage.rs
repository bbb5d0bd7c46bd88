//! The layered search over five ways to store its marks, for `compare --storage`.
//!
//! The loop is the one that people submit, and it is the same for all five.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Cell, Maze, Order, State};

/// A way to store the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    HashMaps,
    Nested,
    LayerLast,
    LayerFirst,
    Bitset,
}

/// The answer that a storage gave, and the bytes that it asked for.
pub(crate) struct Stored {
    pub answer: Option<u32>,
    pub bytes: usize,
}

impl Storage {
    pub const ALL: [Self; 5] =
        [Self::HashMaps, Self::Nested, Self::LayerLast, Self::LayerFirst, Self::Bitset];

    /// The most states, cells times layers, that the comparison takes on.
    pub const MOST_STATES: usize = 25_000_000;

    pub fn name(self) -> &'static str {
        match self {
            Self::HashMaps => "hash-maps",
            Self::Nested => "nested",
            Self::LayerLast => "layer-last",
            Self::LayerFirst => "layer-first",
            Self::Bitset => "bitset",
        }
    }

    /// The layers that a maze needs: no shortest route breaks more walls than a straight one.
    pub fn layers(maze: &Maze) -> usize {
        (maze.k() as usize).min(maze.rows() + maze.cols()) + 1
    }

    /// Makes the storage and searches with it.
    pub fn search(self, maze: &Maze, order: Order) -> Stored {
        let (layers, area) = (Self::layers(maze), maze.area());
        let layer = |state: State| usize::from(state.carried);
        let layer_last = |state: State| maze.index(state.cell) * layers + layer(state);
        let layer_first = |state: State| layer(state) * area + maze.index(state.cell);
        match self {
            Self::HashMaps => {
                let mut maps = vec![HashMap::<Cell, u32>::new(); layers];
                let answer = search(maze, order, |state, distance| {
                    let map = &mut maps[layer(state)];
                    !map.contains_key(&state.cell) && map.insert(state.cell, distance).is_none()
                });
                // A table is at most seven eighths full, and has a control byte per entry.
                let entries: usize = maps.iter().map(|map| map.capacity() * 8 / 7).sum();
                Stored { answer, bytes: entries * (size_of::<(Cell, u32)>() + 1) }
            }
            Self::Nested => {
                let mut distances = vec![vec![vec![0; layers]; maze.cols()]; maze.rows()];
                let answer = search(maze, order, |state, distance| {
                    let slot = &mut distances[state.cell.row()][state.cell.col()][layer(state)];
                    *slot == 0 && std::mem::replace(slot, distance) == 0
                });
                let vectors = (maze.rows() + area) * size_of::<Vec<u32>>();
                Stored { answer, bytes: vectors + area * layers * size_of::<u32>() }
            }
            Self::LayerLast => flat(maze, order, area * layers, layer_last),
            Self::LayerFirst => flat(maze, order, area * layers, layer_first),
            Self::Bitset => {
                let mut words = vec![0_u64; (area * layers).div_ceil(64)];
                let answer = search(maze, order, |state, _| {
                    let (word, bit) =
                        (&mut words[layer_first(state) / 64], 1 << (layer_first(state) % 64));
                    let is_new = *word & bit == 0;
                    *word |= bit;
                    is_new
                });
                Stored { answer, bytes: size_of_val(&words[..]) }
            }
        }
    }
}

fn flat(maze: &Maze, order: Order, bytes: usize, index: impl Fn(State) -> usize) -> Stored {
    let mut visited = vec![false; bytes];
    let answer =
        search(maze, order, |state, _| !std::mem::replace(&mut visited[index(state)], true));
    Stored { answer, bytes }
}

/// `mark` marks a state at a distance, and says whether it was new.
fn search(maze: &Maze, order: Order, mut mark: impl FnMut(State, u32) -> bool) -> Option<u32> {
    let layers = Storage::layers(maze);
    let mut queue = VecDeque::from([(State::default(), maze.distance_after(0))]);
    mark(State::default(), 1);
    while let Some((state, distance)) = queue.pop_front() {
        if state.cell == maze.goal() {
            return Some(distance);
        }
        for direction in order.directions() {
            let cell = state.cell.toward(direction);
            let next = State { cell, carried: state.carried + u16::from(maze.is_wall(cell)) };
            if maze.contains(cell) && usize::from(next.carried) < layers && mark(next, distance + 1)
            {
                queue.push_back((next, distance + 1));
            }
        }
    }
    None
}
