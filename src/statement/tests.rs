//! Statements of the built-in problems, and of random files.

use std::collections::HashSet;

use super::course::{course, next_after};
use super::{Markup, heading, samples, statement};
use crate::maze::{Maze, Order, read};
use crate::rules::Problem;
use crate::rules::tests::random_mazes;
use crate::search::{self, Strategy, is_within_limits, solver};
use crate::text::{Lang, Voice};

const LANGS: [Lang; 2] = [Lang::English, Lang::Korean];

fn written(problem: &'static Problem, lang: Lang, markup: Markup, samples: &[Maze]) -> String {
    let voice = Voice { lang, ..Voice::default() };
    let body = markup.written(&statement(voice, markup, problem, samples));
    format!("{}\n\n{body}", heading(voice, problem))
}

#[test]
fn the_course_has_every_problem_once_and_begins_with_one_wall() {
    let first = Problem::one_break();
    let taken: Vec<&Problem> = std::iter::successors(Some(first), |it| next_after(it)).collect();
    assert!(course().map(|(problem, _)| problem).eq(taken.iter().copied()));
    assert_eq!(taken.len(), Problem::all().count());
    assert_eq!(HashSet::<&Problem>::from_iter(taken), Problem::all().collect());
}

#[test]
fn statements_read_as_they_should() {
    for lang in LANGS {
        let all = course().map(|(it, _)| written(it, lang, Markup::Plain, &samples(it)));
        insta::assert_snapshot!(format!("{lang:?}"), all.collect::<Vec<_>>().join("\n\n"));
    }
}

#[test]
fn no_statement_gives_the_state_away() {
    let telling =
        "visited,layer,dimension,state,searcher,its own,each route,방문,층,차원,상태,탐색자,따로";
    for (problem, lang) in Problem::all().flat_map(|problem| LANGS.map(|lang| (problem, lang))) {
        assert!(!problem.story(Voice { lang, ..Voice::default() }).is_empty(), "{problem:?}");
        let text = written(problem, lang, Markup::Plain, &[]).replace('\n', " ");
        assert_eq!(telling.split(',').find(|word| text.contains(word)), None, "{text}");
    }
}

#[test]
fn one_array_passes_the_samples_in_every_order() {
    for problem in Problem::all() {
        let samples = samples(problem);
        let answers: Vec<Option<u32>> = samples.iter().map(solver::answer).collect();
        let has_route: Vec<bool> = answers.iter().map(Option::is_some).collect();
        let wanted = if problem.input.is_always_solvable { 2 } else { 3 };
        assert_eq!(has_route, [true, true, false][..wanted], "{problem:?}");
        for ((maze, answer), order) in samples
            .iter()
            .zip(answers)
            .flat_map(|sample| Order::all().map(move |order| (sample, order)))
        {
            assert!(!search::run(maze, order, Strategy::Single).answer.is_wrong(answer), "{maze}");
        }
    }
}

#[test]
fn any_file_has_samples_that_its_judge_could_give() {
    let random: HashSet<&Problem> = random_mazes(60).map(|maze| maze.problem()).collect();
    let mut with_several = 0;
    for problem in Problem::all().chain(random.iter().copied()) {
        let samples = samples(problem);
        with_several += usize::from(samples.len() >= 2);
        for maze in &samples {
            let input = problem.input_of(maze);
            let again = &read::read(&input, problem).unwrap().cases[0].maze;
            assert_eq!(problem.input_of(again), input, "{}", problem.text);
            assert!(is_within_limits(maze, problem), "{input}{}", problem.text);
        }
        for lang in LANGS {
            assert!(!written(problem, lang, Markup::Plain, &samples).contains(['{', '}']));
        }
    }
    assert_eq!(with_several, Problem::all().count() + random.len());
}

#[test]
fn a_teachers_words_stay_text() {
    let text = r"<b>*a*</b> [x](y) $5 \input{z} 100%";
    assert_eq!(Markup::Markdown.text(text), r"\<b\>\*a\*\</b\> \[x\](y) \$5 \\input{z} 100%");
    assert_eq!(Markup::Latex.text(text), r"<b>*a*</b> [x](y) \$5 \textbackslash{}input\{z\} 100\%");
    assert_eq!(Markup::Markdown.code("`"), "`` ` ``");
    let rows = [super::Block::Verbatim("```\n".to_owned())];
    assert_eq!(Markup::Markdown.written(&rows), "````\n```\n````\n");
}
