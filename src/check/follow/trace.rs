//! The searches of a program. What a searcher carries follows from its chain of parents, whatever
//! its entry says.

use super::choice::Evidence;
use super::forest::{Forest, Node};
use super::layout::Layout;
use super::repertoire::Repertoire;
use super::traced::TracedSearch;
use crate::maze::{Maze, State};
use crate::rules::Look;
use crate::search::Id;
use crate::story::{Breach, QueueEntry};

/// All that a program was seen to do on one maze.
#[derive(Debug)]
pub(crate) struct Trace {
    pub searches: Vec<TracedSearch>,
    pub repertoire: Repertoire,
    /// Whether the program went on after the end of the trace.
    pub is_cut: bool,
    /// Whether some entries belong to none of the searches.
    pub has_strays: bool,
    /// Whether what some entry carries is only a guess. No move is blamed then.
    pub is_doubtful: bool,
    /// Whether the pushes were seen. If not, an entry that was never dequeued is missing.
    pub has_pushes: bool,
    /// The number that the program gives to the first row and the first column.
    pub base: i64,
}

impl Trace {
    pub(super) fn of(
        forest: Forest,
        maze: &Maze,
        layout: Layout,
        evidence: &Evidence,
        is_cut: bool,
    ) -> Self {
        let (counters, mut is_doubtful) = (forest.counters(), false);
        let mut searches: Vec<TracedSearch> = Vec::new();
        // Each node's search, and its id there.
        let mut homes: Vec<(usize, Id)> = Vec::new();
        let mut takes = Vec::new();
        for node in forest.nodes {
            let details = node.details(&counters);
            let Node { place, text, line, parent, taken, .. } = node;
            let (search, parent, (state, breach)) = match parent.map(|parent| homes[parent]) {
                Some((search, id)) => {
                    let from = &searches[search].entries[id as usize];
                    let (mut state, breach) = place.entered(maze, from.place, from.state.carried);
                    let choices = place.choices(maze, from.place, from.state.carried);
                    if choices.len() > 1 {
                        let chosen = evidence.choose(&details, &choices);
                        is_doubtful |= chosen.is_none();
                        state = chosen.unwrap_or(state);
                    }
                    // A program may begin a new search where it has found something.
                    is_doubtful |= breach == Some(Breach::NoSuchMove)
                        && matches!(maze.look(state.cell), Look::Item(_));
                    (search, id, (state, breach))
                }
                None => {
                    searches.push(TracedSearch::default());
                    let state =
                        State { cell: place.wrapped(maze), carried: maze.rules().at_first() };
                    (searches.len() - 1, 0, (state, None))
                }
            };
            let entries = &mut searches[search].entries;
            homes.push((search, entries.len() as Id));
            takes.extend(taken.map(|(time, _)| (time, search, entries.len() as Id)));

            entries.push(QueueEntry {
                place,
                state,
                parent,
                breach,
                text,
                details,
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
            is_doubtful,
            has_strays: forest.strays > 0,
            has_pushes: forest.has_pushes,
            base: layout.base,
        }
    }
}
