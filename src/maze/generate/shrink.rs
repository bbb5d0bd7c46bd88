//! Cuts a counterexample down for as long as it stays one.

use std::ops::Range;

use crate::maze::cell::Cell;
use crate::maze::grid::Maze;
use crate::rules::Tile;

/// The most candidates that are offered at once.
const BATCH: usize = 8;

/// Cuts rows, columns and tiles until no cut is left or `may_go_on` says no, and returns the best.
/// `first_failing` is offered a few smaller mazes at a time, and picks one that still fails.
pub(crate) fn shrink(
    mut maze: Maze,
    may_go_on: impl Fn() -> bool,
    mut first_failing: impl FnMut(&[Maze]) -> Option<usize>,
) -> Maze {
    let may_go_on = &may_go_on;
    loop {
        // Big mazes are offered in pairs, so that a batch never takes much memory or time.
        let size = if maze.area() > 10_000 { 2 } else { BATCH };
        // A maze that must keep a start and an exit can come out of a cut as big as it was.
        let bulk_now = bulk(&maze);
        let is_smaller = move |other: &Maze| bulk(other) < bulk_now;
        let mut candidates = candidates(&maze).filter(is_smaller);
        let batches = std::iter::from_fn(move || {
            let batch: Vec<Maze> = candidates.by_ref().take(size).collect();
            (!batch.is_empty() && may_go_on()).then_some(batch)
        });
        let smaller =
            batches.into_iter().find_map(|batch| batch.get(first_failing(&batch)?).cloned());
        match smaller {
            Some(smaller) => maze = smaller,
            None => return maze,
        }
    }
}

/// What shrinking makes less of, the most important first.
fn bulk(maze: &Maze) -> (usize, u32, usize) {
    (maze.area(), maze.k(), maze.tiles().iter().filter(|&&tile| tile != Tile::OPEN).count())
}

/// Smaller mazes, the boldest cuts first.
fn candidates(maze: &Maze) -> impl Iterator<Item = Maze> {
    let longest = maze.rows().max(maze.cols());
    let widths = std::iter::successors(Some(longest.div_ceil(2)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    let bands = widths.flat_map(move |width| {
        let rows = bands(maze.rows(), width).map(|band| cut(maze, band, 0..0));
        rows.chain(bands(maze.cols(), width).map(|band| cut(maze, 0..0, band)))
    });
    let lesser_k = (1..maze.k().min(11)).map(|lesser| maze.clone().with_k(lesser));
    // A thinner wall needs a break less.
    let thinner = (maze.k() > 1).then(|| single_cuts(maze).map(|cut| cut.with_k(maze.k() - 1)));
    let crosses = maze.cells().filter(|_| maze.rows() > 1 && maze.cols() > 1);
    let crosses =
        crosses.map(|cell| cut(maze, cell.row()..cell.row() + 1, cell.col()..cell.col() + 1));
    let opened = maze.cells().filter(|&cell| maze.tile(cell) != Some(Tile::OPEN));
    let opened = opened.map(|cell| toggled(maze, cell));
    // A cut often spoils one cell, which a toggle mends.
    let mended = (13..=80).contains(&maze.area()).then(|| single_cuts(maze)).into_iter().flatten();
    let mended = mended.flat_map(|cut| cut.cells().map(move |cell| toggled(&cut, cell)));
    bands
        .chain(lesser_k)
        .chain(thinner.into_iter().flatten())
        .chain(opened)
        .chain(crosses)
        .chain(mended)
}

/// Runs of `width` rows or columns out of `side`, from the last; never all of them.
fn bands(side: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = (0..side).step_by(width).rev().filter(move |_| width < side);
    starts.map(move |start| start..side.min(start + width))
}

fn single_cuts(maze: &Maze) -> impl Iterator<Item = Maze> {
    let rows = bands(maze.rows(), 1).map(|band| cut(maze, band, 0..0));
    rows.chain(bands(maze.cols(), 1).map(|band| cut(maze, 0..0, band)))
}

/// The maze without these rows and columns.
fn cut(maze: &Maze, rows: Range<usize>, cols: Range<usize>) -> Maze {
    let skip = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let source = |cell: Cell| Cell::new(skip(cell.row(), &rows), skip(cell.col(), &cols));
    maze.remap(maze.rows() - rows.len(), maze.cols() - cols.len(), source)
}

fn toggled(maze: &Maze, cell: Cell) -> Maze {
    let mut maze = maze.clone();
    maze.set_wall(cell, maze.tile(cell) == Some(Tile::OPEN));
    maze
}
