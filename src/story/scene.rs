//! Both searches at one cursor: all that a screen needs.

use super::cursor::{Cursor, Show, Side};
use super::failure::{Failure, FatalMove};
use super::lineage::QueueEntry;
use super::moment::{Headway, Moment, Visit};
use super::replay::Replay;
use crate::maze::Cell;
use crate::search::{Id, Strategy};

/// A replay at one cursor.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'a> {
    pub replay: &'a Replay,
    pub cursor: Cursor,
    pub show: Show,
    pub layers: Moment<'a>,
    pub rival: Moment<'a>,
}

/// One of the grids on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    /// One layer of the layered search.
    Layer(u16),
    /// The layered search on one board.
    AllLayers,
    /// The rival. If it has layers, they are laid over each other.
    Rival,
    /// One layer of the rival's own marks.
    RivalLayer(u16),
    /// One of the two searches of `two-ends`.
    End(usize),
}

impl Replay {
    /// The scene at the nearest cursor that exists.
    pub fn scene(&self, cursor: Cursor, show: Show) -> Scene<'_> {
        let cursor = self.clamp(cursor, show);
        let (mut ours, mut theirs) = (Headway::default(), Headway::default());
        for turn in self.turns(cursor.step, show).take(cursor.dequeues) {
            ours.add_turn(turn.has_layers());
            theirs.add_turn(turn.has_rival());
        }
        let layers = self.layers.moment_after(cursor.step, ours);
        let rival = self.rival.moment_after(cursor.step, theirs);
        Scene { replay: self, cursor, show, layers, rival }
    }

    /// The scene in the middle of a searcher's turn in one search, when so many have been found.
    pub fn scene_in_turn(&self, side: Side, searcher: Id, found: Id) -> Scene<'_> {
        let (show, moment) = match side {
            Side::Layers => (Show::Layers, self.layers.in_turn(searcher, found)),
            Side::Rival => (Show::Rival, self.rival.in_turn(searcher, found)),
        };
        let (layers, rival) = (moment.clone(), moment);
        Scene { replay: self, cursor: Cursor::at(0), show, layers, rival }
    }

    /// The boards that show the rival.
    pub fn rival_boards(&self) -> &'static [Board] {
        match self.rival.strategy {
            Some(Strategy::TwoEnds) => &[Board::End(0), Board::End(1)],
            _ => &[Board::Rival],
        }
    }
}

impl<'a> Scene<'a> {
    pub fn is_result(&self) -> bool {
        self.cursor.step == self.replay.last_step(self.show)
    }

    /// The failure, once the search has got there and if the rival is on screen.
    pub fn failure(&self) -> Option<&'a Failure> {
        let failure = self.replay.failure.as_ref().filter(|_| self.show.has_rival())?;
        let is_due = failure.step() == self.cursor.step + 1
            && failure.fatal_move().is_some_and(|fatal| self.rival.is_dequeued(fatal.searcher));
        (failure.step() <= self.cursor.step || is_due).then_some(failure)
    }

    /// The move that was turned down, once the search has got there.
    pub fn fatal_move(&self) -> Option<&'a FatalMove> {
        self.failure()?.fatal_move()
    }

    /// The search that a board shows.
    pub fn moment(&self, board: Board) -> Moment<'a> {
        match board {
            Board::Layer(_) | Board::AllLayers => self.layers.clone(),
            Board::Rival | Board::RivalLayer(_) => self.rival.clone(),
            Board::End(pass) => self.rival.of_pass(pass),
        }
    }

    /// The move that is turned down on this very step.
    pub fn fatal_move_now(&self) -> Option<&'a FatalMove> {
        self.failure_now()?.fatal_move()
    }

    /// The failure, if this is its very step.
    pub fn failure_now(&self) -> Option<&'a Failure> {
        self.failure().filter(|failure| self.cursor == Cursor::at(failure.step()))
    }

    /// One of the rival's searchers as the rival writes it, if it has its own way.
    pub fn entry(&self, id: Id) -> Option<&'a QueueEntry> {
        self.replay.narrator.entries(self.rival.pass).get(id as usize)
    }

    /// The cell that a viewport should keep in sight.
    pub fn focus(&self) -> Cell {
        if let Some(cell) = self.failure_now().and_then(Failure::cell) {
            return cell;
        }
        let searching =
            [(self.show.has_rival(), &self.rival), (self.show.has_layers(), &self.layers)];
        let moments =
            || searching.iter().filter(|(is_shown, _)| *is_shown).map(|(_, moment)| *moment);
        if let Some(searcher) =
            moments().find_map(|moment| moment.found().get(moment.active? as usize))
        {
            return searcher.state.cell;
        }
        let on_route = self.replay.route.get(self.cursor.step).map(|state| state.cell);
        let end = self.replay.route.last().map(|state| state.cell);
        match moments().find(|moment| moment.answer().is_none()) {
            Some(moment) if !moment.recording.is_in_lockstep || on_route.is_none() => {
                let frontier = moment.frontier();
                frontier
                    .get(frontier.len() / 2)
                    .map(|searcher| searcher.state.cell)
                    .unwrap_or(self.replay.maze.start())
            }
            _ => on_route.or(end).unwrap_or(self.replay.maze.goal()),
        }
    }
}

impl Board {
    /// The one layer that it shows, unless it shows them all.
    pub fn layer(self) -> Option<u16> {
        match self {
            Self::Layer(layer) => Some(layer),
            Self::AllLayers | Self::Rival | Self::RivalLayer(_) | Self::End(_) => None,
        }
    }

    /// The search that it shows.
    pub fn side(self) -> Side {
        match self {
            Self::Layer(_) | Self::AllLayers => Side::Layers,
            Self::Rival | Self::RivalLayer(_) | Self::End(_) => Side::Rival,
        }
    }

    /// What this board shows on a cell of the maze, given its search.
    pub fn visit(self, moment: &Moment, cell: Cell) -> Option<Visit> {
        match self {
            Self::Layer(layer) | Self::RivalLayer(layer) => moment.visit(layer, cell),
            Self::AllLayers | Self::Rival | Self::End(_) => moment.top_visit(cell),
        }
    }
}
