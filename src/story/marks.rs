//! What a search has left on each cell of a board.

use super::failure::Failure;
use super::moment::{Moment, Visit};
use super::overlay::Cross;
use super::scene::{Board, Scene};
use super::sign::Sign;
use crate::maze::{Cell, Maze};
use crate::search::{Searcher, Strategy};

/// How many rings a wave has by the end of its search, unless that makes them too thin.
const RINGS: u32 = 10;
const THINNEST_RING: u32 = 4;

/// The marks of one board.
pub(crate) struct BoardMarks<'a> {
    board: Board,
    moment: Moment<'a>,
    /// Whether the search goes on, so that it has a frontier to show.
    is_running: bool,
    /// Where a cell has several entries, these are shown: the ones that refuse a move.
    refusing: Vec<Visit>,
}

/// What stands on one cell.
#[derive(Clone, Copy)]
pub(crate) struct CellMark {
    pub layer: u16,
    pub distance: u32,
    pub is_newest: bool,
    pub is_dequeued_now: bool,
    pub footnote: Option<Footnote>,
}

/// What stands under a distance, where there is room.
#[derive(Clone, Copy)]
pub(crate) enum Footnote {
    /// The breaks that a cell of `fewest-breaks` holds.
    Fewest(u16),
    /// What is carried, where a star does not say enough.
    Carried(u16),
    /// How often the cell has been queued.
    Queued(usize),
}

impl Footnote {
    pub fn text(self, maze: &Maze) -> Option<String> {
        match self {
            Self::Fewest(breaks) => Some(format!("b{breaks}")),
            Self::Carried(carried) => maze.rules().footnote(carried),
            Self::Queued(times) => Some(format!("x{times}")),
        }
    }

    pub fn sign(self) -> Sign {
        match self {
            Self::Fewest(_) | Self::Carried(_) => Sign::Carried,
            Self::Queued(_) => Sign::TimesQueued,
        }
    }
}

impl<'a> BoardMarks<'a> {
    pub fn new(scene: &Scene<'a>, board: Board, crosses: &[Cross]) -> Self {
        let (moment, replay) = (scene.moment(board), scene.replay);
        let mut refusing = Vec::new();
        if board == Board::Rival && matches!(replay.rival.strategy, Some(Strategy::Subtle(_))) {
            // The entry that will make the search fail stays from the moment that it is made.
            let fatal = replay.failure.as_ref().and_then(Failure::fatal_move);
            let refused = crosses.iter().map(|cross| cross.into).chain(fatal.map(|own| own.into));
            refusing.extend(refused.filter_map(|state| moment.sharing_mark(&replay.maze, state)));
        }
        Self { board, moment, is_running: !scene.is_result(), refusing }
    }

    pub fn at(&self, cell: Cell) -> Option<CellMark> {
        let refusing = self.refusing.iter().find(|visit| visit.searcher.state.cell == cell);
        let visit = refusing.copied().or_else(|| self.board.visit(&self.moment, cell))?;
        let layer = visit.searcher.state.carried;
        let footnote = if self.moment.recording.is(Strategy::FewestBreaks) {
            Some(Footnote::Fewest(layer))
        } else if visit.count > 1 {
            Some(Footnote::Queued(visit.count))
        } else {
            matches!(self.board, Board::Rival | Board::RivalLayer(_))
                .then_some(Footnote::Carried(layer))
        };
        Some(CellMark {
            layer,
            distance: visit.searcher.distance,
            is_newest: visit.is_new && self.is_running,
            is_dequeued_now: self.moment.active == Some(visit.id),
            footnote,
        })
    }

    /// The newest searchers, of all layers.
    pub fn frontier(&self) -> &'a [Searcher] {
        if self.is_running { self.moment.frontier() } else { &[] }
    }

    /// The greatest distance that the search will reach.
    pub fn farthest(&self) -> u32 {
        self.moment.recording.farthest
    }

    /// The distances that one ring of a wave spans.
    pub fn ring(&self) -> u32 {
        (self.farthest() / RINGS).max(THINNEST_RING)
    }

    /// Whether `every-wall` has taken this wall out.
    pub fn is_removed(&self, cell: Cell) -> bool {
        self.moment.removed() == Some(cell)
    }

    /// Whether `pruned` never breaks this wall.
    pub fn is_skipped(&self, wall: Cell) -> bool {
        self.moment.skips(wall)
    }
}
