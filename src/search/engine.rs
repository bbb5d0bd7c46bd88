//! The one search: take a searcher from the queue, try its four moves, repeat.

use std::iter::FusedIterator;
use std::ops::Range;

use super::rule::Marking;
use super::{Fate, Id, Marks, Searcher, State, Strategy};
use crate::maze::{Cell, Direction, Maze, Order};

/// A breadth-first search that yields one [`Frontier`] at a time, and works only when asked.
///
/// It ends with the frontier that holds the goal, or with the last one that is not empty.
///
/// ```
/// use wallbreak::{Maze, Order, Search};
///
/// let maze: Maze = "2 5\n00110\n10010".parse()?;
/// let mut layered = Search::layered(&maze, Order::default());
/// let mut single = Search::single(&maze, Order::default());
/// assert_eq!(layered.by_ref().count(), 6);
/// assert_eq!(single.by_ref().count(), 4);
/// assert_eq!((layered.arrival(), single.arrival()), (Some(6), None));
/// # Ok::<(), wallbreak::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<'m> {
    pub(super) maze: &'m Maze,
    pub(super) order: Order,
    pub(super) strategy: Strategy,
    pub(crate) course: Course,
    /// Everyone who was ever queued. The queue is the tail of this list, so history is free.
    pub(crate) found: Vec<Searcher>,
    pub(crate) marks: Marks,
    /// The frontier that was yielded last, and is dequeued next.
    frontier: Range<Id>,
    /// Takes the place of the queue in `dfs`.
    stack: Vec<Id>,
    /// The walls broken by all searchers together, which only `global-flag` looks at.
    broken: u32,
    dequeued: usize,
    pub(crate) peak_queue: usize,
    pub(crate) ending: Option<Ending>,
}

/// What one search is to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub from: Cell,
    pub to: Cell,
    pub breaks: u16,
    /// A wall that counts as open, for `every-wall`.
    pub removed: Option<Cell>,
}

impl Course {
    /// From the start to the goal, with the maze's breaks.
    pub fn through(maze: &Maze) -> Self {
        let breaks = u16::try_from(maze.breaks()).unwrap_or(u16::MAX);
        Self { from: maze.start(), to: maze.goal(), breaks, removed: None }
    }
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Arrived(Id),
    QueueEmpty,
}

/// Every state at one distance, in queue order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frontier {
    /// The cells walked so far. The start has distance 1.
    pub distance: u32,
    /// The states.
    pub states: Vec<State>,
}

impl<'m> Search<'m> {
    /// The right search: one mark per cell and number of breaks used.
    pub fn layered(maze: &'m Maze, order: Order) -> Self {
        Self::new(maze, order, Strategy::Layered, Course::through(maze))
    }

    /// The usual first attempt: one mark per cell. It can miss the shortest route.
    pub fn single(maze: &'m Maze, order: Order) -> Self {
        Self::new(maze, order, Strategy::Single, Course::through(maze))
    }

    /// The distance at which the goal was reached, once it has been.
    pub fn arrival(&self) -> Option<u32> {
        match self.ending? {
            Ending::Arrived(id) => Some(self.found[id as usize].distance),
            Ending::QueueEmpty => None,
        }
    }

    pub(crate) fn new(maze: &'m Maze, order: Order, strategy: Strategy, course: Course) -> Self {
        let mut search = Self {
            maze,
            order,
            strategy,
            course,
            found: Vec::new(),
            marks: Marks::new(maze),
            frontier: 0..0,
            stack: Vec::new(),
            broken: 0,
            dequeued: 0,
            peak_queue: 1,
            ending: None,
        };
        search.enqueue(Searcher::new(State { cell: course.from, carried: 0 }, 1, 0));
        search
    }

    /// Dequeues one frontier, and returns the one that this queued.
    pub(crate) fn advance(&mut self) -> Option<Range<Id>> {
        if self.ending.is_some() {
            return None;
        }
        for id in self.frontier.clone() {
            self.dequeue(id);
        }
        self.frontier = match self.strategy.uses_stack() {
            true => self.stack.pop().map_or(0..0, |top| top..top + 1),
            false => self.frontier.end..self.found.len() as Id,
        };
        if self.frontier.is_empty() {
            self.ending = Some(Ending::QueueEmpty);
            return None;
        }
        let is_goal = |&id: &Id| self.found[id as usize].state.cell == self.course.to;
        self.ending = self.frontier.clone().find(is_goal).map(Ending::Arrived);
        Some(self.frontier.clone())
    }

    fn dequeue(&mut self, id: Id) {
        let searcher = self.found[id as usize];
        if self.strategy.marking() == Marking::WhenDequeued && self.marker(searcher.state).is_none()
        {
            self.mark(searcher.state, id);
        }
        for (turn, direction) in self.order.directions().into_iter().enumerate() {
            let fate = self.try_move(id, searcher, direction);
            self.found[id as usize].set_fate(turn, fate);
        }
        self.dequeued += 1;
        self.peak_queue = self.peak_queue.max(self.found.len() - self.dequeued);
    }

    #[inline(always)]
    fn try_move(&mut self, id: Id, from: Searcher, direction: Direction) -> Fate {
        let Some(cell) = self.maze.neighbour(from.state.cell, direction) else {
            return Fate::OffGrid;
        };
        let is_wall = self.maze.is_wall(cell) && self.course.removed != Some(cell);
        if is_wall && let Some(fate) = self.stopped_by(cell, from.state) {
            return fate;
        }
        let state = State { cell, carried: from.state.carried + u16::from(is_wall) };
        if let Some(marker) = self.marker(state)
            && self.strategy.refuses(state, || self.found[marker as usize].state)
        {
            return Fate::Refused;
        }
        self.enqueue(Searcher::new(state, from.distance + 1, id));
        self.broken += u32::from(is_wall);
        if is_wall { Fate::Broke } else { Fate::Queued }
    }

    /// Why a searcher may not break this wall, if it may not.
    fn stopped_by(&self, wall: Cell, from: State) -> Option<Fate> {
        if from.carried >= self.course.breaks {
            Some(Fate::NoBreakLeft)
        } else if self.strategy.shares_breaks() && self.broken >= self.maze.breaks() {
            Some(Fate::BreakSpent)
        } else {
            self.strategy.skips(self.maze, wall).then_some(Fate::Skipped)
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, searcher: Searcher) {
        let id = self.found.len() as Id;
        self.found.push(searcher);
        if self.strategy.marking() == Marking::WhenQueued {
            self.mark(searcher.state, id);
        }
        if self.strategy.uses_stack() {
            self.stack.push(id);
        }
    }

    fn mark(&mut self, state: State, id: Id) {
        self.marks.set(self.strategy.layer(state), state.cell, id);
    }

    /// Who left the mark that this state would find.
    pub(super) fn marker(&self, state: State) -> Option<Id> {
        self.marks.get(self.strategy.layer(state), state.cell)
    }

    /// The most that the search can hold after one more step, in states. See [`Strategy::budget`].
    pub(super) fn next_size(&self) -> usize {
        // The floor keeps a tiny maze from growing more layers than a state can count.
        let slots = self.marks.slots().max(self.marks.layers() * 2048);
        self.found.len() + 4 * self.frontier.len() + slots / 4
    }
}

impl Iterator for Search<'_> {
    type Item = Frontier;

    fn next(&mut self) -> Option<Frontier> {
        let ids = self.advance()?;
        let searchers = &self.found[ids.start as usize..ids.end as usize];
        let states = searchers.iter().map(|searcher| searcher.state).collect();
        Some(Frontier { distance: searchers.first()?.distance, states })
    }
}

impl FusedIterator for Search<'_> {}
