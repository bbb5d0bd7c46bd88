//! Problem files: the errors in bad ones, and random ones against a naive search.

mod bad_files;
mod random;

use std::collections::HashSet;

use super::problem::Problem;
use crate::maze::{Entry, Order};
use crate::search::{self, Strategy, solver};
use crate::story::words::tell::narrate;
use crate::story::{Cursor, Replay, Show};
use crate::text::{Lang, Voice};

pub(crate) use random::{mazes_and_answers, random_mazes};

#[test]
fn any_problem_has_the_answers_of_a_naive_search_and_a_failure_for_each_wrong_mark() {
    let (mut routes, mut failures) = (0, 0);
    for (maze, truth) in (0..1500).flat_map(|seed| mazes_and_answers(seed, 4)) {
        let about = format!("{}\n{maze}", maze.problem().text);
        assert_eq!(solver::answer(&maze), truth, "{about}");
        assert_eq!(
            search::run(&maze, Order::default(), Strategy::Layered).answer,
            truth.into(),
            "{about}"
        );
        routes += usize::from(truth.is_some_and(|distance| distance > 2));
        for strategy in Strategy::wrong_for(maze.problem()) {
            let replay = Replay::of(maze.clone(), Order::default(), strategy).unwrap();
            let is_wrong = replay.rival.run.answer.is_wrong(truth);
            assert_eq!(replay.failure.is_some(), is_wrong, "{strategy}\n{about}");
            assert!(!is_wrong || strategy.can_be_wrong(maze.rules()), "{strategy}\n{about}");
            failures += usize::from(is_wrong);
            tell_every_step(&replay);
        }
    }
    assert!(routes > 1000 && failures > 200, "{routes} routes, {failures} failures");
}

fn tell_every_step(replay: &Replay) {
    for step in 0..=replay.last_step(Show::Both).min(12) {
        for lang in [Lang::English, Lang::Korean] {
            let scene = replay.scene(Cursor::at(step), Show::Both);
            let told = narrate(Voice { lang, ..Voice::default() }, &scene, &scene.event());
            assert!(!told.headline.is_empty() && !told.sentences.concat().contains(['{', '}']));
        }
    }
}

#[test]
fn every_built_in_problem_has_three_mazes_and_its_words_in_both_languages() {
    for problem in Problem::families() {
        assert!(Entry::library_of(problem).len() >= 3, "{problem:?}");
        let [english, korean] = [Lang::English, Lang::Korean].map(|lang| {
            let voice = Voice { lang, ..Voice::default() };
            [
                problem.title(voice),
                problem.rules_told(voice),
                problem.tip(voice),
                problem.variable_names(voice),
            ]
        });
        assert!(english.iter().all(|text| text.is_ascii()), "{english:?}");
        assert!(korean.iter().all(|text| !text.is_ascii()), "{korean:?}");
    }
}

#[test]
fn the_command_line_offers_every_built_in_strategy() {
    let of_files: HashSet<Strategy> = Problem::all().flat_map(Strategy::of).collect();
    assert_eq!(of_files, Strategy::all().into_iter().collect());
}
