//! What every solution does with its input, with the slips that this invites.

use super::mutator::{Array, Mutator};
use crate::maze::{Cell, Maze};
use crate::rules::Tile;

/// A solution. It gives no answer if it runs away.
pub type Solution = fn(&ParsedMaze, &Mutator) -> Option<i32>;

/// A maze as a program has read it.
pub struct ParsedMaze {
    pub maze: Maze,
    pub n: i32,
    pub m: i32,
    pub k: i32,
    /// The greatest K of the problem, for which arrays are made.
    pub most: i32,
    pub letters: Vec<char>,
}

impl ParsedMaze {
    pub fn of(maze: &Maze, most: u32) -> Self {
        let letter = |cell: Cell| match maze.tile(cell) {
            Some(Tile::WALL) => '#',
            Some(Tile::OPEN) | None => '.',
            Some(tile) => maze.problem().spell(tile),
        };
        let (n, m, k) = (maze.rows() as i32, maze.cols() as i32, maze.k().min(1 << 20) as i32);
        Self {
            maze: maze.clone(),
            n,
            m,
            k,
            most: (most.min(1 << 20) as i32).min(k.max(30)),
            letters: maze.cells().map(letter).collect(),
        }
    }

    /// Beyond the maze, the program's array is empty.
    #[inline(always)]
    pub fn letter(&self, r: i32, c: i32) -> char {
        let is_inside = (0..self.n).contains(&r) && (0..self.m).contains(&c);
        if is_inside { self.letters[(r * self.m + c) as usize] } else { '.' }
    }

    #[inline(always)]
    pub fn wall(&self, r: i32, c: i32) -> i32 {
        (self.letter(r, c) == '#').into()
    }

    #[inline(always)]
    pub fn inside(&self, r: i32, c: i32, x: &Mutator) -> bool {
        let (n, m) = (self.n, self.m);
        // A slip that takes one side for the other may keep to the smaller or to the greater.
        let rows = x.of([n, n + 1, n - 1, m, n.min(m), n.max(m), n.min(100), n.min(999)]);
        let cols = x.of([m, m + 1, m - 1, n, n.min(m), n.max(m), m.min(100), m.min(999)]);
        r >= x.near(0) && c >= x.near(0) && r < rows && c < cols
    }

    pub fn is_goal(&self, r: i32, c: i32, x: &Mutator) -> bool {
        x.test(r == x.near(self.n - 1)) && x.test(c == x.near(self.m - 1))
    }

    pub fn array(&self, layers: i32, x: &Mutator) -> Array {
        let cols = x.of([self.m + 1, self.m - 1, self.n, self.m.min(100)]);
        Array::new(
            self.n.max(self.m.min(50)),
            cols,
            x.of([layers, layers - 1, layers / 2, layers.min(self.k)]),
        )
    }
}

pub fn steps(x: &Mutator) -> [(i32, i32); 4] {
    [
        x.of([(-1, 0), (0, 0), (-1, 1), (-1, -1), (-2, 0)]),
        x.of([(1, 0), (0, 0), (1, 1), (1, -1)]),
        x.of([(0, -1), (0, 0), (1, -1), (-1, -1), (0, -2)]),
        x.of([(0, 1), (0, 0), (1, 1), (-1, 1)]),
    ]
}
