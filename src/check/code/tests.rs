//! The solution that is made from a file, against a naive search that knows nothing of that code.

use std::fs::{self, File};
use std::process::Command;

use super::solution;
use crate::maze::Entry;
use crate::rules::Problem;
use crate::rules::tests::mazes_and_answers;
use crate::search::solver;

/// All the solutions are one program, each in a namespace of its own, as the headers take longest.
#[test]
#[ignore = "builds a big C++ program"]
fn exhaustively_the_solution_to_any_problem_is_right() {
    if which::which("g++").is_err() && std::env::var_os("WALLBREAK_ALL_TOOLCHAINS").is_none() {
        return;
    }
    let mut cases = Vec::new();
    for problem in Problem::families() {
        let mazes = Entry::library_of(problem).into_iter().map(|entry| entry.case.maze);
        cases.push((
            problem,
            mazes.map(|maze| (maze.clone(), solver::answer(&maze))).collect::<Vec<_>>(),
        ));
    }
    for mazes in (0..60).map(|seed| mazes_and_answers(seed, 8)) {
        cases.push((mazes[0].0.problem(), mazes));
    }

    let first = solution(cases[0].0);
    let mut program = first[..first.find("using namespace").unwrap()].to_owned();
    let mut main = "int main(int, char** words) {\n".to_owned();
    for (number, (problem, _)) in cases.iter().enumerate() {
        let own = solution(problem).replace("int main()", "void main()");
        program += &format!("namespace p{number} {{\n{own}}}\n");
        main += &format!("if (atoi(words[1]) == {number}) p{number}::main();\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let [source, built, input] = ["all.cpp", "all", "input"].map(|name| folder.path().join(name));
    fs::write(&source, program + &main + "}\n").unwrap();
    let mut compiler = Command::new("g++");
    assert!(
        compiler.arg("-std=c++17").arg(&source).arg("-o").arg(&built).status().unwrap().success()
    );

    for (number, (problem, mazes)) in cases.iter().enumerate() {
        for (maze, truth) in mazes {
            fs::write(&input, problem.input_of(maze)).unwrap();
            let mut run = Command::new(&built);
            let ran = run.arg(number.to_string()).stdin(File::open(&input).unwrap()).output();
            let printed = String::from_utf8(ran.unwrap().stdout).unwrap();
            assert_eq!(printed.trim(), maze.printed(*truth), "{}\n{maze}", problem.text);
        }
    }
}
