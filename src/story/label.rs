//! Words that stand on a board, beside what they are about. Each painter finds its own room for them.

use super::blocker::Obstacle;
use crate::maze::{Cell, Maze, Special, State};
use crate::rules::Look;

/// A few words about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub cell: Cell,
    /// On a journey: the number of the move that it is about.
    pub moves: Option<usize>,
    pub says: Says,
}

/// What a label says. A number is a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Says {
    Start(u16),
    Goal,
    /// The end of a route that may end anywhere.
    Finish,
    /// The name of a tile such as a key.
    Tile,
    /// That of one such as a door, and whether it lets the searcher in.
    Gate {
        is_open: bool,
    },
    Move {
        from: State,
        special: Special,
        into: State,
        colour: u16,
        /// Whether it is only on the way on.
        is_ahead: bool,
    },
    /// A journey leaves the mark here.
    Marks(u16),
    /// The same, where both searchers are on one board.
    CameFirst(u16),
    TurnedAway,
    /// A journey is turned away by that mark.
    FindsMark,
    Lost,
    Illegal,
    Stuck(Obstacle),
}

/// How a label looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    End,
    Item,
    Gate,
    /// In the colour of this layer.
    Layer(u16),
    /// The fault. Nothing else on a board has its colour.
    Alarm,
    Stuck,
}

impl Label {
    pub fn on(cell: Cell, says: Says) -> Self {
        Self { cell, moves: None, says }
    }

    pub fn tone(&self, maze: &Maze) -> Tone {
        match self.says {
            Says::Start(_) | Says::Goal | Says::Finish => Tone::End,
            Says::Gate { .. } => Tone::Gate,
            Says::Tile => Tone::Item,
            Says::Move { .. } if self.is_of_tile(maze) => Tone::Item,
            Says::Move { colour, .. } | Says::Marks(colour) | Says::CameFirst(colour) => {
                Tone::Layer(colour)
            }
            Says::TurnedAway | Says::FindsMark | Says::Lost | Says::Illegal => Tone::Alarm,
            Says::Stuck(_) => Tone::Stuck,
        }
    }

    /// Whether it says what stands on its cell, so that it must be seen to be on it.
    pub fn is_name(&self, maze: &Maze) -> bool {
        matches!(self.tone(maze), Tone::End | Tone::Item | Tone::Gate)
    }

    /// Whether it tells of a move that walks onto its cell.
    pub(super) fn enters_its_cell(&self) -> bool {
        matches!(self.says, Says::Move { special, .. } if !special.is_jump && !special.is_stay)
    }

    /// Whether that move uses an item there, as one that takes a key.
    pub(super) fn is_of_tile(&self, maze: &Maze) -> bool {
        self.enters_its_cell() && matches!(maze.look(self.cell), Look::Item(_))
    }

    /// Whether it belongs on the stroke of a jump, and not on the cell at its end.
    pub fn is_of_jump(&self) -> bool {
        matches!(self.says, Says::Move { special, .. } if special.is_jump)
    }
}
