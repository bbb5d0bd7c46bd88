//! Knight jumps. A searcher carries the number of jumps that it has made.

use super::moves::{Feat, Move, Obstacle};
use super::table::{MoveTried, Rules, SubtleMark};
use super::tile::Tile;

pub(super) static RULES: Rules = Rules {
    tiles: ".#",
    extra_moves: &[
        Move { down: -2, right: -1 },
        Move { down: -2, right: 1 },
        Move { down: -1, right: -2 },
        Move { down: -1, right: 2 },
        Move { down: 1, right: -2 },
        Move { down: 1, right: 2 },
        Move { down: 2, right: -1 },
        Move { down: 2, right: 1 },
    ],
    limited_feat: Feat::Jump,
    layers: |k| k + 1,
    covers: |jumps, other| jumps <= other,
    least_to_defeat_single: 1,
    subtle_mark: Some(SubtleMark {
        name: "used-or-not",
        remembers: |jumps| u16::from(jumps > 0),
        least_to_defeat: 2,
    }),
};

/// A jump passes over walls, but nobody lands on one.
#[inline(always)]
pub(super) fn carry(
    MoveTried { carried: jumps, step, onto, k }: MoveTried,
) -> Result<u16, Obstacle> {
    if onto == Tile::WALL {
        Err(Obstacle::Wall)
    } else if !step.is_jump() {
        Ok(jumps)
    } else if jumps >= k {
        Err(Obstacle::NoJumpLeft)
    } else {
        Ok(jumps + 1)
    }
}
