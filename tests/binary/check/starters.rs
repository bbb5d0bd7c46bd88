//! Every starter is built by its own toolchain, and given the samples of its problem.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::common::{finish, folder_with, may_use, run, run_in};

/// It has all that a file could trip a starter with: keywords for names, a number too big for an
/// `int`, and tiles and words that mean something in a string or in a comment.
pub const AWKWARD: &str = r#"
title = 'C:\users\ "100%" $x_1 \'
tiles = { "바닥" = "'", wall = '\', "물" = '"물`#$^]-' }
[input]
lines = ["class", "M N int", "grid", "big"]
spaced = true
limits = { N = [1, 9], M = [1, 9], int = [1, 3], big = [3000000000, 4000000000] }
[output]
none = 'no "way" \u'
[carry]
breaths = { count = "int" }
[[move]]
onto = "바닥"
refills = "breaths"
[[move]]
onto = "물"
spends = "breaths"
"#;

/// The problems, each with its samples. The last has only ASCII, and no spaces between its cells.
fn problems(folder: &Path) -> Vec<Value> {
    fs::write(folder.join("awkward.toml"), AWKWARD).unwrap();
    let plain = AWKWARD.replace("물`", "`").replace("spaced = true", "");
    fs::write(folder.join("ascii.toml"), plain).unwrap();
    let mut all = run("problem --json").json();
    for file in ["awkward.toml", "ascii.toml"] {
        all.extend(run_in(folder, &format!("problem {file} --json")).json());
    }
    assert_eq!(all.len(), 13);
    all
}

/// The names of the numbers above the grid and below it, as a starter has them.
fn number_names(problem: &str) -> [&'static str; 2] {
    match problem {
        "14442" | "1293" | "16933" => ["N M K", ""],
        "17836" => ["N M T", ""],
        "1600" => ["K M N", ""],
        "1726" => ["N M", "R1 C1 F1 R2 C2 F2"],
        "awkward.toml" | "ascii.toml" => ["class_ M N int_", "big_"],
        _ => ["N M", ""],
    }
}

/// How one language is tried.
struct Toolchain {
    file: &'static str,
    /// Statements that print `NAME` and a space, and every cell of the grid.
    echo_number: &'static str,
    echo_grid: &'static str,
    build: &'static [&'static str],
    run: &'static [&'static str],
}

/// Each starter gets a search that prints all that was read, before it returns its -1.
fn assert_starters_read_their_samples(toolchain: &Toolchain) {
    let folder = folder_with(&[("empty", "")]);
    let (folder, file) = (folder.path(), folder.path().join(toolchain.file));
    for (problem, lang) in problems(folder).iter().zip(["en", "ko"].into_iter().cycle()) {
        let name = problem["problem"].as_str().unwrap();
        let _ = fs::remove_file(&file);
        run_in(folder, &format!("practice {name} {} --lang {lang}", toolchain.file));
        let [above, below] = number_names(name).map(|names| {
            let echo = |name| toolchain.echo_number.replace("NAME", name);
            names.split_whitespace().map(echo).collect::<String>()
        });
        let starter = fs::read_to_string(&file).unwrap();
        let echo = format!("{above}{}{below}return -1", toolchain.echo_grid);
        fs::write(&file, starter.replace("return -1", &echo)).unwrap();
        if let [compiler, flags @ ..] = toolchain.build {
            let built = Command::new(compiler).args(flags).current_dir(folder).output().unwrap();
            assert!(built.status.success() && built.stderr.is_empty(), "{built:?}\n{starter}");
        }
        let none = match name {
            "17836" => "Fail",
            "awkward.toml" | "ascii.toml" => r#"no "way" \u"#,
            _ => "-1",
        };
        let samples = problem["samples"].as_array().unwrap();
        assert!(samples.len() >= 2, "{name}");
        for sample in samples {
            let input = sample["input"].as_str().unwrap();
            let mut command = assert_cmd::Command::new("env");
            let ran = finish(command.args(toolchain.run).current_dir(folder).write_stdin(input));
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            assert_eq!(
                squeezed(&ran.out),
                squeezed(&format!("{input}{none}")),
                "{ran:?}\n{starter}"
            );
        }
    }
}

#[test]
fn every_python_starter_reads_its_samples() {
    if may_use("python3") {
        assert_starters_read_their_samples(&Toolchain {
            file: "a.py",
            echo_number: "print(NAME); ",
            echo_grid: "print(*(grid[r][c] for r in range(N) for c in range(M))); ",
            build: &[],
            run: &["python3", "-X", "utf8", "a.py"],
        });
    }
}

#[test]
#[ignore = "builds thirteen programs"]
fn exhaustively_every_cpp_starter_reads_its_samples() {
    if may_use("g++") {
        assert_starters_read_their_samples(&Toolchain {
            file: "a.cpp",
            echo_number: "cout << NAME << ' ';",
            echo_grid: "for (int i = 0; i < N * M; i++) { cout << grid[i / M][i % M]; }",
            build: &["g++", "-std=c++11", "-Wall", "-o", "a", "a.cpp"],
            run: &["./a"],
        });
    }
}

#[test]
#[ignore = "builds thirteen programs"]
fn exhaustively_every_java_starter_reads_its_samples() {
    if may_use("javac") {
        assert_starters_read_their_samples(&Toolchain {
            file: "1-mine.java",
            echo_number: "System.out.println(NAME);",
            echo_grid: "for (int i = 0; i < N * M; i++) { System.out.println(grid[i / M][i % M]); }",
            build: &["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "1-mine.java"],
            run: &["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Main"],
        });
    }
}
