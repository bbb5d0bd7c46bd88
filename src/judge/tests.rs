//! The parts of the judge that need no program. `tests/check.rs` runs real ones.

use std::time::Duration;

use super::diagnose::diagnose;
use super::trial::Trial;
use super::*;
use crate::maze::{Maze, Order, Problem, Puzzle};
use crate::search::tests::oracle;
use crate::search::{self, Strategy};
use crate::solver;

fn small_suite(problem: &'static Problem, seed: u64) -> Vec<Maze> {
    suite::STAGES[..3].iter().flat_map(|&stage| suite::mazes(stage, problem, seed)).collect()
}

/// Checks a function as if it were a program.
fn diagnosis_of(problem: &'static Problem, program: impl Fn(&Maze) -> i64) -> Option<Diagnosis> {
    let trial = |maze: &Maze| Trial {
        maze: maze.clone(),
        truth: oracle(maze),
        reply: Reply::Printed(program(maze).to_string()),
        took: Duration::ZERO,
    };
    let mazes = suite::STAGES[..3].iter().flat_map(|&stage| suite::mazes(stage, problem, 1));
    let shown = mazes
        .map(|maze| trial(&maze))
        .find(|trial| trial.verdict() != Verdict::Accepted)
        .expect("the suite catches it");
    diagnose(&shown, std::slice::from_ref(&shown), problem, 1, &mut |mazes, _| {
        Ok(mazes.iter().map(trial).collect())
    })
    .unwrap()
    .map(|diagnosed| diagnosed.diagnosis)
}

#[test]
fn every_wrong_strategy_is_caught_and_named_in_any_order() {
    for (problem, breaks) in [(Problem::ONE_BREAK, 1), (Problem::WALLS, 2)] {
        for strategy in Strategy::wrong_for(Puzzle::Walls)
            .into_iter()
            .filter(|strategy| strategy.can_be_wrong(Puzzle::Walls, breaks))
        {
            for order in Order::all().skip(breaks as usize).step_by(7) {
                let found = diagnosis_of(problem, |maze| {
                    search::run(maze, order, strategy).answer.number().unwrap()
                });
                assert_eq!(
                    found.map(|found| (found.mistake, found.also)),
                    Some((Mistake::Strategy(strategy), vec![])),
                    "{order}"
                );
            }
        }
    }
}

#[test]
fn a_program_that_is_only_nearly_single_gets_no_diagnosis() {
    let single = |maze: &Maze| {
        search::run(maze, Order::default(), Strategy::Single).answer.number().unwrap()
    };
    let truth = |maze: &Maze| oracle(maze).map_or(-1, i64::from);
    assert_eq!(
        diagnosis_of(Problem::ONE_BREAK, |maze| if maze.area() < 20 {
            single(maze)
        } else {
            truth(maze)
        }),
        None
    );
    assert_eq!(diagnosis_of(Problem::ONE_BREAK, |_| -1), None);
    assert_eq!(diagnosis_of(Problem::ONE_BREAK, |maze| truth(maze) + 1), None);
}

#[test]
fn the_suite_repeats_and_keeps_to_the_problem() {
    let mazes = small_suite(Problem::WALLS, 5);
    assert_eq!(mazes, small_suite(Problem::WALLS, 5));
    assert_ne!(mazes, small_suite(Problem::WALLS, 6));
    assert!((1..=10).all(|breaks| mazes.iter().any(|maze| maze.breaks() == breaks)));
    assert!(mazes.iter().all(|maze| (1..=10).contains(&maze.breaks())));
    let all: Vec<Maze> = suite::STAGES
        .iter()
        .flat_map(|&stage| suite::mazes(stage, Problem::ONE_BREAK, 1))
        .collect();
    assert!(all.iter().all(|maze| maze.breaks() == 1 && maze.rows().max(maze.cols()) <= 1000));
    assert!(all.iter().any(|maze| solver::answer(maze) > Some(65_535)));
}

#[test]
fn java_is_built_under_the_name_that_it_needs() {
    for (source, file, main) in [
        ("class Main { public static void main(String[] a) {} }", "Main", "Main"),
        (
            "package a.b;\n/* public class No { */ public final class Boj2206{ static void main(String... a){} }",
            "Boj2206",
            "a.b.Boj2206",
        ),
        (
            "class Node<T> { char c = '}'; String s = \"\\\"{\"; }\n// class X {\nclass Sol { public static class In {} static void main (String[] a) {} }",
            "Sol",
            "Sol",
        ),
    ] {
        assert_eq!(
            java::names(source),
            java::Names { file: file.to_owned(), main: main.to_owned() }
        );
    }
}
