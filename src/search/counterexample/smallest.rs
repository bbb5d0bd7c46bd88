//! Tries every maze, from the fewest cells up.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::target::{Missing, Target};
use crate::maze::{Maze, MazeSpec};
use crate::rules::{Problem, Tile};

/// The tiles that are tried on each cell of a maze whose ends are tiles. Three letters are all
/// that the cells of such a small maze have room for, beside one key with its door.
const FREE_TILES: usize = 10;

/// The biggest mazes of a problem that the exhaustive search reaches.
pub(crate) fn most_cells(problem: &Problem) -> usize {
    if problem.has_free_ends() { 6 } else { 18 }
}

/// A counterexample with the fewest cells; of those, the first with the fewest rows and walls.
pub(crate) fn smallest(target: Target, problem: &'static Problem, k: u32) -> Result<Maze, Missing> {
    if !target.strategy.can_be_wrong(problem.puzzle, k) {
        return Err(Missing::NeverWrong);
    }
    for cells in 1..=most_cells(problem) {
        for rows in (1..=cells).filter(|&rows| cells.is_multiple_of(rows)) {
            let spec = MazeSpec { problem, rows, cols: cells / rows, k, seed: 0 };
            if let Some(maze) = of_size(spec, target) {
                return Ok(maze);
            }
        }
    }
    Err(Missing::NoneExists)
}

/// The counterexample of this size with the most open cells, if there is any.
pub(super) fn of_size(spec: MazeSpec, target: Target) -> Option<Maze> {
    let MazeSpec { problem, rows, cols, k, .. } = spec;
    let tiles: Vec<Tile> = problem.puzzle.tiles().take(FREE_TILES).collect();
    // A pattern has one digit for each cell that can change: corners that are ends cannot.
    let fixed_ends = usize::from(!problem.has_free_ends());
    let free = (rows * cols).saturating_sub(2 * fixed_ends) as u32;
    let digits = |pattern: usize| {
        let tiles = &tiles;
        (0..free).map(move |place| tiles[pattern / tiles.len().pow(place) % tiles.len()])
    };
    let count = |pattern, wanted| digits(pattern).filter(|&tile| tile == wanted).count();
    let has_ends = |&pattern: &usize| {
        !problem.has_free_ends()
            || count(pattern, Tile::START) == 1 && count(pattern, Tile::EXIT) > 0
    };
    let mut patterns: Vec<usize> = (0..tiles.len().pow(free)).filter(has_ends).collect();
    patterns.sort_by_cached_key(|&pattern| Reverse(count(pattern, Tile::OPEN)));
    let maze = |pattern| {
        let cells = repeat_n(Tile::OPEN, fixed_ends).chain(digits(pattern)).collect();
        Maze::new(problem, rows, cols, cells).with_k(k)
    };
    patterns.into_iter().map(maze).find(|maze| target.is_defeated_by(maze))
}
