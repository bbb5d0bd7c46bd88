//! Tries every maze, from the fewest cells up.

use super::{Missing, Target};
use crate::maze::{Maze, Tile};

/// The biggest mazes that the exhaustive search reaches.
pub(crate) const MOST_CELLS: usize = 18;

/// A counterexample with the fewest cells; of those, the first with the fewest rows and walls.
pub(crate) fn smallest(target: Target, breaks: u32) -> Result<Maze, Missing> {
    if !target.strategy.can_be_wrong(breaks) {
        return Err(Missing::NeverWrong);
    }
    let shapes = |cells: usize| {
        (1..=cells)
            .filter(move |&rows| cells.is_multiple_of(rows))
            .map(move |rows| (rows, cells / rows))
    };
    let mut sizes = (1..=MOST_CELLS).flat_map(shapes);
    sizes.find_map(|(rows, cols)| of_size(rows, cols, breaks, target)).ok_or(Missing::NoneExists)
}

/// The counterexample of this size with the fewest walls, if there is any.
pub(super) fn of_size(rows: usize, cols: usize, breaks: u32, target: Target) -> Option<Maze> {
    // One bit for each cell between the start and the goal.
    let mut patterns: Vec<u32> = (0..1 << (rows * cols).saturating_sub(2)).collect();
    patterns.sort_by_key(|pattern| pattern.count_ones());
    let maze = |pattern: u32| {
        let walls = (0..rows * cols).map(|index| (pattern << 1) >> index & 1 == 1);
        Maze::from_tiles(rows, cols, walls.map(Tile::wall_if).collect()).with_breaks(breaks)
    };
    patterns.into_iter().map(maze).find(|maze| target.is_defeated_by(maze))
}
