//! The answer alone, as fast as it can be had. Learn from [`super::engine`], not from here.
//!
//! Every move goes from one diagonal (row + column) to the next or to the one before, so a route
//! that steps back `t` times has `N + M - 1 + 2t` cells. The solver therefore asks, for `t` = 0,
//! 1, 2 and so on: with at most `t` steps back, how many breaks can be left at each cell? One
//! sweep over the diagonals answers that for the next `t`, and the first sweep to reach the goal
//! gives the answer. The cells of a diagonal do not depend on each other, so the processor works
//! on many at once, and the cost hardly depends on K.

mod diagonals;
mod lane;
pub(super) mod route;

use diagonals::Diagonals;
use lane::Lane;

use crate::maze::Maze;

/// The number of cells on a shortest route, or `None` if there is no route.
///
/// ```
/// let maze: wallbreak::Maze = "2 5\n00110\n10010".parse()?;
/// assert_eq!(wallbreak::answer(&maze), Some(6));
/// assert_eq!(wallbreak::answer(&maze.with_breaks(0)), None);
/// # Ok::<(), wallbreak::ReadError>(())
/// ```
pub fn answer(maze: &Maze) -> Option<u32> {
    let straight = (maze.rows() + maze.cols() - 1) as u32;
    let steps_back = match maze.breaks() {
        // Enough to break every cell between the start and the goal.
        breaks if breaks.saturating_add(2) >= straight => 0,
        ..=u8::MOST_BREAKS => fewest_steps_back::<u8>(maze)?,
        _ => fewest_steps_back::<u16>(maze)?,
    };
    Some(straight + 2 * steps_back)
}

fn fewest_steps_back<L: Lane>(maze: &Maze) -> Option<u32> {
    let mut diagonals = Diagonals::<L>::new(maze);
    let mut steps_back = 0;
    while diagonals.is_moving() {
        diagonals.sweep();
        if diagonals.goal_is_reached() {
            return Some(steps_back);
        }
        steps_back += 1;
    }
    None
}
