//! The answer to day and night, with one mark per cell.
//!
//! Whoever comes earlier can wait, so the time of day need not be in the mark: a cell is entered
//! again only with more breaks left. And a searcher waits only before a wall that is worth it.

use std::ops::ControlFlow::Continue;

use super::sweep;
use crate::maze::Maze;
use crate::rules::Tile;

/// One cell: twice the most breaks that anyone had left on it, plus [`WALL`] if it is one.
type NightCell = i8;

const WALL: NightCell = 1;
/// Less than any searcher has, and as much as one would have that broke a wall too many.
const UNREACHED: NightCell = -2;
/// Nobody enters the border, since it looks reached with all the breaks there are.
const BORDER: NightCell = NightCell::MAX - WALL;

#[derive(Clone, Copy, Default)]
struct NightSearcher {
    place: u32,
    /// Twice the breaks that it has left.
    left: NightCell,
}

/// The cells of a shortest route, each wait counting as one, or `None` if there is no route.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    // The clock can only delay a route, and never one that breaks no wall. The sweeps are so much
    // faster than a queue that both bounds are worth having.
    let without_clock =
        |maze: &Maze| sweep::cells(maze, |_| Continue(())).continue_value().flatten();
    let least = without_clock(maze)?;
    if without_clock(&maze.clone().with_k(0)) == Some(least) {
        return Some(least);
    }
    search(maze)
}

fn search(maze: &Maze) -> Option<u32> {
    let width = maze.cols() + 1;
    let mut slots = vec![BORDER; width];
    for line in maze.lines() {
        slots.extend(line.iter().map(|&tile| UNREACHED + NightCell::from(tile == Tile::WALL)));
        slots.push(BORDER);
    }
    let goal = slots.len() - 2;
    slots.resize(slots.len() + width, BORDER);

    slots[width] = 2 * maze.k() as NightCell;
    let mut frontier = vec![NightSearcher { place: width as u32, left: slots[width] }];
    let mut next = Vec::new();
    let mut moves = 0;
    while !frontier.is_empty() && slots[goal] == UNREACHED {
        let is_night = moves % 2 == 1;
        // Every move is written down, and kept only if it is made. That spares the processor a guess.
        next.resize(next.len().max(5 * frontier.len()), NightSearcher::default());
        let mut kept = 0;
        for &searcher in &frontier {
            let at = searcher.place as usize;
            let mut waits = false;
            for to in [at - width, at + width, at - 1, at + 1] {
                let slot = slots[to];
                let wall = slot & WALL;
                let left = searcher.left - 2 * wall;
                let is_better = left > slot;
                let must_wait = is_night & (wall == WALL);
                let enters = is_better & !must_wait;
                slots[to] = if enters { left + wall } else { slot };
                next[kept] = NightSearcher { place: to as u32, left };
                kept += usize::from(enters);
                waits |= is_better & must_wait;
            }
            next[kept] = searcher;
            kept += usize::from(waits);
        }
        frontier.clear();
        // Of those who have come to one cell together, only the best need go on.
        for &searcher in &next[..kept] {
            if searcher.left == slots[searcher.place as usize] & !WALL {
                frontier.push(searcher);
            }
        }
        moves += 1;
    }
    (slots[goal] != UNREACHED).then(|| maze.distance_after(moves))
}
