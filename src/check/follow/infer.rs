//! Links the entries that a program has printed as it took them. Its pushes were not seen, so each
//! entry's parent is the earlier one that explains it best.

use std::collections::HashMap;

use super::forest::Forest;
use super::layout::Layout;
use super::log::LogEvent;
use crate::maze::{Maze, State};
use crate::story::Place;

/// Of the entries on one cell, so many are tried as a parent.
const MOST_TRIED: usize = 24;
/// So many entries show which guess is best.
const SAMPLE: usize = 3000;

/// What is taken to be true of the program.
#[derive(Clone, Copy)]
struct Guess {
    /// Whether a parent is on the way to the entry before, as in recursion.
    is_depth_first: bool,
    /// Which of the other numbers is the distance, if one is.
    distance: Option<usize>,
}

pub(super) fn forest(maze: &Maze, events: &[LogEvent], layout: Layout) -> Forest {
    let rest = |at: usize| Some(layout.split(maze, &events.get(at)?.numbers)?.1);
    let (first, second) = (rest(0).unwrap_or_default(), rest(1).unwrap_or_default());
    let growing = (0..first.len()).filter(|&at| second.get(at) == Some(&(first[at] + 1)));
    let mut guesses = Vec::new();
    for distance in growing.map(Some).chain([None]) {
        guesses.extend([false, true].map(|is_depth_first| Guess { is_depth_first, distance }));
    }
    let sample = &events[..events.len().min(SAMPLE)];
    let best = guesses.into_iter().min_by_key(|&guess| link(maze, sample, layout, guess).doubts);
    best.map(|guess| link(maze, events, layout, guess).forest).unwrap_or_default()
}

struct ParentFinder<'a> {
    maze: &'a Maze,
    guess: Guess,
    forest: Forest,
    /// What each node really carries.
    carried: Vec<u16>,
    /// How the program writes each thing that can be carried.
    spellings: HashMap<u16, Vec<i64>>,
    /// The nodes of this search on each place and at each distance, if that is known.
    nodes_on: HashMap<(Place, i64), Vec<usize>>,
    /// The way to the latest node.
    way: Vec<usize>,
    latest_parent: usize,
    /// How many moves each has made to each place.
    made: HashMap<(usize, Place), usize>,
    doubts: usize,
}

fn link<'a>(maze: &'a Maze, events: &[LogEvent], layout: Layout, guess: Guess) -> ParentFinder<'a> {
    let mut linker = ParentFinder {
        maze,
        guess,
        forest: Forest::default(),
        carried: Vec::new(),
        spellings: HashMap::new(),
        nodes_on: HashMap::new(),
        way: Vec::new(),
        latest_parent: 0,
        made: HashMap::new(),
        doubts: 0,
    };
    for (time, event) in events.iter().enumerate() {
        if let Some(entry) = layout.split(maze, &event.numbers) {
            linker.add(event, entry, time);
        }
    }
    linker
}

impl ParentFinder<'_> {
    fn add(&mut self, event: &LogEvent, (place, rest): (Place, Vec<i64>), time: usize) {
        let (distance, spelling) = (self.distance(&rest), self.spelling(&rest));
        let ranked = |parent| (self.doubt(parent, place, &spelling), parent);
        let candidates = self.candidates(place, distance).into_iter();
        let best = candidates.map(ranked).min_by_key(|&(doubt, _)| doubt);
        let mut carried = self.maze.rules().at_first();
        if let Some((doubt, parent)) = best {
            let is_out_of_turn = parent < self.latest_parent && !self.guess.is_depth_first;
            self.doubts += doubt + usize::from(is_out_of_turn);
            self.latest_parent = parent;
            carried = self.entered(parent, place, &spelling).0;
            *self.made.entry((parent, place)).or_default() += 1;
        } else if place.is_an_end(self.maze) {
            self.doubts += 2;
            self.nodes_on.clear();
        } else {
            self.doubts += 8;
            self.forest.strays += 1;
            return;
        }
        let parent = best.map(|(_, parent)| parent);
        let node = self.forest.add(event, (place, rest), parent);
        self.forest.nodes[node].taken = Some((time, None));
        self.carried.push(carried);
        self.spellings.entry(carried).or_insert(spelling);
        self.nodes_on.entry((place, distance)).or_default().push(node);
        if self.guess.is_depth_first {
            self.way.truncate(self.way.partition_point(|&on_way| Some(on_way) <= parent));
            self.way.push(node);
        }
    }

    /// Those who could have queued an entry, the likeliest first.
    fn candidates(&self, place: Place, distance: i64) -> Vec<usize> {
        let before = if self.guess.distance.is_some() { distance - 1 } else { distance };
        let mut candidates = Vec::new();
        for origin in place.origins(self.maze) {
            let Some(nodes) = self.nodes_on.get(&(origin, before)) else { continue };
            if self.guess.is_depth_first {
                let latest = nodes.iter().rev().take(MOST_TRIED);
                candidates.extend(latest.filter(|node| self.way.binary_search(node).is_ok()));
            } else {
                // A queue gives its entries their turns in order. A heap need not, but has distances.
                let next = nodes.partition_point(|&node| node < self.latest_parent);
                let first = if self.guess.distance.is_some() {
                    next.saturating_sub(MOST_TRIED / 2)
                } else {
                    next
                };
                candidates.extend(nodes[first..].iter().take(MOST_TRIED));
            }
        }
        candidates.retain(|&parent| {
            self.made
                .get(&(parent, place))
                .is_none_or(|&made| made < self.choices(parent, place).len())
        });
        if self.guess.is_depth_first {
            candidates.sort_by_key(|&parent| std::cmp::Reverse(parent));
        } else {
            candidates.sort_by_key(|&parent| (parent < self.latest_parent, parent));
        }
        candidates
    }

    /// How much speaks against a parent: most that the entry would be written otherwise, and then
    /// that its move breaks a rule.
    fn doubt(&self, parent: usize, place: Place, spelling: &[i64]) -> usize {
        let (carried, is_lawful) = self.entered(parent, place, spelling);
        let is_misspelt = self.spellings.get(&carried).is_some_and(|known| known != spelling);
        2 * usize::from(is_misspelt) + usize::from(!is_lawful)
    }

    /// What is carried after a move, and whether the rules allow that.
    fn entered(&self, parent: usize, place: Place, spelling: &[i64]) -> (u16, bool) {
        let known = |state: &State| self.spellings.get(&state.carried);
        let choices = self.choices(parent, place);
        let spelt_so =
            choices.iter().find(|state| known(state).is_some_and(|known| known == spelling));
        if let Some(state) = spelt_so.or(choices.iter().find(|state| known(state).is_none())) {
            return (state.carried, true);
        }
        let from = self.forest.nodes[parent].place;
        let (state, breach) = place.entered(self.maze, from, self.carried[parent]);
        (state.carried, breach.is_none())
    }

    fn choices(&self, parent: usize, place: Place) -> Vec<State> {
        place.choices(self.maze, self.forest.nodes[parent].place, self.carried[parent])
    }

    fn distance(&self, rest: &[i64]) -> i64 {
        self.guess.distance.and_then(|at| rest.get(at).copied()).unwrap_or(0)
    }

    /// The numbers that say what is carried.
    fn spelling(&self, rest: &[i64]) -> Vec<i64> {
        (0..rest.len()).filter(|&at| Some(at) != self.guess.distance).map(|at| rest[at]).collect()
    }
}
