//! Mazes that are a test by their size.

use super::shaping::{self, both_ways, nearest_k, with_goal_walled_in};
use super::{k_for_a_hunt, keys};
use crate::maze::{Cell, Dice, Maze, MazeSpec, MazeStyle, generate};
use crate::rules::Problem;
use crate::search::{self, Strategy, Target, is_within_limits, solver};

/// The longest side of a maze in which a search is made to fill all its layers. Beyond that a
/// right program could be too slow on a machine that is slower than the judge.
const MOST_FILLED_SIDE: usize = 300;
const MIDDLING_SIDE: usize = 250;

/// Sides of two digits and more, as far as the problem goes.
pub(super) fn tall_and_wide(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let side = problem.judged_side();
    let mut maze = |style, rows: usize, cols: usize, k| {
        let k = nearest_k(problem, k);
        let walls = generate::generate(style, rows.min(side), cols.min(side), k, dice);
        furnished(&walls, problem, dice)
    };
    let mut mazes = both_ways(vec![
        maze(MazeStyle::Scattered(25), 10, 10, 2),
        maze(MazeStyle::Corridors, 3, 12, 1),
        maze(MazeStyle::Corridors, 13, 21, 3),
        maze(MazeStyle::Scattered(60), 12, 15, 10),
        maze(MazeStyle::Snake, 19, 19, 1),
        maze(MazeStyle::Scattered(0), 1, 100, 1),
        maze(MazeStyle::Corridors, 11, 105, 2),
        maze(MazeStyle::Scattered(0), 1, 1000, 5),
        maze(MazeStyle::Corridors, 3, 1000, 1),
        maze(MazeStyle::Corridors, 51, 51, 7),
        maze(MazeStyle::Scattered(30), 100, 100, 4),
        maze(MazeStyle::Snake, 103, 101, 1),
    ]);
    mazes.extend(great_k(problem));
    // Enough to show a time that grows with the square of the cells.
    let middling = dense(side.min(MIDDLING_SIDE), dice).with_count(nearest_k(problem, 1));
    mazes.push(furnished(&middling, problem, dice));
    mazes.extend(keys::longest_route(problem, side.min(25), dice));
    let (rows, cols, k) = (side.min(120), side.min(110), k_for_a_hunt(problem, 1));
    let spec = MazeSpec { problem, rows, cols, k, seed: dice.seed() };
    mazes.extend(search::defeat(spec, Target { strategy: Strategy::Single, order: None }, 200_000));
    if problem.own_solver.is_none() {
        // Strewn tiles and moved ends may have cut every route short, so this one has neither.
        let side = side.min(103);
        mazes.push(generate::generate(MazeStyle::Snake, side, side, 0, dice).for_problem(problem));
    }
    mazes
}

/// Rock that takes more breaks than 32 or 64 bits can mark, where K may be so great. The open cells
/// keep K below the number that gets through any maze.
fn great_k(problem: &'static Problem) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for (rows, cols) in [(5, 38), (36, 38)] {
        let walls = rows + cols - 5;
        if problem.is_k_a_count() && nearest_k(problem, walls) as usize == walls {
            let rock = Maze::from_fn(rows, cols, |cell| cell.row() > 0 || cell.col() > 2);
            mazes.push(rock.for_problem(problem).with_count(walls as u32));
        }
    }
    mazes
}

/// For time, memory, recursion depth, overflow and made-up infinities.
pub(super) fn full_size(problem: &'static Problem, dice: &mut Dice) -> Vec<Maze> {
    let (side, most) = (problem.judged_side(), *problem.judged_ks().end());
    let open = Maze::from_fn(side, side, |_| false).with_count(most);
    let mut walls = Vec::new();
    if most > 1 {
        walls.push(dense(side.min(MOST_FILLED_SIDE), dice).with_count(most));
    }
    walls.push(open.clone());
    walls.push(dense(side, dice));
    walls.push(generate::generate(MazeStyle::Snake, side, side, 1, dice));
    if side <= MOST_FILLED_SIDE {
        walls.push(with_goal_walled_in(open, problem));
        // Solid rock, with a break for each wall on the way, and with one too few.
        let solid = Maze::from_fn(side, side, |_| true);
        let on_the_way = (2 * side as u32).saturating_sub(3);
        walls.push(solid.clone().with_count(on_the_way));
        walls.push(solid.with_count(on_the_way.saturating_sub(1)));
    }
    let mut mazes: Vec<Maze> =
        walls.into_iter().map(|walls| furnished(&walls, problem, dice)).collect();
    mazes.extend(keys::full_size(problem, dice));
    mazes
}

/// These walls as a maze of a problem. Its other tiles and its ends are placed anew, a few times,
/// if they bar the way.
fn furnished(walls: &Maze, problem: &'static Problem, dice: &mut Dice) -> Maze {
    let is_plain = problem.has_only_walls() && problem.has_corner_ends();
    let mut maze = shaping::furnished(walls.clone(), problem, dice);
    for _ in 0..20 {
        if is_plain
            || maze.rules().check().is_err()
            || is_within_limits(&maze, problem) && solver::answer(&maze).is_some()
        {
            break;
        }
        maze = shaping::furnished(walls.clone(), problem, dice);
    }
    maze
}

/// Many walls, but open corners, or the start would often be walled in.
fn dense(side: usize, dice: &mut Dice) -> Maze {
    let is_corner =
        |cell: Cell| cell.row().max(cell.col()) < 8 || cell.row().min(cell.col()) + 8 >= side;
    Maze::from_fn(side, side, |cell| dice.chance(35) && !is_corner(cell))
}
