//! Day and night. A searcher carries the walls that it has broken, and the time of day.

use super::moves::{Feat, Move, Obstacle};
use super::table::{MoveTried, Rules, SubtleMark};
use super::tile::Tile;

pub(super) static RULES: Rules = Rules {
    tiles: ".#",
    extra_moves: &[Move::WAIT],
    limited_feat: Feat::Break,
    layers: |k| 2 * (k + 1),
    covers: |carried, other| {
        let (ours, theirs) = (Traveller::of(carried), Traveller::of(other));
        ours.is_night == theirs.is_night && ours.breaks <= theirs.breaks
    },
    least_to_defeat_single: 1,
    subtle_mark: Some(SubtleMark {
        name: "no-clock",
        remembers: |carried| Traveller::of(carried).breaks,
        least_to_defeat: 1,
    }),
};

/// What a searcher carries here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traveller {
    pub breaks: u16,
    /// Whether its next move is by night.
    pub is_night: bool,
}

impl Traveller {
    pub fn of(carried: u16) -> Self {
        Self { breaks: carried / 2, is_night: carried % 2 == 1 }
    }

    fn carried(self) -> u16 {
        2 * self.breaks + u16::from(self.is_night)
    }
}

/// Every move, a wait too, turns day into night and back. Walls break by day only.
#[inline(always)]
pub(super) fn carry(MoveTried { carried, step, onto, k }: MoveTried) -> Result<u16, Obstacle> {
    let Traveller { breaks, is_night } = Traveller::of(carried);
    if onto == Tile::OPEN || step == Move::WAIT {
        Ok(Traveller { breaks, is_night: !is_night }.carried())
    } else if breaks >= k {
        Err(Obstacle::NoBreakLeft)
    } else if is_night {
        Err(Obstacle::Night)
    } else {
        Ok(Traveller { breaks: breaks + 1, is_night: true }.carried())
    }
}
