//! What has happened on one cell.

use super::cursor::Side;
use super::moment::Moment;
use super::scene::{Board, Scene};
use crate::maze::{Cell, State};
use crate::search::{Attempt, Id, MoveOutcome};

/// The most refusals that are listed for one search: as many as a line holds.
const MOST_REFUSALS: usize = 3;

/// One search's dealings with a cell so far.
#[derive(Clone, Debug)]
pub(crate) struct Inspection {
    /// Any board that shows the search.
    pub board: Board,
    /// The routes of those who marked the cell, as many as there is room to list.
    pub marks: Vec<Vec<State>>,
    /// How often it was queued, over all layers.
    pub queued: usize,
    /// Some of the searchers nearby that it refused, and the number of all.
    pub refusals: Vec<Refusal>,
    pub refused: usize,
}

/// A move into the inspected cell that a mark refused.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// The way to `from`.
    pub route: Vec<State>,
    pub from: State,
    pub into: State,
}

impl Inspection {
    /// The lines that it takes to list: one for each mark, and one for all refusals.
    fn lines(&self) -> usize {
        self.marks.len().max(1) + usize::from(self.refused > 0)
    }

    /// Whether it is about the search on this board.
    pub fn is_on(&self, board: Board) -> bool {
        self.board == board || [self.board, board].map(Board::side) == [Side::Layers; 2]
    }
}

impl Scene<'_> {
    /// What each search on screen has done on a cell, in about this many lines together.
    pub fn inspect(&self, cell: Cell, lines: usize) -> Vec<Inspection> {
        let rivals = if self.show.has_rival() { self.replay.rival_boards() } else { &[] };
        let share = if self.show.has_layers() { 2 } else { lines / rivals.len() };
        let mut inspections: Vec<Inspection> =
            rivals.iter().map(|&board| self.inspect_on(board, cell, share)).collect();
        if self.show.has_layers() {
            let left = lines.saturating_sub(inspections.iter().map(Inspection::lines).sum());
            inspections.insert(0, self.inspect_on(Board::Layer(0), cell, left));
        }
        inspections
    }

    fn inspect_on(&self, board: Board, cell: Cell, lines: usize) -> Inspection {
        let moment = self.moment(board);
        let mut refused = self.refused_moves(&moment, cell);
        // Those in the first layers first: theirs are the refusals that can matter.
        refused.sort_by_key(|&(id, into)| (into.carried, id));
        let refusal = |&(id, into): &(Id, State)| Refusal {
            route: moment.route_to(id),
            from: moment.found()[id as usize].state,
            into,
        };
        let listed = lines.saturating_sub(usize::from(!refused.is_empty())).max(1);
        Inspection {
            board,
            marks: visitors(&moment, cell).take(listed).map(|id| moment.route_to(id)).collect(),
            queued: moment.visits(cell).map(|visit| visit.count).sum(),
            refusals: refused.iter().take(MOST_REFUSALS).map(refusal).collect(),
            refused: refused.len(),
        }
    }

    /// Who was refused a move into a cell, and the state that it wanted. A step straight back that
    /// gains nothing is left out: nearly every searcher is refused one.
    fn refused_moves(&self, moment: &Moment, cell: Cell) -> Vec<(Id, State)> {
        let maze = &self.replay.maze;
        let mut refused = Vec::new();
        for (turn, step) in self.replay.moves.iter().enumerate() {
            let origin = cell.after(step.by.reversed());
            if !maze.contains(origin) {
                continue;
            }
            for id in visitors(moment, origin).filter(|&id| moment.is_dequeued(id)) {
                let parent = moment.found()[moment.found()[id as usize].parent as usize].state;
                let Attempt { into, outcome, .. } = moment.attempts(self.replay, id)[turn];
                let gains_nothing = parent.cell == cell && maze.covers(parent, into);
                if outcome == MoveOutcome::Refused && !gains_nothing {
                    refused.push((id, into));
                }
            }
        }
        refused
    }
}

/// The first and the latest searcher on a cell, in each layer.
fn visitors(moment: &Moment, cell: Cell) -> impl Iterator<Item = Id> {
    moment.visits(cell).flat_map(|visit| [visit.first, visit.id].into_iter().take(visit.count))
}
