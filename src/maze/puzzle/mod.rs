//! The puzzles: which moves a searcher has, and what it carries after each.
//!
//! A puzzle knows nothing of marks or queues. Each has one file here, and one in `text/puzzle`.

mod walls;

use super::{Maze, Move, Obstacle, Order, State, Tile};

/// A kind of maze, with its own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Puzzle {
    Walls,
}

/// All that a puzzle's rules may look at to decide on a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    /// What the searcher carries before the move.
    pub carried: u16,
    pub step: Move,
    /// What stands where the move leads.
    pub onto: Tile,
    /// K.
    pub allowance: u16,
}

/// What there is to know about a puzzle, apart from [`Puzzle::carry`].
pub(crate) struct Rules {
    /// The moves that are tried after the four steps. There are at most eleven.
    pub extra_moves: &'static [Move],
}

impl Puzzle {
    pub fn rules(self) -> &'static Rules {
        match self {
            Self::Walls => &walls::RULES,
        }
    }

    /// What a searcher carries after a move, or why it may not make it.
    #[inline(always)]
    pub fn carry(self, attempt: Try) -> Result<u16, Obstacle> {
        match self {
            Self::Walls => walls::carry(attempt),
        }
    }
}

impl Maze {
    /// The state in which every search begins.
    pub(crate) fn first_state(&self) -> State {
        State { cell: self.start(), carried: 0 }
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
        let allowance = u16::try_from(self.breaks()).unwrap_or(u16::MAX);
        let carried = self.puzzle().carry(Try { carried: from.carried, step, onto, allowance })?;
        Ok(State { cell, carried })
    }
}
