//! The answer to keys and doors, one set of keys after the other.
//!
//! A key is never given back, so all ways into a layer are known once the layers with fewer keys
//! are done. Within a layer a whole row of the frontier moves at once, as the bits of one number.

use std::cmp::Reverse;

use crate::maze::{Cell, Maze};
use crate::rules::Tile;

/// A set of cells: a bit for each column, in a number for each row. Row 0 is a margin.
type Cells = [u64; 64];

const NO_CELLS: Cells = [0; 64];
const KEYS: usize = 6;

/// The cells of each kind.
struct Map {
    /// All but walls and doors.
    floor: Cells,
    exits: Cells,
    keys: [Cells; KEYS],
    doors: [Cells; KEYS],
}

/// A searcher that comes into a layer, or to the end of its way there.
#[derive(Clone, Copy)]
struct Entrant {
    moves: u32,
    cell: Cell,
}

/// The fewest moves to an exit, or `None` if there is no route.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    let map = Map::new(maze);
    let mut entrances = vec![Vec::new(); maze.most_layers()];
    entrances[0].push(Entrant { moves: 0, cell: maze.start() });
    let mut best = None;
    for held in 0..entrances.len() {
        for arrival in map.search_layer(held, std::mem::take(&mut entrances[held])) {
            match maze.tile(arrival.cell).and_then(|tile| letter(maze, tile, 'a')) {
                Some(key) => entrances[held | 1 << key].push(arrival),
                None => best = Some(best.unwrap_or(u32::MAX).min(arrival.moves)),
            }
        }
    }
    best
}

/// The number of a key if `first` is `a`, and that of a door if it is `A`.
fn letter(maze: &Maze, tile: Tile, first: char) -> Option<usize> {
    (maze.problem().spell(tile) as usize)
        .checked_sub(first as usize)
        .filter(|&number| number < KEYS)
}

impl Map {
    fn new(maze: &Maze) -> Self {
        let mut map = Self {
            floor: NO_CELLS,
            exits: NO_CELLS,
            keys: [NO_CELLS; KEYS],
            doors: [NO_CELLS; KEYS],
        };
        let exits = maze.problem().goal.site.tiles();
        for (line, row) in maze.lines().zip(1..) {
            for (col, &tile) in line.iter().enumerate() {
                if let Some(door) = letter(maze, tile, 'A') {
                    map.doors[door][row] |= 1 << col;
                    continue;
                }
                map.floor[row] |= u64::from(tile != Tile::WALL) << col;
                map.exits[row] |= u64::from(exits.has(tile)) << col;
                if let Some(key) = letter(maze, tile, 'a') {
                    map.keys[key][row] |= 1 << col;
                }
            }
        }
        map
    }

    /// Where a searcher with these keys may go, and where it leaves their layer.
    fn open_and_ends(&self, held: usize) -> (Cells, Cells) {
        let (mut open, mut ends) = (self.floor, self.exits);
        for key in 0..KEYS {
            let (cells, more) = if held & 1 << key != 0 {
                (&mut open, &self.doors[key])
            } else {
                (&mut ends, &self.keys[key])
            };
            for (row, more) in cells.iter_mut().zip(more) {
                *row |= more;
            }
        }
        (open, ends)
    }

    /// The first arrival at each exit and each new key, of those who hold these keys.
    fn search_layer(&self, held: usize, mut entrances: Vec<Entrant>) -> Vec<Entrant> {
        let (mut unseen, ends) = self.open_and_ends(held);
        entrances.sort_unstable_by_key(|entrance| Reverse(entrance.moves));
        // What an older frontier has left in a row does no harm: all its neighbours have been seen.
        let (mut frontier, mut next) = (&mut { NO_CELLS }, &mut { NO_CELLS });
        // A bit for each row in which the frontier has a cell.
        let mut busy_rows = 0_u64;
        let mut moves = 0;
        let mut arrivals = Vec::new();
        while busy_rows != 0 || !entrances.is_empty() {
            if busy_rows == 0
                && let Some(entrance) = entrances.last()
            {
                moves = entrance.moves;
            }
            while let Some(Entrant { cell, .. }) =
                entrances.pop_if(|entrance| entrance.moves == moves)
            {
                let (row, bit) = (cell.row() + 1, 1 << cell.col());
                frontier[row] |= bit;
                unseen[row] &= !bit;
                busy_rows |= 1 << row;
            }
            moves += 1;
            let near = (busy_rows << 1 | busy_rows | busy_rows >> 1) & !1;
            busy_rows = 0;
            for row in bits(near) {
                let beside = frontier[row] << 1 | frontier[row] >> 1;
                let reached = (frontier[row - 1] | beside | frontier[row + 1]) & unseen[row];
                unseen[row] &= !reached;
                next[row] = reached & !ends[row];
                busy_rows |= u64::from(next[row] != 0) << row;
                for col in bits(reached & ends[row]) {
                    arrivals.push(Entrant { moves, cell: Cell::new(row - 1, col) });
                }
            }
            std::mem::swap(&mut frontier, &mut next);
        }
        arrivals
    }
}

/// The places of a number's bits, from the lowest.
fn bits(mut number: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (number != 0).then(|| number.trailing_zeros() as usize);
        number &= number.wrapping_sub(1);
        place
    })
}
