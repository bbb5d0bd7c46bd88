//! Small random mazes, picked for what their routes demand of a search.

use std::collections::HashMap;

use super::corridors::blocked;
use super::shaping::{any_cell, furnished, nearest_k};
use crate::maze::{Dice, Maze, MazeStyle, Order, generate};
use crate::rules::{Direction, MoveName, Offset, Problem, Tile};
use crate::search::{as_judged, is_within_limits, solver};

/// What a maze demands of a search.
#[derive(PartialEq, Eq, Hash)]
enum Demand {
    /// There is no route, but with one more K there would be.
    OneShort,
    Route {
        goes_up: bool,
        goes_left: bool,
        waits: bool,
        last: Option<LastMove>,
        uses_all: bool,
    },
}

/// The last move of a route that does more than walk.
#[derive(PartialEq, Eq, Hash)]
struct LastMove {
    name: MoveName,
    /// Its own direction and that of the next move, where they are steps.
    enters: Option<Direction>,
    leaves: Option<Direction>,
    is_late: bool,
}

/// A small random maze. A greater K gets more walls, or it would not matter.
pub(crate) fn small_maze(problem: &'static Problem, dice: &mut Dice) -> Maze {
    let most = if dice.chance(80) { 3 } else { 10 };
    let k = nearest_k(problem, dice.between(1, most));
    let long = dice.between(3, 9);
    let (rows, cols) = (dice.between(2, 7), long + k as usize / 2);
    let style = if dice.chance(15) {
        MazeStyle::Corridors
    } else if k == 0 && (problem.is_k_a_count() || !problem.enters_walls()) {
        MazeStyle::Scattered(dice.between(10, 35))
    } else {
        MazeStyle::Scattered(dice.between(25, 50) + 4 * k as usize)
    };
    let walls = generate::generate(style, rows, cols, k, dice);
    let maze = furnished(walls, problem, dice);
    if dice.chance(50) { as_judged(maze.transposed(), problem) } else { maze }
}

/// Whether the shortest route takes more moves than the walk across an empty grid. Few random
/// mazes are like that, and they expose far more mistakes than the rest.
pub(crate) fn must_detour(maze: &Maze) -> bool {
    let direct = maze.start().moves_to(maze.goal()) as usize;
    solver::answer(maze).is_some_and(|distance| maze.moves_at(distance) > direct)
}

/// A small maze whose route has been made to wind: a wall is built or removed wherever that leaves
/// the route no shorter.
pub(crate) fn winding_maze(problem: &'static Problem, dice: &mut Dice) -> Maze {
    let mut maze = small_maze(problem, dice);
    let mut longest = solver::answer(&maze);
    for _ in 0..dice.between(1, 4) * maze.area() {
        let cell = any_cell(&maze, dice);
        let Some(tile @ (Tile::OPEN | Tile::WALL)) = maze.tile(cell) else { continue };
        maze.set_wall(cell, tile == Tile::OPEN);
        match solver::answer(&maze) {
            length if length >= longest => longest = length,
            _ => maze.set_tile(cell, tile),
        }
    }
    maze
}

/// A blocked corridor, with as much of the rock taken away as leaves its route the shortest.
fn eroded_maze(corridors: &[Maze], problem: &'static Problem, dice: &mut Dice) -> Option<Maze> {
    let corridor = corridors.get(dice.below(corridors.len()))?.clone().for_problem(problem);
    let mut maze = as_judged(corridor, problem);
    let length = solver::answer(&maze)?;
    let route = solver::route(&maze, Order::default(), length)?;
    for _ in 0..dice.between(1, 3) * maze.area() / 2 {
        let cell = any_cell(&maze, dice);
        if maze.is_wall(cell) && route.iter().all(|state| state.cell != cell) {
            maze.set_wall(cell, false);
            maze.set_wall(cell, solver::answer(&maze) != Some(length));
        }
    }
    Some(if dice.chance(50) { maze.transposed() } else { maze })
}

/// A few mazes for each demand that turns up, many detours and some random ones, smallest first.
pub(super) fn mazes(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let mut pool: Vec<Maze> = (0..3000).map(|_| small_maze(problem, dice)).collect();
    let mut others = pool.split_off(pool.len() - 50);
    others.extend(pool.iter().filter(|maze| must_detour(maze)).take(100).cloned());
    let winding: Vec<Maze> = (0..600).map(|_| winding_maze(problem, dice)).collect();
    others.extend(winding.iter().filter(|maze| must_detour(maze)).take(150).cloned());
    pool.extend(winding);
    let mut corridors = [blocked("DRURD", 1), blocked("DDRRULURRDD", 1)].concat();
    if nearest_k(problem, 2) == 2 {
        corridors.extend(blocked("DRURD", 2));
    }
    others.extend((0..100).filter_map(|_| eroded_maze(&corridors, problem, dice)));
    pool.retain(|maze| is_within_limits(maze, problem));
    pool.sort_by_key(Maze::area);
    let mut counts = HashMap::new();
    let mut mazes = Vec::new();
    for maze in pool {
        let Some(demand) = demand(&maze) else { continue };
        let most = if demand == Demand::OneShort { 16 } else { 4 };
        let count = counts.entry(demand).or_insert(0);
        if *count < most {
            *count += 1;
            mazes.push(maze);
        }
    }
    mazes.extend(others);
    mazes.sort_by_key(Maze::area);
    mazes
}

/// `None` if the order of the steps changes the route: a search could then get round the demand.
fn demand(maze: &Maze) -> Option<Demand> {
    let Some(answer) = solver::answer(maze) else {
        let one_more = maze.clone().with_count(maze.k() + 1);
        return solver::answer(&one_more).map(|_| Demand::OneShort);
    };
    let route = solver::route(maze, Order::default(), answer)?;
    if route != solver::route(maze, Order::all().last()?, answer)? {
        return None;
    }
    let moves: Vec<Offset> =
        route.windows(2).map(|pair| Offset::between(pair[0].cell, pair[1].cell)).collect();
    let (mut last, mut stairs) = (None, 0);
    for (at, pair) in route.windows(2).enumerate() {
        let Some(special) = maze.special(pair[0], pair[1]) else { continue };
        stairs += u32::from(special.is_stair);
        last = Some(LastMove {
            name: special.name,
            enters: moves[at].direction(),
            leaves: moves.get(at + 1).and_then(|step| step.direction()),
            is_late: 2 * (at + 1) > route.len(),
        });
    }
    Some(Demand::Route {
        goes_up: moves.iter().any(|step| step.down < 0),
        goes_left: moves.iter().any(|step| step.right < 0),
        waits: moves.contains(&Offset::STAY),
        last,
        uses_all: stairs >= maze.k(),
    })
}
