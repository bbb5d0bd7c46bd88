//! The suite is held to its purpose: it must fail every small mutation of a right solution that is
//! wrong at all. So must the judge data that is chosen from it.

use super::shaping::with_judged_k;
use super::{STAGES, mazes};
use crate::check::judge::data::samples;
use crate::check::judge::mutant::{Mutant, PreparedMaze};
use crate::check::judge::stage::Stage;
use crate::maze::{Dice, generate};
use crate::rules::Problem;

fn quick_suite(problem: &'static Problem, seed: u64) -> Vec<PreparedMaze> {
    let stages = STAGES.into_iter().filter(|&stage| stage != Stage::FullSize);
    stages
        .flat_map(|stage| mazes(stage, problem, seed))
        .map(|maze| PreparedMaze::of(&maze, problem))
        .collect()
}

/// Without the full size, it is a part of the quick suite.
fn judge_data(problem: &'static Problem, seed: u64) -> Vec<PreparedMaze> {
    let full_size = mazes(Stage::FullSize, problem, seed);
    let mazes = samples(problem, seed).into_iter().map(|sample| sample.maze);
    mazes
        .filter(|maze| !full_size.contains(maze))
        .map(|maze| PreparedMaze::of(&maze, problem))
        .collect()
}

/// Mazes of any density that owe nothing to the suite's way of choosing.
fn random_cases(problem: &'static Problem, count: usize) -> Vec<PreparedMaze> {
    let dice = &mut Dice::new(99);
    let case = |_| {
        let (rows, cols, percent) = (dice.between(1, 10), dice.between(1, 10), dice.between(5, 70));
        let k = if dice.chance(70) { dice.between(0, 3) } else { dice.between(4, 10) };
        let walls = generate::scattered(rows, cols, percent, dice).with_k(k as u32);
        PreparedMaze::of(&with_judged_k(generate::furnish(walls, problem, dice), problem), problem)
    };
    (0..count).map(case).collect()
}

/// Each suite must fail every mutant that another one fails, or any of the other mazes.
fn assert_no_wrong_mutant_survives(
    problem: &Problem,
    suites: &[Vec<PreparedMaze>],
    others: &[PreparedMaze],
) {
    let (mut all, mut wrong, mut survivors) = (0, 0, Vec::new());
    for mutant in Mutant::all(problem, others[..200].iter()) {
        let kills = |cases: &[PreparedMaze]| cases.iter().any(|case| mutant.fails(case));
        let missed: Vec<usize> =
            (0..suites.len()).filter(|&index| !kills(&suites[index])).collect();
        let is_wrong = missed.len() < suites.len() || kills(others);
        if is_wrong && !missed.is_empty() {
            survivors.push(format!("{mutant:?}, in suites {missed:?}"));
        }
        all += 1;
        wrong += usize::from(is_wrong);
    }
    let number = problem.number;
    println!("{number}: {all} mutants, {wrong} wrong");
    assert!(survivors.is_empty(), "{number}:\n{}", survivors.join("\n"));
    assert!(2 * wrong > all, "{number}");
}

fn assert_judge_data_fails_the_wrong_mutants(number: &str, random: usize) {
    let problem = Problem::numbered(number).unwrap();
    let data = [judge_data(problem, 1)];
    let mut others = random_cases(problem, random);
    others
        .extend(mazes(Stage::Edges, problem, 1).iter().map(|maze| PreparedMaze::of(maze, problem)));
    assert_no_wrong_mutant_survives(problem, &data, &others);
}

#[test]
fn judge_data_fails_every_wrong_mutant_for_one_break() {
    assert_judge_data_fails_the_wrong_mutants("2206", 1000);
}

#[test]
#[ignore = "slow; .ci/run includes it"]
fn judge_data_fails_every_wrong_mutant_for_the_other_problems() {
    for number in ["14442", "1194", "16933"] {
        assert_judge_data_fails_the_wrong_mutants(number, 500);
    }
}

#[test]
#[ignore = "takes minutes; run it with --release after a change to the suite"]
fn exhaustively_the_quick_suite_and_judge_data_fail_every_wrong_mutant_on_many_seeds() {
    std::thread::scope(|scope| {
        for problem in Problem::ALL {
            scope.spawn(|| {
                let of_seed = |seed| [quick_suite(problem, seed), judge_data(problem, seed)];
                let suites: Vec<Vec<PreparedMaze>> = (1..=10).flat_map(of_seed).collect();
                assert_no_wrong_mutant_survives(problem, &suites, &random_cases(problem, 5000));
            });
        }
    });
}
