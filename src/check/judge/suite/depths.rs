//! Mazes that need every one of K breaks or jumps, for every K, or many of the keys.
//!
//! A random maze is decided in its first few layers. Put between two tunnels that use up so much
//! of K, it is decided in whichever layers are wanted, the last one included.

use super::detours::{small_maze, winding_maze};
use super::keys;
use super::shaping::{nearest_k, short_jumps};
use crate::maze::{Cell, Dice, Maze};
use crate::rules::{Direction, Problem, Tile};
use crate::search::solver;

const COUNT: usize = 300;
/// No tunnel is made for a K beyond this.
const DEEPEST: usize = 30;

pub(super) fn mazes(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let deepest = nearest_k(problem, DEEPEST) as usize;
    let mut mazes = keys::bunches(problem, dice);
    let has_tunnels =
        problem.is_k_a_count() && problem.has_corner_ends() && problem.has_only_walls();
    if !has_tunnels || !(2..=DEEPEST).contains(&deepest) {
        return mazes;
    }
    // A room to fill in the last layer, as there is no way on.
    let room = Maze::from_fn(12, 12, |_| false).for_problem(problem);
    mazes.push(between_tunnels(&room, deepest, 1).with_count(deepest as u32));
    while mazes.len() < COUNT {
        let core =
            if dice.chance(60) { winding_maze(problem, dice) } else { small_maze(problem, dice) };
        let own = core.k() as usize;
        if own > nearest_k(problem, 3) as usize || !needs_all_of_k(&core) && dice.chance(70) {
            continue;
        }
        let k = if dice.chance(50) { deepest } else { dice.between(own, deepest) };
        let spare = k - own;
        let before = [0, spare, dice.between(0, spare)][dice.below(3)];
        let maze = between_tunnels(&core, before, spare - before).with_count(k as u32);
        mazes.push(if dice.chance(50) { maze.transposed() } else { maze });
    }
    mazes.sort_by_key(Maze::area);
    mazes
}

fn needs_all_of_k(maze: &Maze) -> bool {
    let one_less = maze.clone().with_count(maze.k().saturating_sub(1));
    solver::answer(&one_less) != solver::answer(maze)
}

/// The maze in solid rock, so far from the start and the goal that it takes `before` of K to get
/// there and `after` to get on.
fn between_tunnels(core: &Maze, before: usize, after: usize) -> Maze {
    let jump = short_jumps(core.problem()).into_iter().find(|step| step.down > 0 && step.right > 0);
    // The cells of a tunnel that are open: each landing, or else only its far end.
    let tunnel = |from: Cell, length: usize| {
        let step = jump.unwrap_or(Direction::Down.into());
        let mut cells: Vec<Cell> = std::iter::successors(Some(from), |cell| Some(cell.after(step)))
            .take(length + 1 + usize::from(jump.is_none() && length > 0))
            .collect();
        let end = cells.last().copied().unwrap_or(from);
        cells.retain(|_| jump.is_some());
        (cells, end)
    };
    let (mut open, corner) = tunnel(Cell::default(), before);
    let (landings, goal) =
        tunnel(Cell::new(corner.row() + core.rows() - 1, corner.col() + core.cols() - 1), after);
    open.extend(landings);
    let is_open_in_core = |cell: Cell| {
        let (row, col) =
            (cell.row().checked_sub(corner.row())?, cell.col().checked_sub(corner.col())?);
        Some(core.tile(Cell::new(row, col))? == Tile::OPEN)
    };
    let is_wall = |cell| is_open_in_core(cell) != Some(true) && !open.contains(&cell);
    Maze::from_fn(goal.row() + 1, goal.col() + 1, is_wall).for_problem(core.problem())
}
