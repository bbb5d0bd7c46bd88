use std::collections::{HashSet, VecDeque};

use super::fact::Fact;
use super::grade::{Grade, Graded};
use super::mazes::{k_of, maze_to_walk};
use crate::maze::{Maze, Order};
use crate::rules::{Loss, Problem};
use crate::search::tests::oracle::{Oracle, Walker};
use crate::search::tests::problems::oracle_for;

const IN_THE_LESSON: [&str; 4] = ["17836", "1194", "1600", "1726"];

fn offered(problem: &'static Problem) -> Vec<Fact> {
    Fact::offered(&problem.with_k(k_of(problem)))
}

/// A fact, as the oracle's own searchers have it.
fn value(name: &str, maze: &Maze, fact: Fact, route: &[Walker]) -> String {
    let last = &route[route.len() - 1];
    let rows: Vec<String> = maze.spelt_rows().collect();
    let tile = |at: &Walker| rows[at.row as usize].as_bytes()[at.col as usize];
    let is_main_move = |[from, into]: &&[Walker; 2]| match name {
        "17836" => tile(into) == b'1',
        "1194" => tile(into).is_ascii_uppercase(),
        "1600" => into.used > from.used,
        _ => into.facing != from.facing,
    };
    let made: Vec<_> =
        route.array_windows().filter(is_main_move).map(|[_, at]| (at.row, at.col)).collect();
    let amount = last.used + last.facing + last.keys.len() as i64;
    match fact {
        Fact::Variable(_) => format!("{:?}", (last.has_it, &last.keys, last.used, last.facing)),
        Fact::PartOf(_, Loss::HowMany) => amount.to_string(),
        Fact::PartOf(..) => amount.min(1).to_string(),
        Fact::Distance => route.len().to_string(),
        Fact::CameFrom => format!("{:?}", route.iter().nth_back(1).map(|at| (at.row, at.col))),
        Fact::WhetherEver(_) => made.is_empty().to_string(),
        Fact::HowOften(_) => made.len().to_string(),
        Fact::Where(_) => format!("{made:?}"),
    }
}

/// Whether the oracle's search with a mark finds a shortest route, and how many it queues by then.
fn oracles_run(name: &str, maze: &Maze, facts: &[Fact]) -> (bool, usize) {
    let oracle: Oracle = oracle_for(maze, Order::default());
    let moves = oracle.moves_from(&oracle.start()).unwrap();
    let mark = |route: &[Walker]| {
        let values: Vec<String> =
            facts.iter().map(|&fact| value(name, maze, fact, route)).collect();
        (route[route.len() - 1].row, route[route.len() - 1].col, values)
    };
    let mut marks = HashSet::from([mark(&[oracle.start()])]);
    let mut queue = VecDeque::from([vec![oracle.start()]]);
    while let Some(route) = queue.pop_front_if(|route| route.len() <= moves) {
        for next in oracle.next(&route[route.len() - 1]) {
            let longer = [&route[..], &[next]].concat();
            if marks.insert(mark(&longer)) {
                queue.push_back(longer);
            }
        }
    }
    (queue.iter().any(|route| oracle.is_goal(&route[moves])), marks.len())
}

#[test]
fn every_mark_that_can_be_ticked_gets_the_oracles_grade() {
    for name in IN_THE_LESSON {
        let problem = Problem::built_in(name).unwrap();
        let (offered, known) = (offered(problem), maze_to_walk(problem).unwrap());
        for ticks in 0..1 << offered.len() {
            let mut facts = offered.clone();
            facts.retain(|fact| {
                ticks >> offered.iter().position(|own| own == fact).unwrap() & 1 == 1
            });
            let Graded { grade, replay, unbeaten_on, .. } =
                Graded::of(&facts, problem, &known).unwrap();
            let (is_right, oracles_count) = oracles_run(name, &replay.maze, &facts);
            let (_, least) = oracles_run(name, &replay.maze, &[Fact::Variable(0)]);
            let context = format!("{facts:?} on\n{}", replay.maze);
            assert_eq!(unbeaten_on, None, "{context}");
            match grade {
                Grade::TooLittle => {
                    assert!(!is_right && replay.two_searchers().is_some(), "{context}")
                }
                Grade::Wasteful { twins: [first, second], queued, enough } => {
                    assert!(
                        is_right && first.last() == second.last() && first.len() <= second.len()
                    );
                    assert!(
                        (queued, enough) == (oracles_count, least) && queued > enough,
                        "{context}"
                    );
                }
                Grade::Right { queued } => {
                    assert!(is_right && (queued, queued) == (oracles_count, least), "{context}");
                    assert!(facts.contains(&Fact::Variable(0)), "{context}");
                }
            }
        }
    }
}

#[test]
fn the_right_fact_has_no_place_of_its_own() {
    let (mut places, mut is_ever_last) = (HashSet::new(), false);
    for name in IN_THE_LESSON {
        let offered = offered(Problem::built_in(name).unwrap());
        places.extend(offered.iter().position(|&fact| fact == Fact::Variable(0)));
        is_ever_last |= offered.last() == Some(&Fact::Variable(0));
    }
    assert!(
        places.len() == IN_THE_LESSON.len() && places.contains(&0) && is_ever_last,
        "{places:?}"
    );
}

#[test]
fn every_problem_has_a_maze_to_walk_and_a_right_mark() {
    let random = crate::rules::tests::random_mazes(12).map(|maze| maze.problem());
    for problem in Problem::all().chain(random) {
        let (needed, known) =
            (Fact::needed(&problem.with_k(k_of(problem))), maze_to_walk(problem).unwrap());
        assert!(needed.iter().all(|fact| offered(problem).contains(fact)));
        let graded = Graded::of(&needed, problem, &known);
        assert!(
            graded.is_none_or(|graded| matches!(graded.grade, Grade::Right { .. })),
            "{}",
            problem.text
        );
    }
}
