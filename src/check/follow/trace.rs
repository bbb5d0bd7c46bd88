//! The searches of a program. What a searcher carries follows from its chain of parents, whatever
//! its entry says.

use super::choice::Evidence;
use super::forest::{Forest, Node};
use super::layout::Layout;
use super::log::LogStyle;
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
    /// Whether what some entry carries is only a guess. No move is blamed then.
    pub is_doubtful: bool,
    /// Whether the pushes were seen. If not, an entry that was never dequeued is missing.
    pub has_pushes: bool,
    /// Whether its entries are the calls of a recursive function.
    pub is_recursion: bool,
    pub(super) read_as: (LogStyle, Layout),
}

impl Trace {
    pub(super) fn of(
        forest: Forest,
        maze: &Maze,
        read_as: (LogStyle, Layout),
        evidence: &Evidence,
        is_cut: bool,
    ) -> Self {
        let (counters, mut is_doubtful) = (forest.counters(evidence.distance), false);
        let mut searches: Vec<TracedSearch> = Vec::new();
        // Each node's search, and its id there.
        let mut homes: Vec<(usize, Id)> = Vec::new();
        let mut takes = Vec::new();
        for node in &forest.nodes {
            let details = node.details(&counters);
            let (search, parent, (state, breach)) = match node.parent {
                Some(parent) => {
                    let (search, id) = homes[parent];
                    let entries = &searches[search].entries;
                    let from = &entries[id as usize];
                    // The search that only looks for an item goes over it as over the floor.
                    let is_too_soon =
                        |&(start, end): &(usize, usize)| end == parent && node.queued_at < start;
                    let bearer = if forest.legs.iter().any(is_too_soon) { from.parent } else { id };
                    let carried = entries[bearer as usize].state.carried;
                    let entered = evidence.entered(maze, from.place, carried, node.place, &details);
                    is_doubtful |= entered.is_none();
                    (
                        search,
                        id,
                        entered.unwrap_or_else(|| node.place.entered(maze, from.place, carried)),
                    )
                }
                None => {
                    searches.push(TracedSearch::default());
                    let state =
                        State { cell: node.place.wrapped(maze), carried: maze.rules().at_first() };
                    (searches.len() - 1, 0, (state, None))
                }
            };
            let distance_of = |node: &Node| node.rest.get(evidence.distance?).copied();
            let before = node.parent.and_then(|parent| distance_of(&forest.nodes[parent]));
            let id = searches[search].entries.len() as Id;
            homes.push((search, id));
            takes.extend(node.taken.map(|(time, _)| (time, search, id)));
            searches[search].queued_at.push(node.queued_at);
            searches[search].entries.push(QueueEntry {
                place: node.place,
                state,
                parent,
                breach,
                text: node.text.clone(),
                details,
                counted: before.zip(distance_of(node)).map(|(before, after)| after - before),
                queued_on: node.line,
                taken_on: node.taken.and_then(|(_, line)| line),
            });
        }
        for &(start, node) in &forest.legs {
            searches[homes[node].0].legs.push(start);
        }
        takes.sort();
        for (_, search, id) in takes {
            searches[search].taken.push(id);
        }
        let ends = forest.turns.iter().skip(1).map(|&(count, _)| count).chain([usize::MAX]);
        for (&(start, node), end) in forest.turns.iter().zip(ends) {
            if let Some((search, id)) = node.map(|node| homes[node]) {
                searches[search].spells.push((id, start..end));
            }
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
            is_recursion: forest.is_recursion,
            read_as,
        }
    }

    /// The number that the program gives to the first row and the first column.
    pub fn base(&self) -> i64 {
        self.read_as.1.base
    }

    /// Whether all that it did is one search from the start, with no doubt about any entry.
    pub fn is_one_plain_search(&self, maze: &Maze) -> bool {
        let is_from_the_start =
            matches!(&self.searches[..], [only] if maze.is_start(only.entries[0].state.cell));
        is_from_the_start && !self.has_strays && !self.is_doubtful
    }
}
