//! The answer to any puzzle in which a searcher carries one of at most 64 things.
//!
//! It is the layered search, made fast in two ways. The rules are asked once, into a table. And a
//! searcher marks not only its own layer, but every layer that it covers: nobody who comes later
//! with more breaks used, or with fewer keys, can do better than it will.

use crate::maze::{Maze, Move, Order, Tile, Try};

/// The cells that are added on each side, so that no move leads off the array.
const MARGIN: usize = 2;

/// A set of layers, a bit for each.
type Layers = u64;

/// The grid with its margin, as one array.
struct Board {
    /// For each cell, the place of its tile among the puzzle's tiles.
    kinds: Vec<u8>,
    /// The layers in which a cell need not be entered any more. For the margin that is all.
    closed: Vec<Layers>,
    width: usize,
}

/// One move of one layer, worked out beforehand.
struct Exit {
    offset: isize,
    /// For each kind of tile, the layer that the move leads to; none if it is forbidden.
    into: [Layers; 16],
}

#[derive(Clone, Copy)]
struct Searcher {
    place: u32,
    layer: u32,
}

/// The distance of the nearest goal, or `None` if there is no route.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    let tiles: Vec<Tile> = maze.puzzle().tiles().collect();
    let Board { kinds, mut closed, width } = Board::new(maze, &tiles);
    let place = |row: usize, col: usize| (row + MARGIN) * width + col + MARGIN;
    let layers = 0..maze.most_layers().min(Layers::BITS as usize) as u16;
    let exits: Vec<Vec<Exit>> =
        layers.clone().map(|layer| exits(maze, &tiles, layer, width)).collect();
    let covers = maze.puzzle().rules().covers;
    let covered = |layer| layers.clone().filter(move |&other| covers(layer, other));
    let covered: Vec<Layers> =
        layers.clone().map(|layer| covered(layer).map(|other| 1 << other).sum()).collect();
    let goals = maze.cells().filter(|&cell| maze.is_goal(cell));
    let mut is_goal = vec![false; kinds.len()];
    for goal in goals {
        is_goal[place(goal.row(), goal.col())] = true;
    }

    let start = place(maze.start().row(), maze.start().col());
    closed[start] = covered[0];
    let mut frontier = vec![Searcher { place: start as u32, layer: 0 }];
    let mut next = Vec::new();
    let mut moves = 0;
    while !frontier.is_empty() {
        for &Searcher { place, layer } in &frontier {
            if is_goal[place as usize] {
                return Some(maze.distance_after(moves));
            }
            for exit in &exits[layer as usize] {
                let to = (place as usize).wrapping_add_signed(exit.offset);
                let into = exit.into[usize::from(kinds[to] & 15)] & !closed[to];
                if into != 0 {
                    let layer = into.trailing_zeros();
                    closed[to] |= covered[layer as usize];
                    next.push(Searcher { place: to as u32, layer });
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next);
        next.clear();
        moves += 1;
    }
    None
}

impl Board {
    fn new(maze: &Maze, tiles: &[Tile]) -> Self {
        let mut kind_of = [0; 128];
        for (kind, tile) in (0..).zip(tiles) {
            kind_of[tile.letter() as usize] = kind;
        }
        let width = maze.cols() + 2 * MARGIN;
        let area = (maze.rows() + 2 * MARGIN) * width;
        let mut board = Self { kinds: vec![0; area], closed: vec![Layers::MAX; area], width };
        for (row, line) in maze.lines().enumerate() {
            let first = (row + MARGIN) * width + MARGIN;
            board.closed[first..][..line.len()].fill(0);
            for (kind, tile) in board.kinds[first..].iter_mut().zip(line) {
                *kind = kind_of[tile.letter() as usize];
            }
        }
        board
    }
}

/// The moves that a searcher in this layer can make onto some tile.
fn exits(maze: &Maze, tiles: &[Tile], layer: u16, width: usize) -> Vec<Exit> {
    let exit = |step: Move| {
        let mut into = [0; 16];
        for (into, &onto) in into.iter_mut().zip(tiles) {
            let attempt = Try { carried: layer, step, onto, allowance: maze.allowance() as u16 };
            *into = maze.puzzle().carry(attempt).map_or(0, |layer| 1 << layer);
        }
        Exit { offset: isize::from(step.down) * width as isize + isize::from(step.right), into }
    };
    let exits = maze.moves(Order::default()).into_iter().map(exit);
    exits.filter(|exit| exit.into != [0; 16]).collect()
}
