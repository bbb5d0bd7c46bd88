//! The suite is held to its purpose: it must fail every small mutation of a right solution that is
//! wrong at all. So must the judge data that is chosen from it.

use super::{STAGES, mazes};
use crate::check::judge::data::{TestCase, test_cases};
use crate::check::judge::mutant::{Mutant, PreparedMaze};
use crate::check::judge::stage::Stage;
use crate::check::judge::tests::zoo;
use crate::maze::{Dice, generate};
use crate::rules::Problem;
use crate::search::{as_judged, is_within_limits};

fn quick_suite(problem: &'static Problem, seed: u64) -> Vec<PreparedMaze> {
    let stages = STAGES.into_iter().filter(|&stage| stage != Stage::FullSize);
    stages
        .flat_map(|stage| mazes(stage, problem, seed))
        .map(|maze| PreparedMaze::of(&maze, problem))
        .collect()
}

/// Without the full size, it is a part of the quick suite.
fn small_part(problem: &'static Problem, seed: u64, data: &[TestCase]) -> Vec<PreparedMaze> {
    let full_size = mazes(Stage::FullSize, problem, seed);
    let small = data.iter().filter(|sample| !full_size.contains(&sample.maze));
    small.map(|sample| PreparedMaze::of(&sample.maze, problem)).collect()
}

/// Mazes of any density that owe nothing to the suite's way of choosing.
fn random_cases(problem: &'static Problem, count: usize) -> Vec<PreparedMaze> {
    let dice = &mut Dice::new(99);
    let maze = |_| {
        let (rows, cols, percent) = (dice.between(1, 10), dice.between(1, 10), dice.between(5, 70));
        let k = if dice.chance(70) { dice.between(0, 3) } else { dice.between(4, 10) };
        let walls = generate::scattered(rows, cols, percent, dice).with_k(k as u32);
        as_judged(generate::furnish(walls, problem, dice), problem)
    };
    let judged = (0..).map(maze).filter(|maze| is_within_limits(maze, problem));
    judged.take(count).map(|maze| PreparedMaze::of(&maze, problem)).collect()
}

/// Each suite must fail every mutant that another one fails, or any of the other mazes, but for
/// `spared` of them.
fn assert_wrong_mutants_fail(
    problem: &Problem,
    suites: &[Vec<PreparedMaze>],
    others: &[PreparedMaze],
    spared: usize,
) {
    let (mut all, mut wrong, mut survivors) = (0, 0, Vec::new());
    let cases = others[..200].iter();
    for mutant in [Mutant::all(problem, cases.clone()), Mutant::by_hand(problem, cases)].concat() {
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
    let number = &problem.name;
    println!("{number}: {all} mutants, {wrong} wrong");
    assert!(survivors.len() <= spared, "{number}:\n{}", survivors.join("\n"));
    assert!(2 * wrong > all, "{number}");
}

/// The modes of `zoo.rs` that are wrong for any K.
const WRONG_FOR_WALLS: &str = "single global late dfs forgets moves never unlimited zero swapped \
    one-layer wrong-layer shared no-up resets spreads more fewer forward inner hundred one-digit \
    deaf short panics";

/// `right` and `wrong` are modes of the zoo.
fn assert_judge_data_is_fair(number: &str, right: &str, wrong: &str) {
    let problem = Problem::built_in(number).unwrap();
    let data = test_cases(problem, 1, &|_, _, _| {});
    assert!(data.len() <= 60 && data.iter().all(|sample| is_within_limits(&sample.maze, problem)));
    let passes = |mode| {
        let program = zoo::program(problem, mode);
        data.iter().all(|TestCase { maze, answer, .. }| {
            program.run_as_function(&problem.input_of(maze)).unwrap().stdout
                == maze.printed(*answer) + "\n"
        })
    };
    assert!(passes(right));
    for mode in wrong.split_whitespace() {
        assert!(!passes(mode), "{mode} gets through {number}");
    }

    let mut others = random_cases(problem, 1000);
    others
        .extend(mazes(Stage::Edges, problem, 1).iter().map(|maze| PreparedMaze::of(maze, problem)));
    assert_wrong_mutants_fail(problem, &[small_part(problem, 1, &data)], &others, 0);
}

#[test]
fn judge_data_fails_every_wrong_program_for_one_break() {
    assert_judge_data_is_fair("2206", "two-ends", &format!("{WRONG_FOR_WALLS} straight"));
}

#[test]
#[ignore = "exhaustive"]
fn by_request_judge_data_fails_every_wrong_program_for_the_other_problems() {
    for (number, right, wrong) in [
        ("14442", "fewest", &*format!("{WRONG_FOR_WALLS} apart sideways two-layers pruned")),
        ("1293", "moves", "layered"),
        ("1600", "right", "single used-or-not global swapped forgets cells seven-jumps"),
        ("1194", "right", "single key-count global five-keys"),
        ("16933", "right", "single no-clock global double always-day no-wait-in-wall"),
    ] {
        assert_judge_data_is_fair(number, right, wrong);
    }
}

#[test]
#[ignore = "exhaustive, and takes minutes; run it with --release after a change to the suite"]
fn by_request_the_quick_suite_and_judge_data_fail_the_wrong_mutants_on_many_seeds() {
    std::thread::scope(|scope| {
        for problem in Problem::all() {
            scope.spawn(move || {
                let others = random_cases(problem, 5000);
                let suites: Vec<_> = (1..=10).map(|seed| quick_suite(problem, seed)).collect();
                assert_wrong_mutants_fail(problem, &suites, &others, 0);
                let data: Vec<_> = (1..=10)
                    .map(|seed| {
                        small_part(problem, seed, &test_cases(problem, seed, &|_, _, _| {}))
                    })
                    .collect();
                // The data is not chosen against `by_hand::night`. On one seed it lacks a maze for the
                // mutant that looks for the marks of ten breaks among those of nine.
                let spared = usize::from(problem.name == "16933");
                assert_wrong_mutants_fail(problem, &data, &others, spared);
            });
        }
    });
}
