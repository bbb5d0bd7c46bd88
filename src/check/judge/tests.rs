//! The parts of the judge that need no program. `tests/binary/check` runs real ones.

pub(crate) mod zoo;

use std::time::Duration;

use super::budget::Budget;
use super::check::check;
use super::diagnosis::{Diagnosis, Mistake, diagnose};
use super::edit::Edit;
use super::growth::Rate;
use super::plan::{Plan, Scope};
use super::stage::Stage;
use super::student::Student;
use super::suite;
use super::trial::{RunSettings, Trial};
use super::verdict::{Reply, Verdict};
use crate::check::limits::Limits;
use crate::check::program::{Form, Language, ProcessKind, Program, Source, java};
use crate::check::run::Supervisor;
use crate::maze::{Maze, Order, State};
use crate::rules::tests::random_mazes;
use crate::rules::{Move, Offset, Problem};
use crate::search::{self, Strategy, solver};
use crate::search::{is_within_limits, tests::oracle};

fn numbered(number: &str) -> &'static Problem {
    Problem::built_in(number).unwrap()
}

fn suite_of(stages: &[Stage], problem: &'static Problem, seed: u64) -> Vec<Maze> {
    stages.iter().flat_map(|&stage| suite::mazes(stage, problem, seed)).collect()
}

/// Checks a function as if it were a program.
fn diagnosis_of(problem: &'static Problem, program: impl Fn(&Maze) -> i64) -> Option<Diagnosis> {
    let trial = |maze: &Maze| Trial {
        maze: maze.clone(),
        truth: solver::answer(maze),
        reply: Reply::Printed(problem.printed(program(maze))),
        took: Duration::ZERO,
        has_stalled: false,
        has_read: true,
        start: ProcessKind::Fresh,
    };
    let mazes = suite::STAGES[..3].iter().flat_map(|&stage| suite::mazes(stage, problem, 1));
    let shown = mazes
        .map(|maze| trial(&maze))
        .find(|trial| trial.verdict() != Verdict::Accepted)
        .expect("the suite catches it");
    diagnose(
        &shown,
        std::slice::from_ref(&shown),
        &Plan::new(problem, Scope::Quick, Vec::new(), 1),
        &mut |mazes, _| Ok(mazes.iter().map(trial).collect()),
    )
    .unwrap()
    .map(|diagnosed| diagnosed.diagnosis)
}

/// The answer of a right search that makes only the moves which it is allowed.
fn answer_if(maze: &Maze, is_allowed: impl Fn(State, Move) -> bool) -> Option<u32> {
    let moves = maze.moves(Order::default());
    let next = |&state: &State| {
        let allowed = moves.iter().filter(|&&step| is_allowed(state, step));
        allowed.filter_map(|&step| maze.next(state, step).ok()).collect::<Vec<_>>()
    };
    let route = pathfinding::prelude::bfs(&maze.first_state(), next, |&state| maze.is_goal(state))?;
    Some(maze.distance_after(route.len() - 1)).filter(|&distance| distance <= maze.last_distance())
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_every_wrong_strategy_is_caught_and_named_in_a_sample_of_orders() {
    for (index, problem) in Problem::all().enumerate() {
        // It has the models of 14442.
        if problem.name == "1293" {
            continue;
        }
        let rules = problem.with_k(*problem.judged_ks().end());
        let mut orders = Order::all().cycle().skip(index).step_by(7);
        for strategy in Strategy::wrong_for(problem) {
            if !strategy.can_be_wrong(&rules) {
                continue;
            }
            for order in orders.by_ref().take(2) {
                let found = diagnosis_of(problem, |maze| {
                    search::run(maze, order, strategy).answer.number().unwrap()
                });
                assert_eq!(
                    found.map(|found| (found.mistake, found.also)),
                    Some((Mistake::Strategy(strategy), vec![])),
                    "{problem:?} {order}"
                );
            }
        }
    }
}

#[test]
fn using_nothing_that_the_rules_limit_has_the_name_of_its_move() {
    for (number, name) in [
        ("1600", "never-jumps"),
        ("1194", "never-unlocks"),
        ("16933", "never-breaks"),
        ("17836", "never-cuts"),
    ] {
        let found = diagnosis_of(numbered(number), |maze| {
            let is_walk = |state: State, step: Move| {
                step.by.reach() <= 1 && !maze.look(state.cell.after(step.by)).is_dark()
            };
            answer_if(maze, is_walk).map_or(-1, i64::from)
        });
        assert_eq!(found.map(|found| found.mistake.name(numbered(number))).as_deref(), Some(name));
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustively_every_edit_to_the_rules_is_caught_and_named() {
    for problem in Problem::families() {
        for edit in Edit::all(problem) {
            let edited = edit.of(problem);
            let found = diagnosis_of(problem, |maze| {
                solver::answer(&maze.under(edited)).map_or(-1, i64::from)
            });
            let is_named = found
                .as_ref()
                .is_some_and(|found| found.candidates().any(|it| it == Mistake::Edit(edit)));
            let mut mazes = suite_of(&suite::STAGES[..3], problem, 1).into_iter();
            let never_arrives = mazes.all(|maze| solver::answer(&maze.under(edited)).is_none());
            assert!(
                is_named || found.is_none() && never_arrives,
                "{problem:?} {edit:?}: {found:?}"
            );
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
        diagnosis_of(Problem::one_break(), |maze| if maze.area() < 20 {
            single(maze)
        } else {
            truth(maze)
        }),
        None
    );
    for name in ["2206", "17836"] {
        assert_eq!(diagnosis_of(numbered(name), |_| -1), None);
    }
    assert_eq!(diagnosis_of(Problem::one_break(), |maze| truth(maze) + 1), None);
}

#[test]
fn the_suite_repeats_for_a_seed() {
    let mazes = |seed| suite::mazes(Stage::Counterexamples, numbered("1194"), seed);
    assert_eq!(mazes(5), mazes(5));
    assert_ne!(mazes(5), mazes(6));
}

#[test]
fn each_suite_reaches_the_limits_of_its_judge_and_keeps_to_them() {
    for (number, side, least, most, longest) in [
        ("2206", 1000, 1, 1, 65_535),
        ("14442", 1000, 1, 10, 65_535),
        ("1293", 40, 1, 1600, 500),
        ("1600", 200, 0, 30, 10_000),
        ("1194", 50, 0, 0, 2500),
        ("16933", 1000, 1, 10, 65_535),
    ] {
        let problem = numbered(number);
        let mazes = suite_of(&suite::STAGES, problem, 1);
        let ks = || mazes.iter().map(Maze::k);
        assert_eq!((ks().min(), ks().max()), (Some(least), Some(most)), "{number}");
        assert_eq!(mazes.iter().map(Maze::rows).max(), Some(side), "{number}");
        assert_eq!(mazes.iter().map(Maze::cols).max(), Some(side), "{number}");
        assert_eq!(mazes.iter().any(|maze| maze.area() == 1), number != "1194");
        assert!(mazes.iter().all(|maze| maze.problem() == problem.of_mazes()));
        assert!(mazes.iter().any(|maze| solver::answer(maze) > Some(longest)), "{number}");
        if number == "1293" {
            assert!(mazes.iter().all(|maze| maze.k() as usize <= maze.area()));
        }
    }
}

#[test]
fn each_other_problem_has_a_long_route_among_its_sizes() {
    for problem in
        Problem::all().filter(|problem| problem.own_solver.is_none() && problem.name != "864")
    {
        let mazes = suite::mazes(Stage::Sizes, problem, 1);
        assert!(mazes.iter().any(|maze| solver::answer(maze) > Some(1000)), "{problem:?}");
    }
}

#[test]
fn the_edge_cases_need_each_move_each_key_and_all_of_k() {
    let needs = |number, is_needed: &dyn Fn(&Maze, State, Move) -> bool| {
        suite::mazes(Stage::Edges, numbered(number), 1).iter().any(|maze| {
            answer_if(maze, |state, step| !is_needed(maze, state, step)) != solver::answer(maze)
        })
    };
    for jump in numbered("1600").moves.extra() {
        assert!(needs("1600", &|_, _, step| step == jump), "{jump:?}");
    }
    assert!(needs("1600", &|_, state, step| state.carried == 29 && step.by.reach() > 1));
    for letter in 'A'..='F' {
        let door = numbered("1194").tile(letter);
        assert!(needs("1194", &|maze, state, step| maze.tile(state.cell.after(step.by)) == door));
    }
    assert!(needs("1194", &|_, state, _| state.carried == 63));
    assert!(
        needs("16933", &|maze, state, step| step.by == Offset::STAY && maze.is_wall(state.cell))
    );
    assert!(
        needs("16933", &|maze, state, step| step.by == Offset::STAY && !maze.is_wall(state.cell))
    );
    assert!(needs("16933", &|_, state, _| state.carried / 2 == 10));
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
        ("public record Node(int r) {}\nvoid main() {}", "Main", "Main"),
        ("class Node {}", "Node", "Main"),
    ] {
        assert_eq!(
            java::names(&Source::new(Language::Java, "A.java".into(), source).code()),
            java::Names { file: file.to_owned(), main: main.to_owned() }
        );
    }
}

#[test]
fn each_language_has_the_limits_of_the_judge_and_some_time_to_spare() {
    for (language, judged, seconds, megabytes) in [
        (Language::Cpp, 2, 2, 192),
        (Language::Java, 5, 6, 400),
        (Language::Python, 8, 16, 416),
        (Language::PyPy, 8, 8, 512),
        (Language::JavaScript, 8, 8, 384),
    ] {
        let [judged_time, time] = [judged, seconds].map(Duration::from_secs);
        let limits = Limits::of(Problem::one_break(), Some(language));
        assert_eq!(
            limits,
            Limits { judged_time, ..Limits::exactly(time, megabytes) },
            "{language:?}"
        );
    }
}

#[test]
fn the_rate_of_growth_is_read_from_the_times() {
    let rate = |seconds: fn(f64) -> f64, failure| {
        Rate::of(&[1000, 1400, 2000].map(|cells| (cells, seconds(cells as f64))), failure).name()
    };
    assert_eq!(rate(|cells| cells / 5e3, (20_000, 2.0)), "linear");
    assert_eq!(rate(|cells| cells * cells / 1e7, (20_000, 2.0)), "quadratic");
    assert_eq!(rate(|cells| cells.powi(3) / 1e10, (20_000, 2.0)), "quadratic");
    assert_eq!(rate(|cells| (cells / 200.0).exp2() / 1e3, (20_000, 2.0)), "explosive");
    assert_eq!(rate(|cells| cells / 5e4, (2800, 2.0)), "sudden");
    assert_eq!(Rate::of(&[(1000, 0.1)], (2000, 2.0)), Rate::Sudden);
}

#[test]
fn a_source_is_a_function_only_if_it_reads_no_maze() {
    for (language, text, form) in [
        (Language::Python, "class Solution:\n def shortestPath(s): pass # input()", Form::Function),
        (
            Language::Python,
            "class Solution:\n def shortestPath(s): pass\nshortestPath(input())",
            Form::Program,
        ),
        (Language::Python, "'''class Solution: shortestPath('''", Form::Program),
        (Language::Cpp, "struct Solution { int shortestPath() { cin.tie(0); } };", Form::Function),
        (Language::Cpp, "int shortestPath(); int main() { cin >> n; }", Form::Program),
        (Language::JavaScript, "function shortestPath() {} stdin.on(shortestPath)", Form::Program),
        (Language::Python, "i = stdin.readline\nclass Solution: shortestPath(", Form::Function),
        (Language::Go, "func shortestPath(grid [][]int, k int) int {}", Form::Function),
    ] {
        assert_eq!(Source::new(language, "a".into(), text).form(), form, "{text}");
    }
}

#[test]
fn a_time_past_the_judges_passes_with_a_warning() {
    let supervisor = &Supervisor::of_functions();
    let program = Program::function(|_| "2".to_owned());
    let plan = Plan::new(Problem::one_break(), Scope::OnlyOwn, vec!["1 2\n00".parse().unwrap()], 1);
    let ample = Duration::from_secs(100);
    for (judged_time, is_warned) in [(Duration::ZERO, true), (ample, false)] {
        let limits = Limits { judged_time, ..Limits::exactly(ample, 1000) };
        let setup = RunSettings {
            supervisor,
            limits,
            budget: Budget::from_now(ample),
            jobs: 1,
            follows: false,
            on_progress: &|_, _, _| {},
            on_own_mazes: &|_| {},
        };
        let report = check(&program, &plan, setup).unwrap();
        assert_eq!((report.verdict(), report.slow.is_some()), (Verdict::Accepted, is_warned));
    }
}

#[test]
fn the_search_of_a_student_with_no_slip_is_right_for_any_problem() {
    for maze in random_mazes(1000) {
        let answer = Student::RIGHT.answer(&maze, &maze.moves(Order::default()), usize::MAX);
        assert_eq!(answer, solver::answer(&maze).into(), "{}{maze}", maze.problem().text);
    }
}

#[test]
#[ignore = "exhaustive"]
fn by_request_any_problem_has_judge_data_within_its_limits() {
    for problem in random_mazes(12).map(|maze| maze.problem()) {
        let data = super::test_cases(problem, 1, &|_, _, _| {});
        assert!(data.len() >= 5, "{}", problem.text);
        assert!(data.iter().all(|sample| is_within_limits(&sample.maze, problem)));
    }
}
