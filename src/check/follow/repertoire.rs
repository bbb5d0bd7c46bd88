//! The kinds of move that a program was seen to make, on which lines, and in what order.

use std::collections::{HashMap, HashSet};

use super::traced::TracedSearch;
use crate::maze::{Maze, Order, State};
use crate::rules::{Direction, MoveName, Offset};

#[derive(Debug, Default)]
pub(crate) struct Repertoire {
    made: HashSet<MoveMade>,
    /// How often one searcher went in the first direction, and then in the second.
    pairs: HashMap<[Direction; 2], usize>,
    /// How often each kind of move has changed the details of an entry, and how often not.
    details: HashMap<(Change, bool), usize>,
}

/// The variable that the rules change on a move, if they change one.
type Change = Option<usize>;

/// A kind of move, and a line that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct MoveMade {
    step: Offset,
    /// That of its rule, unless it only walks.
    name: Option<MoveName>,
    /// Whether the searcher carried anything before it.
    was_laden: bool,
    line: Option<u32>,
}

impl MoveMade {
    fn new(maze: &Maze, from: State, into: State, line: Option<u32>) -> Self {
        let step = Offset::between(from.cell, into.cell);
        Self {
            step,
            name: maze.special(from, into).map(|special| special.name),
            was_laden: from.carried > 0,
            line,
        }
    }
}

impl Repertoire {
    pub(super) fn of(searches: &[TracedSearch], maze: &Maze) -> Self {
        let mut this = Self::default();
        for TracedSearch { entries, .. } in searches {
            for siblings in entries[1..].chunk_by(|one, other| one.parent == other.parent) {
                let from = entries[siblings[0].parent as usize].state;
                let mut earlier: Vec<Direction> = Vec::new();
                for entry in siblings.iter().filter(|entry| entry.breach.is_none()) {
                    let made = MoveMade::new(maze, from, entry.state, entry.queued_on);
                    this.made.insert(made);
                    let has_changed = entry.details != entries[entry.parent as usize].details;
                    *this
                        .details
                        .entry((maze.changed_variable(from, entry.state), has_changed))
                        .or_default() += 1;
                    let new = made.step.direction().filter(|new| !earlier.contains(new));
                    let Some(second) = new else { continue };
                    for &first in &earlier {
                        *this.pairs.entry([first, second]).or_default() += 1;
                    }
                    earlier.push(second);
                }
            }
        }
        this
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.made.extend(&other.made);
        for (&kind, count) in &other.details {
            *self.details.entry(kind).or_default() += count;
        }
        for (&pair, count) in &other.pairs {
            *self.pairs.entry(pair).or_default() += count;
        }
    }

    /// The order that agrees best with the moves that were seen.
    pub fn order(&self) -> Order {
        let disagreements = |order: &Order| -> usize {
            let place = |direction| order.directions().iter().position(|&own| own == direction);
            let against =
                self.pairs.iter().filter(|&(&[first, second], _)| place(first) > place(second));
            against.map(|(_, count)| count).sum()
        };
        Order::all().min_by_key(disagreements).unwrap_or_default()
    }

    /// The line that would make a move: the only one that has made those most like it. A line
    /// that has only stepped says nothing of where a break would be made.
    pub fn line_for(&self, maze: &Maze, from: State, into: State) -> Option<u32> {
        let wanted = MoveMade::new(maze, from, into, None);
        let likenesses: [&dyn Fn(&MoveMade) -> bool; 4] = [
            &|made| MoveMade { line: None, ..*made } == wanted,
            &|made| made.name == wanted.name && made.was_laden == wanted.was_laden,
            &|made| made.name == wanted.name && made.step == wanted.step,
            &|made| made.name == wanted.name,
        ];
        likenesses.into_iter().find_map(|is_like| {
            let mut lines = self.made.iter().filter(|made| is_like(made)).map(|made| made.line);
            let first = lines.next()?;
            first.filter(|_| lines.all(|line| line == first))
        })
    }

    /// The lines that have queued a move with the same rule as this one.
    pub fn lines_like(&self, maze: &Maze, from: State, into: State) -> HashSet<Option<u32>> {
        let name = MoveMade::new(maze, from, into, None).name;
        self.made.iter().filter(|made| made.name == name).map(|made| made.line).collect()
    }

    pub fn has_line(&self, line: Option<u32>) -> bool {
        self.made.iter().any(|made| made.line == line)
    }

    /// How many moves like this one have changed the details of an entry, and how many have not.
    pub fn changes_of_details(&self, maze: &Maze, from: State, into: State) -> (usize, usize) {
        let count =
            |has_changed| self.details.get(&(maze.changed_variable(from, into), has_changed));
        (count(true).copied().unwrap_or(0), count(false).copied().unwrap_or(0))
    }

    /// The line that queues every move, if one does.
    pub fn only_line(&self) -> Option<u32> {
        self.last_line().filter(|&line| self.made.iter().all(|made| made.line == Some(line)))
    }

    /// The last line of the source that queues a move.
    pub fn last_line(&self) -> Option<u32> {
        self.made.iter().filter_map(|made| made.line).max()
    }

    pub fn has_gone(&self, by: Offset) -> bool {
        self.made.iter().any(|made| made.step == by)
    }

    pub fn has_move(&self, name: MoveName) -> bool {
        self.made.iter().any(|made| made.name == Some(name))
    }
}
