//! Right solutions with one small slip each. Most of them are wrong.
//!
//! The suite is held to failing them, and judge data is chosen to.

mod any;
#[cfg(test)]
mod by_hand;
mod input;
mod mutator;
mod walls;

use crate::maze::Maze;
use crate::rules::Problem;
use crate::search::solver;
use input::{ParsedMaze, Solution};
use mutator::{Mutation, Mutator};

/// A maze, ready for the solutions.
pub(super) struct PreparedMaze {
    input: ParsedMaze,
    moves: i32,
    states: usize,
}

/// One of a problem's solutions, with one change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mutant {
    solution: Solution,
    mutation: Mutation,
}

impl PreparedMaze {
    pub fn of(maze: &Maze, problem: &Problem) -> Self {
        let moves = solver::answer(maze).map_or(-1, |distance| maze.moves_at(distance) as i32);
        let input = ParsedMaze::of(maze, *problem.judged_ks().end());
        Self { input, moves, states: maze.area() * maze.most_layers() }
    }

    fn fails(&self, solution: Solution, mutator: &Mutator) -> bool {
        mutator.steps.set(1000 + 10 * self.states);
        solution(&self.input, mutator) != Some(self.moves)
    }
}

impl Mutant {
    /// Those that change a line which some of these cases come to.
    pub fn all<'a>(
        problem: &Problem,
        cases: impl Iterator<Item = &'a PreparedMaze> + Clone,
    ) -> Vec<Self> {
        Self::of(solutions(problem), cases)
    }

    /// The same, of the solution that is written for this problem alone, if one is.
    #[cfg(test)]
    pub fn by_hand<'a>(
        problem: &Problem,
        cases: impl Iterator<Item = &'a PreparedMaze> + Clone,
    ) -> Vec<Self> {
        let solution: Solution = match problem.name.as_str() {
            "1600" => by_hand::knight,
            "1194" => by_hand::keys,
            "16933" => by_hand::night,
            _ => return Vec::new(),
        };
        Self::of(vec![solution], cases)
    }

    fn of<'a>(
        solutions: Vec<Solution>,
        cases: impl Iterator<Item = &'a PreparedMaze> + Clone,
    ) -> Vec<Self> {
        let mut mutants = Vec::new();
        for solution in solutions {
            let mutator = Mutator::default();
            for case in cases.clone() {
                let is_failed = case.fails(solution, &mutator);
                debug_assert!(!is_failed, "a solution is wrong with no change");
            }
            mutants
                .extend(mutator.possible().into_iter().map(|mutation| Self { solution, mutation }));
        }
        mutants
    }

    /// Whether it answers wrongly, or runs away.
    pub fn fails(self, case: &PreparedMaze) -> bool {
        case.fails(self.solution, &Mutator::making(self.mutation))
    }
}

fn solutions(problem: &Problem) -> Vec<Solution> {
    use walls::*;
    if problem.is_one_break() {
        vec![first_arrival, read_at_the_end, most_left, unchecked_walls, two_ends]
    } else if problem.is_walls() {
        vec![first_arrival, read_at_the_end, most_left]
    } else {
        vec![any::any]
    }
}
