//! The answer to any puzzle in which a searcher carries one of at most 64 things.
//!
//! It is the layered search, made fast in two ways. The rules are asked once, into a table. And a
//! searcher marks not only its own layer, but every layer that it covers: nobody who comes later
//! with more breaks used, or with fewer keys, can do better than it will.

use crate::maze::{Maze, Move, Order, Try};

/// The cells that are added on each side, so that no move leads off the array.
const MARGIN: usize = 2;
const MOST_KINDS: usize = 16;

/// A set of layers, a bit for each.
type Layers = u64;

/// The grid with its margin, as one array.
struct Padded {
    /// For each cell, the place of its tile among the puzzle's tiles.
    kinds: Vec<u8>,
    /// The layers in which a cell need not be entered any more. For the margin that is all.
    closed: Vec<Layers>,
    width: usize,
}

/// One move of one layer, worked out beforehand.
struct Exit {
    offset: isize,
    /// What it comes to on each kind of tile.
    into: [Arrival; MOST_KINDS],
}

/// The layer that a move leads to, and all that this covers. A forbidden move covers none.
#[derive(Clone, Copy, Default)]
struct Arrival {
    layer: u32,
    covered: Layers,
}

#[derive(Clone, Copy, Default)]
struct Queued {
    place: u32,
    layer: u32,
}

/// The distance of the nearest goal, or `None` if there is no route.
pub(super) fn answer(maze: &Maze) -> Option<u32> {
    let Padded { kinds, mut closed, width } = Padded::new(maze);
    let place = |row: usize, col: usize| (row + MARGIN) * width + col + MARGIN;
    let layers = 0..maze.most_layers().min(Layers::BITS as usize) as u16;
    let covers = maze.puzzle().rules().covers;
    let covered = |layer| layers.clone().filter(move |&other| covers(layer, other));
    let covered: Vec<Layers> =
        layers.clone().map(|layer| covered(layer).map(|other| 1 << other).sum()).collect();
    let exits: Vec<Vec<Exit>> = layers.map(|layer| exits(maze, layer, width, &covered)).collect();
    let most_moves = maze.moves(Order::default()).len();
    let goals = maze.cells().filter(|&cell| maze.is_goal(cell));
    let mut is_goal = vec![false; kinds.len()];
    for goal in goals {
        is_goal[place(goal.row(), goal.col())] = true;
    }

    let start = place(maze.start().row(), maze.start().col());
    closed[start] = covered[0];
    let mut frontier = vec![Queued { place: start as u32, layer: 0 }];
    let mut next = Vec::new();
    let mut moves = 0;
    while !frontier.is_empty() {
        // Every move is written down, and kept only if it is made. That spares the processor a guess.
        next.resize(next.len().max(most_moves * frontier.len()), Queued::default());
        let mut kept = 0;
        for &Queued { place, layer } in &frontier {
            if is_goal[place as usize] {
                return Some(maze.distance_after(moves));
            }
            for exit in &exits[layer as usize] {
                let to = (place as usize).wrapping_add_signed(exit.offset);
                let Arrival { layer, covered } = exit.into[usize::from(kinds[to]) % MOST_KINDS];
                let before = closed[to];
                closed[to] = before | covered;
                next[kept] = Queued { place: to as u32, layer };
                kept += usize::from(closed[to] != before);
            }
        }
        frontier.clear();
        frontier.extend_from_slice(&next[..kept]);
        moves += 1;
    }
    None
}

impl Padded {
    fn new(maze: &Maze) -> Self {
        let mut kind_of = [0; 128];
        for (kind, tile) in (0..).zip(maze.puzzle().tiles()) {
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
fn exits(maze: &Maze, layer: u16, width: usize, covered: &[Layers]) -> Vec<Exit> {
    let puzzle = maze.puzzle();
    let exit = |step: Move| {
        let mut into = [Arrival::default(); MOST_KINDS];
        for (arrival, onto) in into.iter_mut().zip(puzzle.tiles()) {
            let attempt = Try { carried: layer, step, onto, allowance: maze.allowance() as u16 };
            if let Ok(layer) = puzzle.carry(attempt) {
                *arrival = Arrival { layer: layer.into(), covered: covered[usize::from(layer)] };
            }
        }
        Exit { offset: isize::from(step.down) * width as isize + isize::from(step.right), into }
    };
    let exits = maze.moves(Order::default()).into_iter().map(exit);
    exits.filter(|exit| exit.into.iter().any(|arrival| arrival.covered != 0)).collect()
}
