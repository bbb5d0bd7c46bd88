//! The answer to knight jumps, one layer after the other.
//!
//! One array holds the fewest moves to each cell with at most so many jumps. Allowing one more is
//! the same work on every cell, so the processor does many at once. A queue is needed only where
//! walking on from a landing still gains something.

use std::collections::VecDeque;

use crate::maze::Maze;
use crate::rules::{Offset, Tile};

/// Fewer moves than a maze of 200×200 has cells will do for any route.
type Moves = u16;

const NEVER: Moves = Moves::MAX;
/// The cells that are added on each side, so that no jump leads off the array.
const MARGIN: usize = 2;

/// The grid with its margin, as one array.
struct PaddedGrid {
    /// [`NEVER`] on a wall and in the margin, and 0 on an open cell.
    barred: Vec<Moves>,
    fewest: Vec<Moves>,
    width: usize,
}

/// The fewest moves to the goal, or `None` if there is no route.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    let width = maze.cols() + MARGIN;
    let start = MARGIN * width + MARGIN;
    let mut barred = vec![NEVER; start];
    for line in maze.lines() {
        barred.extend(line.iter().map(|&tile| if tile == Tile::WALL { NEVER } else { 0 }));
        barred.extend([NEVER; MARGIN]);
    }
    let goal = barred.len() - 1 - MARGIN;
    barred.resize(goal + 1 + start, NEVER);
    let mut field = PaddedGrid { fewest: vec![NEVER; barred.len()], barred, width };

    let offsets = maze.problem().moves.all().iter().map(|step| step.by);
    let (jumps, steps): (Vec<Offset>, Vec<Offset>) = offsets.partition(|by| by.reach() > 1);
    field.fewest[start] = 0;
    field.walk_on(vec![start]);
    for _ in 0..maze.k() {
        field.fewest = field.after_one_of(&jumps);
        let walked = field.after_one_of(&steps);
        let mut gained = Vec::new();
        for (at, (now, before)) in walked.iter().zip(&field.fewest).enumerate() {
            if now < before {
                gained.push(at);
            }
        }
        field.fewest = walked;
        field.walk_on(gained);
    }
    Some(field.fewest[goal]).filter(|&moves| moves != NEVER).map(u32::from)
}

impl PaddedGrid {
    /// The fewest moves to each cell, if one of these moves may be added to any route.
    fn after_one_of(&self, moves: &[Offset]) -> Vec<Moves> {
        let first = MARGIN * self.width + MARGIN;
        let inner = first..self.fewest.len() - first;
        let mut after = self.fewest.clone();
        for step in moves {
            let offset = isize::from(step.down) * self.width as isize + isize::from(step.right);
            let from = &self.fewest[first.wrapping_add_signed(-offset)..];
            let cells = after[inner.clone()].iter_mut().zip(&self.barred[inner.clone()]);
            for ((fewest, barred), from) in cells.zip(from) {
                *fewest = (*fewest).min(from.saturating_add(1) | barred);
            }
        }
        after
    }

    /// A breadth-first search by steps from several cells, each of which joins when its turn comes.
    fn walk_on(&mut self, sources: Vec<usize>) {
        let mut waiting: Vec<(Moves, usize)> =
            sources.into_iter().map(|at| (self.fewest[at], at)).collect();
        waiting.sort_unstable_by_key(|&(moves, _)| std::cmp::Reverse(moves));
        let mut queue = VecDeque::new();
        loop {
            let is_due = |source: &mut (Moves, usize)| {
                queue.front().is_none_or(|&(moves, _)| source.0 <= moves)
            };
            let Some((moves, at)) = waiting.pop_if(is_due).or_else(|| queue.pop_front()) else {
                return;
            };
            for to in [at - self.width, at + self.width, at - 1, at + 1] {
                if (moves + 1) | self.barred[to] < self.fewest[to] {
                    self.fewest[to] = moves + 1;
                    queue.push_back((moves + 1, to));
                }
            }
        }
    }
}
