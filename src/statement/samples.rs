//! The samples of a statement. They show the rules at work, and do not show that one array is wrong.

use std::cmp::Reverse;

use crate::maze::{Dice, Maze, Order, furnish, scattered};
use crate::rules::{Problem, Role};
use crate::search::{self, Strategy, as_judged, is_within_limits, solver};

/// The rows, the columns and the K that each sample should have, and whether it has a route.
/// None is square, so that a program which mixes up the sides fails early.
const WANTED: [(usize, usize, u32, bool); 3] = [(5, 6, 1, true), (5, 7, 2, true), (4, 5, 1, false)];
/// For each sample, so many mazes are tried, or fewer if they would have more states than these.
const MOST_TRIED: usize = 2000;
const MOST_STATES: usize = 2_000_000;

/// Up to three, the same each time. There are none if no maze keeps the problem's promises.
pub(crate) fn samples(problem: &'static Problem) -> Vec<Maze> {
    let plainer = without_its_main_move(problem);
    let dice = &mut Dice::new(1);
    let mut samples: Vec<Maze> = Vec::new();
    for (rows, cols, k, has_route) in WANTED {
        let (mut tried, mut states) = (Vec::new(), 0);
        while tried.len() < MOST_TRIED && states < MOST_STATES {
            let maze = random_maze(problem, (rows, cols, k), dice);
            states += maze.area() * maze.most_layers();
            tried.push(maze);
        }
        tried.retain(|maze| is_within_limits(maze, problem) && !samples.contains(maze));
        // A second sample is better than none, whatever its answer.
        let is_wanted = |maze: &Maze| solver::answer(maze).is_some() == has_route;
        if samples.len() >= 2 || tried.iter().any(is_wanted) {
            tried.retain(is_wanted);
        }
        tried.sort_by_cached_key(|maze| Reverse(interest(maze, plainer)));
        let best = tried.iter().find(|maze| one_array_passes(maze)).or(tried.first());
        samples.extend(best.cloned());
    }
    samples
}

fn random_maze(
    problem: &'static Problem,
    (rows, cols, k): (usize, usize, u32),
    dice: &mut Dice,
) -> Maze {
    let walls = scattered(rows, cols, dice.between(20, 55), dice).with_k(k);
    let mut maze = furnish(walls, problem, dice);
    for place in problem.input.others() {
        if problem.input.numbers[place].role == Role::Deadline {
            let moves = dice.between(rows + cols, rows * cols);
            maze.set_numbers(maze.numbers().with(place, moves as u32));
        }
    }
    as_judged(maze, problem)
}

/// The problem as it would be without the move that makes it worth setting.
fn without_its_main_move(problem: &'static Problem) -> &'static Problem {
    let main = problem.main_move();
    let remove = |edited: &mut Problem| edited.rules.retain(|rule| Some(rule.name) != main);
    // Mazes point at their problem, so it must live as long as the program.
    Box::leak(Box::new(problem.of_mazes().edited(remove)))
}

/// Whether the main move matters to the answer, and then how far the search goes.
fn interest(maze: &Maze, plainer: &'static Problem) -> (bool, usize) {
    match solver::answer(maze) {
        Some(answer) => (solver::answer(&maze.under(plainer)) != Some(answer), answer as usize),
        None => (false, search::run(maze, Order::default(), Strategy::Single).queued),
    }
}

/// Whichever way a student has ordered the four steps.
fn one_array_passes(maze: &Maze) -> bool {
    let truth = solver::answer(maze);
    let passes = |order| !search::run(maze, order, Strategy::Single).answer.is_wrong(truth);
    Order::all().into_iter().all(passes)
}
