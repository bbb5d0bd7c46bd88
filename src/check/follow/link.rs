//! Links the entries of a queue that was seen: each push belongs to the pop before it.

use std::collections::{HashMap, HashSet, VecDeque};

use super::forest::Forest;
use super::layout::Layout;
use super::log::{EventKind, LogEvent};
use crate::maze::Maze;
use crate::story::Place;

/// Among so many who wait on one cell, an entry is looked for by its text.
const MOST_COMPARED: usize = 32;

pub(super) fn forest(maze: &Maze, events: &[LogEvent], layout: Layout) -> Forest {
    let mut linker = Linker {
        maze,
        forest: Forest { has_pushes: true, ..Forest::default() },
        waiting: HashMap::new(),
        current: None,
        is_under_way: false,
        taken_too_soon: HashMap::new(),
        is_stack: false,
        first_of_the_search: 0,
        entered: HashSet::new(),
        containers: HashSet::new(),
        lines_of_moves: HashSet::new(),
    };
    for (time, event) in events.iter().enumerate() {
        let Some(entry) = layout.split(maze, &event.numbers) else { continue };
        match event.kind {
            EventKind::Push => linker.push(event, entry, events.get(time + 1)),
            EventKind::Return => linker.return_to_the_caller(),
            _ => linker.take(event, entry, time),
        }
        linker.containers.insert(event.container);
        if event.kind != EventKind::Push {
            linker.forest.turns.push((event.count, linker.current.map(|current| current.node)));
        }
    }
    linker.forest
}

struct Linker<'a> {
    maze: &'a Maze,
    forest: Forest,
    waiting: HashMap<Place, VecDeque<WaitingEntry>>,
    current: Option<Current>,
    /// Whether any entry of a search has been taken.
    is_under_way: bool,
    /// How many entries each container gave out before that. The queue of a search gives none.
    taken_too_soon: HashMap<u64, usize>,
    /// Whether the later of two moves from one entry was last seen to come out first.
    is_stack: bool,
    first_of_the_search: usize,
    /// Those that have had an event.
    containers: HashSet<u64>,
    /// The places that this search has queued.
    entered: HashSet<Place>,
    lines_of_moves: HashSet<Option<u32>>,
}

#[derive(Clone, Copy)]
struct WaitingEntry {
    node: usize,
    container: u64,
}

/// The entry that was taken last.
#[derive(Clone, Copy)]
struct Current {
    node: usize,
    container: u64,
    taken: (usize, Option<u32>),
}

impl Linker<'_> {
    fn push(&mut self, event: &LogEvent, entry: (Place, Vec<i64>), next: Option<&LogEvent>) {
        let place = entry.0;
        let node = if self.begins_a_search(event, &entry, next) {
            self.add_root(event, entry)
        } else if let Some(node) = self.original(event, place) {
            node
        } else if let Some(Current { node: parent, taken, .. }) = self.current {
            // One that was only handed on before counts as taken now.
            self.forest.nodes[parent].taken = Some(taken);
            self.entered.insert(place);
            self.lines_of_moves.insert(event.line);
            self.forest.add(event, entry, Some(parent))
        } else {
            // Before a search, it is something else: a list of walls, or a row of the maze.
            self.forest.strays += usize::from(self.is_under_way);
            return;
        };
        let waiting = self.waiting.entry(place).or_default();
        if let Some(at) = waiting.iter().take(MOST_COMPARED).position(|other| other.node == node) {
            waiting.remove(at);
        }
        waiting.push_back(WaitingEntry { node, container: event.container });
    }

    fn take(&mut self, event: &LogEvent, entry: (Place, Vec<i64>), time: usize) {
        if entry.0.has_an_item(self.maze) && !self.containers.contains(&event.container) {
            // A new queue was made with the item in it, which may still wait in the old one.
            self.waiting.remove(&entry.0);
        }
        let nodes = &self.forest.nodes;
        let waiting = self.waiting.entry(entry.0).or_default();
        // An entry may have been changed while it waited.
        let same_text = |&at: &usize| nodes[waiting[at].node].text == event.text;
        // Of equal entries, a stack gives the last.
        let at = if self.is_stack {
            (0..waiting.len()).rev().take(MOST_COMPARED).find(same_text)
        } else {
            (0..waiting.len()).take(MOST_COMPARED).find(same_text)
        };
        let at = at.unwrap_or(0);
        let found = if event.kind == EventKind::Peek {
            waiting.get(at).copied()
        } else {
            waiting.remove(at)
        };
        let node = match (found, self.current) {
            (Some(found), _) => found.node,
            (None, Some(current))
                if current.container != event.container
                    && !entry.0.has_an_item(self.maze)
                    && nodes[current.node].text == event.text =>
            {
                current.node
            }
            // The queue was made with the start in it.
            (None, _) if entry.0.is_an_end(self.maze) => {
                let place = entry.0;
                let node = self.add_root(&LogEvent { line: None, ..event.clone() }, entry);
                let unpopped = WaitingEntry { node, container: event.container };
                let waiting = self.waiting.entry(place).or_default();
                waiting.extend((event.kind == EventKind::Peek).then_some(unpopped));
                node
            }
            (None, _) => {
                if !self.is_under_way {
                    *self.taken_too_soon.entry(event.container).or_default() += 1;
                }
                self.current = None;
                return;
            }
        };
        let taken = (time, event.line);
        self.forest.nodes[node].taken.get_or_insert(taken);
        self.current = Some(Current { node, container: event.container, taken });
        self.is_under_way = true;
        self.forest.strays += self.taken_too_soon.remove(&event.container).unwrap_or(0);
        if self.is_waiting_sibling(node, node + 1) {
            self.is_stack = false;
        } else if node > 0 && self.is_waiting_sibling(node, node - 1) {
            self.is_stack = true;
        }
    }

    fn return_to_the_caller(&mut self) {
        let nodes = &self.forest.nodes;
        self.current = self.current.and_then(|current| {
            let caller = nodes[current.node].parent?;
            Some(Current { node: caller, taken: nodes[caller].taken?, ..current })
        });
        self.forest.is_recursion = true;
    }

    fn is_waiting_sibling(&self, node: usize, other: usize) -> bool {
        let nodes = &self.forest.nodes;
        nodes.get(other).is_some_and(|it| it.taken.is_none() && it.parent == nodes[node].parent)
    }

    /// Whether a push is the first of a search, and no move of the one before.
    fn begins_a_search(
        &self,
        event: &LogEvent,
        entry: &(Place, Vec<i64>),
        next: Option<&LogEvent>,
    ) -> bool {
        let (place, rest) = entry;
        let nodes = &self.forest.nodes;
        let Some(current) = self.current.map(|current| &nodes[current.node]) else {
            return place.is_an_end(self.maze) && self.original(event, *place).is_none();
        };
        let is_like_the_first = nodes[0].rest == *rest
            && next.is_some_and(|next| next.kind != EventKind::Push && next.text == event.text);
        if !place.is_an_end(self.maze) {
            false
        } else if current.place.move_to(*place, self.maze).is_some() {
            is_like_the_first && self.entered.contains(place)
        } else {
            is_like_the_first
                || !self.lines_of_moves.contains(&event.line)
                    && self.original(event, *place).is_none()
        }
    }

    fn add_root(&mut self, event: &LogEvent, entry: (Place, Vec<i64>)) -> usize {
        let leg = self.end_of_a_leg(event, &entry);
        if self.current.take().is_some() {
            // What the search before has left in its queue is never taken.
            self.waiting.clear();
            self.entered.clear();
        }
        self.entered.insert(entry.0);
        self.first_of_the_search = self.forest.nodes.len();
        self.forest.legs.extend(leg.map(|node| (event.count, node)));
        leg.unwrap_or_else(|| self.forest.add(event, entry, None))
    }

    /// The node by which the search before has come to an item, if a new one begins on that.
    fn end_of_a_leg(&mut self, event: &LogEvent, entry: &(Place, Vec<i64>)) -> Option<usize> {
        let (place, last) =
            (entry.0, self.current.filter(|_| entry.0.has_an_item(self.maze))?.node);
        let nodes = &self.forest.nodes;
        let queued =
            (self.first_of_the_search..nodes.len()).find(|&node| nodes[node].place == place);
        // It may have ended as it saw the item, without queueing it.
        let is_next = nodes[last].place.move_to(place, self.maze).is_some();
        queued.or_else(|| is_next.then(|| self.forest.add(event, entry.clone(), Some(last))))
    }

    /// The entry that a push only copies from another container, as from one frontier to the next.
    fn original(&self, event: &LogEvent, place: Place) -> Option<usize> {
        let current =
            self.current.map(|Current { node, container, .. }| WaitingEntry { node, container });
        let waiting = self.waiting.get(&place).into_iter().flatten().take(MOST_COMPARED).copied();
        // Where waiting is a move, the same entry again is one.
        let current = current.filter(|_| !self.maze.problem().may_stay());
        let mut known = waiting.chain(current).filter(|other| other.container != event.container);
        known.find(|other| self.forest.nodes[other.node].text == event.text).map(|other| other.node)
    }
}
