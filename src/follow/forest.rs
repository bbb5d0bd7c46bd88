//! A program's entries, each linked to the one that queued it. Each tree is one search.

use super::Place;
use super::log::Event;
use crate::maze::Maze;

/// In a search, at most one entry in so many comes from nowhere.
const ONE_STRAY_IN: usize = 3;

#[derive(Default)]
pub(super) struct Forest {
    /// In the order in which they were queued.
    pub nodes: Vec<Node>,
    /// How many entries have no place in any tree.
    pub strays: usize,
    /// Whether the pushes were seen, and not inferred from the pops.
    pub has_pushes: bool,
}

pub(super) struct Node {
    pub place: Place,
    /// Its numbers apart from the place.
    pub rest: Vec<i64>,
    pub text: String,
    /// The line that queued it.
    pub line: Option<u32>,
    pub parent: Option<usize>,
    /// When it was dequeued: the number of that event, and its line.
    pub taken: Option<(usize, Option<u32>)>,
}

impl Forest {
    /// Adds an entry, and returns its index.
    pub fn add(&mut self, event: &Event, entry: (Place, Vec<i64>), parent: Option<usize>) -> usize {
        let ((place, rest), text) = (entry, event.text.clone());
        self.nodes.push(Node { place, rest, text, line: event.line, parent, taken: None });
        self.nodes.len() - 1
    }

    /// Whether most entries that it went on with are a move from their parents.
    pub fn makes_sense(&self, maze: &Maze) -> bool {
        let taken = || self.nodes.iter().filter(|node| node.taken.is_some());
        let is_a_leap = |node: &&Node| {
            let parent = node.parent.map(|parent| self.nodes[parent].place);
            parent
                .is_some_and(|from| from != node.place && from.move_to(node.place, maze).is_none())
        };
        let leaps = taken().filter(is_a_leap).count();
        // On a tiny maze one wrong move may be much of the search.
        let strays = self.strays + leaps.saturating_sub(2);
        strays * ONE_STRAY_IN <= taken().count() + self.strays
            && (self.nodes.len() <= 1 || taken().count() > 0)
    }

    /// Whether it has gone both across and down, as no mere counter would.
    pub fn spreads(&self) -> bool {
        let moves = || {
            let children = self.nodes.iter().filter_map(|node| Some((node, node.parent?)));
            children.map(|(node, parent)| (self.nodes[parent].place, node.place))
        };
        moves().any(|(from, into)| from.row != into.row)
            && moves().any(|(from, into)| from.col != into.col)
    }
}
