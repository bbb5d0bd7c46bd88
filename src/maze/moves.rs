//! The rules, applied to a maze: where a move leads, and what it does.

use super::grid::Maze;
use super::order::Order;
use super::state::State;
use crate::rules::{Feat, Move, MoveTried, Obstacle, Tile};

impl Maze {
    /// The state in which every search begins.
    pub(crate) fn first_state(&self) -> State {
        State { cell: self.start(), carried: 0 }
    }

    /// How many different things a searcher can carry.
    pub(crate) fn most_layers(&self) -> usize {
        (self.puzzle().rules().layers)(self.k() as usize)
    }

    /// Whether a searcher in one state can do all that one in another can, wherever they meet.
    pub(crate) fn covers(&self, state: State, other: State) -> bool {
        (self.puzzle().rules().covers)(state.carried, other.carried)
    }

    /// The moves that a searcher tries, first to last.
    pub(crate) fn moves(&self, order: Order) -> Vec<Move> {
        let steps = order.directions().map(Move::from);
        [&steps, self.puzzle().rules().extra_moves].concat()
    }

    /// The state that a move leads to, or why the rules forbid it.
    #[inline(always)]
    pub(crate) fn next(&self, from: State, step: Move) -> Result<State, Obstacle> {
        let cell = from.cell.after(step);
        let onto = self.tile(cell).ok_or(Obstacle::OffGrid)?;
        let k = self.k_to_carry();
        let carried = self.puzzle().carry(MoveTried { carried: from.carried, step, onto, k })?;
        Ok(State { cell, carried })
    }

    /// What the move between two states of a route does.
    pub(crate) fn feat(&self, from: State, into: State) -> Option<Feat> {
        let step = Move::between(from.cell, into.cell);
        let onto = self.tile(into.cell)?;
        let is_changed = from.carried != into.carried;
        if step == Move::WAIT && self.puzzle().has_wait() {
            Some(Feat::Wait)
        } else if step.is_jump() {
            Some(Feat::Jump)
        } else if onto == Tile::WALL && is_changed {
            Some(Feat::Break)
        } else if onto.key().is_some() && is_changed {
            Some(Feat::Key)
        } else {
            onto.door().map(|_| Feat::Door)
        }
    }
}
