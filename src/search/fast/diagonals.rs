//! The maze stored diagonal by diagonal, and the sweep over it.

use super::Lane;
use crate::maze::Maze;

/// A chunk is the cells that are worked on at once: those of one diagonal in this many rows.
const CHUNK: usize = 32;

/// The numbers of the chunks that hold the same rows on the diagonal before and the one after.
#[derive(Clone, Copy, Default)]
struct Beside {
    before: u32,
    after: u32,
}

/// All diagonals end to end, with a spare chunk between each two that is read but never entered.
///
/// Where a chunk sticks out of the maze it holds walls. They do no harm: a route that leaves the
/// maze is no shorter, and breaks no fewer walls, than one that follows the edge.
pub(super) struct Diagonals<L> {
    lanes: Vec<L>,
    /// One per chunk. A spare chunk has zeros.
    beside: Vec<Beside>,
    goal: usize,
    /// The chunks that the next sweep must look at because a neighbour changed, in order.
    due: Vec<u32>,
    /// Those that became due during this sweep and lie ahead of it, and those that lie behind it.
    ahead: Vec<u32>,
    behind: Vec<u32>,
}

impl<L: Lane> Diagonals<L> {
    pub fn new(maze: &Maze) -> Self {
        let (rows, cols) = (maze.rows(), maze.cols());
        let (wall, walls) = (L::unreached(true), maze.wall_flags());
        let rows_of = |diagonal: usize| (diagonal.saturating_sub(cols - 1), diagonal.min(rows - 1));
        let mut lanes = Vec::with_capacity(maze.area() + (rows + cols + 2) * 3 * CHUNK);
        let mut beside = Vec::with_capacity(lanes.capacity() / CHUNK);
        // `before`, `this` and `after` are the chunks in which three diagonals would hold row 0.
        let (mut before, mut this) = (1, 3);
        for diagonal in 0..rows + cols - 1 {
            let (top, bottom) = rows_of(diagonal);
            let (first, last) = (top / CHUNK, bottom / CHUNK);
            let after = this + last + 2 - rows_of(diagonal + 1).0.min(rows - 1) / CHUNK;
            lanes.resize(this * CHUNK + top, wall);
            lanes.extend(
                (top..bottom + 1).map(|row| L::unreached(walls[row * (cols - 1) + diagonal])),
            );
            beside.resize(this + first, Beside::default());
            beside.extend(
                (first..=last)
                    .map(|i| Beside { before: (before + i) as u32, after: (after + i) as u32 }),
            );
            (before, this) = (this, after);
        }
        let goal = lanes.len() - 1;
        beside.resize(beside.len() + 3, Beside::default());
        lanes.resize(beside.len() * CHUNK, wall);
        lanes[3 * CHUNK] = L::start(maze.breaks());
        Self {
            due: vec![beside[3].after],
            lanes,
            beside,
            goal,
            ahead: Vec::new(),
            behind: Vec::new(),
        }
    }

    pub fn goal_is_reached(&self) -> bool {
        self.lanes[self.goal].is_reached()
    }

    /// Whether another sweep could change anything.
    pub fn is_moving(&self) -> bool {
        !self.due.is_empty()
    }

    /// Allows one more step back. A change spreads forward within this sweep; what it could
    /// change behind it is left for the next one.
    pub fn sweep(&mut self) {
        let (mut read_due, mut read_ahead) = (0, 0);
        loop {
            let due = self.due.get(read_due).copied().unwrap_or(u32::MAX);
            let ahead = self.ahead.get(read_ahead).copied().unwrap_or(u32::MAX);
            let chunk = due.min(ahead);
            let Some(&beside) = self.beside.get(chunk as usize) else { break };
            read_due += usize::from(due == chunk);
            read_ahead += usize::from(ahead == chunk);
            if beside.before != 0 {
                self.update(chunk as usize, beside);
            }
        }
        std::mem::swap(&mut self.due, &mut self.behind);
        self.behind.clear();
        self.ahead.clear();
    }

    fn update(&mut self, chunk: usize, Beside { before, after }: Beside) {
        let (earlier, rest) = self.lanes.split_at_mut(chunk * CHUNK);
        let (cells, later) = rest.split_at_mut(CHUNK);
        let above_and_left = &earlier[before as usize * CHUNK - 1..];
        let right_and_below = &later[(after as usize - chunk - 1) * CHUNK..];
        let (top, bottom) = (cells[0], cells[CHUNK - 1]);
        if enter(cells, above_and_left, right_and_below) {
            // The cell at each end also touches the next chunk along.
            if cells[0] != top {
                push_new(&mut self.behind, before - 1);
            }
            push_new(&mut self.behind, before);
            push_new(&mut self.ahead, after);
            if cells[CHUNK - 1] != bottom {
                self.ahead.push(after + 1);
            }
        }
    }
}

/// Chunks are pushed in order, so one that is there already is the last.
fn push_new(chunks: &mut Vec<u32>, chunk: u32) {
    if chunks.last() != Some(&chunk) {
        chunks.push(chunk);
    }
}

/// Lets each cell of a chunk be entered from its four neighbours, and says whether any changed.
/// Cell `i` touches items `i` and `i + 1` of both neighbouring diagonals.
#[inline(never)] // Apart from its caller, this loop compiles to better vector code.
fn enter<L: Lane>(cells: &mut [L], before: &[L], after: &[L]) -> bool {
    let (cells, before, after) = (&mut cells[..CHUNK], &before[..=CHUNK], &after[..=CHUNK]);
    let mut has_changed = false;
    for i in 0..CHUNK {
        let best = before[i].max(before[i + 1]).max(after[i].max(after[i + 1]));
        let cell = cells[i].entered(best);
        has_changed |= cell != cells[i];
        cells[i] = cell;
    }
    has_changed
}
