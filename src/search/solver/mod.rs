//! Answers as fast as they can be had, and other ways to store marks. Learn from `search`, not
//! from here.

mod any;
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

use crate::maze::Maze;
use crate::rules::OwnSolver;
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
/// that the answer can still be.
pub(crate) fn answer_watched(
    maze: &Maze,
    mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<(), Option<u32>> {
    let distance = |cells: u32| maze.distance_after(cells as usize - 1);
    Continue(match maze.problem().own_solver {
        Some(OwnSolver::Walls) => {
            sweep::cells(maze, |cells| on_progress(distance(cells)))?.map(distance)
        }
        Some(OwnSolver::Knight) => knight::answer(maze),
        Some(OwnSolver::Night) => night::answer(maze),
        Some(OwnSolver::Keys) => keys::answer(maze),
        None => any::answer(maze, on_progress)?,
    })
}
