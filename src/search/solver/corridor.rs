//! The answer for a maze of winding corridors, where a sweep would find little to do at once.
//!
//! This is `fewest-breaks` on a padded grid of lanes, with two frontiers for a queue.

use super::lane::Lane;
use crate::maze::Maze;
use crate::rules::Tile;

/// K must fit in a byte's lane.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    // Nobody enters the border, since it looks reached with all the breaks there are.
    let (width, border) = (maze.cols() + 1, u8::start(u8::MOST_BREAKS));
    let mut lanes = Vec::with_capacity((maze.rows() + 2) * width);
    lanes.resize(width, border);
    for line in maze.lines() {
        lanes.extend(line.iter().map(|&tile| u8::unreached(tile == Tile::WALL)));
        lanes.push(border);
    }
    let goal = lanes.len() - 2;
    lanes.resize(lanes.len() + width, border);

    lanes[width] = u8::start(maze.k());
    let (mut frontier, mut next) = (&mut vec![(width as u32, lanes[width])], &mut Vec::new());
    let mut distance = 1;
    while !frontier.is_empty() && !lanes[goal].is_reached() {
        for &(at, from) in frontier.iter() {
            let mut enter = |to: usize| {
                // As `Lane::entered`, but a searcher's own lane is too big to go below 0.
                let entered = (from & !1) - (lanes[to] & 1);
                if entered > lanes[to] {
                    lanes[to] = entered;
                    next.push((to as u32, entered));
                }
            };
            enter(at as usize - width);
            enter(at as usize + width);
            enter(at as usize - 1);
            enter(at as usize + 1);
        }
        (frontier, next) = (next, frontier);
        next.clear();
        distance += 1;
    }
    lanes[goal].is_reached().then_some(distance)
}
