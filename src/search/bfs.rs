//! The one search. It is the same for every puzzle, and for the right marks and the wrong ones.

use std::borrow::Cow;
use std::ops::Range;

use super::history::SearchHistory;
use super::key::Memory;
use super::queue::Queue;
use super::searcher::Id;
use super::strategy::Strategy;
use super::variants::Visited;
use crate::maze::{Maze, Order, State};
use crate::rules::{Move, Obstacle, Puzzle};

/// A breadth-first search that works one frontier at a time.
#[derive(Clone, Debug)]
pub(crate) struct Engine<'m> {
    /// The puzzle: where it starts, where a move leads, and what a goal is.
    pub(super) maze: Cow<'m, Maze>,
    pub(super) moves: Vec<Move>,
    /// What a mark remembers of a state.
    memory: Memory,
    pub(super) visited: Visited,
    pub(super) queue: Queue,
    pub(super) ending: Option<Ending>,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Arrived(Id),
    QueueEmpty,
}

/// The loop: dequeues every searcher of the frontier, and queues those of the next.
#[inline(never)]
fn spread(
    puzzle: impl Fn(State, Move) -> Result<State, Obstacle>,
    moves: &[Move],
    memory: Memory,
    visited: &mut Visited,
    queue: &mut Queue,
) {
    while let Some(searcher) = queue.pop() {
        for (turn, &step) in moves.iter().enumerate() {
            let Ok(next) = puzzle(searcher.state, step) else { continue };
            let mark = memory.mark(next); // The lesson: what this forgets, the search mixes up.
            if !visited.refuses(mark, next, queue) {
                let id = queue.push(next, turn);
                visited.set(mark, id, queue);
            }
        }
    }
}

impl<'m> Engine<'m> {
    /// Goes on to the next frontier and returns it, until one has held a goal or is empty.
    pub(super) fn advance(&mut self) -> Option<Range<Id>> {
        if self.ending.is_some() {
            return None;
        }
        let Self { maze, moves, memory, visited, queue, .. } = self;
        let maze: &Maze = maze;
        if maze.puzzle() == Puzzle::Walls {
            // The biggest mazes get a copy of the loop with their rules built in: it is a fifth faster.
            let walls = move |from, step| maze.next_in(Puzzle::Walls, from, step);
            spread(walls, moves, *memory, visited, queue);
        } else {
            spread(move |from, step| maze.next(from, step), moves, *memory, visited, queue);
        }
        let frontier = self.queue.next_frontier();
        if frontier.is_empty() {
            self.ending = Some(Ending::QueueEmpty);
            return None;
        }
        let is_goal = |&id: &Id| self.maze.is_goal(self.queue.get(id).state.cell);
        self.ending = frontier.clone().find(is_goal).map(Ending::Arrived);
        Some(frontier)
    }

    pub(super) fn new(maze: Cow<'m, Maze>, order: Order, strategy: Strategy) -> Self {
        let memory = strategy.memory();
        let queue = Queue::new(&maze, strategy.queue_kind());
        let mut visited = Visited::new(&maze, strategy.check());
        visited.set(memory.mark(maze.first_state()), 0, &queue);
        Self { moves: maze.moves(order), maze, memory, visited, queue, ending: None }
    }

    /// The searcher that reached the goal, once one has.
    pub(super) fn arrived(&self) -> Option<Id> {
        match self.ending? {
            Ending::Arrived(id) => Some(id),
            Ending::QueueEmpty => None,
        }
    }

    /// The most that the search can hold after one more step, in states. See [`Strategy::budget`].
    pub(super) fn next_size(&self) -> usize {
        let marks = &self.visited.marks;
        // The floor keeps a tiny maze from growing more layers than a state can count.
        let slots = marks.slots().max(marks.layers() * 2048);
        self.queue.found.len() + self.moves.len() * self.queue.frontier_len() + slots / 4
    }

    pub(super) fn into_history(self) -> SearchHistory {
        SearchHistory {
            arrived: self.arrived(),
            changed_maze: match self.maze {
                Cow::Owned(maze) => Some(maze),
                Cow::Borrowed(_) => None,
            },
            peak_queue: self.queue.peak,
            found: self.queue.found,
            last_spender: self.visited.last_spender(),
            marks: self.visited.marks,
        }
    }
}
