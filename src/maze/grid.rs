//! The maze itself: its tiles, and the rules that hold in it.

use std::fmt;

use super::case::as_printed;
use super::cell::Cell;
use crate::rules::{Direction, Look, MAX_SIDE, Numbers, Problem, Rules, Tile, TileSet};

/// A grid of open cells and walls. The start (top left) and the goal (bottom right) are open.
///
/// It is read with [`str::parse`], and displays as the judge's input.
///
/// ```
/// let maze: wallbreak::Maze = "2 3\n010\n010".parse()?;
/// assert!(maze.is_wall(wallbreak::Cell::new(0, 1)));
/// assert_eq!(maze.with_breaks(2).to_string(), "2 3 2\n010\n010\n");
/// # Ok::<(), wallbreak::ReadError>(())
/// ```
// Only inside the crate can a maze be of another problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(super) rules: Rules,
    rows: usize,
    cols: usize,
    pub(super) tiles: Vec<Tile>,
    /// The first of each, if there are several. A goal that is anywhere has the last cell.
    pub(super) start: Cell,
    pub(super) goal: Cell,
    /// The tiles that it has, if its goal asks for all that it has of a set.
    pub(super) present: TileSet,
}

impl Maze {
    /// A maze from its tiles, row by row, with its problem's usual numbers.
    pub(crate) fn new(
        problem: &'static Problem,
        rows: usize,
        cols: usize,
        tiles: Vec<Tile>,
    ) -> Self {
        let problem = problem.of_mazes();
        let (rows, cols) = nearest_size(problem, rows, cols);
        Self::with_rules(Rules::new(problem, problem.usual_numbers(rows, cols)), tiles)
    }

    /// A maze of the size that the rules give. Missing cells are open, and its ends are made to
    /// keep the rules.
    pub(crate) fn with_rules(rules: Rules, tiles: Vec<Tile>) -> Self {
        let mut maze = Self::unsettled(rules, tiles);
        maze.settle_ends();
        maze
    }

    /// The same, unless its ends do not keep the rules as they are.
    pub(crate) fn unmended(rules: Rules, tiles: Vec<Tile>) -> Option<Self> {
        let mut maze = Self::unsettled(rules, tiles);
        (!maze.settle_ends()).then_some(maze)
    }

    fn unsettled(rules: Rules, mut tiles: Vec<Tile>) -> Self {
        let (rows, cols) = (rules.numbers().rows(), rules.numbers().cols());
        tiles.resize(rows * cols, Tile::OPEN);
        let corner = Cell::default();
        Self { rules, rows, cols, tiles, start: corner, goal: corner, present: TileSet::NONE }
    }

    /// A wall maze with one break, from its tiles row by row.
    pub(crate) fn from_tiles(rows: usize, cols: usize, tiles: Vec<Tile>) -> Self {
        Self::new(Problem::walls(), rows, cols, tiles)
    }

    /// The same, with a wall wherever `is_wall` says so, asked row by row.
    pub(crate) fn from_fn(rows: usize, cols: usize, is_wall: impl FnMut(Cell) -> bool) -> Self {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        Self::from_tiles(rows, cols, cells(rows, cols).map(is_wall).map(Tile::wall_if).collect())
    }

    /// The same walls and K under the rules of another problem, as far as its limits allow. It
    /// must have no other tiles, unless it is of that problem already.
    pub(crate) fn for_problem(self, problem: &'static Problem) -> Self {
        if self.problem() == problem.of_mazes() {
            return self;
        }
        let (k, (rows, cols)) = (self.k(), nearest_size(problem, self.rows, self.cols));
        let tiles = if !problem.has_wall() {
            Vec::new()
        } else if (rows, cols) == (self.rows, self.cols) {
            self.tiles
        } else {
            cells(rows, cols).map(|cell| Tile::wall_if(self.is_wall(cell))).collect()
        };
        Self::new(problem, rows, cols, tiles).with_count(k)
    }

    /// The same characters, and the same numbers by their names, under the rules of another
    /// problem. `None` if those do not allow them.
    pub(crate) fn respelt_for(&self, problem: &'static Problem) -> Option<Self> {
        let mut numbers = problem.usual_numbers(self.rows, self.cols);
        for (own, value) in self.problem().input.numbers.iter().zip(self.numbers().0) {
            if let Some(place) = problem.input.place_of(&own.name) {
                numbers.0[place] = value;
            }
        }
        let rules = Rules::new(problem, numbers);
        rules.check().ok()?;
        let respelt = |&tile: &Tile| problem.tile(self.problem().spell(tile));
        Self::unmended(rules, self.tiles.iter().map(respelt).collect::<Option<_>>()?)
    }

    /// The same maze under an edit of its own rules.
    pub(crate) fn under(&self, edited: &'static Problem) -> Self {
        Self { rules: Rules::new(edited, *self.numbers()), ..self.clone() }
    }

    /// The same grid, where at most `breaks` walls may be broken.
    #[must_use]
    pub fn with_breaks(self, breaks: u32) -> Self {
        self.with_k(breaks)
    }

    /// The same grid with another K, or with the greatest that its problem allows.
    pub(crate) fn with_k(mut self, k: u32) -> Self {
        self.set_k(k);
        self
    }

    /// The same, if K is the limit of a count.
    pub(crate) fn with_count(self, k: u32) -> Self {
        if self.problem().is_k_a_count() { self.with_k(k) } else { self }
    }

    pub(crate) fn set_k(&mut self, k: u32) {
        let Some(place) = self.problem().k else { return };
        self.set_numbers(self.numbers().with(place, k.min(self.problem().most_k())));
    }

    /// Takes other numbers, but for its size. A row, a column or a value is brought within its bounds.
    pub(crate) fn set_numbers(&mut self, numbers: Numbers) {
        self.rules = Rules::new(self.problem(), numbers.with_sides(self.rows, self.cols));
        if !self.problem().has_corner_ends() || self.problem().input.others().len() > 1 {
            self.rules = self.rules.within_bounds();
            self.settle_ends();
        }
    }

    /// The problem with the shortest input that holds it: one break needs no K.
    pub(crate) fn simplest_problem(&self) -> &'static Problem {
        let has_one_break =
            self.problem().is_walls() && self.problem() == Problem::walls() && self.k() == 1;
        if has_one_break { Problem::one_break() } else { self.problem() }
    }

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The most walls that a route may break, K.
    pub fn breaks(&self) -> u32 {
        self.k()
    }

    /// K: how many breaks or jumps a route may use.
    pub(crate) fn k(&self) -> u32 {
        self.rules.k()
    }

    /// Whether a wall stands on this cell. None stands outside the maze.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(Tile::WALL)
    }

    #[inline(always)]
    pub(crate) fn problem(&self) -> &'static Problem {
        self.rules.problem
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        self.rules.numbers()
    }

    /// The distance after so many moves, as its problem counts.
    pub(crate) fn distance_after(&self, moves: usize) -> u32 {
        moves as u32 + self.problem().counts.first_distance()
    }

    /// Its rows as text, with nothing between the tiles.
    pub(crate) fn spelt_rows(&self) -> impl Iterator<Item = String> {
        self.lines().map(|line| line.iter().map(|&tile| self.problem().spell(tile)).collect())
    }

    /// An answer as its judge wants it printed.
    pub(crate) fn printed(&self, answer: Option<u32>) -> String {
        self.problem().printed(as_printed(answer))
    }

    /// The moves that it takes to get to a distance.
    pub(crate) fn moves_at(&self, distance: u32) -> usize {
        distance.saturating_sub(self.distance_after(0)) as usize
    }

    /// What stands on a cell, if that is in the maze.
    #[inline(always)]
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    /// How a cell is drawn.
    pub(crate) fn look(&self, cell: Cell) -> Look {
        self.tile(cell).map_or(Look::Floor, |tile| self.problem().look(tile))
    }

    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.rows && cell.col() < self.cols
    }

    /// Where a cell of this maze stands in an array that holds one item per cell.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row() * self.cols + cell.col()
    }

    /// The cell at such a place.
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The next cell in a direction, unless that is off the grid.
    pub(crate) fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.toward(direction)).filter(|&next| self.contains(next))
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows, self.cols)
    }

    /// Those on which one of these tiles stands.
    pub(crate) fn cells_with(&self, tiles: TileSet) -> impl Iterator<Item = Cell> {
        let places = self.tiles.iter().enumerate().filter(move |&(_, &tile)| tiles.has(tile));
        places.map(|(index, _)| self.cell_at(index))
    }

    /// Every wall, row by row.
    pub(crate) fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_wall(cell))
    }

    /// The rows, top to bottom.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.cols)
    }

    /// One tile per cell, in the order of [`Self::index`].
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Builds or removes a wall, where [`Self::set_tile`] can.
    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.set_tile(cell, Tile::wall_if(wall && self.problem().has_wall()));
    }

    /// A maze of another size with the same rules and numbers. Each cell is copied from the one
    /// that `source` names, and is open if that lies outside.
    pub(crate) fn remap(&self, rows: usize, cols: usize, source: impl Fn(Cell) -> Cell) -> Self {
        let problem = self.problem();
        let (rows, cols) = nearest_size(problem, rows, cols);
        let tiles = cells(rows, cols).map(|cell| self.tile(source(cell)).unwrap_or(Tile::OPEN));
        let mut numbers = self.numbers().with_sides(rows, cols);
        for (site, old) in [(problem.start.site, self.start), (problem.goal.site, self.goal)] {
            if site.is_given_by_numbers()
                && let Some(new) = cells(rows, cols).min_by_key(|&cell| source(cell).moves_to(old))
            {
                numbers = site.moved_to(numbers, new.row(), new.col());
            }
        }
        Self::with_rules(Rules::new(problem, numbers).within_bounds(), tiles.collect())
    }

    /// The maze mirrored so that rows become columns.
    pub(crate) fn transposed(&self) -> Self {
        self.remap(self.cols, self.rows, |cell| Cell::new(cell.col(), cell.row()))
    }
}

/// The size that a problem allows which is nearest to this one.
fn nearest_size(problem: &Problem, rows: usize, cols: usize) -> (usize, usize) {
    let [least_rows, least_cols] = problem.least_sides();
    let side = |side: usize, least| side.min(problem.most_side()).max(least);
    let (rows, cols) = (side(rows, least_rows), side(cols, least_cols));
    (rows, cols + usize::from(problem.check_size(rows, cols).is_err()))
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.simplest_problem().input_of(self))
    }
}

impl Problem {
    /// A maze as this problem's judge gives it.
    pub fn input_of(&self, maze: &Maze) -> String {
        self.input_spaced(maze, self.input.is_spaced)
    }

    /// The same, with spaces between its cells or without.
    pub fn input_spaced(&self, maze: &Maze, is_spaced: bool) -> String {
        let mut text = maze.numbers().written(&self.input.above);
        for line in maze.lines() {
            let cells = line.iter().map(|&tile| self.spell(tile));
            if is_spaced {
                text.extend(cells.flat_map(|cell| [' ', cell]).skip(1));
            } else {
                text.extend(cells);
            }
            text.push('\n');
        }
        text + &maze.numbers().written(&self.input.below)
    }
}
