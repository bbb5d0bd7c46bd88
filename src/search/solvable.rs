//! Random mazes of any problem. It takes a search to see that their gates leave a way out.

use super::counterexample::{Target, defeat};
use super::solver;
use super::strategy::Strategy;
use crate::maze::{Case, Cell, Dice, Entry, Maze, MazeSpec, MazeStyle, Order, furnish, generate};
use crate::rules::{Look, Problem, Tile};

/// A maze of any problem in a style.
pub(crate) fn generate_for(spec: MazeSpec, style: MazeStyle) -> Maze {
    let MazeSpec { problem, rows, cols, k, seed } = spec;
    let dice = &mut Dice::new(seed);
    // A snake's walls must be too thick to get through, by breaking them or by jumping.
    let longest_jump =
        problem.jumps().into_iter().map(|(_, by)| by.reach() as u32).fold(1, u32::max);
    let passable = if problem.breaking().is_some() { k } else { longest_jump - 1 };
    let maze = furnish(generate(style, rows, cols, passable, dice), problem, dice);
    with_a_way_out(maze.with_k(k), dice)
}

/// Takes out gates until there is a route, if that can give one, and then walls if the judge
/// promises a route.
fn with_a_way_out(maze: Maze, dice: &mut Dice) -> Maze {
    let problem = maze.problem();
    let may_go = |tile: &Tile| match problem.look(*tile) {
        Look::Wall => problem.input.is_always_solvable,
        look => look.is_gate() && problem.input.paired.is_none(),
    };
    let mut blocks: Vec<Cell> = maze.cells_with(problem.tiles().filter(may_go).collect()).collect();
    if blocks.is_empty() {
        return maze;
    }
    let (mut opened, mut taken) = (maze.clone(), 0);
    while solver::answer(&opened).is_none() {
        if blocks.is_empty() {
            return maze;
        }
        // A big maze may need thousands taken out, and each look is a search.
        for _ in 0..=taken / 8 {
            dice.draw(&mut blocks).inspect(|&cell| opened.set_tile(cell, Tile::OPEN));
            taken += 1;
        }
    }
    if opened.keeps_promises() { opened } else { maze }
}

/// The library's mazes for a problem. If it has none, it is a maze that is made to defeat one
/// array, or else any.
pub(crate) fn mazes_to_show(problem: &'static Problem, name: &str) -> Vec<Entry> {
    let library = Entry::library_of(problem);
    if !library.is_empty() {
        return library;
    }
    let k = problem.usual_k(Strategy::Single.least_to_defeat(problem));
    let spec = MazeSpec { problem, rows: 4, cols: 6, k, seed: 1 };
    let target = Target { strategy: Strategy::Single, order: Some(Order::default()) };
    let found = defeat(spec, target, 1_000_000);
    let maze = found.unwrap_or_else(|_| generate_for(spec, MazeStyle::Scattered(25)));
    vec![Entry::new(name, Case::from(maze))]
}
