//! Answers as fast as they can be had, and other ways to store marks. Learn from `search`, not
//! from here.

mod corridor;
mod diagonals;
mod keys;
mod knight;
mod lane;
mod night;
mod route;
mod storage;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::ops::ControlFlow::Continue;

use super::steps;
use super::strategy::Strategy;
use crate::maze::{Maze, Order};
use crate::rules::Puzzle;
pub(crate) use route::route;
pub(crate) use storage::Storage;

/// The number of cells on a shortest route, or `None` if there is no route.
///
/// ```
/// let maze: wallbreak::Maze = "2 5\n00110\n10010".parse()?;
/// assert_eq!(wallbreak::answer(&maze), Some(6));
/// assert_eq!(wallbreak::answer(&maze.with_breaks(0)), None);
/// # Ok::<(), wallbreak::ReadError>(())
/// ```
pub fn answer(maze: &Maze) -> Option<u32> {
    answer_watched(maze, |_| Continue(())).continue_value().flatten()
}

/// The same, as the maze's problem counts, unless `on_progress` stops it. That is told the least
/// that the answer can still be. Only a wall maze can be big enough to need it.
pub(crate) fn answer_watched(
    maze: &Maze,
    mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<(), Option<u32>> {
    let distance = |cells: u32| maze.distance_after(cells as usize - 1);
    Continue(match maze.puzzle() {
        Puzzle::Walls => sweep::cells(maze, |cells| on_progress(distance(cells)))?.map(distance),
        Puzzle::Knight => knight::answer(maze),
        Puzzle::Night => night::answer(maze),
        Puzzle::Keys => keys::answer(maze),
        #[expect(unreachable_patterns, reason = "a new puzzle needs no fast way of its own")]
        _ => steps::run(maze, Order::default(), Strategy::Layered).answer.distance(),
    })
}
