//! Breaking walls. A searcher carries the number of walls that it has broken.

use super::{Rules, Try};
use crate::maze::{Obstacle, Tile};

pub(super) static RULES: Rules = Rules { extra_moves: &[] };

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
