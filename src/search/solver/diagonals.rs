//! The maze stored diagonal by diagonal, and the sweep over it.

use super::lane::Lane;
use crate::maze::Maze;
use crate::rules::Tile;

/// A chunk is the cells that are worked on at once: those of one diagonal in this many rows.
const CHUNK: usize = 32;

/// The chunk that holds the start. Those before it stand in for a diagonal before the first.
const FIRST: usize = 3;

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
        let (origins, beside) = layout(rows, cols);
        let (mut lanes, tiles) = (vec![L::unreached(true); beside.len() * CHUNK], maze.tiles());
        // A band of rows at a time, so that the rows being read stay in the cache.
        for band in (0..rows).step_by(CHUNK) {
            for (diagonal, origin) in origins.iter().enumerate().skip(band).take(cols + CHUNK - 1) {
                let top = band.max(diagonal.saturating_sub(cols - 1));
                let end = rows.min(band + CHUNK).min(diagonal + 1).max(top);
                for (lane, row) in lanes[origin * CHUNK..][top..end].iter_mut().zip(top..) {
                    *lane = L::unreached(tiles[row * (cols - 1) + diagonal] == Tile::WALL);
                }
            }
        }
        lanes[FIRST * CHUNK] = L::start(maze.k());
        let (goal, due) = (origins[rows + cols - 2] * CHUNK + rows - 1, vec![beside[FIRST].after]);
        Self { lanes, beside, goal, due, ahead: Vec::new(), behind: Vec::new() }
    }

    pub fn goal_is_reached(&self) -> bool {
        self.lanes[self.goal].is_reached()
    }

    /// How many chunks the next sweep starts from. With none, nothing can change any more.
    pub fn due(&self) -> usize {
        self.due.len()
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

/// For each diagonal the chunk in which its row 0 would stand, and for each chunk those beside it.
fn layout(rows: usize, cols: usize) -> (Vec<usize>, Vec<Beside>) {
    let first_of = |diagonal: usize| diagonal.saturating_sub(cols - 1).min(rows - 1) / CHUNK;
    let (mut origins, mut beside) = (Vec::new(), Vec::new());
    let (mut before, mut this) = (1, FIRST);
    for diagonal in 0..rows + cols - 1 {
        let (first, last) = (first_of(diagonal), diagonal.min(rows - 1) / CHUNK);
        let after = this + last + 2 - first_of(diagonal + 1);
        origins.push(this);
        beside.resize(this + first, Beside::default());
        beside.extend(
            (first..=last)
                .map(|i| Beside { before: (before + i) as u32, after: (after + i) as u32 }),
        );
        (before, this) = (this, after);
    }
    beside.resize(beside.len() + FIRST, Beside::default());
    (origins, beside)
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
