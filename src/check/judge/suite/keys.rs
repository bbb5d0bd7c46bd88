//! Mazes that are aimed at tiles which change what is carried, and at those which ask for it.
//!
//! They are called keys and doors here, though they may be a sword and a wall.

use super::shaping::with_goal_walled_in;
use crate::maze::{Cell, Dice, Maze, MazeStyle, Order, generate};
use crate::rules::{Effect, Problem, Rule, Tile};
use crate::search::solver;

/// Rows that try one key. `x` stands for that key, `y` for another, and capitals for their doors.
const ROWS: [&str; 9] =
    ["SxXG", "xSXG", "SXG", "SXxG", "SyXG", "y.S.xXG", "xSxXX.XG", "Sxx.XG", "yXSxYG"];
/// Rows that try the ends: several goals, and a start or a goal that must be crossed.
const ENDS: [&str; 9] =
    ["GS", "G..S.G", "G.S..G", "G#S..G", "GXS..xG", "GXSx....G", "x.S.X.G", "S.G.x", "Sx#G"];

/// A key, and its door. The floor stands in for a door that it does not have.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pair {
    key: Tile,
    door: Tile,
}

fn pairs_of(problem: &Problem) -> Vec<Pair> {
    let is_for = |rule: &Rule, tile| rule.enters(tile) && !rule.enters(Tile::OPEN);
    let pair_of = |key: Tile| {
        let mut effects =
            problem.rules.iter().filter(|rule| is_for(rule, key)).flat_map(|rule| &rule.effects);
        let is_a_gain = |effect: &&Effect| {
            !matches!(effect, Effect::Spend(_)) && problem.clock() != Some(effect.variable())
        };
        let place = effects.find(is_a_gain)?.variable();
        let bit_of = |tile| problem.variables[place].bit_of(tile);
        let asks = |door| problem.rules.iter().any(|rule| is_for(rule, door) && rule.asks(place));
        let doors = problem.tiles().filter(|&door| bit_of(door) == bit_of(key) && asks(door));
        Some(Pair { key, door: doors.last().unwrap_or(Tile::OPEN) })
    };
    problem.tiles().filter_map(pair_of).collect()
}

/// The tiles of the start and of the goal. The floor stands in where an end has none.
fn ends_of(problem: &Problem) -> [Tile; 2] {
    [problem.start.site, problem.goal.site].map(|site| site.tiles().first().unwrap_or(Tile::OPEN))
}

/// Small mazes for each key, for the ends, and for all keys together.
pub(super) fn edges(problem: &'static Problem) -> Vec<Maze> {
    let keys = pairs_of(problem);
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
    let (all_keys, [start, goal]) = (pairs_of(problem), ends_of(problem));
    while !all_keys.is_empty() && mazes.len() < 100 {
        let mut unplaced = all_keys.clone();
        let (mut tiles, mut doors) = (vec![Tile::OPEN; dice.between(1, 8)], Vec::new());
        for _ in 0..dice.between(all_keys.len().min(2), all_keys.len()) {
            let Some(Pair { key, door }) = dice.draw(&mut unplaced) else { break };
            tiles.insert(dice.below(tiles.len()), key);
            doors.push(door);
        }
        tiles.insert(dice.between(1, tiles.len()), start);
        tiles.extend(doors);
        tiles.push(goal);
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
    let (keys, side) = (pairs_of(problem), problem.judged_side());
    if keys.is_empty() {
        return Vec::new();
    }
    let mut field = Maze::new(problem, side, side, Vec::new());
    let mut free: Vec<Cell> = field.cells().filter(|cell| cell.row() + 2 < side).skip(1).collect();
    for Pair { key, .. } in keys {
        if let Some(cell) = dice.draw(&mut free) {
            field.set_tile(cell, key);
        }
    }
    let mut mazes = vec![with_goal_walled_in(field, problem)];
    mazes.extend(longest_route(problem, side, dice));
    mazes
}

/// A square maze whose route is far longer than it has cells.
pub(super) fn longest_route(
    problem: &'static Problem,
    side: usize,
    dice: &mut Dice,
) -> Option<Maze> {
    if pairs_of(problem).is_empty() {
        return None;
    }
    back_and_forth(problem, generate::generate(MazeStyle::Snake, side, side, 0, dice))
}

/// Every key is needed, and this one is fetched last, from the end of a row. So the way back is
/// taken with the greatest set of keys, over cells that every smaller set has marked.
fn last_of_all(problem: &'static Problem, last: Pair) -> [Maze; 2] {
    let (pairs, [start, goal]) = (pairs_of(problem), ends_of(problem));
    let mut tiles = vec![last.key, Tile::OPEN];
    tiles.extend(pairs.iter().filter(|&&pair| pair != last).map(|pair| pair.key));
    tiles.extend([Tile::OPEN, start, Tile::OPEN, Tile::OPEN]);
    tiles.extend(pairs.iter().map(|pair| pair.door));
    tiles.push(goal);
    let reversed = tiles.iter().rev().copied().collect();
    [tiles, reversed].map(|tiles| Maze::new(problem, 1, tiles.len(), tiles))
}

fn row(problem: &'static Problem, pattern: &str, x: Pair, y: Pair) -> Maze {
    let [start, goal] = ends_of(problem);
    let tile = |letter| match letter {
        'x' => x.key,
        'X' => x.door,
        'y' => y.key,
        'Y' => y.door,
        'S' => start,
        'G' => goal,
        _ => Tile::wall_if(letter == '#' && problem.has_wall()),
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
    for Pair { key, door } in pairs_of(problem) {
        ends[end].push(key);
        end = 1 - end;
        ends[end].push(door);
    }
    let [start, goal] = ends_of(problem);
    ends[end].push(goal);
    let mut tiles: Vec<Tile> = walls
        .tiles()
        .iter()
        .map(|&tile| if problem.has_wall() { tile } else { Tile::OPEN })
        .collect();
    tiles[walls.index(corridor.get(corridor.len() / 2)?.cell)] = start;
    let near = corridor.iter().zip(ends[0].iter().rev());
    let far = corridor.iter().rev().zip(ends[1].iter().rev());
    for (state, &tile) in near.chain(far) {
        tiles[walls.index(state.cell)] = tile;
    }
    Some(Maze::new(problem, walls.rows(), walls.cols(), tiles))
}
