//! Keys and doors. A searcher carries the set of keys that it holds, a bit for each.

use super::moves::{Feat, Obstacle};
use super::table::{MoveTried, Rules, SubtleMark};
use super::tile::Tile;

pub(super) static RULES: Rules = Rules {
    tiles: ".#01aAbBcCdDeEfF",
    extra_moves: &[],
    limited_feat: Feat::Door,
    layers: |_| 1 << 6,
    covers: |keys, other| keys & other == other,
    least_to_defeat_single: 0,
    subtle_mark: Some(SubtleMark {
        name: "key-count",
        remembers: |keys| keys.count_ones() as u16,
        least_to_defeat: 0,
    }),
};

/// A key is taken for good, and a door lets in whoever holds its key.
#[inline(always)]
pub(super) fn carry(MoveTried { carried: keys, onto, .. }: MoveTried) -> Result<u16, Obstacle> {
    if onto == Tile::WALL {
        Err(Obstacle::Wall)
    } else if let Some(key) = onto.key() {
        Ok(keys | 1 << key)
    } else if onto.door().is_some_and(|key| keys & 1 << key == 0) {
        Err(Obstacle::Locked)
    } else {
        Ok(keys)
    }
}
