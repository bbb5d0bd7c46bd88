//! A journey that comes back to a cell takes another lane through it, so that both passes are seen.

use std::collections::HashSet;

use super::journey::Journey;
use crate::maze::Cell;

/// More lanes than these could not be followed.
const MOST_LANES: usize = 4;

/// The lane in which one move of a journey ends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lane {
    /// The number of the move.
    pub moves: usize,
    pub number: usize,
    /// Whether the move changes into it on the cell that it enters, since it is taken on the one before.
    pub is_joined_late: bool,
}

impl Journey<'_> {
    /// The lanes of these moves, where a cell has room for so many. They do not depend on how far
    /// the journey is shown, so they hold still while it is walked.
    pub fn lanes(&self, all_moves: impl Iterator<Item = usize>, room: usize) -> Vec<Lane> {
        let cell = |moves: usize| self.states[moves].cell;
        let is_stay = |moves: usize| moves > 0 && cell(moves - 1) == cell(moves);
        let mut taken: HashSet<(Cell, usize)> = HashSet::new();
        let mut lanes: Vec<Lane> = Vec::new();
        for moves in all_moves {
            let own = lanes.last().map_or(0, |lane| lane.number);
            let is_free = |&number: &usize| !taken.contains(&(cell(moves), number));
            // It keeps its lane where it can, but the numbers of moves on the spot run down the cell.
            // The way on has no numbers, so such a move needs no room there.
            let will_stay = moves + 1 < self.walked && is_stay(moves + 1);
            let needs_no_room = moves >= self.walked && is_stay(moves);
            let number = if needs_no_room || is_free(&own) && !will_stay {
                own
            } else {
                (0..room.min(MOST_LANES)).find(is_free).unwrap_or(own)
            };
            let is_joined_late = moves > 0 && taken.contains(&(cell(moves - 1), number));
            taken.insert((cell(moves), number));
            lanes.push(Lane { moves, number, is_joined_late });
        }
        lanes
    }
}
