//! A layered search with one slip in it, written as a student would write it.
//!
//! The engine cannot make these slips: it has no way to index the wrong array.

use std::collections::{HashMap, VecDeque};

use super::Mistake;
use crate::maze::{Cell, Maze, Order, State};
use crate::search::Answer;

/// Which layer a line of code indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// The breaks after the move, which is right.
    New,
    Old,
    Fixed(u16),
}

/// How the answer is got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// At the first arrival, which is right.
    OnArrival,
    /// At the first arrival with this many breaks used; `None` is all K.
    OnArrivalWith(Option<u16>),
    // The rest look at the goal's layers once the queue is empty.
    Nearest,
    Farthest,
    LowestLayer,
    /// The least, with 0 for a layer that was not reached; and whether 0 is then printed as -1.
    LeastOrZero(bool),
}

/// Which indices of the array lead to places of their own. `[row] * n` makes all rows one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Indices {
    row: bool,
    col: bool,
    layer: bool,
}

/// A program that differs from the right one in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slip {
    pub mistake: Mistake,
    reading: Reading,
    indices: Indices,
    /// The layers that it checks and marks on a move into an open cell, and into a wall.
    layers: [(Layer, Layer); 2],
    /// Whether it reads distances from its marks, and does not carry them in the queue.
    reads_distances: bool,
}

impl Slip {
    pub fn all() -> impl Iterator<Item = Self> {
        use Layer::{Fixed, New, Old};
        use Reading::{Farthest, LeastOrZero, LowestLayer, Nearest, OnArrival, OnArrivalWith};
        let (all, right) = (Indices { row: true, col: true, layer: true }, (New, New));
        let base = Self {
            mistake: Mistake::WrongLayer,
            reading: OnArrival,
            indices: all,
            layers: [right; 2],
            reads_distances: false,
        };

        let readings = [
            OnArrivalWith(None),
            OnArrivalWith(Some(1)),
            LowestLayer,
            Farthest,
            LeastOrZero(false),
            LeastOrZero(true),
        ];
        let at_goal =
            readings.map(|reading| Self { mistake: Mistake::OneLayerAtGoal, reading, ..base });
        let shared = [
            Indices { row: false, ..all },
            Indices { row: false, layer: false, ..all },
            Indices { col: false, ..all },
        ];
        let shared = shared.map(|indices| {
            [OnArrival, Nearest].map(|reading| Self {
                mistake: Mistake::SharedRows,
                reading,
                indices,
                ..base
            })
        });
        let wrong = [
            (New, Old),
            (Old, Old),
            (Old, New),
            (New, Fixed(0)),
            (Fixed(0), New),
            (New, Fixed(1)),
            (Fixed(1), New),
        ];
        // On an open cell the old layer is the new one, so only a fixed one can be wrong there.
        let only_open =
            [(New, Fixed(0)), (Fixed(0), New), (Fixed(0), Fixed(0))].map(|pair| [pair, right]);
        let layers = wrong.map(|pair| [pair; 2]).into_iter().chain(only_open);
        let wrong_layer = layers.flat_map(move |layers| {
            [false, true].map(|reads_distances| Self { layers, reads_distances, ..base })
        });
        at_goal.into_iter().chain(shared.into_iter().flatten()).chain(wrong_layer)
    }

    /// The orders that are worth a model each. Which layer is read at the goal depends on none.
    pub fn orders(self) -> impl Iterator<Item = Order> {
        Order::all().take(if self.mistake == Mistake::OneLayerAtGoal { 1 } else { usize::MAX })
    }

    /// Where in its array the program keeps the mark of a cell in a layer.
    fn slot(self, cell: Cell, breaks: u16) -> [usize; 3] {
        let Indices { row, col, layer } = self.indices;
        [(row, cell.row()), (col, cell.col()), (layer, breaks.into())]
            .map(|(counts, index)| if counts { index } else { 0 })
    }

    /// What a program with this slip prints, unless it would dequeue more than `budget` states.
    pub fn answer(self, maze: &Maze, order: Order, budget: usize) -> Answer {
        let mut marks = HashMap::from([(self.slot(maze.start(), 0), 1)]);
        let mut queue = VecDeque::from([(State::default(), 1)]);
        for _ in 0..budget {
            let Some((state, carried)) = queue.pop_front() else {
                let layers = 0..=maze.breaks().min(10) as u16;
                return self
                    .read(
                        layers
                            .map(|breaks| marks.get(&self.slot(maze.goal(), breaks)).copied())
                            .collect(),
                    )
                    .into();
            };
            let marked = || marks.get(&self.slot(state.cell, state.carried)).copied().unwrap_or(0);
            let distance = if self.reads_distances { marked() } else { carried };
            let stops = match self.reading {
                Reading::OnArrivalWith(breaks) => {
                    state.breaks() == breaks.map_or(maze.breaks(), u32::from)
                }
                reading => reading == Reading::OnArrival,
            };
            if stops && state.cell == maze.goal() {
                return Answer::Distance(distance);
            }
            for direction in order.directions() {
                let Ok(next) = maze.next(state, direction.into()) else { continue };
                let slot = |layer| match layer {
                    Layer::New => self.slot(next.cell, next.carried),
                    Layer::Old => self.slot(next.cell, state.carried),
                    Layer::Fixed(breaks) => self.slot(next.cell, breaks),
                };
                let (checked, marked) = self.layers[usize::from(maze.is_wall(next.cell))];
                if !marks.contains_key(&slot(checked)) {
                    marks.insert(slot(marked), distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Answer::GaveUp(budget)
    }

    /// The answer once the queue is empty, from the goal's mark in each layer.
    fn read(self, goal: Vec<Option<u32>>) -> Option<u32> {
        let mut reached = goal.iter().flatten().copied();
        match self.reading {
            Reading::OnArrival | Reading::OnArrivalWith(_) => None,
            Reading::Farthest => reached.max(),
            Reading::LowestLayer => reached.next(),
            Reading::LeastOrZero(zero_is_none) if goal.contains(&None) => {
                reached.next().map(|_| 0).filter(|_| !zero_is_none)
            }
            Reading::Nearest | Reading::LeastOrZero(_) => reached.min(),
        }
    }
}
