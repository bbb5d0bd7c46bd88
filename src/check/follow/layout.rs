//! Which numbers of an entry are its row and its column.

use crate::maze::Maze;
use crate::story::Place;

/// How a cell is written into an entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    form: EntryForm,
    /// The number of the first row and the first column.
    pub base: i64,
}

#[derive(Clone, Copy, Debug)]
enum EntryForm {
    /// Each has a number of its own, at these places in the entry.
    Fields { row: usize, col: usize },
    /// The number at this place is `(row * width + col) * unit`, and something less than a unit.
    Packed { at: usize, width: Factor, unit: Factor, is_column_first: bool },
}

/// A number that a program multiplies by.
#[derive(Clone, Copy, Debug)]
enum Factor {
    Fixed(i64),
    ColumnsPlus(i64),
    /// K + 1, times this.
    Layers(i64),
}

impl Factor {
    fn value(self, maze: &Maze) -> i64 {
        match self {
            Self::Fixed(value) => value,
            Self::ColumnsPlus(border) => maze.cols() as i64 + border,
            Self::Layers(times) => (i64::from(maze.k()) + 1) * times,
        }
    }
}

impl Layout {
    /// All layouts of so many numbers in which the row and the column stand apart. A border around
    /// the maze may be two cells wide, for jumps.
    pub fn in_fields(numbers: usize) -> Vec<Self> {
        let mut layouts = Vec::new();
        for row in 0..numbers {
            for col in (0..numbers).filter(|&col| col != row) {
                layouts.extend(
                    (0..=2).map(|base| Self { form: EntryForm::Fields { row, col }, base }),
                );
            }
        }
        layouts
    }

    /// The usual ways to pack them into one number.
    pub fn packed(numbers: usize) -> Vec<Self> {
        let fixed = [100, 128, 256, 512, 1000, 1001, 1002, 1024, 2048, 4096, 10_000, 65_536];
        let mut widths = Vec::from([0, 1, 2].map(|border| (Factor::ColumnsPlus(border), false)));
        for is_column_first in [false, true] {
            widths.extend(fixed.map(|width| (Factor::Fixed(width), is_column_first)));
        }
        let mut units = Vec::from([1, 2, 4, 8, 10, 11, 16, 32, 64, 100].map(Factor::Fixed));
        units.extend([Factor::Layers(1), Factor::Layers(2)]);
        let mut layouts = Vec::new();
        for at in 0..numbers {
            for &(width, is_column_first) in &widths {
                for &unit in &units {
                    let form = EntryForm::Packed { at, width, unit, is_column_first };
                    layouts.extend([0, 1].map(|base| Self { form, base }));
                }
            }
        }
        layouts
    }

    /// An entry's place, and its other numbers.
    pub fn split(self, maze: &Maze, numbers: &[i64]) -> Option<(Place, Vec<i64>)> {
        let without = |used: [usize; 2]| {
            let others = (0..numbers.len()).filter(move |at| !used.contains(at));
            others.map(|at| numbers[at])
        };
        let (row, col, rest) = match self.form {
            EntryForm::Fields { row, col } => {
                (*numbers.get(row)?, *numbers.get(col)?, without([row, col]).collect())
            }
            EntryForm::Packed { at, width, unit, is_column_first } => {
                // The layer may stand above the row too.
                let height = match width {
                    Factor::ColumnsPlus(border) => maze.rows() as i64 + border,
                    fixed => fixed.value(maze),
                };
                let (number, width, unit) =
                    (*numbers.get(at)?, width.value(maze), unit.value(maze));
                let cell = number.div_euclid(unit);
                let (high, low) = (cell.div_euclid(width), cell.rem_euclid(width));
                let rest = without([at, at]).chain([number.rem_euclid(unit), high / height]);
                let (row, col) =
                    if is_column_first { (low, high % height) } else { (high % height, low) };
                (row, col, rest.collect())
            }
        };
        Some((Place { row: row - self.base, col: col - self.base }, rest))
    }
}
