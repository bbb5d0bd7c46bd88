//! Breaking walls. A searcher carries the number of walls that it has broken.

use super::moves::{Feat, Obstacle};
use super::problem::{Count, Problem, Spelling, Term};
use super::puzzle::{Puzzle, Rules, Try};
use super::tile::Tile;

/// Baekjoon 2206.
pub(crate) static ONE_BREAK: Problem = Problem {
    number: "2206",
    puzzle: Puzzle::Walls,
    header: &[&[Term::Rows, Term::Cols]],
    spelling: Spelling::Digits,
    counts: Count::Cells,
    judged_side: 1000,
    judged_allowances: 1..=1,
    megabytes: 192,
};

/// Baekjoon 14442.
pub(crate) static MANY_BREAKS: Problem = Problem {
    number: "14442",
    header: &[&[Term::Rows, Term::Cols, Term::K]],
    judged_allowances: 1..=10,
    megabytes: 512,
    ..ONE_BREAK
};

/// LeetCode 1293. That judge calls a function; here its input is written like that of 14442, and
/// gets as much memory.
pub(crate) static IN_MOVES: Problem = Problem {
    number: "1293",
    counts: Count::Moves,
    judged_side: 40,
    judged_allowances: 1..=1600,
    ..MANY_BREAKS
};

pub(super) static RULES: Rules = Rules {
    tiles: ".#",
    extra_moves: &[],
    limited_feat: Feat::Break,
    layers: |allowance| allowance.saturating_add(1),
    covers: |breaks, other| breaks <= other,
    least_to_defeat_single: 1,
    subtle_mark: None,
};

/// Entering a wall costs a break.
#[inline(always)]
pub(super) fn carry(Try { carried: breaks, onto, allowance, .. }: Try) -> Result<u16, Obstacle> {
    if onto == Tile::OPEN {
        Ok(breaks)
    } else if breaks >= allowance {
        Err(Obstacle::NoBreakLeft)
    } else if onto == Tile::SKIPPED_WALL {
        Err(Obstacle::Wall)
    } else {
        Ok(breaks + 1)
    }
}
