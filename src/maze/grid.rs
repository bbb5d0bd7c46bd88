//! The maze itself: its tiles, its K, and the problem whose rules hold in it.

use std::fmt;
use std::hash::Hash;

use super::cell::Cell;
use crate::rules::{Direction, MAX_SIDE, Problem, Puzzle, Spelling, Tile};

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
// Only inside the crate can a maze be of another puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    problem: &'static Problem,
    /// These two repeat the problem's, since a search asks for them at every move.
    puzzle: Puzzle,
    has_free_ends: bool,
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    start: Cell,
    /// The first, if there are several.
    goal: Cell,
    k: u32,
}

impl Maze {
    /// A maze from its tiles, row by row, with K = 1 if it has a K.
    ///
    /// It is made to keep its problem's rules. The size is brought within the limits, missing
    /// cells are open, and so are the start and the goal. Where those are tiles, a missing one is
    /// put in its corner.
    pub(crate) fn new(
        problem: &'static Problem,
        rows: usize,
        cols: usize,
        tiles: Vec<Tile>,
    ) -> Self {
        let rows = rows.clamp(1, problem.most_side());
        let mut cols = cols.clamp(1, problem.most_side());
        if problem.check_size(rows, cols).is_err() {
            cols += 1;
        }
        let mut maze = Self {
            problem: problem.of_mazes(),
            puzzle: problem.puzzle,
            has_free_ends: problem.has_free_ends(),
            rows,
            cols,
            tiles,
            start: Cell::new(0, 0),
            goal: Cell::new(rows - 1, cols - 1),
            k: problem.most_k().min(1),
        };
        maze.tiles.resize(rows * cols, Tile::OPEN);
        if maze.has_free_ends {
            maze.find_ends();
        } else {
            maze.tiles[0] = Tile::OPEN;
            maze.tiles[rows * cols - 1] = Tile::OPEN;
        }
        maze
    }

    /// Notes where the start and the first exit are, and adds whichever is missing.
    fn find_ends(&mut self) {
        let find = |maze: &Self, tile| maze.cells().find(|&cell| maze.tile(cell) == Some(tile));
        self.start = find(self, Tile::START).unwrap_or_default();
        let start = self.index(self.start);
        self.tiles[start] = Tile::START;
        let last_free = self.cells().filter(|&cell| cell != self.start).last();
        self.goal = find(self, Tile::EXIT).or(last_free).unwrap_or_default();
        let goal = self.index(self.goal);
        self.tiles[goal] = Tile::EXIT;
    }

    /// A maze of the wall puzzle with one break, from its tiles row by row.
    pub(crate) fn from_tiles(rows: usize, cols: usize, tiles: Vec<Tile>) -> Self {
        Self::new(Problem::WALLS, rows, cols, tiles)
    }

    /// The same, with a wall wherever `is_wall` says so, asked row by row.
    pub(crate) fn from_fn(rows: usize, cols: usize, is_wall: impl FnMut(Cell) -> bool) -> Self {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        Self::from_tiles(rows, cols, cells(rows, cols).map(is_wall).map(Tile::wall_if).collect())
    }

    /// The same walls and K under the rules of another problem, as far as its limits allow.
    pub(crate) fn for_problem(self, problem: &'static Problem) -> Self {
        if self.problem == problem.of_mazes() {
            return self;
        }
        let (rows, cols) = (self.rows, self.cols);
        if problem.check_size(rows, cols).is_ok() {
            return Self::new(problem, rows, cols, self.tiles).with_k(self.k);
        }
        Self { problem, ..self }.remap(rows, cols, |cell| cell)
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

    pub(crate) fn set_k(&mut self, k: u32) {
        self.k = k.min(self.problem.most_k());
    }

    /// The problem with the shortest input that holds it: one break needs no K.
    pub(crate) fn simplest_problem(&self) -> &'static Problem {
        let has_one_break = self.problem == Problem::WALLS && self.k == 1;
        if has_one_break { Problem::ONE_BREAK } else { self.problem }
    }

    /// K, or the most that a state can carry.
    pub(crate) fn k_to_carry(&self) -> u16 {
        u16::try_from(self.k).unwrap_or(u16::MAX)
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
        self.k
    }

    /// K: how many breaks or jumps a route may use.
    pub(crate) fn k(&self) -> u32 {
        self.k
    }

    /// Whether a wall stands on this cell. None stands outside the maze.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(Tile::WALL)
    }

    pub(crate) fn problem(&self) -> &'static Problem {
        self.problem
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The distance after so many moves, as its problem counts.
    pub(crate) fn distance_after(&self, moves: usize) -> u32 {
        moves as u32 + self.problem.counts.first_distance()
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

    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    /// The first goal. Most puzzles have no other.
    pub(crate) fn goal(&self) -> Cell {
        self.goal
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal || self.has_free_ends && self.tile(cell) == Some(Tile::EXIT)
    }

    /// The same wall maze, to be crossed from the goal to the start.
    pub(crate) fn reversed(self) -> Self {
        Self { start: self.goal, goal: self.start, ..self }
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
        self.set_tile(cell, Tile::wall_if(wall));
    }

    /// Whether a cell must stay as it is: the start, or the only goal.
    pub(crate) fn is_fixed(&self, cell: Cell) -> bool {
        let is_only_goal = || self.tiles.iter().filter(|&&tile| tile == Tile::EXIT).count() <= 1;
        cell == self.start
            || cell == self.goal && (self.tile(cell) != Some(Tile::EXIT) || is_only_goal())
    }

    /// Puts a tile on a cell of the maze that is not fixed. A new start takes the old one's place.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) || self.is_fixed(cell) {
            return;
        }
        if tile == Tile::START {
            let old = self.index(self.start);
            self.tiles[old] = Tile::OPEN;
        }
        let index = self.index(cell);
        self.tiles[index] = tile;
        if cell == self.goal || tile == Tile::START || tile == Tile::EXIT {
            self.find_ends();
        }
    }

    /// A maze of another size with the same rules and K. Each cell is copied from the one that
    /// `source` names, and is open if that lies outside.
    pub(crate) fn remap(&self, rows: usize, cols: usize, source: impl Fn(Cell) -> Cell) -> Self {
        let most = self.problem.most_side();
        let (rows, cols) = (rows.clamp(1, most), cols.clamp(1, most));
        let tiles = cells(rows, cols).map(|cell| self.tile(source(cell)).unwrap_or(Tile::OPEN));
        Self::new(self.problem, rows, cols, tiles.collect()).with_k(self.k)
    }

    /// The maze mirrored so that rows become columns. Its answer is the same.
    pub(crate) fn transposed(&self) -> Self {
        self.remap(self.cols, self.rows, |cell| Cell::new(cell.col(), cell.row()))
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.simplest_problem().input(self))
    }
}

impl Problem {
    /// A maze as this problem's judge gives it.
    pub fn input(&self, maze: &Maze) -> String {
        let mut text = self.header_of(maze.rows(), maze.cols(), maze.k());
        for line in maze.lines() {
            let cells = line.iter().map(|&tile| self.spell(tile));
            if self.spelling == Spelling::SpacedDigits {
                text.extend(cells.flat_map(|cell| [' ', cell]).skip(1));
            } else {
                text.extend(cells);
            }
            text.push('\n');
        }
        text
    }
}
