//! A program's entries, each linked to the one that queued it. Each tree is one search.

use super::log::LogEvent;
use crate::maze::{Cell, Maze};
use crate::story::Place;

/// A wrong table of moves, as one with diagonals, goes at most so many rows and columns.
const LONGEST_SLIP: u64 = 2;

#[derive(Default)]
pub(super) struct Forest {
    /// In the order in which they were queued.
    pub nodes: Vec<Node>,
    /// How many entries have no place in any tree.
    pub strays: usize,
    /// Whether the pushes were seen, and not inferred from the pops.
    pub has_pushes: bool,
}

pub(super) struct Node {
    pub place: Place,
    /// Its numbers apart from the place.
    pub rest: Vec<i64>,
    pub text: String,
    /// The line that queued it.
    pub line: Option<u32>,
    pub parent: Option<usize>,
    /// When it was dequeued: the number of that event, and its line.
    pub taken: Option<(usize, Option<u32>)>,
}

impl Node {
    /// Its numbers apart from the place and from these counters.
    pub fn details(&self, counters: &[usize]) -> Vec<i64> {
        (0..self.rest.len()).filter(|at| !counters.contains(at)).map(|at| self.rest[at]).collect()
    }
}

impl Forest {
    /// Adds an entry, and returns its index.
    pub fn add(
        &mut self,
        event: &LogEvent,
        entry: (Place, Vec<i64>),
        parent: Option<usize>,
    ) -> usize {
        let ((place, rest), text) = (entry, event.text.clone());
        self.nodes.push(Node { place, rest, text, line: event.line, parent, taken: None });
        self.nodes.len() - 1
    }

    /// Which of the other numbers change by one, the same way, with nearly every move.
    pub fn counters(&self) -> Vec<usize> {
        let moves: Vec<(&Node, &Node)> =
            self.nodes.iter().filter_map(|node| Some((&self.nodes[node.parent?], node))).collect();
        let counts = |at: usize, by: i64| {
            let changes = |(from, into): &&(&Node, &Node)| {
                from.rest.get(at).is_some_and(|&number| into.rest.get(at) == Some(&(number + by)))
            };
            moves.iter().filter(changes).count() * 10 > moves.len() * 9
        };
        let numbers = self.nodes.first().map_or(0, |first| first.rest.len());
        (0..numbers).filter(|&at| counts(at, 1) || counts(at, -1)).collect()
    }

    /// Whether most entries that it went on with are near their parents, and many a move away.
    pub fn makes_sense(&self, maze: &Maze) -> bool {
        let (mut taken, mut slips, mut leaps) = (0, 0_usize, 0_usize);
        for node in self.nodes.iter().filter(|node| node.taken.is_some()) {
            taken += 1;
            let from = node.parent.map_or(node.place, |parent| self.nodes[parent].place);
            if from == node.place || from.move_to(node.place, maze).is_some() {
                continue;
            }
            if from.gap_to(node.place) > LONGEST_SLIP {
                leaps += 1;
            } else {
                slips += 1;
            }
        }
        // On a tiny maze one wrong move may be much of the search.
        let (slips, leaps) = (slips.saturating_sub(2), leaps.saturating_sub(2));
        let all = taken + self.strays;
        (self.strays + leaps) * 3 <= all
            && (self.strays + leaps + slips) * 4 <= all * 3
            && (self.nodes.len() <= 1 || taken > 0)
    }

    /// Whether a queue was seen to give out an entry on this cell, and never held any other.
    pub fn stays_on(&self, cell: Cell) -> bool {
        self.has_pushes
            && self.strays == 0
            && self.nodes.iter().any(|node| node.taken.is_some())
            && self.nodes.iter().all(|node| node.place == cell.into())
    }

    /// Whether it has stepped both across and down, as no mere counter would. Where the problem
    /// has no such steps, one move that goes both ways must do.
    pub fn spreads(&self, maze: &Maze) -> bool {
        let has_stepped = |rows: u64, cols: u64| {
            self.nodes.iter().any(|node| {
                let from = node.parent.map_or(node.place, |parent| self.nodes[parent].place);
                from.row.abs_diff(node.place.row) == rows
                    && from.col.abs_diff(node.place.col) == cols
            })
        };
        let moves = maze.problem().moves.all().iter().map(|step| step.by);
        let mut sizes =
            moves.map(|by| (u64::from(by.down.unsigned_abs()), u64::from(by.right.unsigned_abs())));
        if sizes.clone().any(|size| size == (1, 0)) && sizes.clone().any(|size| size == (0, 1)) {
            has_stepped(1, 0) && has_stepped(0, 1)
        } else {
            sizes.any(|(rows, cols)| rows * cols > 0 && has_stepped(rows, cols))
        }
    }
}
