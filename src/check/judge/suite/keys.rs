//! Mazes that are aimed at a problem with keys. For any other there are none.

use crate::maze::{Cell, Dice, Maze, MazeStyle, Order, generate};
use crate::rules::{Problem, Tile};
use crate::search::solver;

/// Rows that try one key. `x` stands for that key, and `y` for another.
const ROWS: [&str; 9] =
    ["0xX1", "x0X1", "0X1", "0Xx1", "0yX1", "y.0.xX1", "x0xXX.X1", "0xx.X1", "yX0xY1"];
/// Rows that try the ends: several exits, and a start that must be crossed again.
const ENDS: [&str; 7] = ["10", "1..0.1", "1.0..1", "1#0..1", "1X0..x1", "1X0x....1", "x.0.X.1"];

fn keys_of(problem: &Problem) -> Vec<u8> {
    problem.puzzle.tiles().filter_map(Tile::key).collect()
}

/// Small mazes for each key, for the ends, and for all keys together.
pub(super) fn edges(problem: &'static Problem) -> Vec<Maze> {
    let keys = keys_of(problem);
    let mut mazes = Vec::new();
    for (index, &key) in keys.iter().enumerate() {
        let other = keys[(index + 1) % keys.len()];
        mazes.extend(ROWS.map(|pattern| row(problem, pattern, key, other)));
        mazes.extend(last_of_all(problem, key));
    }
    if let Some(&key) = keys.first() {
        mazes.extend(ENDS.map(|pattern| row(problem, pattern, key, key)));
        mazes.extend(back_and_forth(problem, Maze::from_fn(1, 2 * keys.len() + 5, |_| false)));
    }
    mazes
}

/// Rows with several keys on either side of the start, and all their doors before the exit.
pub(super) fn bunches(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let mut mazes = Vec::new();
    let all_keys = keys_of(problem);
    while !all_keys.is_empty() && mazes.len() < 100 {
        let mut unplaced = all_keys.clone();
        let (mut tiles, mut doors) = (vec![Tile::OPEN; dice.between(1, 8)], Vec::new());
        for _ in 0..dice.between(2, all_keys.len()) {
            let Some([key, door]) = dice.draw(&mut unplaced).map(Tile::key_and_door) else { break };
            tiles.insert(dice.below(tiles.len()), key);
            doors.push(door);
        }
        tiles.insert(dice.between(1, tiles.len()), Tile::START);
        tiles.extend(doors);
        tiles.push(Tile::EXIT);
        if dice.chance(50) {
            tiles.reverse();
        }
        let maze = Maze::new(problem, 1, tiles.len(), tiles);
        mazes.push(if dice.chance(50) { maze.transposed() } else { maze });
    }
    mazes
}

/// The longest route, and a search through every set of keys.
pub(super) fn full_size(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let (keys, side) = (keys_of(problem), problem.judged_side);
    if keys.is_empty() {
        return Vec::new();
    }
    let mut field = Maze::new(problem, side, side, Vec::new());
    let mut free: Vec<Cell> = field.cells().filter(|cell| cell.row() + 2 < side).skip(1).collect();
    for key in keys {
        if let Some(cell) = dice.draw(&mut free) {
            field.set_tile(cell, Tile::key_and_door(key)[0]);
        }
    }
    let mut mazes = vec![super::shaping::with_goal_walled_in(field)];
    mazes.extend(longest_route(problem, side, dice));
    mazes
}

/// A square maze whose route is far longer than it has cells.
pub(super) fn longest_route(
    problem: &'static Problem,
    side: usize,
    dice: &mut Dice,
) -> Option<Maze> {
    if keys_of(problem).is_empty() {
        return None;
    }
    back_and_forth(problem, generate::generate(MazeStyle::Snake, side, side, 0, dice))
}

/// Every key is needed, and this one is fetched last, from the end of a row. So the way back is
/// taken with the greatest set of keys, over cells that every smaller set has marked.
fn last_of_all(problem: &'static Problem, last: u8) -> [Maze; 2] {
    let pairs = || keys_of(problem).into_iter().map(Tile::key_and_door);
    let last = Tile::key_and_door(last)[0];
    let mut tiles = vec![last, Tile::OPEN];
    tiles.extend(pairs().map(|[key, _]| key).filter(|&key| key != last));
    tiles.extend([Tile::OPEN, Tile::START, Tile::OPEN, Tile::OPEN]);
    tiles.extend(pairs().map(|[_, door]| door));
    tiles.push(Tile::EXIT);
    let reversed = tiles.iter().rev().copied().collect();
    [tiles, reversed].map(|tiles| Maze::new(problem, 1, tiles.len(), tiles))
}

fn row(problem: &'static Problem, pattern: &str, key: u8, other: u8) -> Maze {
    let ([x, x_door], [y, y_door]) = (Tile::key_and_door(key), Tile::key_and_door(other));
    let tile = |letter| match letter {
        'x' => x,
        'X' => x_door,
        'y' => y,
        'Y' => y_door,
        _ => problem.tile(letter).unwrap_or(Tile::OPEN),
    };
    Maze::new(problem, 1, pattern.len(), pattern.chars().map(tile).collect())
}

/// A corridor with the start in its middle, where each key opens the way to the next one at the
/// other end. `walls` is the empty corridor.
fn back_and_forth(problem: &'static Problem, walls: Maze) -> Option<Maze> {
    let walls = walls.with_k(0);
    let corridor = solver::route(&walls, Order::default(), solver::answer(&walls)?)?;
    // What lies at each end, from the inside out.
    let mut ends = [Vec::new(), Vec::new()];
    let mut end = 0;
    for key in keys_of(problem) {
        let [key, door] = Tile::key_and_door(key);
        ends[end].push(key);
        end = 1 - end;
        ends[end].push(door);
    }
    ends[end].push(Tile::EXIT);

    let mut tiles = walls.tiles().to_vec();
    tiles[walls.index(corridor.get(corridor.len() / 2)?.cell)] = Tile::START;
    let near = corridor.iter().zip(ends[0].iter().rev());
    let far = corridor.iter().rev().zip(ends[1].iter().rev());
    for (state, &tile) in near.chain(far) {
        tiles[walls.index(state.cell)] = tile;
    }
    Some(Maze::new(problem, walls.rows(), walls.cols(), tiles))
}
