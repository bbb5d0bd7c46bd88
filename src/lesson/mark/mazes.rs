//! The mazes on which a mark is tried: those of the library, and then random ones without end.

use crate::maze::{Dice, Entry, Maze, MazeSpec, MazeStyle, Order};
use crate::rules::Problem;
use crate::search::{self, Strategy, generate_for, mazes_to_show, solver};

/// Two boards of this size fit the screen, with their words.
const MOST_ROWS: usize = 5;
const MOST_COLS: usize = 7;

/// Where the input has a deadline, this one is ample and still looks like one.
const DEADLINE: u32 = 30;

/// A maze that is worth walking has so many cells, and so many moves on its shortest route.
const LEAST_AREA: usize = 15;
const LEAST_MOVES: usize = 6;
const TRIES_FOR_A_WALK: usize = 3000;

/// The K that a mark must be right for. It takes 2 for a count to be more than a yes or a no.
pub(super) fn k_of(problem: &'static Problem) -> u32 {
    let judged = *problem.judged_ks().end();
    problem.usual_k(Some(if problem.is_k_a_count() { judged.min(2) } else { 1 }))
}

/// Always the same mazes, in the same order. Not all of them have a route.
pub(super) fn mazes_of(problem: &'static Problem) -> impl Iterator<Item = Maze> {
    let (k, mut dice) = (k_of(problem), Dice::new(1));
    let fits = move |maze: &Maze| {
        maze.rows() <= MOST_ROWS
            && maze.cols() <= MOST_COLS
            && (maze.k() == k || problem.at_most.is_some())
    };
    let library = Entry::library_of(problem).into_iter().map(|entry| entry.case.maze).filter(fits);
    let [least_rows, least_cols] = problem.least_sides();
    let random = std::iter::repeat_with(move || {
        let rows = dice.between(2, MOST_ROWS - 1).max(least_rows);
        let cols = dice.between(3, MOST_COLS).max(least_cols);
        let spec = MazeSpec { problem, rows, cols, k, seed: dice.seed() };
        let mut maze = generate_for(spec, MazeStyle::Scattered(dice.between(10, 55)));
        if let Some(place) = problem.at_most.and_then(|most| most.number) {
            maze.set_numbers(maze.numbers().with(place, DEADLINE));
        }
        maze
    });
    library.chain(random)
}

/// A maze that shows what the rules are about, since one array is wrong on it.
pub(crate) fn maze_to_walk(problem: &'static Problem) -> Option<Maze> {
    let is_worth_it = |maze: &Maze| {
        let truth = solver::answer(maze);
        maze.area() >= LEAST_AREA
            && truth.is_some_and(|truth| maze.moves_at(truth) >= LEAST_MOVES)
            && search::run(maze, Order::default(), Strategy::Single).answer.is_wrong(truth)
    };
    let any = || Some(mazes_to_show(problem, "").into_iter().next()?.case.maze);
    mazes_of(problem).take(TRIES_FOR_A_WALK).find(is_worth_it).or_else(any)
}
