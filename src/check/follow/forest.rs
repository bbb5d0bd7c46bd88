//! A program's entries, each linked to the one that queued it. Each tree is one search.

use super::log::LogEvent;
use crate::maze::Maze;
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
    /// Whether the entries are the calls of a recursive function.
    pub is_recursion: bool,
    /// From which count of events on each node was the one at work.
    pub turns: Vec<(usize, Option<usize>)>,
    /// The same for each new search that goes on from a node, as from a lever that it has found.
    pub legs: Vec<(usize, usize)>,
}

pub(super) struct Node {
    pub place: Place,
    /// Its numbers apart from the place.
    pub rest: Vec<i64>,
    pub text: String,
    /// The line that queued it.
    pub line: Option<u32>,
    /// The count of events at which it was queued.
    pub queued_at: usize,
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
        let (line, queued_at) = (event.line, event.count);
        self.nodes.push(Node { place, rest, text, line, queued_at, parent, taken: None });
        self.nodes.len() - 1
    }

    /// Which of the other numbers is the distance, or changes by one, the same way, with nearly every move.
    pub fn counters(&self, distance: Option<usize>) -> Vec<usize> {
        let moves: Vec<(&Node, &Node)> =
            self.nodes.iter().filter_map(|node| Some((&self.nodes[node.parent?], node))).collect();
        let counts = |at: usize, by: i64| {
            let changes = |(from, into): &&(&Node, &Node)| {
                from.rest.get(at).is_some_and(|&number| into.rest.get(at) == Some(&(number + by)))
            };
            moves.iter().filter(changes).count() * 10 > moves.len() * 9
        };
        let numbers = self.nodes.first().map_or(0, |first| first.rest.len());
        (0..numbers).filter(|&at| distance == Some(at) || counts(at, 1) || counts(at, -1)).collect()
    }

    /// For each of the other numbers, on how many steps over the floor it grows, and how many
    /// such steps there are.
    fn growth_on_steps(&self, maze: &Maze) -> (Vec<usize>, usize) {
        let (mut growth, mut steps) =
            (vec![0; self.nodes.first().map_or(0, |it| it.rest.len())], 0);
        for node in &self.nodes {
            let Some(from) = node.parent.map(|parent| &self.nodes[parent]) else { continue };
            let is_on_floor = node.place.cell(maze).is_some_and(|cell| !maze.is_wall(cell));
            if is_on_floor && from.place.gap_to(node.place) == 1 {
                steps += 1;
                for ((old, new), count) in from.rest.iter().zip(&node.rest).zip(&mut growth) {
                    *count += usize::from(new > old);
                }
            }
        }
        (growth, steps)
    }

    /// Which of the other numbers is the distance, if the steps of this search show one.
    pub fn distance(&self, maze: &Maze) -> Option<usize> {
        const LEAST_STEPS: usize = 4;
        let (growth, steps) = self.growth_on_steps(maze);
        growth.iter().position(|&count| steps >= LEAST_STEPS && count * 10 >= steps * 9)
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

    /// Whether a queue was seen to give out the start, and held only what a move leads to from there.
    pub fn keeps_to_the_moves(&self, maze: &Maze) -> bool {
        let has_its_place = |node: &Node| match node.parent.map(|parent| self.nodes[parent].place) {
            Some(from) => from == node.place || from.move_to(node.place, maze).is_some(),
            None => node.place == maze.start().into(),
        };
        self.has_pushes
            && self.strays == 0
            && self.nodes.iter().any(|node| node.taken.is_some())
            && self.nodes.iter().all(has_its_place)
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
