//! What the rules have said so far, so that they are asked about each case only once.

use crate::maze::{Maze, State};
use crate::rules::Move;

/// No layer has these numbers.
const UNKNOWN: u32 = u32::MAX;
const DENIED: u32 = u32::MAX - 1;
/// Beyond so many entries the rules are asked each time.
const MOST_ENTRIES: usize = 1 << 22;

/// `[carried][move][tile]`: what is carried after that move. It is filled as it is needed, since K
/// may be huge.
#[derive(Clone, Debug)]
pub(crate) struct MoveTable {
    entries: Vec<u32>,
    /// The last is for any tile that the problem does not spell.
    tiles: usize,
    moves: usize,
}

impl MoveTable {
    pub fn new(maze: &Maze) -> Self {
        let problem = maze.problem();
        Self {
            entries: Vec::new(),
            tiles: problem.tile_places() + 1,
            moves: problem.moves.all().len(),
        }
    }

    /// The same as [`Maze::next`]. `turn` is the place of the move among those of the search.
    #[inline(always)]
    pub fn next(&mut self, maze: &Maze, from: State, turn: usize, step: Move) -> Option<State> {
        let cell = from.cell.after(step.by);
        let tile = maze.tile(cell)?.index().min(self.tiles - 1);
        let index = (usize::from(from.carried) * self.moves + turn) * self.tiles + tile;
        match self.entries.get(index).copied().unwrap_or(UNKNOWN) {
            UNKNOWN => self.ask(maze, from, step, index),
            DENIED => None,
            carried => Some(State { cell, carried: carried as u16 }),
        }
    }

    #[inline(never)]
    fn ask(&mut self, maze: &Maze, from: State, step: Move, index: usize) -> Option<State> {
        let next = maze.next(from, step).ok();
        if index < MOST_ENTRIES && !step.minds_its_way {
            if index >= self.entries.len() {
                self.entries.resize((index + 1).next_multiple_of(self.moves * self.tiles), UNKNOWN);
            }
            self.entries[index] = next.map_or(DENIED, |next| next.carried.into());
        }
        next
    }
}
