//! The answer to a wall maze, by sweeps over its diagonals.
//!
//! Every move goes from one diagonal (row + column) to the next or to the one before, so a route
//! that steps back `t` times has `N + M - 1 + 2t` cells. The solver therefore asks, for `t` = 0,
//! 1, 2 and so on: with at most `t` steps back, how many breaks can be left at each cell? One
//! sweep over the diagonals answers that for the next `t`, and the first sweep to reach the goal
//! gives the answer. The cells of a diagonal do not depend on each other, so the processor works
//! on many at once, and the cost hardly depends on K.

use std::ops::ControlFlow;
use std::ops::ControlFlow::Continue;

use super::corridor;
use super::diagonals::Diagonals;
use super::lane::Lane;
use crate::maze::Maze;

/// A search that needs this many sweeps, most with fewer than [`NARROW`] chunks to start from,
/// is creeping along corridors. A queue does that faster, as long as there are few breaks.
const WINDING: u32 = 256;
const NARROW: usize = 64;
const FEW_BREAKS: u32 = 10;

/// The number of cells on a shortest route, or `None` if there is no route, unless `on_sweep` stops
/// the work. That is told the fewest cells that a route can still have.
pub(super) fn cells(
    maze: &Maze,
    on_sweep: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<(), Option<u32>> {
    match maze.k() {
        // Enough to break every cell between the start and the goal.
        breaks if breaks.saturating_add(2) >= straight(maze) => Continue(Some(straight(maze))),
        ..=u8::MOST_BREAKS => sweep::<u8>(maze, on_sweep),
        _ => sweep::<u16>(maze, on_sweep),
    }
}

/// The cells on a route that never steps back.
fn straight(maze: &Maze) -> u32 {
    (maze.rows() + maze.cols() - 1) as u32
}

fn sweep<L: Lane>(
    maze: &Maze,
    mut on_sweep: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<(), Option<u32>> {
    let mut diagonals = Diagonals::<L>::new(maze);
    let (mut steps_back, mut narrow) = (0, 0);
    while diagonals.due() > 0 {
        on_sweep(straight(maze) + 2 * steps_back)?;
        narrow += u32::from(diagonals.due() < NARROW);
        diagonals.sweep();
        if diagonals.goal_is_reached() {
            return Continue(Some(straight(maze) + 2 * steps_back));
        }
        steps_back += 1;
        if steps_back == WINDING && narrow > WINDING / 2 && maze.k() <= FEW_BREAKS {
            drop(diagonals);
            return Continue(corridor::answer(maze));
        }
    }
    Continue(None)
}
