//! The judges' problems: a puzzle, with the form of its input, its limits and its way to count.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use super::puzzle::Puzzle;
use super::tile::Tile;

/// One problem of one judge.
#[derive(Debug)]
pub(crate) struct Problem {
    pub number: &'static str,
    pub puzzle: Puzzle,
    /// The numbers on each line above the rows.
    pub header: &'static [&'static [Term]],
    pub spelling: Spelling,
    pub counts: Count,
    /// The judge's limits: on the sides, on K, and on memory.
    pub judged_side: usize,
    pub judged_ks: RangeInclusive<u32>,
    pub megabytes: u64,
}

/// A number in a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Rows,
    Cols,
    K,
}

/// How a row is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `0110`, where 1 is a wall.
    Digits,
    /// `0 1 1 0`.
    SpacedDigits,
    /// Each tile as its own character.
    Letters,
}

/// What the length of a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// Both ends count, so the start has distance 1.
    Cells,
    Moves,
}

/// A limit that a maze is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Side,
    K,
    /// There is no room for both a start and an exit.
    Area,
}

impl Count {
    /// The distance of the start.
    pub fn first_distance(self) -> u32 {
        u32::from(self == Self::Cells)
    }
}

impl Problem {
    pub const ALL: [&Self; 6] = [&ONE_BREAK, &MANY_BREAKS, &IN_MOVES, &KNIGHT, &KEYS, &NIGHT];
    /// The problem of a maze that names none.
    pub const WALLS: &Self = &MANY_BREAKS;
    /// The same without a K in its input.
    pub const ONE_BREAK: &Self = &ONE_BREAK;
    /// The one whose judge calls a function.
    pub const LEETCODE: &Self = &IN_MOVES;

    pub fn numbered(number: &str) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|problem| problem.number == number)
    }

    /// The problem that its mazes belong to. A maze with one break is just one with K = 1.
    pub fn of_mazes(&'static self) -> &'static Self {
        if self == Self::ONE_BREAK { Self::WALLS } else { self }
    }

    /// The longest side that a maze may have. Wall mazes may go far past their judges' limits.
    pub fn most_side(&self) -> usize {
        if self.puzzle == Puzzle::Walls { MAX_SIDE } else { self.judged_side }
    }

    /// The greatest K that a maze may have.
    pub fn most_k(&self) -> u32 {
        if self.puzzle == Puzzle::Walls { u32::MAX } else { *self.judged_ks.end() }
    }

    /// The Ks that the judge gives with a maze of so many cells. LeetCode's is at most that number.
    pub fn judged_ks_for(&self, area: usize) -> RangeInclusive<u32> {
        let (least, most) = self.judged_ks.clone().into_inner();
        if self == Self::LEETCODE { least..=most.min(area as u32) } else { least..=most }
    }

    /// Whether its mazes have a K.
    pub fn has_k(&self) -> bool {
        self.most_k() > 0
    }

    /// Whether the start and the goals are tiles, and not the corners.
    pub fn has_free_ends(&self) -> bool {
        self.puzzle.tiles().any(|tile| tile == Tile::START)
    }

    pub fn check_size(&self, rows: usize, cols: usize) -> Result<(), Limit> {
        if rows.max(cols) > self.most_side() {
            Err(Limit::Side)
        } else if self.has_free_ends() && rows * cols < 2 {
            Err(Limit::Area)
        } else {
            Ok(())
        }
    }

    pub fn check_k(&self, k: u32) -> Result<(), Limit> {
        if k > self.most_k() { Err(Limit::K) } else { Ok(()) }
    }

    /// The tile that a character of a row stands for.
    pub fn tile(&self, c: char) -> Option<Tile> {
        match (self.spelling, c) {
            (Spelling::Letters, _) => self.puzzle.tiles().find(|tile| tile.letter() == c),
            (_, '0' | '1') => Some(Tile::wall_if(c == '1')),
            _ => None,
        }
    }

    /// The character of a row that stands for a tile.
    pub fn spell(&self, tile: Tile) -> char {
        match (self.spelling, tile) {
            (Spelling::Letters, _) => tile.letter(),
            (_, Tile::WALL) => '1',
            _ => '0',
        }
    }

    /// The lines above the rows.
    pub fn header_of(&self, rows: usize, cols: usize, k: u32) -> String {
        let number = |term: &Term| match term {
            Term::Rows => rows.to_string(),
            Term::Cols => cols.to_string(),
            Term::K => k.to_string(),
        };
        let line = |terms: &&[Term]| terms.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
        self.header.iter().map(line).collect()
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.number.hash(hasher);
    }
}

/// The most rows, and the most columns, that any maze may have.
pub(crate) const MAX_SIDE: usize = 4000;

impl Puzzle {
    /// The problem that stands for it.
    pub fn problem(self) -> &'static Problem {
        let mut problems = Problem::ALL.into_iter().map(Problem::of_mazes);
        problems.find(|problem| problem.puzzle == self).unwrap_or(Problem::WALLS)
    }
}

/// Baekjoon 2206.
pub(crate) static ONE_BREAK: Problem = Problem {
    number: "2206",
    puzzle: Puzzle::Walls,
    header: &[&[Term::Rows, Term::Cols]],
    spelling: Spelling::Digits,
    counts: Count::Cells,
    judged_side: 1000,
    judged_ks: 1..=1,
    megabytes: 192,
};

/// Baekjoon 14442.
pub(crate) static MANY_BREAKS: Problem = Problem {
    number: "14442",
    header: &[&[Term::Rows, Term::Cols, Term::K]],
    judged_ks: 1..=10,
    megabytes: 512,
    ..ONE_BREAK
};

/// LeetCode 1293. That judge calls a function; here its input is written like that of 14442, and
/// gets as much memory.
pub(crate) static IN_MOVES: Problem = Problem {
    number: "1293",
    counts: Count::Moves,
    judged_side: 40,
    judged_ks: 1..=1600,
    ..MANY_BREAKS
};

/// Baekjoon 1600. The width comes before the height.
pub(crate) static KNIGHT: Problem = Problem {
    number: "1600",
    puzzle: Puzzle::Knight,
    header: &[&[Term::K], &[Term::Cols, Term::Rows]],
    spelling: Spelling::SpacedDigits,
    counts: Count::Moves,
    judged_side: 200,
    judged_ks: 0..=30,
    megabytes: 256,
};

/// Baekjoon 1194.
pub(crate) static KEYS: Problem = Problem {
    number: "1194",
    puzzle: Puzzle::Keys,
    header: &[&[Term::Rows, Term::Cols]],
    spelling: Spelling::Letters,
    counts: Count::Moves,
    judged_side: 50,
    judged_ks: 0..=0,
    megabytes: 128,
};

/// Baekjoon 16933.
pub(crate) static NIGHT: Problem = Problem {
    number: "16933",
    puzzle: Puzzle::Night,
    header: &[&[Term::Rows, Term::Cols, Term::K]],
    spelling: Spelling::Digits,
    counts: Count::Cells,
    judged_side: 1000,
    judged_ks: 1..=10,
    megabytes: 512,
};
