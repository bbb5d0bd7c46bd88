//! What has happened on one cell.

use super::{Moment, Replay};
use crate::maze::Cell;
use crate::search::{Fate, Searcher, State};

/// The most marks and refusals that are listed for one search.
const MOST: usize = 12;

/// One search's dealings with a cell so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inspection {
    /// Who marked it in each layer, and by which route.
    pub marks: Vec<(Searcher, Vec<State>)>,
    /// How often it was queued, over all layers.
    pub queued: usize,
    /// The searchers next door that it refused.
    pub refused: Vec<Searcher>,
}

pub(crate) fn inspect(replay: &Replay, moment: &Moment, cell: Cell) -> Inspection {
    let visits = |cell| (0..moment.layers()).filter_map(move |layer| moment.visit(layer, cell));
    let firsts_and_lasts =
        |cell| visits(cell).flat_map(|visit| [visit.first, visit.id].into_iter().take(visit.count));
    let marks = firsts_and_lasts(cell)
        .take(MOST)
        .map(|id| (moment.found()[id as usize], moment.route_to(id)));
    let was_refused = |&id: &u32| {
        moment.is_dequeued(id)
            && moment
                .moves(replay, id)
                .iter()
                .any(|next| next.into.cell == cell && next.fate == Fate::Refused)
    };
    let neighbours = replay.maze.neighbours(cell).flat_map(firsts_and_lasts);
    let mut refused: Vec<Searcher> =
        neighbours.filter(was_refused).map(|id| moment.found()[id as usize]).collect();
    // Those with the fewest breaks first: theirs are the refusals that can matter.
    refused.sort_by_key(|searcher| (searcher.state.breaks, searcher.distance));
    refused.truncate(MOST);
    Inspection {
        marks: marks.collect(),
        queued: visits(cell).map(|visit| visit.count).sum(),
        refused,
    }
}
