//! A layered search with one bug in it, written as a student would write it.
//!
//! The engine cannot make these bugs: it has no way to index the wrong array.

use std::collections::VecDeque;

use super::mistake::Mistake;
use super::state_bug::clock;
use crate::maze::{Cell, Maze};
use crate::rules::{Move, Puzzle};
use crate::search::{Answer, Mark};

/// Which layer a line of code indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// What is carried after the move, which is right.
    New,
    Old,
    Fixed(u16),
}

/// How the answer is got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnswerFrom {
    /// At the first arrival, which is right.
    OnArrival,
    /// At the first arrival with all K used, or with just one.
    OnArrivalWithAll,
    OnArrivalWithOne,
    // The rest look at the goal's layers once the queue is empty.
    Nearest,
    Farthest,
    LowestLayer,
    /// The least, with 0 for a layer that was not reached.
    LeastOrZero,
    /// The same, where 0 is then printed as -1.
    LeastOrNoRoute,
}

/// Which indices of the array lead to places of their own. `[row] * n` makes all rows one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Aliasing {
    row: bool,
    col: bool,
    /// All layers from this one on are the same.
    last_layer: u16,
}

/// The layer in which a move looks for a mark, and the one in which it leaves its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Layers {
    checked: Layer,
    marked: Layer,
}

/// What a searcher is queued with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Carrying {
    /// What it has after the move, which is right.
    Own,
    /// Nothing, after a plain step.
    Reset,
    /// What the moves tried so far from its parent have used between them.
    Spread,
    /// The same, with the moves that a mark has turned away.
    SpreadByAny,
}

/// A program that differs from the right one in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct IndexingBug {
    pub mistake: Mistake,
    reading: AnswerFrom,
    indices: Aliasing,
    carrying: Carrying,
    /// On a move that leaves what is carried as it is, and on one that changes it.
    on_walk: Layers,
    on_change: Layers,
    /// Whether it reads distances from its marks, and does not carry them in the queue.
    reads_distances: bool,
}

impl IndexingBug {
    /// The bugs that a program for a puzzle can make, each mistake's together.
    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        use Layer::{Fixed, New, Old};
        let all = Aliasing { row: true, col: true, last_layer: u16::MAX };
        let layers = |checked, marked| Layers { checked, marked };
        let right = Self {
            mistake: Mistake::WrongLayer,
            reading: AnswerFrom::OnArrival,
            indices: all,
            carrying: Carrying::Own,
            on_walk: layers(New, New),
            on_change: layers(New, New),
            reads_distances: false,
        };
        let mut bugs = Vec::new();

        // These readings make sense only where the number of a layer is how much of K is used.
        if (puzzle.rules().layers)(1) == 2 {
            let readings = [
                AnswerFrom::OnArrivalWithAll,
                AnswerFrom::OnArrivalWithOne,
                AnswerFrom::LowestLayer,
                AnswerFrom::Farthest,
                AnswerFrom::LeastOrZero,
                AnswerFrom::LeastOrNoRoute,
            ];
            let mistake = Mistake::OneLayerAtGoal;
            bugs.extend(readings.map(|reading| Self { mistake, reading, ..right }));
            for (mistake, carrying) in [
                (Mistake::FlagResets, Carrying::Reset),
                (Mistake::FlagSpreads, Carrying::Spread),
                (Mistake::FlagSpreads, Carrying::SpreadByAny),
            ] {
                let bug = Self { mistake, carrying, ..right };
                bugs.extend([bug, Self { indices: Aliasing { last_layer: 0, ..all }, ..bug }]);
            }
            // The mark may be made in the right layer, though the searcher is queued in another.
            let on_walk = layers(Old, Old);
            bugs.push(Self {
                mistake: Mistake::FlagResets,
                carrying: Carrying::Reset,
                on_walk,
                ..right
            });
        }
        // The puzzles that have a subtle mark of their own are served by that.
        if puzzle.rules().subtle_mark.is_none() {
            let indices = Aliasing { last_layer: 1, ..all };
            bugs.push(Self { mistake: Mistake::TwoLayers, indices, ..right });
        }
        for indices in [
            Aliasing { row: false, ..all },
            Aliasing { row: false, last_layer: 0, ..all },
            Aliasing { col: false, ..all },
        ] {
            for reading in [AnswerFrom::OnArrival, AnswerFrom::Nearest] {
                bugs.push(Self { mistake: Mistake::SharedRows, reading, indices, ..right });
            }
        }
        // With a clock, a wrong layer refuses some waits, and cannot be told from other ways to
        // lose them.
        if clock(puzzle) != 0 {
            return bugs;
        }
        let on_any_move = [
            layers(New, Old),
            layers(Old, Old),
            layers(Old, New),
            layers(New, Fixed(0)),
            layers(Fixed(0), New),
            layers(New, Fixed(1)),
            layers(Fixed(1), New),
        ]
        .map(|wrong| Self { on_walk: wrong, on_change: wrong, ..right });
        // On a walk the old layer is the new one, so only a fixed one can be wrong there.
        let on_walks = [layers(New, Fixed(0)), layers(Fixed(0), New), layers(Fixed(0), Fixed(0))]
            .map(|wrong| Self { on_walk: wrong, ..right });
        for bug in on_any_move.into_iter().chain(on_walks) {
            bugs.extend([bug, Self { reads_distances: true, ..bug }]);
        }
        bugs
    }

    /// Whether its only bug is that a walk checks and marks the first layer, whatever is carried.
    pub fn walks_in_one_layer(self) -> bool {
        let first = Layers { checked: Layer::Fixed(0), marked: Layer::Fixed(0) };
        self.on_walk == first && !self.reads_distances
    }

    /// Where in its array the program keeps the mark of a cell in a layer.
    fn slot(self, maze: &Maze, cell: Cell, carried: u16) -> usize {
        let Aliasing { row, col, last_layer } = self.indices;
        let index = |is_its_own: bool, index: usize| if is_its_own { index } else { 0 };
        let cell = Cell::new(index(row, cell.row()), index(col, cell.col()));
        Mark { cell, layer: carried.min(last_layer) }.index_in(maze)
    }

    /// What a program with this bug prints, unless it would dequeue more than `budget` states.
    pub fn answer(self, maze: &Maze, moves: &[Move], budget: usize) -> Answer {
        let first = maze.distance_after(0);
        // Layer 1 is there even if K is 0.
        let mut marks = vec![None; maze.area() * maze.most_layers().max(2)];
        marks[self.slot(maze, maze.start(), 0)] = Some(first);
        let mut queue = VecDeque::from([(maze.first_state(), first)]);
        for _ in 0..budget {
            let Some((mut state, queued_at)) = queue.pop_front() else {
                let most = maze.k().min(*maze.problem().judged_ks.end());
                let layers = 0..(maze.puzzle().rules().layers)(most as usize) as u16;
                let at_goal = |layer| marks[self.slot(maze, maze.goal(), layer)];
                return self.read(layers.map(at_goal).collect()).into();
            };
            let distance = if self.reads_distances {
                marks[self.slot(maze, state.cell, state.carried)].unwrap_or(0)
            } else {
                queued_at
            };
            let stops = match self.reading {
                AnswerFrom::OnArrivalWithAll => u32::from(state.carried) == maze.k(),
                AnswerFrom::OnArrivalWithOne => state.carried == 1,
                reading => reading == AnswerFrom::OnArrival,
            };
            if stops && maze.is_goal(state.cell) {
                return Answer::Distance(distance);
            }
            for &step in moves {
                let Ok(mut next) = maze.next(state, step) else { continue };
                let is_walk = next.carried == state.carried;
                if is_walk && self.carrying == Carrying::Reset {
                    next.carried = 0;
                }
                let slot = |layer| match layer {
                    Layer::New => self.slot(maze, next.cell, next.carried),
                    Layer::Old => self.slot(maze, next.cell, state.carried),
                    Layer::Fixed(fixed) => self.slot(maze, next.cell, fixed),
                };
                let layers = if is_walk { self.on_walk } else { self.on_change };
                let is_new = marks[slot(layers.checked)].is_none();
                if is_new {
                    marks[slot(layers.marked)] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
                if self.carrying == Carrying::SpreadByAny
                    || is_new && self.carrying == Carrying::Spread
                {
                    state.carried = next.carried;
                }
            }
        }
        Answer::GaveUp(budget)
    }

    /// The answer once the queue is empty, from the goal's mark in each layer.
    fn read(self, goal: Vec<Option<u32>>) -> Option<u32> {
        let mut reached = goal.iter().flatten().copied();
        match self.reading {
            AnswerFrom::OnArrival | AnswerFrom::OnArrivalWithAll | AnswerFrom::OnArrivalWithOne => {
                None
            }
            AnswerFrom::Farthest => reached.max(),
            AnswerFrom::LowestLayer => reached.next(),
            AnswerFrom::LeastOrZero if goal.contains(&None) => reached.next().map(|_| 0),
            AnswerFrom::LeastOrNoRoute if goal.contains(&None) => None,
            AnswerFrom::Nearest | AnswerFrom::LeastOrZero | AnswerFrom::LeastOrNoRoute => {
                reached.min()
            }
        }
    }
}
