//! The searches of a program. What a searcher carries follows from its chain of parents, whatever
//! its entry says.

use super::forest::{Forest, Node};
use super::layout::Layout;
use super::repertoire::Repertoire;
use super::traced::TracedSearch;
use crate::maze::{Maze, State};
use crate::search::Id;
use crate::story::QueueEntry;

/// All that a program was seen to do on one maze.
#[derive(Debug)]
pub(crate) struct Trace {
    pub searches: Vec<TracedSearch>,
    pub repertoire: Repertoire,
    /// Whether the program went on after the end of the trace.
    pub is_cut: bool,
    /// Whether some entries belong to none of the searches.
    pub has_strays: bool,
    /// Whether the pushes were seen. If not, an entry that was never dequeued is missing.
    pub has_pushes: bool,
    /// The number that the program gives to the first row and the first column.
    pub base: i64,
}

impl Trace {
    pub(super) fn of(forest: Forest, maze: &Maze, layout: Layout, is_cut: bool) -> Self {
        let distances = counters(&forest);
        let mut searches: Vec<TracedSearch> = Vec::new();
        // Each node's search, and its id there.
        let mut homes: Vec<(usize, Id)> = Vec::new();
        let mut takes = Vec::new();
        for Node { place, rest, text, line, parent, taken } in forest.nodes {
            let (search, parent, (state, breach)) = match parent.map(|parent| homes[parent]) {
                Some((search, id)) => {
                    let from = &searches[search].entries[id as usize];
                    (search, id, place.entered(maze, from.place, from.state.carried))
                }
                None => {
                    searches.push(TracedSearch::default());
                    let state = State { cell: place.wrapped(maze), carried: 0 };
                    (searches.len() - 1, 0, (state, None))
                }
            };
            let entries = &mut searches[search].entries;
            homes.push((search, entries.len() as Id));
            takes.extend(taken.map(|(time, _)| (time, search, entries.len() as Id)));
            let details = (0..rest.len()).filter(|at| !distances.contains(at));
            entries.push(QueueEntry {
                place,
                state,
                parent,
                breach,
                text,
                details: details.map(|at| rest[at]).collect(),
                queued_on: line,
                taken_on: taken.and_then(|(_, line)| line),
            });
        }
        takes.sort();
        for (_, search, id) in takes {
            searches[search].taken.push(id);
        }
        searches.retain(|search| !search.taken.is_empty());
        let repertoire = Repertoire::of(&searches, maze);
        Self {
            searches,
            repertoire,
            is_cut,
            has_strays: forest.strays > 0,
            has_pushes: forest.has_pushes,
            base: layout.base,
        }
    }
}

/// Which of the other numbers change by one, the same way, with nearly every move.
fn counters(forest: &Forest) -> Vec<usize> {
    let moves: Vec<(&Node, &Node)> =
        forest.nodes.iter().filter_map(|node| Some((&forest.nodes[node.parent?], node))).collect();
    let counts = |at: usize, by: i64| {
        let changes = |(from, into): &&(&Node, &Node)| {
            from.rest.get(at).is_some_and(|&number| into.rest.get(at) == Some(&(number + by)))
        };
        moves.iter().filter(changes).count() * 10 > moves.len() * 9
    };
    let numbers = forest.nodes.first().map_or(0, |first| first.rest.len());
    (0..numbers).filter(|&at| counts(at, 1) || counts(at, -1)).collect()
}
