//! A layered search with one slip in it, written as a student would write it.
//!
//! The engine cannot make these slips: it has no way to index the wrong array.

use std::collections::{HashMap, VecDeque};

use super::Mistake;
use crate::maze::{Cell, Maze, Order};
use crate::search::{Answer, State};

/// Which layer a line of code indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// The breaks after the move, which is right.
    New,
    Old,
    Fixed(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    /// Accepts the goal only with this many breaks used; `None` is all K.
    Goal(Option<u16>),
    /// Looks in one layer and marks another. The distances live in the marks, or in the queue.
    Layers { checks: Layer, marks: Layer, reads_distances: bool },
    /// `[row] * n`: all rows are one. The answer is read from the array at the end, or on arrival.
    SharedRows { has_layers: bool, reads_at_end: bool },
}

impl Slip {
    pub fn all() -> impl Iterator<Item = Self> {
        use Layer::{Fixed, New, Old};
        let layers = [
            (New, Old),
            (Old, Old),
            (Old, New),
            (New, Fixed(0)),
            (Fixed(0), New),
            (New, Fixed(1)),
            (Fixed(1), New),
        ];
        let flags = [false, true].into_iter();
        let wrong_layer = flags.clone().flat_map(move |reads_distances| {
            layers.map(|(checks, marks)| Self::Layers { checks, marks, reads_distances })
        });
        let shared = flags.flat_map(|reads_at_end| {
            [true, false].map(|has_layers| Self::SharedRows { has_layers, reads_at_end })
        });
        [Self::Goal(None), Self::Goal(Some(1))].into_iter().chain(shared).chain(wrong_layer)
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::Goal(_) => Mistake::OneLayerAtGoal,
            Self::Layers { .. } => Mistake::WrongLayer,
            Self::SharedRows { .. } => Mistake::SharedRows,
        }
    }

    /// Where in its array the program keeps a state's mark.
    fn slot(self, State { cell, breaks }: State) -> (Cell, u16) {
        match self {
            Self::SharedRows { has_layers, .. } => {
                (Cell::new(0, cell.col()), if has_layers { breaks } else { 0 })
            }
            _ => (cell, breaks),
        }
    }

    fn stops_at_goal(self, maze: &Maze, state: State) -> bool {
        match self {
            Self::Goal(breaks) => state.breaks() == breaks.map_or(maze.breaks(), u32::from),
            Self::SharedRows { reads_at_end, .. } => !reads_at_end,
            Self::Layers { .. } => true,
        }
    }

    /// What a program with this slip prints, unless it would queue more than `budget` states.
    pub fn answer(self, maze: &Maze, order: Order, budget: usize) -> Answer {
        let (checks, marks, reads_distances) = match self {
            Self::Layers { checks, marks, reads_distances } => (checks, marks, reads_distances),
            _ => (Layer::New, Layer::New, false),
        };
        let mut distances = HashMap::from([(self.slot(State::default()), 1)]);
        let mut queue = VecDeque::from([(State::default(), 1)]);
        for _ in 0..budget {
            let Some((state, carried)) = queue.pop_front() else {
                let at_goal = (0..=maze.breaks().min(10) as u16).filter_map(|breaks| {
                    distances.get(&self.slot(State { cell: maze.goal(), breaks }))
                });
                return at_goal
                    .min()
                    .copied()
                    .filter(|_| matches!(self, Self::SharedRows { reads_at_end: true, .. }))
                    .into();
            };
            let distance = if reads_distances {
                distances.get(&self.slot(state)).copied().unwrap_or(0)
            } else {
                carried
            };
            if state.cell == maze.goal() && self.stops_at_goal(maze, state) {
                return Answer::Cells(distance);
            }
            for next in order.directions().map(|direction| state.toward(direction, maze)) {
                let slot = |layer| match layer {
                    Layer::New => self.slot(next),
                    Layer::Old => self.slot(State { breaks: state.breaks, ..next }),
                    Layer::Fixed(breaks) => self.slot(State { breaks, ..next }),
                };
                if maze.contains(next.cell)
                    && next.breaks() <= maze.breaks()
                    && !distances.contains_key(&slot(checks))
                {
                    distances.insert(slot(marks), distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Answer::GaveUp(budget)
    }
}
