//! The suite is held to its purpose: it must fail every small mutation of a right solution that is
//! wrong at all.

mod mutator;
mod solutions;

use mutator::{Mutation, Mutator};
use solutions::{Input, Solution};

use super::{STAGES, mazes, with_judged_allowance};
use crate::hunt::{self, Dice};
use crate::judge::Stage;
use crate::maze::{Maze, Problem};
use crate::solver;

/// A maze, ready for the solutions.
struct Case {
    input: Input,
    moves: i32,
    states: usize,
}

impl Case {
    fn of(maze: &Maze, problem: &Problem) -> Self {
        let moves = solver::answer(maze).map_or(-1, |distance| maze.moves_at(distance) as i32);
        let input = Input::of(maze, *problem.judged_allowances.end());
        Self { input, moves, states: maze.area() * maze.most_layers() }
    }

    fn fails(&self, solution: Solution, mutator: &Mutator) -> bool {
        mutator.steps.set(1000 + 100 * self.states);
        solution(&self.input, mutator) != Some(self.moves)
    }
}

fn quick_suite(problem: &'static Problem, seed: u64) -> Vec<Case> {
    let stages = STAGES.into_iter().filter(|&stage| stage != Stage::FullSize);
    // The biggest maze is there for its time, and would take up most of this test's.
    stages
        .flat_map(|stage| mazes(stage, problem, seed))
        .filter(|maze| maze.area() < 20_000)
        .map(|maze| Case::of(&maze, problem))
        .collect()
}

/// Mazes of any density that owe nothing to the suite's way of choosing.
fn random_cases(problem: &'static Problem, count: usize) -> Vec<Case> {
    let dice = &mut Dice::new(99);
    let case = |_| {
        let (rows, cols, percent) = (dice.between(1, 10), dice.between(1, 10), dice.between(5, 70));
        let allowance = if dice.chance(70) { dice.between(0, 3) } else { dice.between(4, 10) };
        let walls = hunt::scattered(rows, cols, percent, dice).with_allowance(allowance as u32);
        Case::of(&with_judged_allowance(hunt::furnish(walls, problem, dice), problem), problem)
    };
    (0..count).map(case).collect()
}

/// The solutions that fit a problem.
fn solutions(number: &str) -> Vec<Solution> {
    use solutions::*;
    match number {
        "2206" => vec![first_arrival, read_at_the_end, most_left, unchecked_walls, two_ends],
        "1600" => vec![knight],
        "1194" => vec![keys],
        "16933" => vec![night],
        _ => vec![first_arrival, read_at_the_end, most_left],
    }
}

/// The mutations of a solution, which is checked to be right.
fn mutations(solution: Solution, cases: &[Case]) -> Vec<Mutation> {
    let mutator = Mutator::default();
    assert!(cases.iter().all(|case| !case.fails(solution, &mutator)));
    mutator.possible().into_iter().collect()
}

/// A mutant is known to be wrong if the suite of any seed fails it, or any of the random mazes.
fn assert_no_wrong_mutant_survives(number: &str, seeds: u64, random: usize) {
    let problem = Problem::numbered(number).unwrap();
    let suites: Vec<Vec<Case>> = (1..=seeds).map(|seed| quick_suite(problem, seed)).collect();
    let random = random_cases(problem, random);
    let (mut all, mut wrong, mut survivors) = (0, 0, Vec::new());
    for (index, solution) in solutions(number).into_iter().enumerate() {
        for mutation in mutations(solution, &random[..200]) {
            let mutator = Mutator::making(mutation);
            let kills = |cases: &[Case]| cases.iter().any(|case| case.fails(solution, &mutator));
            let missed = suites.iter().filter(|suite| !kills(suite)).count();
            let is_wrong = missed < suites.len() || kills(&random);
            if is_wrong && missed > 0 {
                survivors.push(format!("solution {index}, {mutation:?}, on {missed} seeds"));
            }
            all += 1;
            wrong += usize::from(is_wrong);
        }
    }
    println!("{number}: {} mazes, {all} mutants, {wrong} wrong", suites[0].len());
    assert!(survivors.is_empty(), "{number}:\n{}", survivors.join("\n"));
    assert!(2 * wrong > all, "{number}");
}

#[test]
fn the_quick_suite_fails_every_wrong_mutant_for_one_break() {
    assert_no_wrong_mutant_survives("2206", 1, 1000);
}

#[test]
fn the_quick_suite_fails_every_wrong_mutant_for_the_other_problems() {
    for number in ["14442", "1194", "16933"] {
        assert_no_wrong_mutant_survives(number, 1, 500);
    }
}

#[test]
#[ignore = "takes minutes; run it with --release after a change to the suite"]
fn the_quick_suite_fails_every_wrong_mutant_on_many_seeds() {
    std::thread::scope(|scope| {
        for problem in Problem::ALL {
            scope.spawn(|| assert_no_wrong_mutant_survives(problem.number, 10, 5000));
        }
    });
}
