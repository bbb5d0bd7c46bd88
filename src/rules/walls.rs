//! Breaking walls. A searcher carries the number of walls that it has broken.

use super::moves::{Feat, Obstacle};
use super::table::{MoveTried, Rules};
use super::tile::Tile;

pub(super) static RULES: Rules = Rules {
    tiles: ".#",
    extra_moves: &[],
    limited_feat: Feat::Break,
    layers: |k| k.saturating_add(1),
    covers: |breaks, other| breaks <= other,
    least_to_defeat_single: 1,
    subtle_mark: None,
};

/// Entering a wall costs a break.
#[inline(always)]
pub(super) fn carry(
    MoveTried { carried: breaks, onto, k, .. }: MoveTried,
) -> Result<u16, Obstacle> {
    if onto == Tile::OPEN {
        Ok(breaks)
    } else if breaks >= k {
        Err(Obstacle::NoBreakLeft)
    } else if onto == Tile::SKIPPED_WALL {
        Err(Obstacle::Wall)
    } else {
        Ok(breaks + 1)
    }
}
