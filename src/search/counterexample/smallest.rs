//! Tries every maze, from the fewest cells up.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::target::{Missing, Target};
use crate::maze::{Maze, MazeSpec};
use crate::rules::{Problem, Rules, Tile};

/// Of each kind of tile so many letters are tried. Such a small maze has little room for more.
const MOST_LETTERS: usize = 3;
/// The most mazes of one size that are tried, and the most cells that they have.
const MOST_MAZES: usize = 1_000_000;
const MOST_CELLS: usize = 18;

/// The tiles that are tried on each cell.
fn tiles_of(problem: &Problem) -> Vec<Tile> {
    let mut tiles: Vec<Tile> =
        problem.kinds.iter().flat_map(|kind| kind.tiles.iter().take(MOST_LETTERS)).collect();
    tiles.sort();
    tiles
}

/// The cells at each end of a maze that are not tried: corners that are its ends.
fn fixed_ends(problem: &Problem) -> usize {
    problem.has_corner_ends().into()
}

/// The biggest mazes of a problem that the exhaustive search reaches.
pub(crate) fn most_cells(problem: &'static Problem) -> usize {
    let mazes = |cells: usize| {
        let rules = Rules::new(problem, problem.usual_numbers(1, cells));
        let settings = problem.input.others().filter_map(|place| rules.most_of(place));
        let patterns = tiles_of(problem)
            .len()
            .saturating_pow(cells.saturating_sub(2 * fixed_ends(problem)) as u32);
        settings.fold(patterns, |all, choices| all.saturating_mul(choices as usize))
    };
    (1..=MOST_CELLS).take_while(|&cells| mazes(cells) <= MOST_MAZES).count()
}

/// What it means that so many tries have found nothing. Only with walls alone are they all there are.
pub(super) fn missing(problem: &Problem, tries: usize) -> Missing {
    let is_all =
        problem.has_only_walls() && (problem.has_solid_wall() || !problem.has_corner_ends());
    if is_all { Missing::NoneExists } else { Missing::NoneFound(tries) }
}

/// A counterexample with the fewest cells; of those, the first with the fewest rows and walls.
pub(crate) fn smallest(target: Target, problem: &'static Problem, k: u32) -> Result<Maze, Missing> {
    if !target.strategy.can_be_wrong(&problem.with_k(k)) {
        return Err(Missing::NeverWrong);
    }
    let mut tries = 0;
    for cells in 1..=most_cells(problem) {
        for rows in (1..=cells).filter(|&rows| cells.is_multiple_of(rows)) {
            let spec = MazeSpec { problem, rows, cols: cells / rows, k, seed: 0 };
            if let Some(maze) = of_size(spec, target, &mut tries) {
                return Ok(maze);
            }
        }
    }
    Err(missing(problem, tries))
}

/// The counterexample of this size with the most open cells, if there is any.
pub(super) fn of_size(spec: MazeSpec, target: Target, tries: &mut usize) -> Option<Maze> {
    let (tiles, fixed) = (tiles_of(spec.problem), fixed_ends(spec.problem));
    // A pattern has one digit for each cell that can change.
    let free = (spec.rows * spec.cols).saturating_sub(2 * fixed) as u32;
    let digits = |pattern: usize| {
        let tiles = &tiles;
        (0..free).map(move |place| tiles[pattern / tiles.len().pow(place) % tiles.len()])
    };
    let mut patterns: Vec<usize> = (0..tiles.len().pow(free)).collect();
    patterns.sort_by_cached_key(|&pattern| {
        Reverse(digits(pattern).filter(|&tile| tile == Tile::OPEN).count())
    });
    let settings = settings(spec);
    for pattern in patterns {
        for &rules in &settings {
            let cells = repeat_n(Tile::OPEN, fixed).chain(digits(pattern)).collect();
            let Some(maze) = Maze::unmended(rules, cells).filter(Maze::keeps_promises) else {
                continue;
            };
            *tries += 1;
            if target.is_defeated_by(&maze) {
                return Some(maze);
            }
        }
    }
    None
}

/// The rules for a size, with each row, column and value that the input can give.
fn settings(MazeSpec { problem, rows, cols, k, .. }: MazeSpec) -> Vec<Rules> {
    let problem = problem.of_mazes();
    let usual = problem.usual_numbers(rows, cols);
    let mut all = vec![Rules::new(problem, problem.k.map_or(usual, |place| usual.with(place, k)))];
    for place in problem.input.others() {
        let Some(most) = all[0].most_of(place) else { continue };
        let each = |rules: Rules| {
            (1..=most).map(move |value| Rules::new(problem, rules.numbers().with(place, value)))
        };
        all = all.into_iter().flat_map(each).collect();
    }
    all.retain(|rules| rules.check().is_ok());
    all
}
