//! The form of LeetCode and Programmers: a function with no input, no output and often no imports.
//!
//! Each language has a driver in `support/leetcode`. It reads mazes to the end of its input, calls
//! the function on each, and prints all the results on a last line of its own. The student's text
//! has a file to itself, and what is put before it takes up no line, so errors name the right one.

use regex::regex;

use super::language::Language;
use super::source::Source;
use crate::maze::Maze;
use crate::rules::{Argument, Input, Problem};

/// LeetCode's Java has this class, under the name that it has in JavaFX.
pub(super) const JAVA_PAIR: &str = include_str!("support/leetcode/Pair.java");
pub(super) const JAVA_DRIVER: &str = include_str!("support/leetcode/Driver.java");
pub(super) const CPP_PRELUDE: &str = include_str!("support/leetcode/prelude.hpp");
pub(super) const CPP_DRIVER: &str = include_str!("support/leetcode/driver.cpp");
pub(super) const JAVASCRIPT_DRIVER: &str = include_str!("support/leetcode/driver.cjs");
pub(super) const PYTHON_DRIVER: &str = include_str!("support/leetcode/driver.py");
pub(super) const GO_DRIVER: &str = include_str!("support/leetcode/driver.go");

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
const GO_PACKAGES: [&str; 9] = [
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "slices",
    "sort",
    "strconv",
    "strings",
];

/// The arguments for a maze, as such a site's box for test cases takes them.
pub(crate) fn testcase(maze: &Maze) -> String {
    let problem = maze.problem();
    let written = |row: String| {
        if problem.has_digits() {
            format!("[{}]", row.chars().map(String::from).collect::<Vec<_>>().join(","))
        } else {
            serde_json::Value::from(row).to_string()
        }
    };
    let line = |argument: &Argument| match *argument {
        Argument::Grid => {
            format!("[{}]\n", maze.spelt_rows().map(written).collect::<Vec<_>>().join(","))
        }
        Argument::Number(place) => format!("{}\n", maze.numbers().0[place]),
    };
    problem.input.call.iter().flat_map(|call| &call.arguments).map(line).collect()
}

/// A maze as every driver reads it: N, M and the other numbers on one line, and then the rows.
pub(super) fn input_of(maze: &Maze) -> String {
    let all_numbers = [(0..maze.problem().input.numbers.len()).collect()];
    maze.numbers().written(&all_numbers)
        + &maze.spelt_rows().map(|row| row + "\n").collect::<String>()
}

/// One of the drivers, with the call of a source's function filled in. A driver has each maze as
/// `numbers`, as `lines` of text, and as `digits`.
pub(super) fn driver(template: &str, source: &Source) -> String {
    let Some(problem @ Problem { input: Input { call: Some(call), .. }, .. }) = source.called_by
    else {
        return String::new();
    };
    let written = |argument: &Argument| match argument {
        Argument::Grid if problem.has_digits() => "digits".to_owned(),
        Argument::Grid => "lines".to_owned(),
        Argument::Number(place) => format!("numbers[{place}]"),
    };
    let arguments: Vec<String> = call.arguments.iter().map(written).collect();
    let owner = if source.has_method(&call.function) { "(new Solution())->" } else { "::" };
    template
        .replace("WALLBREAK_COUNT", &problem.input.numbers.len().to_string())
        .replace("WALLBREAK_ARGUMENTS", &arguments.join(", "))
        .replace("WALLBREAK_OWNER ", owner)
        .replace("WALLBREAK_FUNCTION", &call.function)
}

/// A source with what the site puts before it, and without what its driver cannot take.
pub(super) fn completed(source: &Source) -> String {
    let text = &source.text;
    match source.language {
        Language::Java => {
            let text = regex!(r"(?m)^[ \t]*package\s[\w. ]+;").replace(text, "");
            format!("{JAVA_IMPORTS}{text}")
        }
        Language::JavaScript => {
            regex!(r"(?m)^export[ \t]+(?:default[ \t]+)?").replace_all(text, "").into_owned()
        }
        Language::Go => {
            let text = regex!(r"(?m)^package\s+\w+").replace(text, "");
            let text = regex!(r"\bfunc\s+main\b").replace(&text, "func ownMain");
            format!("package main; {}{text}", missing_go_imports(source))
        }
        _ => text.clone(),
    }
}

/// Go refuses an import that is not used, so only those that are needed are added.
fn missing_go_imports(source: &Source) -> String {
    let code = source.code();
    let used: Vec<&str> = regex!(r"\b[a-z]+\.[A-Z]")
        .find_iter(&code)
        .filter_map(|found| found.as_str().split('.').next())
        .collect();
    let mut imports = String::new();
    for package in GO_PACKAGES {
        let is_used = used.iter().any(|&name| package.rsplit('/').next() == Some(name));
        if is_used && !source.text.contains(&format!("\"{package}\"")) {
            imports += &format!("import \"{package}\"; ");
        }
    }
    imports
}
