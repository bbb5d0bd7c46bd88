//! The maze itself: open cells, walls, and how many walls may be broken.

use std::fmt;

use super::{Cell, Direction, Puzzle, Tile};

/// The most rows, and the most columns, that a maze may have.
pub(crate) const MAX_SIDE: usize = 4000;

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    start: Cell,
    goal: Cell,
    breaks: u32,
}

impl Maze {
    /// A maze with one break, from its cells row by row. The size is brought within the limits,
    /// missing cells are open, and so are the start and the goal.
    pub(crate) fn from_tiles(rows: usize, cols: usize, mut tiles: Vec<Tile>) -> Self {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        tiles.resize(rows * cols, Tile::OPEN);
        tiles[0] = Tile::OPEN;
        tiles[rows * cols - 1] = Tile::OPEN;
        let goal = Cell::new(rows - 1, cols - 1);
        Self { rows, cols, tiles, start: Cell::new(0, 0), goal, breaks: 1 }
    }

    /// A maze with one break, and a wall wherever `is_wall` says so, asked row by row.
    pub(crate) fn from_fn(rows: usize, cols: usize, is_wall: impl FnMut(Cell) -> bool) -> Self {
        let (rows, cols) = (rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE));
        Self::from_tiles(rows, cols, cells(rows, cols).map(is_wall).map(Tile::wall_if).collect())
    }

    /// The same grid, where at most `breaks` walls may be broken.
    #[must_use]
    pub fn with_breaks(self, breaks: u32) -> Self {
        Self { breaks, ..self }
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
        self.breaks
    }

    /// Whether a wall stands on this cell. None stands outside the maze.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(Tile::WALL)
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::Walls
    }

    /// What stands on a cell, if that is in the maze.
    #[inline(always)]
    pub(crate) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal
    }

    /// The same maze, to be crossed from the goal to the start.
    pub(crate) fn reversed(self) -> Self {
        Self { start: self.goal, goal: self.start, ..self }
    }

    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    pub(crate) fn goal(&self) -> Cell {
        self.goal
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

    pub(crate) fn set_breaks(&mut self, breaks: u32) {
        self.breaks = breaks;
    }

    /// Builds or removes a wall. The start, the goal and cells outside the maze stay as they are.
    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.set_tile(cell, Tile::wall_if(wall));
    }

    /// Puts a tile on a cell. The start, the goal and cells outside the maze stay as they are.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.contains(cell) && cell != self.start() && cell != self.goal() {
            let index = self.index(cell);
            self.tiles[index] = tile;
        }
    }

    /// A maze of another size with the same K, each cell copied from the one that `source` names.
    pub(crate) fn remap(&self, rows: usize, cols: usize, source: impl Fn(Cell) -> Cell) -> Self {
        Self::from_fn(rows, cols, |cell| self.is_wall(source(cell))).with_breaks(self.breaks)
    }

    /// The maze mirrored so that rows become columns. Its answer is the same.
    pub(crate) fn transposed(&self) -> Self {
        self.remap(self.cols, self.rows, |cell| Cell::new(cell.col(), cell.row()))
    }

    /// The judge's input, with or without K in the header.
    pub(crate) fn to_input(&self, with_breaks: bool) -> String {
        let mut text = match with_breaks {
            true => format!("{} {} {}\n", self.rows, self.cols, self.breaks),
            false => format!("{} {}\n", self.rows, self.cols),
        };
        for line in self.lines() {
            text.extend(line.iter().map(|&tile| if tile == Tile::WALL { '1' } else { '0' }));
            text.push('\n');
        }
        text
    }
}

/// Reads a whole number such as K. One too big to hold is as good as the biggest.
pub(crate) fn parse_count(text: &str) -> Option<u32> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}

/// Reads a size such as `6x8`, if it is within the limits.
pub(crate) fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) =
        text.split_once(['x', 'X', '×', '*', ',']).or_else(|| text.split_once(' '))?;
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side(rows).zip(side(cols))
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.to_input(self.breaks != 1))
    }
}
